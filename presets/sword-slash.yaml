name: sword-slash
description: A crescent cut with a bright edge, and sparks flung from the blade.
layers:
  # One particle sweeps an arc, and its ribbon is the slash. Flip the entity to cut the other way.
  - name: sweep
    image: { sprite: glow, size: 30 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.2
      position: { type: orbit, radius: 96, aspect: 0.75, angle: { start: -140deg, end: 110deg, easing: OutSine } }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#78beff"
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 96
      min_point_distance: 5
      max_point_age: 0.24
      # Thin at both ends and wide between: a crescent.
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 34, easing: OutSine }, { at: 1, value: 0, easing: InOutSine }] }
      alpha: { start: 0.9, end: 0 }
      color: { start: "#78c8ff", end: "#2846ff" }

  - name: edge
    image: { sprite: flare, size: 50 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.2
      position: { type: orbit, radius: 106, aspect: 0.77, angle: { start: -140deg, end: 110deg, easing: OutSine } }
      scale: { start: 1, end: 0, easing: InQuad }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 96
      min_point_distance: 5
      max_point_age: 0.24
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 12, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: { start: 1, end: 0, easing: InCubic }

  - name: sparks
    image: { sprite: streak, width: 8, height: 4, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { from: { layer: edge, event: life, count: 110, inherit_velocity: 0.16 } }
    animation:
      duration: [0.15, 0.35]
      position: { type: polar, angle: [0, 360deg], speed: [20, 110] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#bee6ff"
    physics: { drag: 5 }
