name: charge-up
description: Energy that is sucked into a crackling orb and let go after 1.6 s, or, once the game fires hold, when it fires release.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: full, start_on: hold, time: 1.2 }
  - { name: shake, start_on: release, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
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
    spawn: { rate: 4, duration: 1.2, stop_on: hold, essential: true }
    animation: { duration: 0.5, rotation: [0, 360deg], spin: 260deg, alpha: { start: 0, end: 1, easing: OutCubic }, color: "#2f8cff" }
    arc:
      radius: { start: 125, end: 24, easing: InQuad }
      width: { start: 2, end: 8 }
      end: 280deg
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] }

  # `attract` pulls towards the target, which is the entity unless the game moves it.
  - &intake
    name: intake
    image: { sprite: dot, size: 3 }
    blend: additive
    emitter: { shape: { type: circle, radius: [105, 130] } }
    spawn: { duration: 1.2, rate: { start: 50, end: 80 }, stop_on: hold }
    animation:
      duration: 0.7
      alpha: { start: 0, end: 1, easing: OutQuart }
      color: { palette: ["#2f7bff", "#35c8ff", "#b8eeff"] }
    physics: { drag: 5, tangential_accel: [700, 900], attract: { strength: 2000, kill_radius: 26 } }
    trail: { enabled: true, mode: particle, inherit_color: true, max_points: 24, min_point_distance: 3, max_point_age: 0.26, width: { keys: [{ at: 0, value: 1 }, { at: 0.2, value: 4 }, { at: 1, value: 0 }] }, alpha: { start: 1, end: 0.4 } }

  - &crackle
    name: crackle
    image: { sprite: band }
    spawn: { duration: 1.55, rate: { start: 5, end: 60 }, stop_on: hold }
    animation: { duration: 0.1, rotation: [0, 360deg], scale: [0.7, 1.1] }
    beam: { to: { x: 100, y: 0 }, width: 15, taper: { start: 1, end: 0 }, loose: true, jag: { amount: 11, length: 12, forks: 1 } }
    material:
      noise: { strength: 0 }
      erode: 0
      softness: 0.4
      ramp: { keys: [{ at: 0, value: "#2a1ad0" }, { at: 0.3, value: "#1f6cff" }, { at: 0.55, value: "#35c8ff" }, { at: 0.85, value: white }] }

  # It shrinks just before the release: anticipation sells the blast.
  - &orb
    name: orb
    image: { sprite: dot, size: 104 }
    spawn: { rate: 30, duration: 1.6, stop_on: hold, essential: true }
    animation: { duration: 0.07, rotation: [0, 360deg], scale: [0.94, 1.06] }
    material:
      noise: { size: 60, strength: 0.35 }
      warp: 3
      erode: 0.05
      softness: 0.2
      ramp: { keys: [{ at: 0, value: "#2a1ad0" }, { at: 0.2, value: "#1f6cff" }, { at: 0.42, value: "#35c8ff" }, { at: 0.75, value: white }] }
    drive: &swell
      size: { by: time, keys: [{ at: 0, value: 0.15 }, { at: 0.85, value: 1, easing: OutQuad }, { at: 1, value: 0.3, easing: InQuad }] }

  - &halo
    name: halo
    image: { sprite: flare, width: 300, height: 170 }
    blend: additive
    spawn: { rate: 30, duration: 1.6, stop_on: hold, essential: true }
    animation: { duration: 0.07, scale: [0.8, 1], alpha: 0.4, color: "#3c8cff" }
    drive: *swell

  - &flash
    name: release
    image: { sprite: flare, size: 340 }
    blend: additive
    spawn: { delay: 1.63, bursts: [{ count: 2 }], stop_on: hold, essential: true, notify: [birth] }
    animation: { duration: 0.4, scale: { start: 1, end: 0, easing: OutQuad }, color: "#78beff" }

  - { <<: *wave, name: wave, spawn: { delay: 1.63, bursts: [{ count: 1 }], stop_on: hold, essential: true } }

  # The same layers again, through YAML's merge key: from `hold` they loop until `release`.
  - { <<: *rings, name: held-rings, spawn: { rate: 4, start_on: hold, stop_on: release, essential: true } }
  - { <<: *intake, name: held-intake, spawn: { rate: 70, start_on: hold, stop_on: release } }
  - <<: *crackle
    name: held-crackle
    spawn: { rate: 50, start_on: hold, stop_on: release }
    drive: { emission: { by: time, over: [0, 1.2], start: 0.1, end: 1 } }
  - <<: *orb
    name: held-orb
    spawn: &held { rate: 30, start_on: hold, stop_on: release, essential: true }
    drive: &fill { size: { by: time, over: [0, 1.2], start: 0.15, end: 1, easing: OutQuad } }
  - { <<: *halo, name: held-halo, spawn: *held, drive: *fill }
  - { <<: *flash, name: held-release, spawn: { start_on: release, bursts: [{ count: 2 }], essential: true } }
