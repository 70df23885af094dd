name: block-clear
description: A 48 px puzzle gem that flashes and bursts into faceted pieces.
params:
  - { name: color, color: "#ff3c82", description: The block's colour. }
layers:
  - name: glow
    image: { sprite: glow, size: 120 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.3, alpha: { start: 0.9, end: 0 } }
    drive: &colored { color: { by: color } }

  # An arc's width is its own, so the ring thins as it grows.
  - name: ring
    spawn: *once
    animation: { duration: 0.16 }
    arc: { radius: { start: 22, end: 62, easing: OutCubic }, width: { start: 10, end: 0, easing: OutQuad } }
    drive: { color: { by: color }, saturation: 0.45 }

  - name: rays
    image: { sprite: square, align: velocity }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation: { duration: [0.26, 0.34], position: { type: polar, angle: [0, 360deg], even: true, speed: 1 }, scale: [0.6, 1.1] }
    beam:
      to: { x: 100, y: 0 }
      width: { start: 4, end: 0, easing: InQuad }
      start: { start: 0.1, end: 1, easing: InQuad }
      end: { start: 0.4, end: 1, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1 }, { at: 1, value: 0 }] }
    drive: { color: { by: color }, saturation: 0.25 }

  - &flash
    name: flash-rim
    image: { path: "M0 -46Q3 -6 19 -17Q7 -3 42 0Q6 3 19 20Q3 6 0 46Q-3 6 -18 17Q-7 3 -42 0Q-6 -3 -21 -20Q-3 -6 0 -46Z", size: 92, pivot: { x: 0.5, y: 0.5 } }
    spawn: *once
    animation: &pop
      duration: 0.32
      rotation: 12deg
      scale: { keys: [{ at: 0, value: 0.8 }, { at: 0.2, value: 1.15 }, { at: 1, value: 0, easing: InCubic }] }
    drive: { color: { by: color }, saturation: 0.75 }
  - { <<: *flash, name: flash, animation: { <<: *pop, scale_x: 0.72, scale_y: 0.72 }, drive: {} }

  # A piece's facets are children that copy its flight and its size.
  - name: chips
    image: { path: "M-10 -2L5 -7L9 2L3 8Z", size: 19, pivot: { x: 0.526, y: 0.467 }, align: velocity }
    spawn: { bursts: [{ count: 15 }], essential: true }
    animation:
      <<: &fly { duration: 0.65, rotation: { start: 0, end: 140deg, easing: InCubic }, scale_x: &shrink { start: 1, end: 0, easing: InCubic }, scale_y: *shrink }
      position: { type: polar, angle: [0, 360deg], even: true, distance: [10, 24], speed: [280, 600] }
      scale: [0.4, 1]
    physics: &fall { gravity: { y: 260 }, drag: 5 }
    drive: *colored
  - &chip-facet
    name: chip-facets
    image: { path: "M-10 -2L5 -7L9 2L2 0Z", size: 19, pivot: { x: 0.526, y: 0.778 }, align: velocity }
    spawn: { from: { layer: chips, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation: *fly
    physics: *fall
    drive: { color: { by: color }, saturation: 0.5 }
  - { <<: *chip-facet, name: chip-gleams, image: { path: "M-10 -2L5 -7L2 0Z", size: 15, pivot: { x: 0.667, y: 1 }, align: velocity }, drive: {} }

  - name: pieces
    image: { path: "M-20 0L6 -12L20 -2L9 11Z", size: 40, pivot: { x: 0.5, y: 0.522 }, align: velocity }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      <<: *fly
      position: { type: polar, angle: [0, 360deg], even: true, distance: [12, 20], speed: [200, 380] }
      scale: [0.8, 1.25]
    physics: *fall
    drive: *colored
  - &piece-facet
    name: piece-facets
    image: { path: "M-20 0L6 -12L20 -2L5 1Z", size: 40, pivot: { x: 0.5, y: 0.923 }, align: velocity }
    spawn: { from: { layer: pieces, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation: *fly
    physics: *fall
    drive: { color: { by: color }, saturation: 0.5 }
  - { <<: *piece-facet, name: piece-shade, image: { path: "M5 1L20 -2L9 11L-20 0L6 6Z", size: 40, pivot: { x: 0.5, y: 0.154 }, align: velocity }, animation: { <<: *fly, color: "#a890b8" }, drive: *colored }
  - { <<: *piece-facet, name: piece-gleams, image: { path: "M-20 0L6 -12L5 1L2 -6Z", size: 26, pivot: { x: 0.769, y: 0.923 }, align: velocity }, drive: {} }

  - name: sparkles
    image: { sprite: spark, size: 13 }
    spawn: { bursts: [{ count: 6 }] }
    animation:
      duration: [0.4, 0.65]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [70, 110], easing: OutQuart }
      scale: { start: [0.5, 1.1], end: 0, easing: InQuad }
    drive: { color: { by: color }, saturation: 0.1 }
