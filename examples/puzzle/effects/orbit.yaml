name: orbit
description: A block crosses the orbit line. It is white, and the game tints it.
layers:
  - name: flash
    image: { sprite: flare, size: 130 }
    blend: additive
    spawn: { bursts: [{ count: 2 }] }
    animation: { duration: 0.25, scale: { start: 1, end: 0, easing: InQuad }, rotation: [-20deg, 20deg] }
  - name: stars
    image: { sprite: star, size: 12 }
    blend: additive
    emitter: { shape: { type: box, width: 44, height: 30 } }
    spawn: { bursts: [{ count: 7 }] }
    animation:
      duration: [0.35, 0.7]
      position: { type: polar, angle: [-160deg, -20deg], speed: [90, 260] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      spin: [-400deg, 400deg]
    physics: { drag: 3.5 }
