name: glass-shatter
description: A window pane that cracks from its middle and bursts into glinting splinters.
cues:
  - { name: crack, time: 0 }
  - { name: shatter, time: 0.12, value: 3 }
layers:
  - name: pane
    image: { sprite: square, width: 100, height: 130 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.2, alpha: 0.3, color: "#8cd2ff" }
    # Erosion by cells eats the pane in sharp pieces, and `edge` lights their rims.
    material:
      noise: { type: cells, size: 150 }
      erode: { keys: [{ at: 0.6, value: 0 }, { at: 1, value: 1, easing: OutQuad }] }
      edge: { width: 1.5, color: white }

  # `align` points each shard at the blow. Its rim and its gleam are children that copy its flight.
  - &shard
    name: panes
    image: { path: "M-28 0L17 -15L30 9L8 10Z", size: 58, pivot: { x: 0.483, y: 0.6 }, align: velocity }
    spawn: { bursts: [{ time: 0.12, count: 9 }], essential: true }
    animation:
      <<: &tumble
        duration: 0.85
        rotation: { start: 0, end: 200deg, easing: InQuad }
        scale_y: { keys: [{ at: 0.2, value: 1 }, { at: 0.55, value: 0.3, easing: InOutSine }, { at: 0.8, value: 0.8, easing: InOutSine }, { at: 1, value: 0 }] }
        scale_x: { start: 1, end: 0.3, easing: InQuart }
      position: { type: polar, angle: [0, 360deg], even: true, distance: [38, 50], speed: [120, 300] }
      scale: [0.65, 1.2]
      alpha: [0.4, 0.7]
      color: { min: "#2a8cf0", max: "#64dcff" }
    physics: &drift { gravity: { y: 420 }, drag: 2.5 }
  - &rim
    name: pane-rims
    image: { path: "M-28 0L17 -15L30 9L8 10Z", size: 58, pivot: { x: 0.483, y: 0.6 }, align: velocity, stroke: 1.1 }
    spawn: { from: &copy { layer: panes, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation: { <<: *tumble, color: "#e6faff" }
    physics: *drift
  - { <<: *rim, name: pane-gleams, image: { path: "M-28 0L17 -15L23 -3L13 -9Z", size: 51, pivot: { x: 0.549, y: 1 }, align: velocity } }

  - <<: *shard
    name: wedges
    image: { path: "M-20 3L4 -8L20 4Z", size: 40, pivot: { x: 0.5, y: 0.667 }, align: velocity }
    spawn: { bursts: [{ time: 0.12, count: 13 }], essential: true }
    animation: { <<: *tumble, position: { type: polar, angle: [0, 360deg], even: true, distance: [56, 70], speed: [260, 520] }, scale: [0.45, 1.1], alpha: [0.45, 0.8], color: "#64d2ff" }
  - { <<: *rim, name: wedge-rims, image: { path: "M-20 3L4 -8L20 4Z", size: 40, pivot: { x: 0.5, y: 0.667 }, align: velocity, stroke: 1.1 }, spawn: { from: { <<: *copy, layer: wedges }, essential: true } }

  - name: splinters
    image: { path: "M0 4L30 0 22 7z", size: 17, align: velocity }
    spawn: { bursts: [{ time: 0.12, count: 44 }] }
    animation:
      duration: [1.2, 1.8]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [20, 60], speed: [160, 560] }
      scale: [0.25, 1]
      alpha: { keys: [{ at: 0.8, value: 0.95 }, { at: 1, value: 0 }] }
      color: { min: "#8cdcff", max: white }
    physics: { gravity: { y: 700 }, drag: 1.8, collision: { floor: 120, floor_spread: 10, bounce: 0.25, friction: 0.4 } }

  - name: cracks
    image: { path: "M15 1L11 10M11 10L5 15M5 15L-6 14M-6 14L-11 9M-11 9L-16 -1M-16 -1L-16 -11M-16 -11L-6 -18M-6 -18L5 -17M5 -17L13 -8M13 -8L15 1M33 3L23 20M23 20L9 28M9 28L-11 26M-37 -2L-30 -20M-30 -20L-11 -34M-11 -34L10 -34M10 -34L24 -16M24 -16L33 3M32 28L17 54M-21 51L-38 32M-38 32L-46 -2M-46 -2L-46 -31M-16 -48L16 -53M16 -53L46 -31", size: 107, pivot: { x: 0.5, y: 0.495 }, stroke: 1 }
    spawn: *once
    animation: &crack
      duration: 0.34
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 0.85, easing: OutExpo }, { at: 1, value: 1.1, easing: InQuad }] }
      alpha: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }
      color: "#b4ebff"
  - name: flash
    image: { path: "M5 -1 62 5L5 2 36 31L3 4 23 70L0 5 -20 49L-3 4 -51 43L-5 1 -50 -3L-5 -1 -58 -39L-3 -4 -17 -53L0 -5 22 -72L3 -4 45 -30Z", size: 142, pivot: { x: 0.483, y: 0.507 } }
    spawn: *once
    animation: { <<: *crack, color: white }

  - name: glints
    image: { sprite: spark, size: 13 }
    blend: additive
    spawn: { from: { layer: splinters, event: life, count: 1.5, chance: 0.5, inherit_velocity: 1 } }
    animation:
      duration: 0.14
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }] }

  - name: grit
    image: { sprite: dot, size: 3 }
    spawn: { from: { layer: splinters, event: collision, count: 2, chance: 0.6 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [-150deg, -30deg], speed: [60, 150] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#dcf5ff"
    physics: { gravity: { y: 700 } }
