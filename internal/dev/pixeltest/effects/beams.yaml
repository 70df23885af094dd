# mistake: amount: 14 => amount: 15
# mistake: forks: 3 => forks: 2
# mistake: speed: 90 => speed: 93
# mistake: loose: true => loose: false
target: { x: 60, y: -30 }
layers:
  - spawn: { bursts: [{ count: 1 }] }
    emitter: { x: -60, y: -30 }
    animation: { alpha: 0.7 }
    beam: { width: 5, jag: { amount: 14, length: 14, forks: 3 } }
  - spawn: { bursts: [{ count: 2 }] }
    emitter: { x: -60, y: 30 }
    image: { sprite: band }
    blend: additive
    animation: { color: cyan, rotation: [-0.2, 0.2] }
    beam: { to: { x: 120, y: 0 }, width: 16, taper: { start: 1, end: 0.3 }, wave: { amount: 9, length: 50, speed: 90 }, loose: true }
