# mistake: end: 0.8 => end: 0.77
# mistake: width: 3 => width: 4
# mistake: softness: 0.3 => softness: 0.2
# mistake: type: cells => type: clouds
layers:
  - spawn: { bursts: [{ count: 1 }] }
    emitter: { x: -30, y: -30 }
    image: { sprite: square, size: 70 }
    animation: { color: "#504030" }
    material: { erode: { start: 0, end: 0.8 }, edge: { width: 3, color: orange } }
  - spawn: { bursts: [{ count: 2 }] }
    emitter: { x: 30, y: 30 }
    image: { sprite: puff, size: 90 }
    material: { noise: { type: cells, strength: 0.7, scroll: { y: -0.4 } }, erode: 0.2, softness: 0.3 }
  - spawn: { bursts: [{ count: 20 }] }
    emitter: { x: -35, y: 35, shape: { type: box, width: 50, height: 50 } }
    image: { sprite: disc, size: 10 }
    material: { noise: { size: 40 }, erode: 0.3 }
