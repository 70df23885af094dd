name: homing-missiles
description: A salvo that fans out, curves to the target on billowing smoke trails and explodes there.
# The game can move the target with SetTarget, even while the missiles are in flight.
target: { x: 280, y: 0 }
cues:
  - { name: launch }
layers:
  - name: smoke
    image: { sprite: cloud, size: 32 }
    spawn: { from: { layer: missiles, event: life, count: 75 }, essential: true }
    animation:
      duration: [0.7, 1]
      position: { type: polar, angle: [0, 360deg], speed: [0, 26] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.06, value: 0.25 }, { at: 0.36, value: 1 }, { at: 1, value: 0, easing: InSine }], vary: [0.45, 1.25] }
      color: { keys: [{ at: 0.06, value: "#ffb050" }, { at: 0.18, value: "#fff0e0" }, { at: 0.5, value: "#c4b8d8" }, { at: 1, value: "#84749c" }] }
    physics: { wind: 1 }

  # An attractor path is a curve from the birth point to the target, bent by the control point.
  # `drive.angle` turns that point for each launch, so every missile has a lane of its own.
  - &part
    name: exhaust
    image: { path: "M0 0Q-2-7-14-7L-26-8-20-4Q-32-4-46 0Q-32 4-22 4L-28 8-14 7Q-2 7 0 0z", size: 42, pivot: { x: 0.97, y: 0.5 }, align: velocity }
    emitter: { space: world, aim: true }
    spawn: &salvo { bursts: [{ count: 1 }, { time: 0.36, count: 1, cycles: 4, every: 0.11 }], essential: true }
    drive: { angle: { by: time, over: [0.25, 0.69], keys: [{ at: 0, value: -4deg }, { at: 0.25, value: -80deg }, { at: 0.5, value: 70deg }, { at: 0.75, value: -30deg }, { at: 1, value: 24deg }] } }
    animation:
      <<: &flight { duration: 0.9, position: { type: attractor, control_x: 270, easing: [0.3, 0.3, 0.7, 0.55] }, scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.12, value: 1 }] } }
      scale_x: &flicker { start: 0.8, end: 1.15, repeat: 12, phase: [0, 1] }
      color: "#ff7a14"
  - <<: *part
    name: exhaust-core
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

  # The blast has a flat foot, so these puffs round it off in the air.
  - name: fireball
    image: { sprite: cloud, size: 52 }
    spawn: { from: { layer: missiles, event: death, count: 7 }, essential: true }
    animation:
      duration: [0.36, 0.46]
      position: { type: polar, angle: [15deg, 165deg], even: true, speed: [440, 600] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }], vary: [0.7, 1.1] }
      color: { keys: [{ at: 0.04, value: "#ffd232" }, { at: 0.2, value: "#f5501a" }, { at: 0.45, value: "#b42630" }, { at: 0.7, value: "#6a4264" }] }
    physics: { drag: 13 }

  # Each death plays a whole other file, smaller and faster.
  - name: blasts
    use: cartoon-explosion.yaml
    scale: 0.55
    spawn: { from: { layer: missiles, event: death } }
    drive: { emission: 0.6, lifetime: 0.66 }

  - name: sparks
    image: { path: "M0 0 7 -2 10 0 7 2z", width: 7, height: 3, align: velocity, stretch: 0.04 }
    spawn: { from: { layer: missiles, event: death, count: 6, inherit_velocity: 0.2 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [0, 360deg], speed: [250, 450], distance: 20 }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffd232"
    physics: { drag: 6 }
