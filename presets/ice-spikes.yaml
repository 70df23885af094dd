name: ice-spikes
description: A row of ice crystals that bursts from the ground, each taller than the last, and then shatters.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: hit, time: 0.3 }
  - { name: shake, time: 0.3, value: 5 }
  - { name: shatter, time: 1 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: frost
    image: { sprite: splat, width: 110, height: 34 }
    depth: -1
    spawn: { duration: 0.3, rate: 30, essential: true }
    animation: { duration: 1.4, scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.1, value: 1, easing: OutCubic }] }, color: "#1f5cff" }
    material: { erode: { start: 0, end: 1, easing: InQuint }, edge: { width: 2, color: "#b8eeff" } }
    # The emitter runs along the ground, and `at_birth` lets each particle keep its size.
    drive: &run
      x: { by: time, start: 0, end: 210 }
      size: &grow { by: time, over: [0, 0.3], start: 0.3, end: 1.15, at_birth: true }

  - name: back-row
    image: { path: &crystal "M0 -11L84 -20 150 0 72 20 0 12Z", size: 150, pivot: { x: 0, y: 0.5 } }
    emitter: { x: -12, y: -4 }
    spawn: { duration: 0.3, rate: 30, essential: true }
    animation:
      duration: 1
      rotation: [-105deg, -50deg]
      scale: [0.7, 0.95]
      scale_x: &thrust { keys: [{ at: 0, value: 0.1 }, { at: 0.12, value: 1, easing: OutBack }] }
      color: { min: "#2a1ab0", max: "#1f40e0" }
    material: &crumble
      noise: { type: cells, size: 70 }
      erode: { keys: [{ at: 0.75, value: 0 }, { at: 1, value: 1 }] }
    drive: *run

  - name: spikes
    image: { path: *crystal, size: 150, pivot: { x: 0, y: 0.5 } }
    spawn: { duration: 0.3, rate: 23, essential: true }
    animation: { duration: 1, rotation: [-72deg, -60deg], scale: [0.9, 1.1], scale_x: *thrust, color: "#1f8cff" }
    material: *crumble
    drive: *run

  # The lit faces are children, so each takes its spike's place, turn and size.
  - &face
    name: faces
    image: { path: "M0 -11L84 -20 150 0 90 5 0 3ZM72 20h.01", size: 150, pivot: { x: 0, y: 0.5 } }
    spawn: { from: { layer: spikes, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: { duration: 1, scale_x: *thrust, color: "#78dcff" }
    material: *crumble
    drive: { size: *grow }
  - <<: *face
    name: tips
    image: { path: "M84 -20L150 0 90 5 20 3 82 -1ZM0 0h.01M72 20h.01", size: 150, pivot: { x: 0, y: 0.5 } }
    animation: { duration: 1, scale_x: *thrust, color: "#f0fcff" }

  - name: mist
    image: { sprite: cloud, size: 32 }
    emitter: { y: 4, shape: { type: box, width: 30, height: 8 } }
    spawn: { duration: 0.3, rate: 70 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-30deg, 10deg], speed: [20, 120] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.1] }
    physics: { drag: 4, wind: 1 }
    merge: { shadow: { width: 5, color: "#96c8f0" } }
    drive: *run

  - name: shards
    image: { sprite: shard, width: 16, height: 8 }
    emitter: { y: -20 }
    spawn: { duration: 0.3, rate: 70 }
    animation: &tumble
      duration: [0.5, 0.8]
      position: { type: polar, angle: [-120deg, -30deg], speed: [200, 480] }
      rotation: [0, 360deg]
      spin: [-500deg, 500deg]
      scale: { start: [0.6, 1.2], end: 0, easing: InCubic }
      color: { palette: [white, "#b8eeff", "#35c8ff"] }
    physics: { gravity: { y: 900 } }
    drive: *run

  - name: splinters
    image: { sprite: shard, width: 22, height: 11 }
    emitter: { x: 20, y: -60, shape: { type: box, width: 40, height: 70 } }
    spawn: { delay: 0.8, duration: 0.3, rate: 130 }
    animation: { <<: *tumble, position: { type: polar, angle: [0, 360deg], speed: [40, 200] }, duration: [0.3, 0.5] }
    physics: { gravity: { y: 700 } }
    drive: *run

  - name: glints
    image: { sprite: spark, size: 26 }
    emitter: { x: 180, y: -70, shape: { type: box, width: 150, height: 110 } }
    spawn: { delay: 0.25, duration: 0.6, rate: 16 }
    animation: { duration: 0.3, scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.1] } }
