name: charge-up
description: Energy that is sucked into a bright orb and let go after 1.6 s, or, once the game fires hold, when it fires release.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: full, start_on: hold, time: 1.2 }
  - { name: shake, start_on: release, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
render: { bloom: { threshold: 0.5, intensity: 0.4 } }
layers:
  # This waits for `release`, which a game fires some time after `hold`.
  - &wave
    name: held-wave
    spawn: { start_on: release, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.45 }
    arc: { radius: { start: 16, end: 140, easing: OutQuart }, width: { start: 44, end: 8, easing: OutQuad } }
    material:
      noise: { type: streaks, size: 220 }
      erode: { start: 0, end: 1 }
      ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] }

  # Left alone, it charges and fires by itself. The trigger `hold` calls these layers off.
  - &rings
    name: rings
    spawn: { rate: 18, duration: 1.25, stop_on: hold, essential: true }
    animation: { duration: 0.5, rotation: [0, 360deg], spin: 420deg }
    arc:
      radius: { start: [62, 80], end: 14, easing: InQuad }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 26 }, { at: 1, value: 8 }] }
      end: 300deg
      taper: &pointed { keys: [{ at: 0, value: 0 }, { at: 0.65, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
    material:
      noise: { type: streaks, size: 130 }
      erode: 0.15
      ramp: { keys: [{ at: 0, value: "#1c1088" }, { at: 0.3, value: "#2a1ad0", easing: Step }, { at: 0.7, value: "#1f6cff", easing: Step }] }

  # Each arm is an arc whose circle passes through the orb, so it curves in as its ends sweep.
  - &arms
    name: arms
    image: { sprite: square, align: velocity }
    spawn: { bursts: &threes [{ count: 3, cycles: 9, every: 0.12 }], stop_on: hold, essential: true }
    drive: { angle: { by: time, over: [0, 1.08], start: 0, end: 360deg } }
    animation: { duration: [0.55, 0.65], position: { type: polar, angle: [0, 360deg], even: true, distance: 72, speed: 0.001 } }
    arc:
      radius: [74, 90]
      width: { keys: [{ at: 0, value: 0 }, { at: 0.55, value: 24, easing: InOutSine }, { at: 1, value: 8 }], vary: [0.6, 1.1] }
      start: { start: 50deg, end: 178deg, easing: InCubic }
      end: { start: 90deg, end: 200deg, easing: OutCubic }
      taper: *pointed
    material:
      noise: { type: streaks, size: 130, scroll: { x: 1 } }
      erode: 0.12
      ramp: { keys: [{ at: 0, value: "#2a1ad0" }, { at: 0.18, value: "#1f6cff", easing: Step }, { at: 0.45, value: "#35c8ff", easing: Step }, { at: 0.78, value: white, easing: Step }] }

  # `attract` pulls towards the target, which is the entity unless the game moves it.
  - &intake
    name: intake
    image: { path: "M0 0 8-2 10 0 8 2z", width: 6, height: 3.4, align: velocity, stretch: 0.06 }
    emitter: { shape: { type: circle, radius: [115, 140] } }
    spawn: { duration: 1.2, rate: { start: 30, end: 50 }, stop_on: hold }
    animation:
      duration: 0.7
      scale: { start: 0, end: [0.7, 1.2], easing: OutQuart }
      color: { palette: ["#35c8ff", "#b8eeff"] }
    physics: { drag: 5, tangential_accel: [900, 1100], attract: { strength: 1800, kill_radius: 26 } }

  # The orb shrinks just before the release: anticipation sells the blast.
  - &orb
    name: orb
    image: { sprite: dot, size: 100 }
    spawn: &charging { rate: 30, duration: 1.6, stop_on: hold, essential: true }
    animation: { duration: 0.04, scale: [0.96, 1.03] }
    material:
      noise: { strength: 0 }
      erode: 0.15
      ramp: { keys: [{ at: 0, value: "#1f6cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.75, value: "#8ce4ff", easing: Step }] }
    drive: &swell
      size: { by: time, keys: [{ at: 0, value: 0.15 }, { at: 0.85, value: 1, easing: OutQuad }, { at: 1, value: 0.3, easing: InQuad }] }

  - &star
    name: star
    image: { path: &glint "M0-62Q2-18 5-11L17-17 11-5Q20-2 80 0Q20 2 11 5L17 17 5 11Q2 18 0 62Q-2 18-5 11L-17 17-11 5Q-20 2-80 0Q-20-2-11-5L-17-17-5-11Q-2-18 0-62z", size: 200 }
    spawn: *charging
    animation: { duration: 0.04, scale: [0.8, 1] }
    drive: *swell

  - &flash
    name: release
    image: { path: *glint, size: 300 }
    spawn: { delay: 1.63, bursts: [{ count: 1 }], stop_on: hold, essential: true, notify: [birth] }
    animation: { duration: 0.4, scale: { start: 1, end: 0, easing: OutQuad }, color: { start: white, end: "#35c8ff" } }

  - { <<: *wave, name: wave, spawn: { delay: 1.63, bursts: [{ count: 1 }], stop_on: hold, essential: true } }

  # The same layers again, through YAML's merge key: from `hold` they loop until `release`.
  - { <<: *rings, name: held-rings, spawn: { rate: 18, start_on: hold, stop_on: release, essential: true } }
  - { <<: *arms, name: held-arms, spawn: { bursts: *threes, is_loop: true, duration: 1.08, start_on: hold, stop_on: release, essential: true } }
  - { <<: *intake, name: held-intake, spawn: { rate: 45, start_on: hold, stop_on: release } }
  - <<: *orb
    name: held-orb
    spawn: &held { rate: 30, start_on: hold, stop_on: release, essential: true }
    drive: &fill { size: { by: time, over: [0, 1.2], start: 0.15, end: 1, easing: OutQuad } }
  - { <<: *star, name: held-star, spawn: *held, drive: *fill }
  - { <<: *flash, name: held-release, spawn: { start_on: release, bursts: [{ count: 1 }], essential: true } }
