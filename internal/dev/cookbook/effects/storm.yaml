layers:
  - name: far
    image: { sprite: streak, width: 8, height: 2, align: velocity, stretch: 0.04 }
    depth: -1
    field: { density: 14, velocity: { y: 500 }, planes: 3 }
    animation: { color: lightsteelblue, alpha: 0.4 }
    physics: { wind: 0.3 }
  - name: drops
    image: { sprite: streak, width: 26, height: 3, align: velocity, pivot: { x: 1, y: 0.5 } }
    emitter: { space: world, shape: { type: line, length: 1000 } }
    spawn: { rate: 400 }
    animation: { position: { type: polar, angle: 90deg, speed: 600 }, color: lightblue }
    physics: { wind: 1.5, collision: { kill: true } }
  - name: splashes
    image: { sprite: drop, size: 5, align: velocity }
    spawn: { from: { layer: drops, event: collision, count: 4 } }
    animation: { duration: 0.25, position: { type: polar, angle: [-150deg, -30deg], speed: [60, 140] } }
    physics: { gravity: { y: 700 } }
