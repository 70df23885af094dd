name: charge-up
description: Energy that is sucked into a bright orb and let go after 1.6 s, or, once the game fires hold, when it fires release.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: full, start_on: hold, time: 1.2 }
  - { name: shake, start_on: release, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
render: { bloom: { threshold: 0.6, intensity: 0.5 } }
layers:
  # This waits for `release`, which a game fires some time after `hold`.
  - &wave
    name: held-wave
    image: { sprite: band }
    spawn: { start_on: release, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.45, alpha: { start: 1, end: 0, easing: InCubic } }
    arc: { radius: { start: 16, end: 130, easing: OutQuart }, width: { start: 110, end: 56, easing: OutQuad } }
    material:
      noise: { type: streaks, size: 200 }
      erode: { start: 0, end: 0.5, easing: InQuad }
      softness: 0.2
      ramp: &heat { keys: [{ at: 0, value: "#2030f0" }, { at: 0.35, value: "#1f7cff" }, { at: 0.7, value: "#48d8ff" }, { at: 1, value: white }] }

  # Left alone, it charges and fires by itself. The trigger `hold` calls these layers off.
  - &halo
    name: halo
    image: { sprite: glow, size: 360 }
    spawn: &charging { rate: 20, duration: 1.52, stop_on: hold, essential: true }
    animation: { duration: 0.15, color: "#1c50ff", alpha: &pulse { keys: [{ at: 0, value: 0 }, { at: 0.33, value: 1 }, { at: 0.67, value: 1 }, { at: 1, value: 0 }] } }
    # The orb shrinks just before the release: anticipation sells the blast.
    drive: &swell
      size: { by: time, keys: [{ at: 0, value: 0.15 }, { at: 0.85, value: 1, easing: OutQuad }, { at: 1, value: 0.3, easing: InQuad }] }

  # Each arm is an arc whose circle passes through the orb. `even` leaves no side bare.
  - &arms
    name: arms
    image: { sprite: dot, align: velocity }
    blend: additive
    spawn: { bursts: &volley [{ count: 5, cycles: 9, every: 0.12 }], stop_on: hold, essential: true }
    drive: { angle: { by: time, over: [0, 1.08], start: 0, end: 245deg } }
    animation:
      duration: 0.54
      position: { type: polar, angle: [0, 360deg], even: true, distance: 96, speed: 0.001 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 0.9, easing: InSine }, { at: 1, value: 0, easing: InCubic }] }
      color: { start: "#3418ff", end: "#40e0ff" }
    arc:
      radius: [98, 110]
      width: { start: 64, end: 40 }
      start: { start: [80deg, 90deg], end: 165deg, easing: InCubic }
      end: { start: 140deg, end: 195deg, easing: OutQuad }
      taper: { start: 0.8, end: 1 }
    material: { noise: { type: streaks, size: 150, scroll: { x: 1 } }, erode: 0.1, softness: 1 }

  # `attract` pulls towards the target, which is the entity unless the game moves it.
  - &intake
    name: intake
    image: { sprite: streak, width: 5, height: 5, align: velocity, stretch: 0.08 }
    blend: additive
    emitter: { shape: { type: circle, radius: [100, 130] } }
    spawn: { duration: 1.2, rate: { start: 70, end: 130 }, stop_on: hold }
    animation:
      duration: 0.7
      scale: { start: 0, end: [0.5, 1.2], easing: OutQuart }
      color: { start: "#38a0ff", end: white }
    physics: { drag: 4, tangential_accel: [600, 700], attract: { strength: 1400, kill_radius: 30 } }

  # The ramp runs from edge to core: a lit rim, deep glass, then a white heart.
  - &orb
    name: orb
    image: { sprite: dot, size: 140 }
    spawn: *charging
    animation: { duration: 0.15, alpha: *pulse }
    material:
      noise: { strength: 0 }
      erode: 0.15
      softness: 0.14
      ramp: { keys: [{ at: 0.08, value: "#b0f4ff" }, { at: 0.24, value: "#2088ff" }, { at: 0.55, value: "#1438d0" }, { at: 1, value: "#1c68f0" }] }
    drive: *swell

  # Torn rings flatten as they spin, like currents that roll over a ball.
  - &rings
    name: rings
    image: { sprite: ring, size: 120 }
    blend: additive
    spawn: { <<: *charging, duration: 1.52 }
    animation: { duration: 0.3, rotation: [0, 360deg], spin: 260deg, scale_y: { start: 1, end: [0.15, 0.9] }, alpha: *pulse, color: "#60b8ff" }
    material: { noise: { size: 130 }, warp: 5, erode: 0.15, softness: 0.8 }
    drive: *swell

  - &star
    name: star
    image: { sprite: glow, size: 170 }
    blend: additive
    spawn: *charging
    animation: { duration: 0.15, alpha: *pulse, scale: [0.75, 1], color: "#78a0e0" }
    drive: *swell

  - &flash
    name: release
    image: { sprite: flare, size: 300 }
    spawn: { delay: 1.63, bursts: [{ count: 1 }], stop_on: hold, essential: true, notify: [birth] }
    animation: { duration: 0.4, scale: { start: 1, end: 0, easing: InSine } }
    material: { ramp: *heat }

  - { <<: *wave, name: wave, spawn: { delay: 1.63, bursts: [{ count: 1 }], stop_on: hold, essential: true } }

  # The same layers again, through YAML's merge key: from `hold` they loop until `release`.
  - <<: *halo
    name: held-halo
    spawn: &held { rate: 20, start_on: hold, stop_on: release, essential: true }
    drive: &fill { size: { by: time, over: [0, 1.2], start: 0.15, end: 1, easing: OutQuad } }
  - { <<: *arms, name: held-arms, spawn: { bursts: *volley, is_loop: true, duration: 1.08, start_on: hold, stop_on: release, essential: true } }
  - { <<: *intake, name: held-intake, spawn: { rate: 110, start_on: hold, stop_on: release } }
  - { <<: *orb, name: held-orb, spawn: *held, drive: *fill }
  - { <<: *rings, name: held-rings, spawn: *held, drive: *fill }
  - { <<: *star, name: held-star, spawn: *held, drive: *fill }
  - { <<: *flash, name: held-release, spawn: { start_on: release, bursts: [{ count: 1 }], essential: true } }
