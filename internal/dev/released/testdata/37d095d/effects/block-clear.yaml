name: block-clear
description: A 48 px puzzle block that flashes and breaks into sixteen tumbling pieces.
layers:
  # A filled rect vector lays a burst out as a grid, so the pieces start as the whole block.
  # Make the colours white to give each block its own with SetTint.
  - name: pieces
    image: { sprite: square, size: 12 }
    emitter: { vector: { type: rect, placement: fill, rect: { width: 48, height: 48 } } }
    spawn: { bursts: [{ count: 16 }] }
    animation:
      duration: [0.6, 0.85]
      position: { type: polar, angle: [-105deg, -75deg], speed: [50, 130] }
      scale: { start: 1, end: 0, easing: InCubic }
      rotation: { start: 0, end: [-400deg, 400deg], easing: InSine }
      color: { min: "#e62864", max: "#ff82aa" }
    physics: { gravity: { y: 420 }, drag: 2, radial_accel: [350, 600] }

  - name: flash
    image: { sprite: square, size: 48 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.16
      scale: { start: 1, end: 1.4, easing: OutQuad }
      alpha: { start: 0.7, end: 0 }

  - name: ring
    image: { sprite: ring, size: 130 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.35
      scale: { start: 0.4, end: 1, easing: OutCubic }
      alpha: { start: 0.9, end: 0 }
      color: "#ff8cb4"

  - name: sparkles
    image: { sprite: flare, size: 24 }
    blend: additive
    emitter: { shape: { type: box, width: 48, height: 48, from_edge: true, outward: true } }
    spawn: { bursts: [{ count: 10 }] }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: 0, distance: [15, 50], easing: OutCubic }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      color: "#ffe1eb"
