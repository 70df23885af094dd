name: laser-beam
description: A humming red beam, 300 px long, that sprays sparks where it lands.
render: { bloom: { threshold: 0.35, intensity: 1.2 } }
layers:
  # The beam is two stretched squares. Scale the entity along X to change its reach.
  - name: sheath
    image: { sprite: square, width: 300, height: 16, pivot: { x: 0, y: 0.5 } }
    blend: additive
    spawn: { bursts: [{ count: 3 }] }
    animation:
      duration: [0.12, 0.3]
      loop: true
      scale_y: { keys: [{ at: 0, value: 0.5 }, { at: 0.5, value: 1 }, { at: 1, value: 0.5 }], phase: [0, 1] }
      alpha: 0.4
      color: "#ff1e3c"

  - name: core
    image: { sprite: square, width: 300, height: 3.5, pivot: { x: 0, y: 0.5 } }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, color: "#ffe6e6" }

  # Rings that race along the beam show which way it fires.
  - name: pulses
    image: { sprite: ring, width: 12, height: 44 }
    blend: additive
    spawn: { rate: 8 }
    animation:
      duration: 0.45
      position: { end_x: 290 }
      scale: { start: 1.1, end: 0.4 }
      alpha: { start: 1, end: 0.2 }
      color: "#ff5a6e"

  # A vector emitter spaces a burst evenly along a path, here one flare at each end.
  - name: ends
    image: { sprite: flare, size: 100 }
    blend: additive
    emitter: { vector: { type: polyline, polyline: { points: [{ x: -150, y: 0 }, { x: 450, y: 0 }] } } }
    spawn: { duration: 0.05, is_loop: true, bursts: [{ count: 2 }] }
    animation:
      duration: 0.1
      scale: [0.6, 1.1]
      rotation: [0, 90deg]
      color: "#ff828c"

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.04 }
    blend: additive
    emitter: { x: 300, space: world }
    spawn: { rate: 90 }
    animation:
      duration: [0.2, 0.5]
      position: { type: polar, angle: [100deg, 260deg], speed: [120, 340] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { start: "#fff0c8", end: "#ff4628" }
    physics: { gravity: { y: 500 }, drag: 2 }
