name: blade-trail
description: A sword that swings to and fro, and the fiery ribbon that its blade sweeps.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
  - { name: sword, description: "At 0, the sword is hidden, for a game that draws its own.", value: 1 }
# In a game, remove `angle` and give the entity the hand's place and the sword's turn.
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
  angle:
    by: time
    over: [0, 1.2]
    keys: [{ at: 0, value: -170deg }, { at: 0.26, value: 60deg, easing: InOutCubic }, { at: 0.5, value: 60deg }, { at: 0.76, value: -170deg, easing: InOutCubic }]
layers:
  # Each layer is an unseen particle on the sword, which holds a ribbon from there outward.
  - name: smear
    spawn: { bursts: [{ count: 1 }], duration: 1.2, is_loop: true, max_particles: 1, essential: true }
    animation: { loop: true, alpha: 0, position: { start_x: 34, end_x: 34 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_point_age: 0.2
      min_point_distance: 0
      width: { start: 84, end: 4, easing: OutSine }
      alpha: 1
      material:
        noise: { type: streaks, size: 230 }
        erode: { start: 0, end: 1, easing: OutQuad }
        ramp: { keys: [{ at: 0, value: "#6e0a28" }, { at: 0.25, value: "#f0281e", easing: Step }, { at: 0.7, value: "#ffa01e", easing: Step }] }
  - name: body
    spawn: { bursts: [{ count: 1 }], duration: 1.2, is_loop: true, max_particles: 1, essential: true }
    animation: { loop: true, alpha: 0, position: { start_x: 74, end_x: 74 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_point_age: 0.16
      min_point_distance: 0
      width: { start: 45, end: 6, easing: OutSine }
      alpha: 1
      material:
        noise: { type: streaks, size: 200 }
        erode: { start: 0, end: 1 }
        ramp: { keys: [{ at: 0, value: "#f0281e" }, { at: 0.2, value: "#ffa01e", easing: Step }, { at: 0.55, value: white, easing: Step }] }
  - name: edge
    spawn: { bursts: [{ count: 1 }], duration: 1.2, is_loop: true, max_particles: 1, essential: true }
    animation: { loop: true, alpha: 0, position: { start_x: 106, end_x: 106 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_point_age: 0.15
      min_point_distance: 0
      width: { start: 14, end: 0, easing: OutSine }
      alpha: 1
      color: { keys: [{ at: 0, value: white }, { at: 0.4, value: "#fff0b0" }, { at: 1, value: "#ff7a1e" }] }
  - name: embers
    image: { sprite: shard, width: 12, height: 4, align: velocity }
    spawn: { duration: 1.2, is_loop: true, bursts: [{ time: 0.06, count: 2, cycles: 9, every: 0.017 }, { time: 0.56, count: 2, cycles: 9, every: 0.017 }] }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [-15deg, 15deg], distance: [100, 120], speed: [80, 260] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { palette: ["#ffa01e", "#fff0b0", "#f0281e"] }
    physics: { drag: 5 }
  - name: sword
    image: { path: "M28 -5L108 -5 124 0 108 5 28 5Z", size: 96, pivot: { x: 0, y: 0.5 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.2, loop: true, position: { start_x: 28, end_x: 28 }, color: "#dce6f5" }
    drive: { alpha: { by: sword } }
  - name: hilt
    image: { path: "M0 0L4 -4 7 -2.5 24 -2.5 25 -13 31 -15 30 -4 34 0 30 4 31 15 25 13 24 2.5 7 2.5 4 4Z", size: 34, pivot: { x: 0, y: 0.5 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.2, loop: true, color: "#c8963c" }
    drive: { alpha: { by: sword } }
