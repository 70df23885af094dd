name: block-clear
description: A 48 px puzzle gem that flashes and bursts into faceted pieces.
params:
  - { name: color, color: "#ff3c82", description: The block's colour. }
layers:
  - name: glow
    image: { sprite: glow, size: 190 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.45, alpha: { start: 1, end: 0, easing: InQuad } }
    drive: &colored { color: { by: color } }

  - name: rays
    spawn: { bursts: [{ count: 10 }], essential: true }
    image: { sprite: streak, width: 34, height: 9, align: velocity }
    blend: additive
    animation:
      duration: [0.25, 0.34]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 20, speed: [380, 480] }
      scale: { start: 1.2, end: 0, easing: InQuad }
      color: "#ffe9c8"
    physics: { drag: 7 }

  # An arc's width is its own, so the ring thins as it grows.
  - name: ring
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.36 }
    arc: { radius: { start: 22, end: 62, easing: OutCubic }, width: { start: 16, end: 0, easing: OutQuad } }
    material: { noise: { type: streaks, size: 160 }, erode: { start: 0, end: 0.8, easing: InQuad } }
    drive: { color: { by: color }, saturation: 0.45 }

  # The pieces start as the whole block, and each takes one of the rock's forms.
  - name: pieces
    image: { sprite: rock, size: 28 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.6, 0.8]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 12, speed: [190, 270] }
      scale: { start: [0.75, 1.15], end: 0, easing: InCubic }
      rotation: [0, 360deg]
      spin: [-300deg, 300deg]
    physics: { gravity: { y: 380 }, drag: 4 }
    drive: *colored

  - name: chips
    image: { sprite: shard, size: 13 }
    spawn: { bursts: [{ count: 16 }] }
    animation:
      duration: [0.45, 0.75]
      position: { type: polar, angle: [0, 360deg], speed: [160, 420] }
      scale: { start: [0.5, 1.1], end: 0, easing: InCubic }
      rotation: [0, 360deg]
      spin: [-600deg, 600deg]
    physics: { gravity: { y: 380 }, drag: 4 }
    drive: { color: { by: color }, saturation: 0.6 }

  - name: flash
    image: { sprite: spark, size: 80 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.26
      scale: { keys: [{ at: 0, value: 0.7 }, { at: 0.2, value: 1.1 }, { at: 1, value: 0, easing: InQuad }] }

  - name: sparkles
    image: { sprite: flare, size: 28 }
    blend: additive
    emitter: { shape: { type: box, width: 48, height: 48, from_edge: true, outward: true } }
    spawn: { bursts: [{ count: 10 }] }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: 0, distance: [20, 55], easing: OutCubic }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      color: "#fff0d8"
