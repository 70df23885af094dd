name: energy-beam
description: A roaring wave of energy that pours from a flared muzzle to the target until it is stopped.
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
    beam: { width: 170, taper: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.6, easing: OutQuad }, { at: 0.9, value: 1 }, { at: 1, value: 0.3 }] } }

  # With `aim`, these face along the beam wherever the target is. Each flare is one path at three sizes.
  - &muzzle
    name: muzzle-rim
    image: { path: "M-58 0L-38 -8 -52 -30 -30 -24Q-30 -42 -24 -62Q-16 -42 -6 -38Q6 -58 26 -76Q18 -50 20 -32Q40 -42 66 -48Q46 -32 40 -18Q62 -12 90 0Q62 12 40 18Q46 32 70 44Q40 42 20 32Q18 50 30 72Q6 58 -6 38Q-16 42 -20 64Q-30 42 -30 24L-54 28 -38 8Z", size: 133.2, pivot: { x: 0.392, y: 0.514 } }
    emitter: { aim: true }
    spawn: *lasting
    animation: &throb { duration: 0.1, loop: true, scale_x: { start: 0.9, end: 1.08 }, scale_y: { start: 1.04, end: 0.92 }, color: "#1f46ff" }
    material: { noise: { size: 170, scroll: { x: 3 } }, warp: 2 }
  - &impact
    name: impact-rim
    image: { path: "M48 0Q48 -22 62 -42Q46 -36 38 -34Q34 -62 40 -88Q28 -68 18 -60Q2 -90 -30 -112Q-14 -84 -14 -62Q-42 -80 -80 -84Q-50 -66 -38 -42Q-66 -50 -100 -46Q-62 -30 -50 0Q-62 30 -104 48Q-66 50 -38 42Q-48 68 -74 90Q-40 80 -14 62Q-12 84 -22 108Q6 88 18 60Q30 70 46 82Q36 60 38 34Q48 36 64 36Q48 22 48 0Z", size: 220, pivot: { x: 0.619, y: 0.509 } }
    emitter: { at: target, aim: true }
    spawn: *lasting
    animation: *throb
    material: { noise: { size: 220, scroll: { x: -3 } }, warp: 3 }

  # Streaks of noise race along a soft band, and Step keys cut it into flat colours.
  - name: beam
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.2, loop: true }
    beam: { width: 130, taper: &swell { keys: [{ at: 0, value: 0.3 }, { at: 0.25, value: 0.6, easing: OutSine }, { at: 0.9, value: 1, easing: InSine }, { at: 1, value: 0.5 }] } }
    material:
      noise: { type: streaks, size: 150, strength: 0.6, scroll: { x: 5, y: 0.3 } }
      warp: 4
      erode: 0.08
      ramp: { keys: [{ at: 0, value: "#1f46ff" }, { at: 0.17, value: "#35c8ff", easing: Step }, { at: 0.48, value: white, easing: Step }] }
    drive: &open { size: { by: time, over: [0, 0.2], start: 0.1, end: 1, easing: OutBack } }

  - { <<: *muzzle, name: muzzle, animation: { <<: *throb, scale: 0.8, color: "#35c8ff" } }
  - { <<: *impact, name: impact, animation: { <<: *throb, scale: 0.8, color: "#35c8ff" } }
  - { <<: *muzzle, name: muzzle-core, animation: { <<: *throb, scale: 0.58, color: white } }
  - { <<: *impact, name: impact-core, animation: { <<: *throb, scale: 0.55, color: white } }

  - name: core
    spawn: *lasting
    animation: { duration: 0.1, loop: true }
    beam: { width: { start: 28, end: 23 }, taper: *swell }
    drive: *open

  # Each particle is the near half of one turn, and a stream of them is a spiral.
  - &coil
    name: coil-rim
    image: { path: "M-30 -38Q-16 -74 5 -14Q20 52 32 38Q16 74 -5 14Q-20 -52 -30 -38Z", size: 102.9, pivot: { x: 0.484, y: 0.5 } }
    emitter: { aim: true }
    spawn: { rate: 12, prewarm: 0.6, essential: true }
    animation: &turn
      duration: 0.5
      position: { type: attractor, easing: [0, 0.33, 0.33, 0.67] }
      scale: { keys: [{ at: 0.12, value: 0 }, { at: 0.24, value: 0.66, easing: OutQuad }, { at: 0.68, value: 1 }, { at: 0.8, value: 0, easing: InQuad }] }
      color: "#1f8cff"
  - { <<: *coil, name: coil, image: { path: "M-30 -38Q-17 -69 2.5 -14Q19 57 32 38Q17 69 -2.5 14Q-19 -57 -30 -38Z", size: 98.3, pivot: { x: 0.484, y: 0.5 } }, animation: { <<: *turn, color: white } }

  - name: splash
    image: { path: "M0 0L72 -6 100 0 72 6Z", width: 16, height: 5, align: velocity, stretch: 0.04 }
    emitter: { at: target, aim: true }
    spawn: { rate: 70, prewarm: 0.3 }
    animation:
      duration: [0.16, 0.26]
      position: { type: polar, angle: [-110deg, 110deg], distance: 46, speed: [250, 520] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { palette: [white, "#35c8ff"] }
    physics: { drag: 4 }

  # Stopping the effect fires `stop`, which leaves a thread that frays away.
  - name: afterglow
    spawn: { start_on: stop, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5 }
    beam: { width: { start: 50, end: 6, easing: OutQuad }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    material: { noise: { type: streaks, size: 200 }, erode: { start: 0, end: 1 }, ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }
