name: rain
description: Slanting rain at two depths, splashing on the ground.
layers:
  # Smaller, slower and fainter reads as further away. Lengthen the lines to cover your screen.
  - name: far
    image: { sprite: streak, width: 28, height: 3, align: velocity }
    emitter: { x: 20, y: -150, shape: { type: line, length: 440 } }
    spawn: { rate: 200, prewarm: 1 }
    animation:
      duration: 0.55
      position: { type: polar, angle: 98deg, speed: [440, 500] }
      alpha: [0.3, 0.6]
      color: "#96b4dc"

  # `kill` ends a drop where it meets the floor, or any collider that the game supplies.
  - name: near
    image: { sprite: streak, width: 54, height: 4, align: velocity, pivot: { x: 0.9, y: 0.5 } }
    emitter: { x: 20, y: -130, shape: { type: line, length: 440 } }
    spawn: { rate: 90, prewarm: 1 }
    animation:
      duration: 0.6
      position: { type: polar, angle: 98deg, speed: [700, 820] }
      alpha: [0.6, 1]
      color: "#c3dcff"
    physics: { collision: { floor: 130, kill: true } }

  - name: ripples
    image: { sprite: ring, width: 36, height: 9 }
    spawn: { from: { layer: near, event: collision, count: 1, chance: 0.6 } }
    animation:
      duration: 0.4
      scale: { start: 0.1, end: [0.6, 1.1], easing: OutQuad }
      alpha: { start: 0.9, end: 0 }
      color: "#b4d2ff"

  - name: droplets
    image: { sprite: dot, size: 3 }
    spawn: { from: { layer: near, event: collision, count: [3, 5] } }
    animation:
      duration: [0.2, 0.32]
      position: { type: polar, angle: [-140deg, -40deg], speed: [60, 140] }
      alpha: { start: 0.9, end: 0, easing: InQuad }
      color: "#c3dcff"
    physics: { gravity: { y: 700 } }
