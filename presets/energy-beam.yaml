name: energy-beam
description: A roaring wave of energy that pours from a ringed orb to the target until it is stopped.
target: { x: 320, y: 0 }
params:
  - { name: power, description: The beam's thickness., value: 1, min: 0.3, max: 1.6 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shake, value: 3, every: 0.2 }
drive:
  size: { by: power }
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: haze
    image: { sprite: band }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.1, loop: true, alpha: 0.55, color: "#1f3cff" }
    beam: { width: 170, taper: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.4, easing: OutQuad }, { at: 0.9, value: 1 }, { at: 1, value: 0.3 }] } }

  # A ring wraps the beam when its far half is drawn before the beam, and its near half after.
  - &ring
    name: rings-far
    emitter: { aim: true }
    spawn: { rate: 7, prewarm: 0.6, essential: true }
    animation: &drift { duration: 0.42, position: { type: polar, angle: 0, distance: 14, speed: 240 }, color: "#2d8cff" }
    arc: &hoop
      radius: { start: 19, end: 9 }
      aspect: 2.8
      width: { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 4 }, { at: 1, value: 0, easing: InQuad }] }
      start: -100deg
      end: 100deg
      taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # With `aim`, the splash faces along the beam wherever the target is. It is one path at three sizes.
  - &impact
    name: impact-rim
    image: { path: "M34 0Q34 -36 22 -58L30 -92 10 -70Q-6 -100 -44 -124Q-24 -96 -22 -74Q-52 -92 -96 -94Q-60 -72 -48 -50Q-78 -56 -116 -50Q-76 -36 -60 0Q-76 36 -122 54Q-78 56 -48 50Q-58 74 -88 100Q-50 92 -22 74Q-22 96 -34 120Q-4 100 10 70L34 86 22 58Q34 36 34 0Z", size: 244, pivot: { x: 0.782, y: 0.508 } }
    emitter: { at: target, aim: true }
    spawn: *lasting
    animation: &throb { duration: 0.1, loop: true, scale_x: { start: 0.92, end: 1.06 }, scale_y: { start: 1, end: 0.9 }, color: "#1f46ff" }
    material: { noise: { size: 220, scroll: { x: -3 } }, warp: 3 }

  - &orb
    name: muzzle-rim
    image: { sprite: disc, size: 56 }
    spawn: *lasting
    animation: &pulse { duration: 0.14, loop: true, scale: { start: 1.05, end: 0.95 }, color: "#1f46ff" }

  # Streaks of noise race along a soft band, and Step keys cut it into flat colours.
  - name: beam
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.2, loop: true }
    beam: { width: 130, taper: &swell { keys: [{ at: 0, value: 0.25 }, { at: 0.3, value: 0.45 }, { at: 0.9, value: 1.1, easing: InSine }, { at: 1, value: 0.5 }] } }
    material:
      noise: { type: streaks, size: 150, strength: 0.6, scroll: { x: 5, y: 0.3 } }
      warp: 4
      erode: 0.08
      ramp: { keys: [{ at: 0, value: "#1f46ff" }, { at: 0.17, value: "#35c8ff", easing: Step }, { at: 0.48, value: white, easing: Step }] }
    drive: &open { size: { by: time, over: [0, 0.2], start: 0.1, end: 1, easing: OutBack } }

  - { <<: *orb, name: muzzle, image: { sprite: disc, size: 46 }, animation: { <<: *pulse, color: "#35c8ff" } }
  - { <<: *impact, name: impact, animation: { <<: *throb, scale: 0.8, color: "#35c8ff" } }
  - { <<: *orb, name: muzzle-core, image: { sprite: disc, size: 34 }, animation: { <<: *pulse, color: white } }
  - { name: glint, image: { sprite: spark, width: 70, height: 92 }, emitter: { aim: true }, spawn: *lasting, animation: { <<: *pulse, color: white } }
  - { <<: *impact, name: impact-core, animation: { <<: *throb, scale: 0.55, color: white } }

  - name: core
    spawn: *lasting
    animation: { duration: 0.1, loop: true }
    beam: { width: { start: 28, end: 23 }, taper: *swell }
    drive: *open

  - name: crackle
    spawn: { rate: 20, prewarm: 0.2 }
    animation: { duration: 0.1, color: "#c8f5ff" }
    beam: { width: 2.6, start: [0.25, 0.4], end: 0.9, taper: *needle, jag: { amount: 34, length: 30, forks: 1 } }

  - { <<: *ring, name: rings-near, animation: { <<: *drift, color: "#b4f0ff" }, arc: { <<: *hoop, start: 80deg, end: 280deg } }

  - name: splash
    image: { path: "M0 0L72 -6 100 0 72 6Z", width: 16, height: 5, align: velocity, stretch: 0.04 }
    emitter: { at: target, aim: true }
    spawn: { rate: 70, prewarm: 0.3 }
    animation:
      duration: [0.16, 0.26]
      position: { type: polar, angle: [-125deg, 125deg], distance: 40, speed: [250, 520] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { palette: [white, "#35c8ff"] }
    physics: { drag: 4 }

  # Stopping the effect fires `stop`, which leaves a thread that frays away.
  - name: afterglow
    spawn: { start_on: stop, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5 }
    beam: { width: { start: 50, end: 6, easing: OutQuad }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    material: { noise: { type: streaks, size: 200 }, erode: { start: 0, end: 1 }, ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }
