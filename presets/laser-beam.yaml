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
  - name: haze
    image: { sprite: band }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.14, loop: true, alpha: 0.45, color: "#e6001e" }
    beam:
      width: { keys: [{ at: 0, value: 104 }, { at: 0.5, value: 116 }, { at: 1, value: 104 }] }
      taper: &ends { keys: [{ at: 0, value: 0.2 }, { at: 0.1, value: 1, easing: OutQuad }, { at: 0.92, value: 1 }, { at: 1, value: 0.3, easing: InQuad }] }

  - name: ends
    image: { sprite: glow, width: 170, height: 170 }
    emitter: { aim: true }
    spawn: *lasting
    animation: &hum { duration: 0.1, loop: true, scale: { start: 1.05, end: 0.95 } }
    material: &glow
      ramp: &hot { keys: [{ at: 0.1, value: "#f00020" }, { at: 0.45, value: "#ff2840" }, { at: 0.68, value: "#ff8c82" }, { at: 0.88, value: white }] }

  - name: burn
    image: { sprite: glow, width: 190, height: 200, pivot: { x: 0.53, y: 0.5 } }
    emitter: &hit { at: target, aim: true }
    spawn: *lasting
    animation: *hum
    material: *glow

  # One `ramp` colours every soft sprite from red to white, so they read as one light.
  - name: sheath
    image: { sprite: band }
    spawn: *lasting
    animation: { loop: true }
    beam: { width: 68, taper: *ends }
    material: { noise: { type: streaks, size: 190, strength: 0.6, scroll: { x: 4 } }, erode: 0.04, softness: 0.4, ramp: *hot }

  - name: core
    image: { sprite: band }
    blend: additive
    spawn: *lasting
    animation: { duration: 0.1, loop: true }
    beam: { width: { keys: [{ at: 0, value: 30 }, { at: 0.5, value: 35 }, { at: 1, value: 30 }] } }
    material: *glow

  # `tile_length` keeps the pulses the same distance apart at any reach, and `scroll` moves them.
  - name: pulses
    image: { path: "M0-20h.1M0 20h.1M200 0h.1M4-13q70-2 84 0q-14 2-84 0M70 14q80-2 96 0q-16 2-96 0M130-18q40-1 50 0q-10 1-50 0M10 19q30-1 40 0q-10 1-40 0", size: 200 }
    blend: additive
    spawn: *lasting
    animation: { loop: true, color: "#ff6464" }
    beam: { width: 44, taper: *ends }
    material: { tile_length: 200, scroll: { x: 5 } }

  # Rings leave the muzzle and close on the beam. On a short one they keep back, and fade.
  - name: rings
    image: { sprite: band }
    blend: additive
    emitter: { aim: true }
    spawn: { rate: 9, prewarm: 0.4 }
    animation: { duration: 0.36, position: { start_x: 22, end_x: 106 }, rotation: 90deg }
    arc: { radius: { start: 50, end: 24, easing: OutSine }, aspect: 0.3, width: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 40 }, { at: 1, value: 0 }] }, start: -250deg, end: 70deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    material: *glow
    drive: { speed: &room { by: distance, over: [0, 220], start: 0, end: 1 }, alpha: *room }

  - name: muzzle
    image: { sprite: flare, width: 150, height: 150 }
    blend: additive
    emitter: { aim: true }
    spawn: { rate: 24, prewarm: 0.1, essential: true }
    animation: { duration: 0.1, scale: [0.7, 1.1] }
    material: *glow

  # With `aim`, 180deg is always back along the beam.
  - name: splash
    image: { sprite: streak, width: 72, height: 19, pivot: { x: 0.9, y: 0.5 }, align: velocity }
    blend: additive
    emitter: *hit
    spawn: { bursts: [{ count: 9 }], duration: 0.05, is_loop: true, essential: true }
    animation:
      duration: 0.1
      position: { type: polar, angle: [25deg, 335deg], even: true, speed: 90 }
      rotation: [172deg, 188deg]
      scale_x: { start: 0.6, end: 1, easing: OutQuad, vary: [0.4, 1.5] }
      scale_y: { start: 1, end: 0.3, vary: [0.6, 1] }
    material: *glow

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.06 }
    blend: additive
    emitter: { at: target, aim: true, space: world }
    spawn: { rate: 130 }
    animation:
      duration: [0.2, 0.45]
      position: { type: polar, angle: [80deg, 280deg], speed: [300, 620] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { start: "#fff0c8", end: "#ff4628" }
    physics: { gravity: { y: 300 }, drag: 4 }
