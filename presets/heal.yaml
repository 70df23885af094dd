name: heal
description: Green crosses and sparkles that rise from a ring of soft light.
layers:
  - name: light
    image: { sprite: glow, width: 180, height: 240 }
    blend: additive
    emitter: { y: -50 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1.6
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.5 }, { at: 1, value: 0 }] }
      color: "#28dc6e"

  - name: rings
    image: { sprite: ring, width: 140, height: 42 }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.25 }], essential: true }
    animation:
      duration: 1
      position: { end_y: -90, easing: InQuad }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0.7 }] }
      alpha: { start: 0.9, end: 0 }
      color: "#78ffaa"

  # A cross is two bars. The second is born with the first, and moves in just the same way.
  - name: bars
    image: { sprite: square, width: 20, height: 7 }
    emitter: { y: -15, shape: { type: box, width: 110, height: 40 } }
    spawn: { duration: 0.8, rate: 11 }
    animation: &cross
      duration: 0.9
      position: { end_y: -100 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1, easing: OutBack }, { at: 1, value: 0, easing: InCubic }] }
      color: { start: "#dcffe1", end: "#32e678" }

  - name: uprights
    image: { sprite: square, width: 7, height: 20 }
    spawn: { from: { layer: bars, event: birth, count: 1 }, essential: true }
    animation: *cross

  - name: sparkles
    image: { sprite: flare, size: 18 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 120, height: 36 } }
    spawn: { duration: 0.9, rate: 36 }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: -90deg, speed: [60, 170] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#c8ffb4"
