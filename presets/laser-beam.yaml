name: laser-beam
description: A humming red beam that reaches the target and sprays sparks where it lands.
target: { x: 300, y: 0 }
params:
  - { name: power, description: The beam's thickness., value: 1, min: 0.2, max: 2 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  size: { by: power }
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # Beams end at the target, so SetTarget both aims the laser and sets its reach.
  - name: sheath
    image: { sprite: band }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.14, loop: true, alpha: 0.6, color: "#ff1432" }
    beam:
      width: { keys: [{ at: 0, value: 44 }, { at: 0.5, value: 54 }, { at: 1, value: 44 }] }
      taper: &ends { keys: [{ at: 0, value: 0.3 }, { at: 0.08, value: 1, easing: OutQuad }, { at: 0.95, value: 1 }, { at: 1, value: 0.5 }] }

  - name: coil
    spawn: *lasting
    animation: { duration: 0.2, loop: true, color: "#ff6478" }
    beam: { width: 1.6, wave: { amount: 13, length: 74, speed: 420 } }

  - name: core
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.1, loop: true }
    beam: { width: { keys: [{ at: 0, value: 22 }, { at: 0.5, value: 26 }, { at: 1, value: 22 }] }, taper: *ends }
    material:
      noise: { type: streaks, size: 160, strength: 0.2, scroll: { x: 4 } }
      erode: 0
      softness: 0.4
      ramp: &hot { keys: [{ at: 0.1, value: "#e00a28" }, { at: 0.45, value: "#ff465a" }, { at: 0.8, value: white }] }

  # `tile_length` keeps the pulses the same distance apart at any reach, and `scroll` moves them.
  - name: pulses
    image: { sprite: flare }
    blend: additive
    spawn: *lasting
    animation: { duration: 0.2, loop: true, color: "#ff8c96" }
    beam: { width: 40 }
    material: { tile_length: 100, scroll: { x: 5 } }

  - name: ends
    image: { sprite: flare, size: 76 }
    blend: additive
    spawn: &flicker { rate: 24, prewarm: 0.1, essential: true }
    animation: { duration: 0.1, scale: [0.7, 1.1], color: "#ff5a6e" }

  - name: burn
    image: { sprite: glow, size: 84 }
    emitter: { at: target }
    spawn: *flicker
    animation: { duration: 0.1, scale: [0.7, 1.1] }
    material: { ramp: *hot }

  # With `aim`, 180deg is always back along the beam.
  - name: splash
    image: { path: "M0 0L20 -6 100 0 20 6Z", width: 48, height: 7, align: velocity, pivot: { x: 0, y: 0.5 } }
    emitter: { at: target, aim: true }
    spawn: { rate: 90 }
    animation:
      duration: 0.1
      position: { type: polar, angle: [75deg, 285deg], speed: 60 }
      scale_x: [0.5, 1.1]
      scale_y: { start: 1, end: 0.2 }
      color: { start: white, end: "#ff3246" }

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.04 }
    blend: additive
    emitter: { at: target, aim: true, space: world }
    spawn: { rate: 90 }
    animation:
      duration: [0.2, 0.5]
      position: { type: polar, angle: [100deg, 260deg], speed: [120, 340] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { start: "#fff0c8", end: "#ff4628" }
    physics: { gravity: { y: 500 }, drag: 2 }
