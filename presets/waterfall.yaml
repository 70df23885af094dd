name: waterfall
description: A curtain of water that rolls over a ledge and breaks into mist and spray in a pool.
params:
  - { name: flow, value: 1, description: From a narrow stream to the full curtain. }
  - { name: scenery, value: 1, description: "0 hides the pool, to pour into a level's own water." }
layers:
  - name: pool
    image: { sprite: dot, width: 370, height: 104 }
    emitter: { y: 6 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }
    material: { ramp: { start: "#0a3c8c", end: "#0e64bc" } }
    drive: { alpha: { by: scenery } }

  - name: ripples
    image: { sprite: band }
    blend: screen
    emitter: { y: 6, plane: 0.26 }
    spawn: { rate: 4, prewarm: 2, essential: true }
    animation: { duration: 2, rotation: [0, 360deg], color: { start: "#c8f4ff", end: "#0864d0" }, alpha: &swell { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0, easing: InOutSine }] } }
    arc: { radius: { start: 60, end: 158, easing: OutSine }, width: 50 }
    material: { noise: { type: streaks, size: 150 }, erode: { start: 0.15, end: 0.5 }, softness: 0.7 }

  # Cell noise eats round holes in a flattened dot, which leaves a lace of foam on the pool.
  - name: froth
    image: { sprite: dot, size: 260 }
    blend: screen
    emitter: { y: 8 }
    spawn: { rate: 3, prewarm: 2 }
    animation: { duration: 1.6, scale: { start: 0.7, end: 1.15 }, scale_y: 0.25, alpha: *swell, color: "#a0e4ff" }
    material: { noise: { type: cells, size: 120 }, erode: { start: 0.2, end: 0.6 }, softness: 0.5 }
    drive: &small { size: { by: flow, start: 0.5, end: 1 } }

  - name: haze
    image: { sprite: glow, size: 190 }
    blend: screen
    emitter: { y: -24, shape: { type: line, length: 150 } }
    spawn: { rate: 9, prewarm: 2 }
    animation:
      duration: 2
      position: { type: polar, angle: [-170deg, -10deg], speed: [15, 35] }
      scale: { start: 0.6, end: 1.2 }
      rotation: [0, 360deg]
      alpha: { <<: *swell, vary: 0.6 }
      color: "#1484f0"
    drive: { <<: *small, spread: { by: flow } }

  # All the water is soft ribbons on one path: wide dark ones first, then thinner and brighter ones.
  - name: sheet
    image: &unseen { sprite: dot, size: 0.1 }
    emitter: { x: -80, y: -218, shape: { type: line, length: 116, rotation: -8deg } }
    spawn: { rate: 20, prewarm: 3, essential: true }
    animation: &path
      duration: [1.4, 1.6]
      alpha: { keys: [{ at: 0.05, value: 0 }, { at: 0.6, value: 1, easing: InSine }] }
      position:
        x: { start: 0, end: [72, 90], easing: [0.35, 0.7, 0.5, 0.9] }
        y: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 16 }, { at: 1, value: 224, easing: [0.3, 0.08, 0.7, 0.45] }] }
    trail: { enabled: true, mode: particle, space: local, image: { sprite: dot }, inherit_color: true, width: 40, alpha: 0.85, color: "#0c50b4", max_point_age: 1.1, max_points: 24, min_point_distance: 14 }
    drive: &narrow { spread: { by: flow, start: 0.2, end: 1 }, emission: { by: flow, start: 0.3, end: 1 } }

  - name: body
    image: *unseen
    emitter: &lip { x: -80, y: -218, shape: { type: line, length: 134, rotation: -8deg } }
    spawn: { rate: 40, prewarm: 3, essential: true }
    animation: *path
    trail: &ribbon { enabled: true, mode: particle, space: local, image: { sprite: dot }, inherit_color: true, width: [8, 18], alpha: 0.9, color: { min: "#0c50b4", max: "#24b8f0" }, max_point_age: 0.9, max_points: 20, min_point_distance: 14 }
    drive: *narrow

  - name: threads
    image: *unseen
    emitter: *lip
    blend: screen
    spawn: { rate: 44, prewarm: 3, essential: true }
    animation: *path
    trail: { <<: *ribbon, width: [1.5, 6], color: { min: "#38b8ff", max: "#d8f8ff" }, max_point_age: 0.55, material: { noise: { type: streaks, size: 60 }, erode: 0.1, softness: 0.6 } }
    drive: *narrow

  # These show only as they pass the ledge, where the water catches the light.
  - name: lip
    image: *unseen
    blend: screen
    emitter: *lip
    spawn: { rate: 36, prewarm: 3 }
    animation: { <<: *path, alpha: { keys: [{ at: 0.32, value: 0 }, { at: 0.5, value: 0.9 }, { at: 0.68, value: 0 }] } }
    trail: { <<: *ribbon, width: [1.5, 7], color: "#b0ecff", max_point_age: 0.34, min_point_distance: 9 }
    drive: *narrow

  - name: whitewater
    image: { sprite: puff, width: 84, height: 11, align: velocity, pivot: { x: 0.7, y: 0.5 } }
    blend: screen
    emitter: { x: -10, y: -150, shape: { type: line, length: 124, rotation: -7deg } }
    spawn: { rate: 90, prewarm: 1 }
    animation:
      duration: 0.55
      position: { type: polar, angle: [78deg, 89deg], speed: 170 }
      scale: { start: 0.4, end: [0.8, 1.4] }
      alpha: { start: 0, end: 0.6 }
      color: "#90dcff"
    physics: { gravity: { y: 330 } }
    drive: *narrow

  - name: plumes
    image: *unseen
    blend: screen
    emitter: &foot { y: 4, shape: { type: line, length: 146, rotation: -6deg } }
    spawn: { rate: 70, prewarm: 1, essential: true }
    animation:
      duration: [0.5, 0.65]
      position: { type: polar, angle: [-140deg, -40deg], speed: [210, 320] }
      alpha: { start: 1, end: 0, easing: InCubic }
    physics: { gravity: { y: 640 } }
    trail: { <<: *ribbon, width: [2, 7], color: { min: "#1888f0", max: "#90dcff" }, max_point_age: 0.34, min_point_distance: 10, material: { noise: { size: 16 }, erode: 0.1, softness: 0.8 } }
    drive: *narrow

  - name: foam
    image: { sprite: smoke, size: 52 }
    blend: screen
    emitter: *foot
    spawn: { rate: 90, prewarm: 1, essential: true }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: [-180deg, 0], speed: [40, 170] }
      scale: { start: 0.5, end: 1.3, easing: OutQuad }
      rotation: [0, 360deg]
      spin: [-90deg, 90deg]
      alpha: { <<: *swell, vary: 0.4 }
      color: { start: "#b8ecff", end: "#2c9cf8" }
    physics: { drag: 2.5 }
    drive: *narrow

  - name: spray
    image: { sprite: dot, size: 2, align: velocity, stretch: 0.012 }
    blend: screen
    emitter: *foot
    spawn: { rate: 340, prewarm: 1 }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: [-150deg, -30deg], speed: [190, 310] }
      scale: [0.6, 1.4]
      alpha: { start: 1, end: 0, easing: InQuad }
      color: { min: "#80d4ff", max: white }
    physics: { gravity: { y: 460 }, wind: 0.3 }
    drive: *narrow
