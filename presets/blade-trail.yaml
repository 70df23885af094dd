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
  # Slivers of flame peel off the tip. An arc is born turned as the sword is, and stays behind.
  - name: embers
    spawn: { duration: 1.2, is_loop: true, bursts: [{ time: 0.07, count: 1, cycles: 6, every: 0.017 }, { time: 0.67, count: 1, cycles: 6, every: 0.017 }] }
    animation: { duration: [0.16, 0.3], color: { palette: ["#ffa01e", "#f0281e"] } }
    arc:
      radius: { start: [122, 132], end: [136, 152], easing: OutCubic }
      width: { start: [2.5, 4.5], end: 0 }
      start: { start: [-20deg, -8deg], end: -6deg }
      end: { start: [8deg, 16deg], end: 6deg }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # Each of these three is an unseen particle on the sword, which holds a ribbon from there outward.
  - name: smear
    spawn: &held { bursts: [{ count: 1 }], duration: 1.2, is_loop: true, max_particles: 1, essential: true }
    animation: { loop: true, alpha: 0, position: { start_x: 34, end_x: 34 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_point_age: 0.2
      min_point_distance: 0
      width: { start: 96, end: 4, easing: OutSine }
      alpha: 1
      material:
        noise: { type: streaks, size: 230 }
        erode: { start: 0, end: 1, easing: OutQuad }
        ramp: { keys: [{ at: 0, value: "#6e0a28" }, { at: 0.16, value: "#f0281e", easing: Step }, { at: 0.7, value: "#ffa01e", easing: Step }] }
  - name: body
    spawn: *held
    animation: { loop: true, alpha: 0, position: { start_x: 80, end_x: 80 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_point_age: 0.16
      min_point_distance: 0
      width: { start: 51, end: 6, easing: OutSine }
      alpha: 1
      material:
        noise: { type: streaks, size: 200 }
        erode: { start: 0, end: 1 }
        ramp: { keys: [{ at: 0, value: "#f0281e" }, { at: 0.2, value: "#ffa01e", easing: Step }, { at: 0.5, value: "#ffdc5a", easing: Step }, { at: 0.75, value: white, easing: Step }] }
  - name: edge
    spawn: *held
    animation: { loop: true, alpha: 0, position: { start_x: 120, end_x: 120 } }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_point_age: 0.15
      min_point_distance: 0
      width: { start: 12, end: 0, easing: OutSine }
      alpha: 1
      color: { keys: [{ at: 0, value: white }, { at: 0.25, value: "#fff0b0" }, { at: 0.7, value: "#ffa01e" }] }

  # The sword is five drawings. The same two corner marks in each give them one size and pivot.
  - name: outline
    image: &frame { path: "M-16-20h.1M134 20h.1M-16 0L-9-7-4-4 12-4 14-12 22-17 32-20 26-10 34-9 39-7 106-9Q122-7 134 0Q122 7 106 9L39 7 34 9 26 10 32 20 22 17 14 12 12 4-4 4-9 7Z", size: 150, pivot: { x: 0.107, y: 0.5 } }
    spawn: *held
    animation: { duration: 0.2, loop: true, color: "#460f28" }
    drive: &shown { alpha: { by: sword } }
  - name: sword
    image: { <<: *frame, path: "M-16-20h.1M134 20h.1M24-7L34-7 38-5 106-7Q120-5 130 0Q120 5 106 7L38 5 34 7 24 7Z" }
    spawn: *held
    animation: { duration: 0.2, loop: true, color: "#f0f6ff" }
    drive: *shown
  - name: bevel
    image: { <<: *frame, path: "M-16-20h.1M134 20h.1M24 7L34 7 38 5 106 7Q120 5 130 0L24 0Z" }
    spawn: *held
    animation: { duration: 0.2, loop: true, color: "#8291b4" }
    drive: *shown
  - name: hilt
    image: { <<: *frame, path: "M-16-20h.1M134 20h.1M-14 0L-9-5-4 0-9 5ZM13-2L16-11 23-15 28-17 23-9 24-5 34 0 24 5 23 9 28 17 23 15 16 11 13 2Z" }
    spawn: *held
    animation: { duration: 0.2, loop: true, color: "#ffb432" }
    drive: *shown
  - name: trim
    image: { <<: *frame, path: "M-16-20h.1M134 20h.1M-14 0L-4 0-9-5ZM-3-3h3l-1 6h-3zM1-3h3l-1 6h-3zM5-3h3l-1 6h-3zM9-3h3l-1 6h-3zM16 0L20-4 27 0 20 4ZM37 0L42-1 70 0 42 1Z" }
    spawn: *held
    animation: { duration: 0.2, loop: true, color: "#e62d1e" }
    drive: *shown
