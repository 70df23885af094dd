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
  - name: glow
    image: { sprite: glow, size: 220 }
    blend: additive
    spawn: &clash { delay: 0.08, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.34, alpha: { start: 0.9, end: 0 }, color: "#ff8214" }

  # A sword turns about its hilt, and `blade` draws what it sweeps. Its other parts share that pivot.
  - <<: &left
      emitter: { x: -52, y: 54 }
      spawn: &once { bursts: [{ count: 1 }], essential: true }
      drive: &shown { alpha: { by: swords } }
    name: left
    image: &blade { path: "M0 -7.5L108 -6Q122 -4 134 0Q122 4 108 6L0 7.5Z", size: 134, pivot: { x: 0, y: 0.5 } }
    animation: &cut
      duration: 0.46
      rotation: { keys: [{ at: 0, value: -105deg }, { at: 0.18, value: -46deg, easing: InSine }, { at: 1, value: -47deg }] }
      alpha: { start: 1, end: 0, easing: InExpo }
      color: "#7888b0"
    trail: &sweep
      enabled: true
      mode: particle
      blade: true
      min_point_distance: 0
      max_points: 24
      max_point_age: 0.09
      width: { start: 134, end: 30, easing: OutQuad }
      alpha: { start: 0.9, end: 0.3 }
      color: "#b4e6ff"
      material: { noise: { type: streaks, size: 260 }, erode: { start: 0, end: 1 } }
  - { <<: *left, name: left-bevel, image: &bevel { path: "M0 -7.5L108 -6Q122 -4 134 0L0 0Z", size: 134, pivot: { x: 0, y: 1 } }, animation: { <<: *cut, color: "#f0f6ff" } }
  - { <<: *left, name: left-grip, image: &grip { path: "M-30 -3L-16 -4 1 -3 1 3 -16 4 -30 3Z", size: 31, pivot: { x: 0.968, y: 0.5 } }, animation: { <<: *cut, color: "#8c3c28" } }
  - { <<: *left, name: left-hilt, image: &hilt { path: "M-6 0Q-5 -14 1 -20L9 -23Q2 -15 3 -7L13 0 3 7Q2 15 9 23L1 20Q-5 14 -6 0ZM-38 0L-33 -6 -26 -4 -26 4 -33 6ZM-21 -4L-19 -4 -17 4 -19 4ZM-14 -4L-12 -4 -10 4 -12 4Z", size: 51, pivot: { x: 0.745, y: 0.5 } }, animation: { <<: *cut, color: "#d88a1e" } }
  - { <<: *left, name: left-gilt, image: &gilt { path: "M-6 0Q-5 -14 1 -20L9 -23Q2 -15 3 -7L13 0ZM-38 0L-33 -6 -26 -4 -26 0Z", size: 51, pivot: { x: 0.745, y: 1 } }, animation: { <<: *cut, color: "#ffdc64" } }

  - <<: &right { emitter: { x: 52, y: 54 }, spawn: *once, drive: *shown }
    name: right
    image: *blade
    animation: &guard
      <<: *cut
      rotation: { keys: [{ at: 0, value: -75deg }, { at: 0.18, value: -134deg, easing: InSine }, { at: 1, value: -133deg }] }
      scale_y: -1
    trail: *sweep
  - { <<: *right, name: right-bevel, image: *bevel, animation: { <<: *guard, color: "#f0f6ff" } }
  - { <<: *right, name: right-grip, image: *grip, animation: { <<: *guard, color: "#8c3c28" } }
  - { <<: *right, name: right-hilt, image: *hilt, animation: { <<: *guard, color: "#d88a1e" } }
  - { <<: *right, name: right-gilt, image: *gilt, animation: { <<: *guard, color: "#ffdc64" } }

  # The ribbons take each spark's own colour. They fan out to both sides, clear of the swords.
  - &sparks
    name: sparks
    image: { sprite: dot, size: 1 }
    spawn: { delay: 0.08, bursts: [{ count: 7 }] }
    animation: &fly
      duration: [0.25, 0.5]
      position: { type: polar, angle: [-28deg, 30deg], even: true, speed: [600, 1400] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { palette: ["#ffa01e", "#ffdc3c", "#fff0b0"] }
    physics: { drag: 7, gravity: { y: 500 } }
    trail: { enabled: true, mode: particle, inherit_color: true, max_point_age: 0.05, min_point_distance: 2, width: { keys: [{ at: 0, value: 0.5 }, { at: 0.2, value: 2.6 }, { at: 1, value: 0 }] }, alpha: 1 }
  - { <<: *sparks, name: more-sparks, animation: { <<: *fly, position: { type: polar, angle: [150deg, 208deg], even: true, speed: [600, 1400] } } }

  - name: star
    image: { path: &glint "M0 -80Q3 -14 8 -10L22 -22 12 -6Q20 -2 100 0Q20 2 12 6L22 22 8 10Q3 14 0 80Q-3 14 -8 10L-22 22 -12 6Q-20 2 -100 0Q-20 -2 -12 -6L-22 -22 -8 -10Q-3 -14 0 -80Z", size: 190 }
    spawn: *clash
    animation: { duration: 0.3, scale: &snap { start: 1, end: 0, easing: InQuad }, color: "#ffb41e" }
  - name: glint
    image: { path: *glint, size: 130 }
    spawn: *clash
    animation: { duration: 0.29, scale: *snap }
