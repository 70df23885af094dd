name: rocket-thrust
description: An engine firing downwards, whose flame, shock diamonds and smoke follow its throttle.
params:
  - { name: throttle, description: "0 is off, 0.2 a blue idle and 1 full burn.", value: 1 }
layers:
  - name: glow
    image: { sprite: glow, width: 240, height: 190, pivot: { x: 0.25, y: 0.5 } }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.12, loop: true, rotation: 90deg, alpha: { start: 0.45, end: 0.55 } }
    drive:
      size: &burn { by: throttle, start: 0, end: 1, easing: OutSine }
      color: { by: throttle, start: "#2850ff", end: "#ff5a14", over: [0.2, 0.4] }

  # Smoke is in world space, so it stays where it was made. It cools as it leaves the flame.
  - name: smoke
    image: { path: "M46 0A17 17 0 0 1 38 26A27 27 0 0 1 4 52A22 22 0 0 1 -29 38A28 28 0 0 1 -51 -2A29 29 0 0 1 -25 -41A14 14 0 0 1 -4 -49A12 12 0 0 1 15 -43A33 33 0 0 1 46 0Z", size: 60 }
    emitter: { space: world }
    spawn: { rate: 44, essential: true }
    animation:
      duration: [0.7, 0.8]
      position: { type: polar, angle: [70deg, 110deg], speed: [280, 340] }
      rotation: [0, 360deg]
      spin: [-90deg, 90deg]
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.7, value: 1 }, { at: 1, value: 0, easing: InCubic }], vary: [0.65, 1.25] }
      color: { keys: [{ at: 0.16, value: "#f5501a" }, { at: 0.3, value: "#ffa050" }, { at: 0.44, value: "#ffe6c8" }, { at: 0.64, value: "#cdc3dc" }, { at: 0.9, value: "#7d789b" }] }
    physics: { drag: 1.6, inherit_velocity: 0.2, wind: 1 }
    drive:
      emission: { by: throttle, over: [0.25, 0.6], start: 0, end: 1 }
      y: { by: throttle, start: 10, end: 80 }
      speed: { by: throttle }
      size: { by: throttle, at_birth: true }

  - name: heat
    image: { sprite: smoke, size: 60 }
    emitter: { y: 40 }
    spawn: { rate: 14 }
    animation: { duration: 0.4, position: { type: polar, angle: [84deg, 96deg], speed: 280 }, rotation: [0, 360deg] }
    distort: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 4 }, { at: 1, value: 0 }] }
    drive: { emission: { by: throttle } }

  - name: sparks
    image: { path: "M0 0 7 -2 10 0 7 2z", width: 6, height: 2.5, align: velocity, stretch: 0.025 }
    emitter: { y: 20, space: world }
    spawn: { rate: 40 }
    animation:
      duration: [0.25, 0.4]
      position: { type: polar, angle: [62deg, 118deg], speed: [300, 500] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: "#ffcd2d"
    drive:
      emission: { by: throttle }
      speed: *burn

  # Barbed tongues race away, and the young orange ones cover the old red ones.
  - &tongues
    name: plume
    image: { path: "M0 0Q24 -19 70 -19L54 -11Q80 -8 112 0Q84 7 66 9L84 17Q26 20 0 0Z", width: 104, height: 56, align: velocity, pivot: { x: 0.08, y: 0.5 } }
    emitter: { y: 4, shape: { type: line, length: 12 } }
    spawn: { rate: 60, prewarm: 0.3, essential: true }
    animation: &race
      duration: [0.24, 0.3]
      position: { type: polar, angle: [87.5deg, 92.5deg], speed: [420, 500] }
      scale_y: { keys: [{ at: 0, value: 0.8 }, { at: 0.12, value: 1.1 }, { at: 1, value: 0, easing: [0.4, 0.2, 0.8, 0.7] }] }
      scale_x: { start: 1, end: 0.6, easing: InQuad }
      color: { keys: [{ at: 0.1, value: "#ff7a14" }, { at: 0.7, value: "#f5501a" }] }
    drive:
      size: &roar { by: throttle, over: [0.2, 1], start: 0, end: 1, easing: OutSine }
      speed: *roar
      spread: *roar
  - <<: *tongues
    name: plume-band
    emitter: { y: 4, shape: { type: line, length: 10 } }
    animation: { <<: *race, duration: [0.17, 0.24], scale: 0.8, color: { start: "#ffcd2d", end: "#ff9a1e" } }

  - &jet
    name: jet
    image: { path: "M0 0Q0 -14 18 -19Q36 -23 62 -19L50 -15Q78 -14 104 -9L88 -6Q120 -4 156 0Q118 5 80 9L92 13Q64 16 42 17L52 21Q32 22 18 19Q0 14 0 0Z", size: 146, pivot: { x: 0.02, y: 0.5 } }
    spawn: *lasting
    animation: &pulse { duration: 0.09, loop: true, rotation: 90deg, scale_x: { start: 0.92, end: 1.08 } }
    material: { noise: { type: streaks, size: 300, scroll: { x: 3, y: 0.3 } }, warp: 1.2 }
    drive:
      size: &lit { by: throttle, start: 0, end: 1, easing: OutQuad }
      color: { by: throttle, keys: [{ at: 0.22, value: "#3c78ff" }, { at: 0.28, value: "#dcf0ff" }, { at: 0.34, value: "#ffe873" }] }
  - <<: *jet
    name: core
    animation: { <<: *pulse, scale: 0.8, scale_x: 0.45 }
    drive: { size: *lit, color: { by: throttle, over: [0.24, 0.3], start: "#c8f0ff", end: white } }

  # `tile` repeats one diamond down a beam, whose taper shrinks each in turn.
  - name: diamonds
    image: { path: "M-10 0Q-5 -1 -2 -4Q2 -1 10 0Q2 1 -2 4Q-5 1 -10 0Z" }
    emitter: { y: 30 }
    spawn: *lasting
    animation: { duration: 0.06, loop: true, scale: { start: 1.04, end: 0.96 } }
    beam: { to: { x: 0, y: 96 }, width: 24, taper: { start: 1, end: 0.2 } }
    material: { tile: { x: 3, y: 1 } }
    drive: { alpha: { by: throttle, over: [0.7, 1], start: 0, end: 1 } }
