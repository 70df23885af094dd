name: level-up
description: A column of golden light, rising chevrons and the words LEVEL UP, for a character at the origin.
cues:
  - { name: fanfare, time: 0.15 }
layers:
  # Depth puts the column behind the character, and the words before it.
  - name: floor
    depth: -1
    image: { sprite: glow, width: 250, height: 80 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.6, color: "#ffa028", alpha: &stay { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] } }

  - name: rings
    depth: -1
    emitter: { plane: 0.3 }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.35 }], essential: true }
    animation: { duration: 0.8, color: { start: "#fff6d0", end: "#ff9a1e" } }
    arc: { radius: { start: 58, end: 110, easing: OutCubic }, width: { start: 9, end: 3 } }
    material: { noise: { type: streaks, size: 220 }, erode: { start: 0, end: 1, easing: InQuad } }

  # `even` stands the shafts of light in a ring, so the column is always full and centred.
  - name: column
    depth: -1
    image: { sprite: band }
    blend: additive
    emitter: { plane: 0.3 }
    spawn: { bursts: [{ count: 30 }], essential: true }
    animation:
      duration: 1.5
      position: { type: orbit, angle: [0, 360deg], even: true, radius: 46, angular_speed: 50deg }
      scale_y: { start: 0.1, end: [0.8, 1], easing: [0, 1, 0, 1] }
      alpha: { <<: *stay, vary: [0.2, 0.32] }
      color: "#ff9a28"
    beam: { to: { x: 0, y: -225 }, width: 40, taper: { start: 1, end: 0, easing: InQuad } }

  - name: base
    depth: -1
    emitter: { plane: 0.3 }
    spawn: *once
    animation: { duration: 1.5, color: "#fff6d0", alpha: *stay }
    arc: { radius: 58, width: 5 }

  - name: lines
    depth: -1
    image: { path: "M0 0L70 -4 100 0 70 4Z", width: 44, height: 2.5, align: velocity }
    emitter: { y: -24, shape: { type: line, length: 140 } }
    spawn: { rate: 22, duration: 1.1 }
    animation: { duration: 0.45, position: { type: polar, angle: -90deg, speed: [200, 340] }, scale: &blink { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.2] }, color: "#fff0c0" }

  # A steady rate and one speed keep the arrows evenly spaced.
  - &arrow
    name: chevron-rims
    image: { path: &chevron "M0 9L13 0 26 9V16L13 7 0 16z", size: 52, stroke: 4 }
    spawn: { rate: 5, duration: 1, essential: true }
    animation: &rise
      duration: 0.7
      position: { start_y: -4, end_y: -116 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: OutBack }, { at: 0.8, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
      color: "#d85a0a"
  - { <<: *arrow, name: chevrons, image: { path: *chevron, size: 48 }, animation: { <<: *rise, color: white } }

  - name: sparkles
    depth: -1
    image: { sprite: spark, size: 19 }
    emitter: { y: -56, shape: { type: box, width: 220, height: 90 } }
    spawn: { rate: 26, duration: 1.2 }
    animation: { duration: 0.5, position: { end_y: -20 }, scale: *blink, color: "#ffe682" }

  - name: wing
    depth: 1
    image: &wing { path: "M0 0Q4 -14 22 -17Q44 -20 60 -32Q56 -13 30 -8Q42 -7 53 -12Q46 3 25 2Q33 5 42 4Q32 15 18 11Q22 15 28 17Q4 22 0 0Z", size: 60, pivot: { x: 0, y: 0.641 } }
    emitter: { x: 109 }
    spawn: &title { bursts: [{ time: 0.15, count: 1 }], essential: true }
    animation: &pop
      duration: 1.5
      position: { start_y: -70, end_y: -150, easing: OutExpo }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: OutBack }] }
      alpha: { keys: [{ at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: "#fff0c0"
  - { name: other-wing, depth: 1, image: *wing, emitter: { x: -109 }, spawn: *title, animation: { <<: *pop, scale_x: -1 } }

  # The same words twice: a dark copy a little lower gives them depth. SetText changes both.
  - name: shadow
    depth: 1
    image: &words { text: LEVEL UP!, size: 47, stroke: 1.6 }
    emitter: { y: 4.5 }
    spawn: *title
    animation: { <<: *pop, color: "#c8500a" }
  - name: words
    depth: 1
    image: *words
    spawn: *title
    animation: { <<: *pop, color: { start: white, end: "#fff08c", easing: OutExpo } }
