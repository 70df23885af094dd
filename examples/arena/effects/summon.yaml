name: summon
description: A violet circle on the floor, out of which an enemy rises.
layers:
  - name: circle
    depth: -1
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 2, every: 0.15 }] }
    animation: { duration: 0.7, color: "#b050ff", alpha: { start: 1, end: 0, easing: InQuad } }
    arc: { radius: { start: 6, end: 40, easing: OutCubic }, width: { start: 9, end: 1 }, aspect: 0.45 }

  - name: motes
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.12 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 50, height: 20 } }
    spawn: { rate: 50, duration: 0.4 }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: -90deg, speed: [70, 170] }
      alpha: { start: 1, end: 0 }
      color: "#c878ff"
