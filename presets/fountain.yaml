name: fountain
description: A tall jet of water in a ring of arching streams, which splash down in a pool.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
  - { name: scenery, value: 1, description: "0 hides the pool, for a level that has its own basin." }
layers:
  - name: pool
    image: { sprite: dot, width: 380, height: 108 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }
    material: { ramp: { start: "#0a3c8c", end: "#0e64bc" } }
    drive: { alpha: { by: scenery } }

  # Streak noise breaks soft rings into highlights.
  - name: waves
    image: { sprite: band }
    blend: screen
    emitter: { plane: 0.27 }
    spawn: { rate: 3, prewarm: 3, essential: true }
    animation: { duration: 2.4, rotation: [0, 360deg], color: { start: "#90e4ff", end: "#0864d0" }, alpha: &swell { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0, easing: InOutSine }] } }
    arc: { radius: { start: 20, end: 160, easing: OutSine }, width: 40 }
    material: { noise: { type: streaks, size: 150 }, erode: { start: 0.15, end: 0.5 }, softness: 0.7 }

  - name: ripples
    image: { sprite: band }
    blend: screen
    spawn: { from: { layer: streams, event: death, chance: 0.25 } }
    animation: { duration: 0.9, color: "#50c0ff", alpha: { start: 1, end: 0 } }
    arc: { radius: { start: 4, end: 26, easing: OutSine }, width: 9, aspect: 0.27 }

  - name: haze
    image: { sprite: glow, size: 130 }
    blend: screen
    emitter: { y: -130, shape: { type: ellipse, width: 60, height: 80 } }
    spawn: { rate: 10, prewarm: 2 }
    animation:
      duration: 1.8
      position: { type: polar, angle: [30deg, 150deg], speed: [20, 40] }
      scale: { start: 0.6, end: 1.6 }
      rotation: [0, 360deg]
      alpha: { <<: *swell, vary: 0.2 }
      color: "#1c84e8"
    drive: { alpha: { by: pressure }, y: { by: pressure, start: 100, end: 0 } }

  # The plane squashes a ring of launches. Each inherits its lift from an unseen particle of `pump`.
  - name: pump
    image: &unseen { sprite: dot, size: 0.1 }
    spawn: { rate: 8, prewarm: 3, essential: true }
    animation: { duration: 0.05, position: { type: polar, angle: -90deg, speed: [352, 358] } }
    drive: { speed: &pressure { by: pressure, start: 0.5, end: 1 } }

  - name: streams
    image: *unseen
    emitter: { plane: 0.27 }
    spawn: { from: { layer: pump, event: birth, count: 8, inherit_velocity: 1 }, essential: true }
    animation:
      duration: 1.18
      position: { type: polar, angle: [22.5deg, 382.5deg], even: true, distance: 12, speed: [93, 99] }
    physics: &fall { gravity: { y: 600 }, wind: 0.15 }
    trail: &ribbon { enabled: true, mode: particle, space: local, image: { sprite: dot }, width: [6, 12], alpha: 0.95, color: { min: "#1478e0", max: "#58c8ff" }, max_point_age: 0.45, max_points: 16, min_point_distance: 9, material: { noise: { type: streaks, size: 50 }, erode: 0.1, softness: 0.6 } }
    drive: &flight { speed: *pressure, lifetime: *pressure }

  # The streams blend normally, so they show against a bright sky. These lighten them.
  - name: glints
    image: *unseen
    blend: screen
    spawn: { from: { layer: streams, event: birth, chance: 0.9, inherit_velocity: 1 } }
    animation: { duration: 1.18, position: { type: polar, angle: [0, 360deg], speed: [0, 3] } }
    physics: *fall
    trail: { <<: *ribbon, width: [2, 5], color: "#b8ecff", max_point_age: 0.32 }
    drive: *flight

  - name: jet
    image: *unseen
    spawn: { rate: 55, prewarm: 3, essential: true }
    animation:
      duration: [1.35, 1.55]
      position: { type: polar, angle: [-95deg, -85deg], speed: [456, 480] }
      alpha: { start: 1, end: 0, easing: InQuint }
    physics: *fall
    trail: { <<: *ribbon, inherit_color: true, width: [3, 9], color: { min: "#1c88ec", max: "#70d8ff" } }
    drive: *flight

  - name: froth
    image: { sprite: dot, size: 5, align: velocity, stretch: 0.1, pivot: { x: 0.1, y: 0.5 } }
    blend: screen
    spawn: { rate: 100, prewarm: 2, essential: true }
    animation:
      duration: [0.6, 0.75]
      position: { type: polar, angle: [-92deg, -88deg], speed: [420, 480] }
      scale: { start: 1, end: 0.5 }
      alpha: { start: 0.9, end: 0, easing: InCubic }
      color: { min: "#2098f8", max: "#90dcff" }
    physics: *fall
    drive: *flight

  - name: spray
    image: &drop { sprite: dot, size: 1.8, align: velocity, stretch: 0.012 }
    spawn: { from: { layer: streams, event: birth, count: 1, inherit_velocity: 1 } }
    animation:
      duration: [1.05, 1.18]
      position: { type: polar, angle: [0, 360deg], speed: [6, 16] }
      scale: [0.7, 1.4]
      alpha: { keys: [{ at: 0.2, value: 0 }, { at: 0.6, value: 1 }] }
      color: &pale { min: "#58c0ff", max: "#e0f8ff" }
    physics: *fall
    drive: *flight

  - name: crest
    image: *drop
    spawn: { from: { layer: froth, event: death, count: 2 } }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: [-135deg, -45deg], speed: [60, 140] }
      scale: [0.5, 1.1]
      alpha: *swell
      color: *pale
    physics: *fall
    drive: *flight

  # A stream lives for 2v ÷ g seconds, so it dies just as it lands, at any pressure.
  - name: foam
    image: { sprite: smoke, width: 30, height: 15 }
    blend: screen
    spawn: { from: { layer: streams, event: death, count: 1 } }
    animation: &foam
      duration: 0.5
      position: { type: polar, angle: [-175deg, -5deg], speed: [5, 24] }
      scale: { start: 0.5, end: 1.3, easing: OutQuad }
      alpha: *swell
      color: { start: "#c0f0ff", end: "#2098f8" }
    material: &lace { noise: { size: 14, strength: 0.7 }, erode: { start: 0, end: 0.4 }, softness: 0.8 }

  - name: boil
    image: { sprite: smoke, width: 40, height: 18 }
    blend: screen
    emitter: { shape: { type: ellipse, width: 44, height: 8 } }
    spawn: { rate: 40, prewarm: 1, essential: true }
    animation: *foam
    material: *lace

  - name: splashes
    image: { <<: *drop, stretch: 0.045, pivot: { x: 0.2, y: 0.5 } }
    spawn: { from: { layer: streams, event: death, count: 4 } }
    animation:
      duration: 0.34
      position: { type: polar, angle: [-140deg, -40deg], speed: [90, 170] }
      scale: [0.5, 1.1]
      alpha: { start: 1, end: 0, easing: InCubic }
      color: *pale
    physics: *fall
