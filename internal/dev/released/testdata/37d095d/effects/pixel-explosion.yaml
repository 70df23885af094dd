name: pixel-explosion
description: A chain of pixel-art blasts with square sparks, for a low-resolution game.
layers:
  # For crisp pixels: `filter: nearest`, `snap`, the image's own size, and no scale or rotation.
  - name: smoke
    image: { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, mode: life } }
    emitter: { shape: { type: circle, radius: 16, outward: true } }
    spawn: { bursts: [{ time: 0.25, count: 10 }] }
    animation:
      duration: [0.5, 0.8]
      position: { type: polar, angle: 0, speed: [10, 40] }
      color: "#7d6e8c"
    physics: { gravity: { y: -50 }, drag: 2 }

  # A sheet in `life` mode plays once over the particle's lifetime.
  - name: blasts
    image: { file: pixel-blast.png, filter: nearest, snap: true, sheet: { columns: 8, mode: life } }
    emitter: { shape: { type: circle, radius: 9, outward: true } }
    spawn: { bursts: [{ count: 3 }, { time: 0.06, count: 2, cycles: 3, every: 0.05 }] }
    animation:
      duration: [0.42, 0.55]
      position: { type: polar, angle: 0, distance: [4, 15], easing: OutCubic }

  - name: sparks
    image: { sprite: square, size: 2, filter: nearest, snap: true }
    spawn: { bursts: [{ count: 22 }] }
    animation:
      duration: [0.35, 0.7]
      position: { type: polar, angle: [0, 360deg], speed: [80, 190] }
      # Step easing jumps between colours, so nothing strays from the palette.
      color:
        keys:
          - { at: 0, value: "#ffec60" }
          - { at: 0.4, value: "#ffa62b", easing: Step }
          - { at: 0.75, value: "#a8283c", easing: Step }
    physics: { gravity: { y: 130 }, drag: 3.5 }
