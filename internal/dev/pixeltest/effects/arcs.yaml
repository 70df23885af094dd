# mistake: radius: 60 => radius: 60.5
# mistake: end: 110deg => end: 112deg
# mistake: aspect: 0.4 => aspect: 0.42
layers:
  - spawn: { bursts: [{ count: 1 }] }
    animation: { color: orange, alpha: 0.7 }
    arc: { radius: 60, width: { start: 0, end: 9 } }
  - spawn: { bursts: [{ count: 1 }] }
    image: { sprite: band }
    blend: additive
    arc: { radius: 42, width: 30, start: -140deg, end: 110deg, taper: { start: 0, end: 1 } }
  - spawn: { bursts: [{ count: 3 }] }
    animation: { rotation: [0, 6] }
    arc: { radius: 24, width: 2, aspect: 0.4 }
