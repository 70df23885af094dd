name: impact-frame
description: A finishing blow, with a jagged burst that thins to needles, and speed lines that close in on it from all sides.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: hit }
  - { name: freeze, value: 0.1 }
  - { name: shake, value: 9 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: punch
    image: { sprite: glow, size: 320 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.25 }
    distort: { start: 18, end: 0, easing: OutQuad }

  # A barbed thorn, fanned out evenly at random sizes, is a different burst for every blow.
  - name: shadow
    image: { path: "M0-20L34-24 62-34 44-17 84-18 52-6 100 0 54 6 76 15 42 15 64 34 30 22 0 20Z", width: 190, height: 130, pivot: { x: 0.02, y: 0.5 }, align: velocity }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation: &burst
      duration: 0.28
      position: { type: polar, angle: [-8deg, 352deg], even: true, speed: 10 }
      rotation: [-8deg, 8deg]
      scale: [0.58, 0.96]
      scale_x: &stab { keys: [{ at: 0, value: 0.45 }, { at: 0.12, value: 1, easing: OutQuad }, { at: 1, value: 1.15 }] }
      scale_y: &thin { keys: [{ at: 0, value: 0.6 }, { at: 0.12, value: 1.08, easing: OutQuad }, { at: 0.4, value: 1 }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#6e0a28"

  # Each line lasts three frames and rushes inward, so they boil as drawn ones do.
  - name: speed-lines
    image: { path: "M0 0L60-1 100 0 60 1Z", width: 120, height: 4, pivot: { x: 0, y: 0.5 }, align: velocity }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 40, cycles: 5, every: 0.05 }], essential: true }
    animation:
      duration: 0.05
      position: { type: polar, angle: [0, 360deg], even: true, distance: [62, 98], speed: -400 }
      rotation: [178deg, 182deg]
      scale_x: [0.6, 1]
      scale_y: [0.4, 1.1]
      color: { palette: ["#f0281e", "#f0281e", "#ffa01e", "#fff0b0"] }
    drive: { size: { by: time, over: [0.14, 0.25], start: 1, end: 0.3 } }

  - name: red
    image: &thorn { path: "M0-12L20-17Q32-17 50-26L34-11Q50-4 100 0Q54 4 38 9L62 17Q34 13 22 16L0 12Z", width: 180, height: 92, pivot: { x: 0.02, y: 0.6 }, align: velocity }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation: { <<: *burst, duration: 0.33, scale: [0.66, 1], position: { type: polar, angle: [-24deg, 336deg], even: true, speed: 10 }, color: "#f0281e" }

  # The inner bands are born from the red thorns, and take their turn and size.
  - name: gold
    image: { <<: *thorn, width: 150, height: 74 }
    spawn: &nested { from: { layer: red, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: &snap { duration: 0.31, scale_x: *stab, scale_y: *thin, color: "#ffa01e" }
  - { name: core, image: { <<: *thorn, width: 120, height: 54 }, spawn: *nested, animation: { <<: *snap, duration: 0.29, color: white } }

  - name: shards
    image: { path: "M0 0L70-12 100 2 62 10Z", width: 20, height: 7, align: velocity, stretch: 0.02 }
    emitter: { plane: 0.8 }
    spawn: { delay: 0.13, bursts: [{ count: 16 }] }
    animation:
      duration: [0.25, 0.45]
      position: { type: polar, angle: [0, 360deg], distance: 80, speed: [450, 900] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      color: { palette: ["#ffa01e", "#fff0b0", "#f0281e"] }
    physics: { drag: 7 }
