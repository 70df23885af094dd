name: coin-pickup
description: A coin that leaps, spins and vanishes in a twinkle.
cues:
  - { name: collect }
  - { name: score, time: 0.55 } # The coin vanishes.
layers:
  - name: ring
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.3
      color: "#ffd25a"
    arc: { radius: { start: 10, end: 32, easing: OutCubic }, width: { start: 12, end: 0, easing: OutQuad } }

  - name: rays
    image: { sprite: streak, width: 12, height: 7, align: velocity, stretch: 0.06 }
    blend: additive
    spawn: { bursts: [{ count: 10 }], essential: true }
    animation:
      duration: [0.3, 0.4]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 22, speed: [240, 290] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: "#ffdc78"
    physics: { drag: 6 }

  - name: glow
    image: { sprite: glow, size: 120 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.55, position: { end_y: -70, easing: OutBack }, alpha: { start: 0.9, end: 0, easing: InQuad }, color: "#ffaa28" }

  # A sheet in `loop` mode plays at `fps`, whatever the particle's lifetime.
  - name: coin
    image: { file: coin.png, size: 40, sheet: { columns: 8, mode: loop, fps: 40 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.55
      position: { end_y: -70, easing: OutBack }
      scale: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0, easing: InBack }] }

  - name: glitter
    image: { sprite: flare, size: 24 }
    blend: additive
    emitter: { shape: { type: circle, radius: [22, 34] } }
    spawn: { from: { layer: coin, event: life, count: 40 } }
    animation:
      duration: [0.25, 0.45]
      scale: { start: [0.6, 1.2], end: 0 }
      color: "#ffe696"

  - name: twinkle
    image: { sprite: flare, size: 100 }
    blend: additive
    spawn: { from: { layer: coin, event: death, count: 1 }, essential: true }
    animation:
      duration: 0.3
      scale: { start: 1, end: 0, easing: InQuad }
      spin: 180deg
      color: "#fff5c8"

  # A vector spaces the stars evenly, where random angles would bunch, and the push is outward.
  - name: stars
    image: { sprite: star, size: 14 }
    emitter: { vector: { type: rect, placement: surface, rect: { width: 16, height: 16 } } }
    spawn: { from: { layer: coin, event: death, count: 8 }, essential: true }
    animation:
      duration: 0.4
      scale: { start: 1, end: 0, easing: InQuad }
      spin: [-400deg, 400deg]
      color: "#ffd746"
    physics: { radial_accel: 2400, drag: 24 }
