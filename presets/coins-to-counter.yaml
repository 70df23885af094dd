name: coins-to-counter
description: A handful of coins that spill out, then swoop to the score and chime in one by one.
# Call SetTarget with the place of your counter. It may move while the coins fly.
target: { x: 190, y: -120 }
params:
  - { name: coins, value: 16, min: 8, max: 40, description: "How many coins fly, in steps of 8." }
cues:
  - { name: scatter }
layers:
  - name: burst
    image: { path: &flash "M-100-100h.1M100 100h.1M0-98Q7-17 38-38Q17-7 92 0Q17 7 34 34Q7 17 0 90Q-7 17-38 38Q-17 7-92 0Q-17-7-34-34Q-7-17 0-98z", size: 120 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.95
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.1, value: 1, easing: OutCubic }, { at: 1, value: 0 }] }
      spin: 60deg
      color: { start: white, end: "#ffb41e", easing: OutExpo }

  - name: gleam
    image: { sprite: glow, size: 110 }
    blend: additive
    spawn: { from: { layer: coins, event: life, count: 8 } }
    animation: { duration: 0.35, color: "#ff7814", alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.05 }, { at: 1, value: 0 }] } }

  # `aim` keeps the fan the same for a target on any side, and `drive.angle` gives each pair new lanes.
  - name: coins
    image: { file: coin.png, size: 30, sheet: { columns: 8, mode: loop, fps: 20, random_start: true } }
    emitter: { space: world, aim: true, vector: { polyline: { points: [{ x: 24, y: -44 }, { x: -24, y: 44 }] } } }
    # A coin dies as it arrives, so each `death` in World.Events is one point to add.
    spawn: { bursts: [{ count: 2, cycles: 8, every: 0.11 }], notify: [death], essential: true }
    animation:
      duration: [0.9, 0.94]
      position: { type: attractor, control_x: [140, 160], easing: [0.2, 0.3, 0.8, 0.65] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.2, value: 1, easing: OutBack }, { at: 1, value: 0.6, easing: InCubic }], vary: [0.85, 1.1] }
      rotation: [-25deg, 25deg]
    drive:
      emission: { by: coins, start: 0.5, end: 2.5 }
      spread: { by: coins, start: 0.7, end: 1.9 }
      size: { by: coins, start: 1.06, end: 0.82 }
      angle: { by: time, over: [0, 0.77], keys: [{ at: 0, value: -10deg }, { at: 0.14, value: 40deg }, { at: 0.29, value: -15deg }, { at: 0.43, value: -45deg }, { at: 0.57, value: 35deg }, { at: 0.71, value: -40deg }, { at: 0.86, value: 75deg }, { at: 1, value: -40deg }] }
    # A tail as wide as the coin, and soon gone, shows speed without joining one coin to the next.
    trail:
      enabled: true
      mode: particle
      image: { sprite: band }
      min_point_distance: 8
      max_point_age: 0.2
      width: { keys: [{ at: 0, value: 12 }, { at: 0.2, value: 28, easing: OutQuad }, { at: 1, value: 4 }] }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: { start: "#ffe67d", end: "#ff7a14" }

  - name: glitter
    image: { path: "M0-12Q1-1 10 0Q1 1 0 12Q-1 1-10 0Q-1-1 0-12z", size: 13 }
    emitter: { shape: { type: circle, radius: 26, from_edge: true } }
    spawn: { from: { layer: coins, event: life, count: 4 } }
    animation:
      duration: 0.4
      scale: { <<: &swell { keys: [{ at: 0, value: 0.3 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }] }, vary: [0.4, 1.1] }
      color: { palette: ["#ffd23c", "#fffce6"] }

  # These blend normally, so a rush of arrivals cannot add up to a white blot.
  - &chime
    name: chime
    image: { path: *flash, size: 80 }
    spawn: { from: { layer: coins, event: death, count: 1 }, essential: true }
    animation: &ring { duration: 0.22, scale: *swell, rotation: 8deg, color: "#ffb41e" }
  - { <<: *chime, name: chime-core, image: { path: *flash, size: 54 }, animation: { <<: *ring, color: "#fffce6" } }

  - name: chips
    image: { path: "M0 0 20-2 26 0 20 2z", size: 14, align: velocity }
    spawn: { from: { layer: coins, event: death, count: 3 } }
    animation:
      duration: 0.26
      position: { type: polar, angle: [0, 360deg], distance: 22, speed: [180, 280] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffdc50"
    physics: { drag: 7 }
