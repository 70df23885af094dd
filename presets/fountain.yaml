name: fountain
description: A tall jet of water in a ring of arching streams, which splash down in a pool.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
  - { name: scenery, value: 1, description: "0 hides the pool, for a level that has its own basin." }
layers:
  - name: pool
    image: { sprite: dot, width: 400, height: 116 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }
    material: { noise: { strength: 0 }, erode: 0.08, softness: 0.4, ramp: { start: "#0c4080", end: "#1470c4" } }
    drive: { alpha: { by: scenery } }

  # Streak noise breaks soft rings into highlights.
  - name: waves
    image: { sprite: band }
    emitter: { plane: 0.27 }
    spawn: { rate: 2, prewarm: 3, essential: true }
    animation: { duration: 2.4, rotation: [0, 360deg], color: { start: "#d0f0ff", end: "#38a4e8" }, alpha: &swell { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0, easing: InQuad }] } }
    arc: { radius: { start: 30, end: 160, easing: OutSine }, width: 40 }
    material: { noise: { type: streaks, size: 150 }, erode: { start: 0.2, end: 0.55 }, softness: 0.4 }

  - name: ripples
    image: { sprite: dot, size: 84 }
    spawn: { from: { layer: streams, event: death, chance: 0.17 } }
    animation: { duration: 0.8, scale: { start: 0.4, end: 1.1, easing: OutSine }, scale_y: 0.3, color: "#c0ecff" }
    material: { noise: { type: cells, size: 60 }, erode: { start: 0.1, end: 1 }, softness: 0.25, ramp: white }

  # The plane squashes a ring of launches. Each inherits its lift from an unseen particle of `pump`.
  - name: pump
    image: { sprite: dot, size: 0.1 }
    spawn: { rate: 32, prewarm: 3, essential: true }
    animation: { duration: 0.05, position: { type: polar, angle: -90deg, speed: [320, 328] } }
    drive: { speed: &pressure { by: pressure, start: 0.5, end: 1 } }

  # Each slug of water swells and then wears into drops.
  - name: streams
    image: { sprite: dot, width: 20, height: 14, align: velocity, stretch: 0.11, pivot: { x: 0.6, y: 0.5 } }
    emitter: { plane: 0.27 }
    spawn: { from: { layer: pump, event: birth, count: 6, inherit_velocity: 1 }, essential: true }
    animation:
      duration: 1.08
      position: { type: polar, angle: [14deg, 374deg], even: true, distance: 16, speed: [100, 107] }
      scale: { start: 0.2, end: [0.9, 1.3], easing: OutQuart }
    physics: &fall { gravity: { y: 600 }, wind: 0.15 }
    material: &water
      noise: { type: streaks, size: 58, strength: 0.85 }
      erode: { start: 0, end: 0.55, easing: InQuad }
      softness: 0.45
      ramp: { keys: [{ at: 0.1, value: "#2890e0" }, { at: 0.6, value: "#68c8f8" }, { at: 0.95, value: white }] }
    drive: &flight { speed: *pressure, lifetime: *pressure }

  # A few wide ribbons, in pairs, fold the jet over at the top.
  - name: crest
    image: { sprite: dot, size: 0.1 }
    emitter: { shape: { type: line, length: 12 } }
    spawn: { duration: 0.15, is_loop: true, bursts: [{ count: 2 }], prewarm: 3, essential: true }
    animation:
      duration: [1.15, 1.32]
      position: { type: polar, angle: [-95deg, -85deg], even: true, speed: [440, 484] }
    physics: *fall
    trail: { enabled: true, mode: particle, space: local, image: { sprite: dot }, width: { keys: [{ at: 0, value: 3 }, { at: 0.5, value: 14 }] }, alpha: 1, max_point_age: 0.85, max_points: 26, min_point_distance: 9, material: { <<: *water, erode: 0.08 } }
    drive: *flight

  - name: jet
    image: { sprite: dot, width: 26, height: 18, align: velocity, stretch: 0.08, pivot: { x: 0.3, y: 0.5 } }
    spawn: { rate: 70, prewarm: 2, essential: true }
    animation:
      duration: [0.65, 0.75]
      position: { type: polar, angle: [-92.5deg, -87.5deg], speed: [440, 495] }
      scale: { start: 0.6, end: 1.3 }
    physics: *fall
    material: { <<: *water, erode: { start: 0, end: 1, easing: InQuint }, ramp: { keys: [{ at: 0.1, value: "#68c8f8" }, { at: 0.7, value: white }] } }
    drive: *flight

  - name: froth
    image: { sprite: dot, width: 16, height: 13, align: velocity, stretch: 0.03 }
    spawn: { rate: 50, prewarm: 2, essential: true }
    animation:
      duration: [0.85, 1.05]
      position: { type: polar, angle: [-92.5deg, -87.5deg], speed: [455, 488] }
      scale: { keys: [{ at: 0.2, value: 0 }, { at: 0.6, value: 1 }], vary: [0.6, 1.3] }
      color: { min: "#a8e0fc", max: white }
    physics: *fall
    material: { noise: { size: 30, strength: 0.5 }, warp: 2, erode: { start: 0.1, end: 1, easing: InQuart }, softness: 0.35, ramp: white }
    drive: *flight

  - name: spray
    image: &drop { sprite: disc, size: 2.8, align: velocity, stretch: 0.01 }
    spawn: { from: { layer: streams, event: birth, chance: 0.45, inherit_velocity: 1 } }
    animation:
      duration: [0.95, 1.08]
      position: { type: polar, angle: [0, 360deg], speed: [10, 24] }
      scale: { keys: [{ at: 0.2, value: 0 }, { at: 0.6, value: 1 }], vary: [0.5, 1.3] }
      color: &pale { min: "#68c8f8", max: white }
    physics: *fall
    drive: *flight

  - name: drops
    image: *drop
    spawn: { from: { layer: jet, event: death, count: 2 } }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: [-150deg, -30deg], speed: [70, 160] }
      scale: { start: [0.6, 1.5], end: 0, easing: InQuart }
      color: *pale
    physics: *fall
    drive: *flight

  # A stream lives for 2v ÷ g seconds, so it dies just as it lands, at any pressure.
  - name: foam
    image: { sprite: dot, width: 24, height: 16 }
    spawn: { from: { layer: streams, event: death, chance: 0.6 }, essential: true }
    animation: &foam
      duration: 0.5
      position: { type: polar, angle: [-190deg, 10deg], speed: [15, 45] }
      scale: { start: 0.2, end: [0.6, 1.2], easing: OutCubic }
      color: { start: white, end: "#90d4fc", easing: InSine }
    material: &lace { noise: { size: 24, strength: 0.55 }, warp: 2, erode: { start: 0.1, end: 1, easing: InCubic }, softness: 0.3, ramp: white }

  - name: boil
    image: { sprite: dot, width: 30, height: 20 }
    emitter: { y: 7, shape: { type: ellipse, width: 60, height: 14 } }
    spawn: { rate: 80, prewarm: 1, essential: true }
    animation: *foam
    material: *lace

  - name: splashes
    image: { <<: *drop, stretch: 0.045 }
    spawn: { from: { layer: streams, event: death, count: 1 } }
    animation:
      duration: 0.4
      position: { type: polar, angle: [-135deg, -45deg], speed: [110, 190] }
      scale: { start: [0.5, 1.2], end: 0, easing: InCubic }
      color: *pale
    physics: *fall
