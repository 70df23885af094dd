name: parry
description: Two blades that meet in a star of light and a fan of sparks.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
  - { name: swords, description: "At 0, the swords and their sweeps are hidden, for a game that draws its own.", value: 1 }
cues:
  - { name: clang, time: 0.08 }
  - { name: freeze, time: 0.08, value: 0.08 }
  - { name: shake, time: 0.08, value: 4 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # Each sword is one particle that turns about its hilt, and `blade` draws what it sweeps.
  - &sword
    name: left
    image: { path: "M0 -2.5L20 -2.5 20 -11 25 -11 25 -4.5 128 -4.5 145 2 138 4.5 25 4.5 25 11 20 11 20 2.5 0 2.5Z", size: 145, pivot: { x: 0, y: 0.5 } }
    emitter: { x: -66, y: 70 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.42
      rotation: { keys: [{ at: 0, value: -110deg }, { at: 0.2, value: -47deg, easing: InSine }, { at: 1, value: -45deg }] }
      alpha: &leave { start: 1, end: 0, easing: InExpo }
      color: "#dce6f5"
    drive: { alpha: { by: swords } }
    trail: &sweep
      enabled: true
      mode: particle
      blade: true
      min_point_distance: 0
      max_points: 24
      max_point_age: 0.24
      width: { start: 145, end: 0, easing: OutQuart }
      alpha: 1
      material: { noise: { type: streaks, size: 260 }, erode: { start: 0, end: 1, easing: InSine }, ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.3, value: "#1f5cff", easing: Step }, { at: 0.65, value: "#35c8ff", easing: Step }] } }
  - <<: *sword
    name: right
    emitter: { x: 66, y: 70 }
    animation:
      duration: 0.42
      rotation: { keys: [{ at: 0, value: -70deg }, { at: 0.2, value: -133deg, easing: InSine }, { at: 1, value: -135deg }] }
      scale_y: -1
      alpha: *leave
      color: "#dce6f5"
    trail:
      <<: *sweep
      material: { noise: { type: streaks, size: 260 }, erode: { start: 0, end: 1, easing: InSine }, ramp: { keys: [{ at: 0, value: "#6e0a28" }, { at: 0.3, value: "#f0281e", easing: Step }, { at: 0.65, value: "#ffa01e", easing: Step }] } }

  - name: glow
    image: { sprite: glow, size: 190 }
    blend: additive
    spawn: &clash { delay: 0.08, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.3, alpha: { start: 1, end: 0 }, color: "#ff8214" }

  - name: ring
    spawn: *clash
    animation: { duration: 0.28, color: "#fff0b0" }
    arc: { radius: { start: 12, end: 58, easing: OutQuart }, width: { start: 7, end: 0, easing: OutQuad } }
    material: { noise: { type: streaks, size: 120 }, erode: { start: 0.2, end: 1 } }

  # The ribbons take each spark's own colour.
  - name: sparks
    image: { sprite: dot, size: 2.5 }
    spawn: { delay: 0.08, bursts: [{ count: 30 }] }
    animation:
      duration: [0.25, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [400, 1100] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { palette: ["#ffa01e", "#ffdc3c", "#fff0b0"] }
    physics: { drag: 7, gravity: { y: 600 } }
    trail: { enabled: true, mode: particle, inherit_color: true, max_point_age: 0.08, min_point_distance: 2, width: { keys: [{ at: 0, value: 1 }, { at: 0.2, value: 3 }, { at: 1, value: 0 }] }, alpha: 1 }

  - name: star
    image: { path: &glint "M0 -75L7 -13 24 -24 14 -6 100 0 14 6 24 24 7 13 0 75 -7 13 -24 24 -14 6 -100 0 -14 -6 -24 -24 -7 -13Z", size: 150 }
    spawn: *clash
    animation: { duration: 0.26, scale: &snap { start: 1, end: 0, easing: InQuad }, color: "#ffa01e" }
  - name: glint
    image: { path: *glint, size: 100 }
    spawn: *clash
    animation: { duration: 0.25, scale: *snap }
