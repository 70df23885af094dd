name: rain
description: Slanting rain at two depths, splashing on the ground.
params:
  - { name: intensity, value: 1, max: 1.5, description: "From dry to a heavy shower." }
layers:
  # Smaller, slower and fainter reads as further away. Lengthen the lines to cover your screen.
  - name: far
    image: { sprite: streak, width: 34, height: 4, align: velocity }
    emitter: { x: 20, y: -150, shape: { type: line, length: 440 } }
    spawn: { rate: 200, prewarm: 1 }
    animation:
      duration: 0.55
      position: { type: polar, angle: 98deg, speed: [440, 500] }
      alpha: [0.4, 0.75]
      color: "#96b4dc"
    physics: { wind: 0.6 }
    drive: &intensity { emission: { by: intensity } }

  # `kill` ends a drop where it meets the floor, or any collider that the game supplies.
  - name: near
    image: { sprite: streak, width: 64, height: 6, align: velocity, pivot: { x: 0.9, y: 0.5 } }
    emitter: { x: 20, y: -130, shape: { type: line, length: 440 } }
    spawn: { rate: 90, prewarm: 1 }
    animation:
      duration: 0.6
      position: { type: polar, angle: 98deg, speed: [700, 820] }
      alpha: [0.6, 1]
      color: "#d2e6ff"
    physics: { wind: 1, collision: { floor: 130, floor_spread: 14, kill: true } }
    drive: *intensity

  - name: ripples
    spawn: { from: { layer: near, event: collision, count: 1, chance: 0.6 } }
    animation:
      duration: 0.4
      alpha: { start: 0.9, end: 0, easing: InQuad }
      color: "#b4d2ff"
    arc: { radius: { start: 2, end: [13, 22], easing: OutQuad }, width: { start: 5, end: 1.5 }, aspect: 0.26 }

  - name: droplets
    image: { sprite: drop, size: 5, align: velocity }
    spawn: { from: { layer: near, event: collision, count: [3, 5] } }
    animation:
      duration: [0.2, 0.32]
      position: { type: polar, angle: [-140deg, -40deg], speed: [60, 140] }
      alpha: { start: 0.9, end: 0, easing: InQuad }
      color: "#d2e6ff"
    physics: { gravity: { y: 700 } }
