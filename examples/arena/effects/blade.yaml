name: blade
description: What a sword sweeps. The game gives it the hand's place and the sword's turn, and stops it.
layers:
  # Each layer is an unseen particle on the sword, which holds a ribbon from there outward.
  - name: smear
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.05, alpha: 0, position: { start_x: 34, end_x: 34 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_points: 32
      max_point_age: 0.34
      min_point_distance: 0
      width: { start: 58, end: 18, easing: OutSine }
      alpha: 1
      material:
        noise: { type: streaks, size: 200 }
        erode: { start: 0, end: 1 }
        softness: 0.15
        ramp: { keys: [{ at: 0, value: "#c81e1e" }, { at: 0.4, value: "#ff8a1e" }, { at: 1, value: "#fff2b8" }] }

  - name: edge
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.05, alpha: 0, position: { start_x: 84, end_x: 84 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_points: 32
      max_point_age: 0.28
      min_point_distance: 0
      width: { start: 11, end: 0, easing: OutSine }
      alpha: 1
      color: { keys: [{ at: 0, value: white }, { at: 0.4, value: "#fff0b0" }, { at: 1, value: "#ff7a1e" }] }

  - name: embers
    image: { sprite: streak, width: 7, height: 4, align: velocity, stretch: 0.03 }
    blend: additive
    emitter: { x: 90, space: world }
    spawn: { rate: 110 }
    animation:
      duration: [0.2, 0.45]
      position: { type: polar, angle: [40deg, 85deg], speed: [90, 300] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffb450"
    physics: { drag: 4 }
