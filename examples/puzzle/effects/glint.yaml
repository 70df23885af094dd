name: glint
description: A coin reaches the score.
layers:
  - name: ring
    image: { sprite: ring, size: 76 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.3, color: "#ffc850", alpha: { start: 0.8, end: 0 }, scale: { start: 0.4, end: 1, easing: OutCubic } }
  - name: sparkles
    image: { sprite: flare, size: 20 }
    blend: additive
    spawn: { bursts: [{ count: 5 }] }
    animation:
      duration: [0.25, 0.45]
      position: { type: polar, angle: [0, 360deg], distance: [26, 52], easing: OutCubic }
      color: "#ffe8a0"
      scale: { start: 1, end: 0, easing: InQuad }
