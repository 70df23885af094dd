# mistake: start: 16 => start: 12
# mistake: distort: -6 => distort: 6
layers:
  - image: { sprite: ring, size: 150 }
    spawn: { bursts: [{ count: 1 }] }
    distort: { start: 16, end: 2 }
  - image: { sprite: dot, size: 50 }
    spawn: { bursts: [{ count: 1 }] }
    distort: -6
