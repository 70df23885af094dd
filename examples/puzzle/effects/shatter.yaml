name: shatter
description: A block breaks. It is white, and the game tints it.
layers:
  - name: shards
    image: { sprite: shard, size: 22 }
    emitter: { shape: { type: box, width: 40, height: 40 } }
    spawn: { bursts: [{ count: 14 }] }
    animation:
      duration: [0.7, 1.3]
      position: { type: polar, angle: [-200deg, 20deg], speed: [120, 420] }
      color: { min: "#b4b4b4", max: "#ffffff" }
      scale: { start: [0.6, 1.3], end: 0, easing: InQuart }
      rotation: [0, 360deg]
      spin: [-600deg, 600deg]
    physics:
      gravity: { y: 1100 }
      collision: { bounce: 0.45, friction: 0.2 } # against the walls that the game supplies
  - name: ring
    image: { sprite: ring, size: 150 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.35
      alpha: { start: 0.9, end: 0 }
      scale: { start: 0.3, end: 1, easing: OutCubic }
  - name: sparks
    image: { sprite: streak, width: 10, height: 5, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { bursts: [{ count: 12 }] }
    animation:
      duration: [0.25, 0.5]
      position: { type: polar, angle: [0, 360deg], distance: 16, speed: [300, 700] }
      scale: { start: 1, end: 0, easing: InQuad }
    physics: { drag: 6 }
  - name: flash
    image: { sprite: glow, size: 190 }
    blend: additive
    spawn: { bursts: [{ count: 2 }] }
    animation: { duration: 0.25, alpha: { start: 1, end: 0 } }
