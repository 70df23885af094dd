name: homing-missiles
description: A salvo that fans out, curves to the target on tapering smoke trails and explodes there.
# The game can move the target with SetTarget, even while the missiles are in flight.
target: { x: 280, y: 0 }
cues:
  - { name: launch }
layers:
  # An attractor path is a curve from the birth point to the target, bent by the control point.
  # `drive.angle` turns that point for each launch, so every missile has a lane of its own.
  - name: exhaust
    image: { path: "M0 0Q-2-7-14-7L-26-8-20-4Q-32-4-46 0Q-32 4-22 4L-28 8-14 7Q-2 7 0 0z", size: 42, pivot: { x: 0.97, y: 0.5 }, align: velocity }
    emitter: &aimed { space: world, aim: true }
    spawn: &salvo { bursts: [{ count: 1 }, { time: 0.36, count: 1, cycles: 4, every: 0.11 }], essential: true }
    drive: &lanes { angle: { by: time, over: [0.25, 0.69], keys: [{ at: 0, value: -4deg }, { at: 0.25, value: -80deg }, { at: 0.5, value: 70deg }, { at: 0.75, value: -30deg }, { at: 1, value: 24deg }] } }
    animation:
      <<: &flight { duration: 0.9, position: { type: attractor, control_x: 270, easing: [0.3, 0.3, 0.7, 0.55] }, scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.12, value: 1 }] } }
      scale_x: &flicker { start: 0.8, end: 1.15, repeat: 12, phase: [0, 1] }
      color: "#ff7a14"
    # The smoke swells behind the flame and thins to a point. Streaks erode it into wisps.
    trail:
      enabled: true
      mode: particle
      image: { sprite: streak }
      max_points: 30
      min_point_distance: 10
      max_point_age: 0.7
      width: { keys: [{ at: 0, value: 6 }, { at: 0.36, value: 38, easing: InOutSine }, { at: 1, value: 24, easing: InSine }] }
      alpha: 1
      color: { keys: [{ at: 0.12, value: "#ffc070" }, { at: 0.3, value: white }, { at: 1, value: "#b4a8c8" }] }
      material:
        noise: { type: streaks, size: 110, strength: 0.92 }
        erode: { start: 0.05, end: 0.45, easing: InQuad }
        ramp: { keys: [{ at: 0, value: "#84749c" }, { at: 0.08, value: "#c4b8d8", easing: Step }, { at: 0.24, value: "#f8f4fc", easing: Step }] }
  - &part
    name: exhaust-core
    emitter: *aimed
    spawn: *salvo
    drive: *lanes
    image: { path: "M0 0Q-2-4-9-4Q-18-3-28 0Q-18 3-9 4Q-2 4 0 0z", size: 27, pivot: { x: 0.97, y: 0.5 }, align: velocity }
    animation: { <<: *flight, scale_x: *flicker, color: "#fff0a0" }

  # The parts of a missile fly the same path. Marks in two corners give their drawings one frame.
  - <<: *part
    name: missiles
    image: &hull { path: "M-2-11h.1M44 11h-.1M0-3H3V-5H31Q39-4 44 0Q39 4 31 5H3V3H0z", size: 48, pivot: { x: 0.04, y: 0.5 }, align: velocity }
    # `notify` reports each death in World.Events, so the game can deal damage on arrival.
    spawn: { <<: *salvo, notify: [death] }
    animation: { <<: *flight, color: "#f4f0fa" }
    merge: { outline: { width: 1.2, color: "#2c1c3c" } }
  - <<: *part
    name: paint
    image: { <<: *hull, path: "M-2-11h.1M44 11h-.1M14-5 4-11H-1L3-5zM14 5 4 11H-1L3 5zM31-5Q39-4 44 0Q39 4 31 5Q33 0 31-5zM26-5h2q2 5 0 10h-2q2-5 0-10zM2-1 15 0 2 1z" }
    animation: { <<: *flight, color: "#f0402a" }
  - <<: *part
    name: shade
    image: { <<: *hull, path: "M-2-11h.1M44 11h-.1M0-3H3V1H33L44 0Q39 4 31 5H14L4 11H-1L3 5V3H0z" }
    animation: { <<: *flight, color: "#3c2070", alpha: 0.38 }

  # A hit is the same from every side: jets of flame, and rings of puffs that are hotter toward the middle.
  - name: jets
    image: &jet { path: "M0 0Q30-16 76-16L64-8Q94-6 130 0Q100 5 82 8L94 14Q36 16 0 0z", width: 86, height: 30, pivot: { x: 0, y: 0.5 }, align: velocity }
    spawn: { from: { layer: missiles, event: death, count: 9 }, essential: true }
    animation:
      <<: &thin { duration: 0.3, scale_x: { start: 0.4, end: 1, easing: OutExpo }, scale_y: { start: 1, end: 0, easing: InQuad } }
      position: { type: polar, angle: [0, 360deg], even: true, speed: 10 }
      scale: [0.75, 1.1]
      color: "#ff7a14"
  - name: jets-core
    image: { <<: *jet, width: 74, height: 16 }
    spawn: { from: { layer: jets, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: { <<: *thin, color: "#ffe664" }
  - name: blasts
    image: { sprite: cloud, size: 44 }
    spawn: { from: { layer: missiles, event: death, count: 9 }, essential: true }
    animation: &puff
      duration: [0.42, 0.6]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [380, 620] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }], vary: [0.65, 1.15] }
      color: { keys: [{ at: 0, value: "#ffd232" }, { at: 0.14, value: "#f0481a" }, { at: 0.36, value: "#c82c28" }, { at: 0.6, value: "#84749c" }] }
    physics: { drag: 12 }
  - name: fireball
    image: { sprite: disc, size: 32 }
    spawn: { from: { layer: missiles, event: death, count: 7 }, essential: true }
    animation: { <<: *puff, duration: [0.22, 0.3], position: { type: polar, angle: [0, 360deg], even: true, speed: [200, 340] }, color: { start: "#ffb428", end: "#ff7a14", easing: OutSine } }
    physics: { drag: 12 }
  - &heat
    name: heat
    image: { path: "M38 5Q7 2 21 16 4 5 16 36 1 7-6 27-3 6-16 19-6 3-35 3-7-1-22-12-5-4-20-33-2-7 1-25 2-7 18-28 7-3 38 5z", size: 96 }
    spawn: { from: { layer: missiles, event: death }, essential: true }
    animation: &flash { duration: 0.28, scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.2, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }, color: "#ffd232" }
  - { <<: *heat, name: core, animation: { <<: *flash, scale_x: 0.68, scale_y: 0.68, color: "#fffbe0" } }

  - name: sparks
    image: { path: "M0 0 7 -2 10 0 7 2z", width: 7, height: 3, align: velocity, stretch: 0.04 }
    spawn: { from: { layer: missiles, event: death, count: 6, inherit_velocity: 0.2 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [0, 360deg], speed: [250, 450], distance: 20 }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffd232"
    physics: { drag: 6 }
