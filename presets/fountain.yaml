name: fountain
description: A jet of water that opens into a dome of streams and rains into a stone basin.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
  - { name: scenery, value: 1, description: "0 hides the stonework, for a level that has its own." }
layers:
  - name: pool
    image: { sprite: disc, width: 280, height: 68 }
    emitter: { y: 1 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#1668d0" }

  - name: ripples
    emitter: { y: 5, plane: 0.23 }
    spawn: { rate: 16, prewarm: 2, essential: true }
    animation: { duration: 1.5, rotation: [0, 360deg], color: { keys: [{ at: 0, value: white }, { at: 0.2, value: "#8ee0ff", easing: Step }, { at: 0.45, value: "#2fa2f4", easing: Step }] } }
    arc:
      radius: { start: 40, end: 128, easing: OutSine }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 12 }, { at: 0.7, value: 11 }, { at: 1, value: 0 }] }
      end: [50deg, 110deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  - name: foam
    image: { sprite: dot, size: 130 }
    emitter: { y: 6 }
    spawn: { rate: 3, prewarm: 1, essential: true }
    animation: { duration: 1, scale: { start: 0.9, end: 1.4 }, scale_y: 0.22 }
    material: { noise: { type: cells, size: 90 }, erode: { keys: [{ at: 0, value: 1 }, { at: 0.2, value: 0.35, easing: OutQuad }, { at: 1, value: 1 }] }, ramp: white }

  # The stonework is three flat tones, each of them one path.
  - name: stone-shade
    image: { path: "M-142 0Q-142-16-100-27Q-59-38 0-38Q59-38 100-27Q142-16 142 0L140 13Q140 29 99 40Q58 51 0 51Q-58 51-99 40Q-140 29-140 13zM128 2Q128-10 91-18Q53-26 0-26Q-53-26-91-18Q-128-10-128 2Q-128 14-91 22Q-53 30 0 30Q53 30 91 22Q128 14 128 2zM-7-44L7-44Q5-36 11-28Q16-18 8-10Q10-4 20-2L20 5Q0 12-20 5L-20-2Q-10-4-8-10Q-16-18-11-28Q-5-36-7-44zM-46-62L46-62Q42-40 0-38Q-42-40-46-62z", size: 284, pivot: { x: 0.5, y: 0.549 } }
    spawn: *lasting
    animation: { loop: true, color: "#323b5c" }
    drive: &scenery { alpha: { by: scenery } }
  - name: stone
    image: { path: "M142 0Q142 16 100 27Q59 38 0 38Q-59 38-100 27Q-142 16-142 0Q-142-16-100-27Q-59-38 0-38Q59-38 100-27Q142-16 142 0zM128-1Q128-14 91-23Q53-32 0-32Q-53-32-91-23Q-128-14-128-1Q-128 12-91 21Q-53 30 0 30Q53 30 91 21Q128 12 128-1zM102 29Q119 24 129 18L129 26Q119 32 102 37zM62 37Q83 34 100 30L100 38Q83 42 62 45zM18 41Q40 40 60 37L60 45Q40 48 18 49zM-28 40Q-6 41 16 41L16 49Q-6 49-28 48zM-71 36Q-52 39-30 40L-30 48Q-52 47-71 44zM-108 27Q-93 32-73 35L-73 43Q-93 40-108 35zM-138 9Q-133 19-110 27L-110 35Q-133 27-138 17zM-5-36L1-36Q2-31 4-26Q7-17 1-10Q2-3 7 0L7 8Q-10 9-20 5L-20-2Q-10-4-8-10Q-16-18-11-28zM-45-58L26-56Q20-42 0-39Q-38-41-45-58z", size: 284, pivot: { x: 0.5, y: 0.542 } }
    spawn: *lasting
    animation: { loop: true, color: "#55648e" }
    drive: *scenery
  - name: stone-light
    image: { path: "M141-6Q146 4 132 13L121 10Q133 2 129-6zM131 13Q121 20 103 25L94 20Q111 16 120 10zM101 26Q85 30 63 33L58 27Q77 24 93 20zM61 33Q41 36 18 37L17 30Q37 29 56 27zM16 37Q-6 37-29 36L-26 29Q-6 30 15 30zM-30 36Q-53 35-72 32L-66 26Q-48 28-28 29zM-74 31Q-94 28-110 23L-100 18Q-86 22-68 25zM-111 23Q-135 15-140 5L-129 3Q-123 11-102 18zM-141 4Q-146-7-129-17L-118-15Q-134-7-129 2zM-128-17Q-114-25-88-31L-81-27Q-104-22-117-16zM-87-31Q-64-36-35-38L-32-33Q-58-31-79-27zM-33-38Q-5-40 24-38L22-34Q-5-35-31-33zM26-38Q54-37 79-33L72-29Q50-32 23-33zM80-32Q104-28 120-21L110-19Q95-25 73-28zM121-21Q136-14 140-7L129-7Q125-13 111-19zM48-62Q48-58 34-55Q20-52 0-52Q-20-52-34-55Q-48-58-48-62Q-48-66-34-69Q-20-72 0-72Q20-72 34-69Q48-66 48-62zM-8-28Q-5-20-6-13Q-13-19-8-28z", size: 284, pivot: { x: 0.5, y: 0.661 } }
    spawn: *lasting
    animation: { loop: true, color: "#8798c0" }
    drive: *scenery

  - name: bowl
    image: { sprite: disc, width: 88, height: 15 }
    emitter: { y: -62 }
    spawn: *lasting
    animation: { loop: true }
    material: { noise: { type: streaks, size: 60, scroll: { y: 0.3 } }, erode: 0.001, ramp: { keys: [{ at: 0, value: "#2fa2f4" }, { at: 0.7, value: "#8ee0ff", easing: Step }] } }
    drive: *scenery

  - name: overflow
    image: &unseen { sprite: dot, size: 0.1 }
    emitter: { y: -63, plane: 0.2, shape: { type: circle, radius: 42, from_edge: true, start_angle: -10deg, end_angle: 190deg, outward: true } }
    spawn: { rate: 50, prewarm: 1, essential: true }
    animation: { duration: 0.48, position: { type: polar, angle: 0, speed: 36 } }
    physics: { gravity: { y: 580 } }
    trail: &ribbon
      enabled: true
      mode: particle
      space: local
      image: { sprite: dot }
      color: { palette: ["#2fa2f4", "#2fa2f4", "#8ee0ff", "#d8f6ff"] }
      alpha: 1
      max_point_age: 0.45
      max_points: 48
      min_point_distance: 4
      width: 6
      material: { noise: { type: streaks, size: 80, strength: 0.7 }, erode: 0.2, ramp: white }
    drive: *scenery

  # Each stream is a ribbon. Its x eases in, so the streams rise as one column and then open.
  - &stream
    name: far-streams
    image: *unseen
    emitter: { y: -62 }
    spawn: { rate: 18, prewarm: 2, essential: true }
    animation:
      duration: 1.2
      position:
        x: &open { start: 0, end: [-106, 106], easing: [0.35, 0.05, 0.55, 0.8] }
        y: &arch { keys: [{ at: 0, value: 0 }, { at: 0.5, value: -118, easing: OutQuad }, { at: 1, value: 10, easing: InQuad }], vary: [0.78, 1.04] }
    physics: { wind: 0.15 }
    trail: { <<: *ribbon, color: "#1668d0", max_point_age: 0.8, width: { start: 15, end: 4 } }
    drive: { speed: &pressure { by: pressure, start: 0.3, end: 1 } }

  - &left
    <<: *stream
    name: left-streams
    spawn: &side { rate: 8, prewarm: 2, essential: true }
    animation: { duration: 1.2, position: { x: { <<: *open, end: [-116, -66] }, y: *arch } }
    trail: { <<: *ribbon, color: "#2fa2f4", max_point_age: 0.9, width: { start: 15, end: 4 } }
  - { <<: *left, name: right-streams, animation: &to-right { duration: 1.2, position: { x: { <<: *open, end: [66, 116] }, y: *arch } } }

  # `merge` keeps the thinnest ribbons solid.
  - { <<: *left, name: left-glints, trail: &glint { <<: *ribbon, color: { palette: ["#8ee0ff", white] }, max_point_age: 0.5, width: { start: 5, end: 3 } }, merge: { threshold: 0.55 } }
  - { <<: *left, name: right-glints, animation: *to-right, trail: *glint, merge: { join: true } }

  - <<: *stream
    name: jet
    spawn: { rate: 26, prewarm: 2, essential: true }
    animation:
      duration: 0.95
      position:
        x: { start: 0, end: [-50, 50], easing: [0.6, 0, 0.7, 0.65] }
        y: { keys: [{ at: 0, value: 0 }, { at: 0.68, value: -160, easing: OutQuad }, { at: 1, value: -124, easing: InQuad }], vary: [0.9, 1.03] }
    trail: { <<: *ribbon, color: { palette: ["#2fa2f4", "#8ee0ff", "#8ee0ff", white] }, max_point_age: 0.6, width: { start: 8, end: 4 } }
    merge: { join: true }

  - name: nozzle
    image: { path: "M-12-12Q0-8 12-12Q13-6 7-4L9 3Q0 7-9 3L-7-4Q-13-6-12-12z", size: 24, pivot: { x: 0.5, y: 0.706 } }
    emitter: { y: -62 }
    spawn: *lasting
    animation: { loop: true, color: "#8798c0" }
    merge: { shadow: { width: 4, color: "#a2a8bc" } }
    drive: *scenery

  - name: beads
    image: &drop { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", width: 6, height: 3.4, align: velocity, stretch: 0.024 }
    spawn: { from: { layer: jet, event: death, count: 2 } }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: [-180deg, 0], speed: [40, 150] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuart }
      color: &blues { palette: ["#2fa2f4", "#8ee0ff", white] }
    physics: { gravity: { y: 500 }, wind: 0.3 }

  # The streams thin out into these drops, which start on a ring under the dome.
  - name: spray
    image: *drop
    emitter: { y: -96, plane: 0.2, shape: { type: circle, radius: [76, 104], outward: true } }
    spawn: { rate: 170, prewarm: 1 }
    animation:
      duration: 1
      position: { type: polar, angle: 0, speed: [10, 24] }
      scale: { keys: [{ at: 0.1, value: 0 }, { at: 0.2, value: 1 }], vary: [0.6, 1.3] }
      color: *blues
    physics: { gravity: { y: 1000 }, drag: 1.5, wind: 0.3, collision: { floor: 8, floor_spread: 8, kill: true } }
    drive: { spread: *pressure, emission: *pressure }

  - name: splashes
    image: { path: "M-7 0Q-8-7-17-9Q-9-13-4-5Q-4-12-7-17Q1-13 1-5Q5-14 15-13Q7-8 7 0Q0 4-7 0z", size: 15, pivot: { x: 0.531, y: 0.895 } }
    spawn: { from: { layer: spray, event: collision, chance: 0.22, inherit_scale: true } }
    animation: { duration: 0.3, scale: { start: 0.7, end: 1.25 }, scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
