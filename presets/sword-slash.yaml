name: sword-slash
description: A crescent cut with a bright edge, and sparks flung from the blade.
layers:
  # One particle sweeps an arc, and its ribbon is the slash. Flip the entity to cut the other way.
  - name: sweep
    image: { sprite: dot, size: 1 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.2
      position: { type: orbit, radius: 92, aspect: 0.75, angle: { start: -140deg, end: 110deg, easing: OutSine } }
      scale: { start: 1, end: 0, easing: InQuad }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 32
      max_point_age: 0.24
      image: { sprite: dot }
      width: { start: 50, end: 12 }
      alpha: { start: 0.9, end: 0 }
      color: { start: "#64b9ff", end: "#1e3cff" }

  # A disc stretched along a curved ribbon is a crescent, pointed at both ends.
  - name: edge
    image: { sprite: flare, size: 50 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.2
      position: { type: orbit, radius: 104, aspect: 0.77, angle: { start: -140deg, end: 110deg, easing: OutSine } }
      scale: { start: 1, end: 0, easing: InQuad }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 32
      max_point_age: 0.24
      image: { sprite: disc }
      width: { start: 13, end: 3 }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: { start: white, end: "#96d2ff" }

  - name: sparks
    image: { sprite: streak, width: 8, height: 4, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { from: { layer: edge, event: life, count: 150, inherit_velocity: 0.16 } }
    animation:
      duration: [0.15, 0.35]
      position: { type: polar, angle: [0, 360deg], speed: [60, 220] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#bee6ff"
    physics: { drag: 5 }
