name: energy-beam
description: A roaring wave of energy that pours from a ball of light to the target until it is stopped.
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
    beam: { width: 190, taper: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.8, easing: OutQuad }, { at: 0.9, value: 1 }, { at: 1, value: 0.3 }] } }

  - name: source
    image: { sprite: dot, size: 104 }
    spawn: *lasting
    animation: { duration: 0.1, loop: true, scale: { start: 1.06, end: 0.94 } }
    material: { noise: { strength: 0 }, erode: 0.05, ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.15, value: "#1f5cff", easing: Step }, { at: 0.45, value: "#35c8ff", easing: Step }] } }

  # Streaks of noise race along a soft band, and Step keys cut it into flat colours.
  - name: beam
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.2, loop: true }
    beam: { width: 140, taper: { keys: [{ at: 0, value: 0.45 }, { at: 0.3, value: 0.85, easing: OutSine }, { at: 1, value: 1 }] } }
    material:
      noise: { type: streaks, size: 150, strength: 0.6, scroll: { x: 5, y: 0.3 } }
      warp: 4
      erode: 0.08
      ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.1, value: "#1f5cff", easing: Step }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.48, value: white, easing: Step }] }
    drive: &open { size: { by: time, over: [0, 0.2], start: 0.1, end: 1, easing: OutBack } }

  - name: core
    spawn: *lasting
    animation: { duration: 0.1, loop: true }
    beam: { width: { start: 17, end: 13 }, taper: { start: 0.7, end: 1.3 } }
    drive: *open

  - name: muzzle
    image: { sprite: disc, size: 54 }
    spawn: *lasting
    animation: { duration: 0.1, loop: true, scale: { start: 1.06, end: 0.94 } }

  - name: coil
    spawn: *lasting
    animation: { duration: 0.2, loop: true, color: "#b8eeff" }
    beam: { width: 3.5, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, wave: { amount: 50, length: 190, speed: 950 } }

  # `tile_length` repeats a streak along the beam, and `scroll` hurls it forward.
  - name: rush
    image: { sprite: streak }
    emitter: { aim: true, shape: { type: line, length: 60, rotation: 90deg } }
    spawn: { rate: 30, prewarm: 0.2 }
    animation: { duration: 0.15 }
    beam: { width: 5 }
    material: { tile_length: 130, scroll: { x: 8 } }

  # With `aim`, these face along the beam wherever the target is.
  - name: muzzle-rings
    emitter: { aim: true }
    spawn: { rate: 6, prewarm: 0.3, essential: true }
    animation: { duration: 0.3, position: { start_x: 26, end_x: 80, easing: OutQuad }, scale_x: 0.3, color: "#b8eeff" }
    arc: { radius: { start: 30, end: 72, easing: OutCubic }, width: { start: 16, end: 0 }, start: -160deg, end: 160deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  - name: splash
    emitter: { at: target, aim: true }
    spawn: { rate: 240, prewarm: 0.1, essential: true }
    animation: { duration: 0.1, rotation: [-130deg, 130deg], color: { palette: ["#2a1ab0", "#1f5cff", "#35c8ff"] } }
    beam: { to: { x: 115, y: 0 }, end: { start: [0.5, 0.7], end: [0.7, 1] }, width: 38, taper: { start: 1, end: 0 } }

  - name: impact
    emitter: { at: target, aim: true }
    spawn: { rate: 260, prewarm: 0.1, essential: true }
    animation: { duration: 0.1, rotation: [0, 360deg] }
    beam: { to: { x: 84, y: 0 }, end: [0.5, 1], width: 30, taper: { start: 1, end: 0 } }

  # Stopping the effect fires `stop`, which leaves a thread that frays away.
  - name: afterglow
    spawn: { start_on: stop, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5 }
    beam: { width: { start: 50, end: 6, easing: OutQuad }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    material: { noise: { type: streaks, size: 200 }, erode: { start: 0, end: 1 }, ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }
