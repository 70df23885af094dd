name: rocket-thrust
description: An engine firing downwards, whose flame, shock diamonds and smoke follow its throttle.
params:
  - { name: throttle, description: "0 is off, 0.2 a blue idle and 1 full burn.", value: 1 }
layers:
  # Smoke is in world space, so it stays where it was made. It starts at the flame's tip, and cools.
  - name: smoke
    image: { sprite: puff, size: 84 }
    emitter: { space: world }
    spawn: { rate: 64, essential: true }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [62deg, 118deg], speed: [260, 460] }
      rotation: [0, 360deg]
      spin: [-120deg, 120deg]
      scale: { start: 0.45, end: [1, 1.6] }
      alpha: { start: 1, end: 0, easing: InQuint }
      color: { keys: [{ at: 0.05, value: "#ffd060" }, { at: 0.16, value: "#ff9a40" }, { at: 0.3, value: "#ffd0a8" }, { at: 0.52, value: "#e8e0e4" }, { at: 1, value: "#8488a4" }] }
    material: { noise: { size: 80, strength: 0.35 }, warp: 2.5, erode: { start: 0.04, end: 0.6, easing: InQuart }, softness: 0.24, ramp: { start: "#b0a0b0", end: white } }
    physics: { drag: 2.6, inherit_velocity: 0.2, wind: 1 }
    drive:
      emission: { by: throttle, over: [0.3, 0.7], start: 0, end: 1 }
      y: { by: throttle, start: 0, end: 130 }
      speed: { by: throttle }
      size: { by: throttle, at_birth: true }

  - name: glow
    image: { sprite: glow, width: 340, height: 200, pivot: { x: 0.2, y: 0.5 } }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.12, loop: true, rotation: 90deg, alpha: { start: 0.45, end: 0.55 } }
    drive:
      size: &burn { by: throttle, start: 0, end: 1, easing: OutSine }
      color: { by: throttle, start: "#2850ff", end: "#ff5a14", over: [0.2, 0.4] }

  # Erosion tears each flame as it cools, and its ramp sinks from yellow to red.
  - name: tongues
    image: { sprite: flame, width: 130, height: 38, align: velocity, pivot: { x: 0.1, y: 0.5 } }
    spawn: { rate: 110, prewarm: 0.3, essential: true }
    animation:
      duration: [0.17, 0.23]
      position: { type: polar, angle: [80deg, 100deg], speed: [600, 700] }
      scale: { start: 0.6, end: 1.1, easing: OutQuad }
    material:
      noise: { type: streaks, size: 170, strength: 0.4 }
      warp: 2
      erode: { start: 0.05, end: 0.9, easing: InCubic }
      softness: 0.3
      ramp: &heat { keys: [{ at: 0, value: "#e63c0a" }, { at: 0.3, value: "#ff8a14" }, { at: 0.6, value: "#ffd040" }, { at: 1, value: "#fff6c8" }] }
    physics: { drag: 2 }
    drive:
      size: &push { by: throttle, over: [0.2, 1], start: 0, end: 1, easing: OutQuad }
      speed: *push

  # Streaks race down a soft beam, which only shows near full throttle.
  - name: plume
    image: { sprite: band }
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation: { loop: true }
    beam: { to: { x: 0, y: 214 }, width: 108, taper: { keys: [{ at: 0, value: 0.44 }, { at: 0.6, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InCubic }] } }
    material: { noise: { type: streaks, size: 200, strength: 0.55, scroll: { x: 4 } }, erode: 0.1, softness: 0.3, ramp: *heat }
    drive: { size: *push, alpha: &full { by: throttle, over: [0.7, 0.95], start: 0, end: 1 } }

  # Light added over both the flame and the smoke welds them together.
  - name: blaze
    image: { sprite: glow, width: 170, height: 220 }
    blend: additive
    spawn: *lasting
    animation: { loop: true, color: "#ff9a50", alpha: 0.6 }
    drive: { size: *push, y: { by: throttle, start: 0, end: 160 } }

  - name: sparks
    image: { sprite: streak, width: 8, height: 3.5, align: velocity, stretch: 0.03 }
    emitter: { y: 70, space: world }
    spawn: { rate: 30 }
    animation:
      duration: [0.2, 0.32]
      position: { type: polar, angle: [50deg, 130deg], speed: [400, 600] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: "#ffcd6e"
    drive: { emission: *push, speed: *push }

  # Half of a glow, cut by `sheet`, is flat at the nozzle and fades to a tip.
  - name: jet
    image: { sprite: glow, sheet: { columns: 2, first: 1, frames: 1 }, width: 92, height: 52, pivot: { x: 0, y: 0.5 } }
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation: { duration: 0.07, loop: true, rotation: 90deg, scale_x: { start: 0.94, end: 1.06 } }
    material:
      noise: { type: streaks, size: 160, strength: 0.35, scroll: { x: 4 } }
      erode: 0.02
      softness: 0.25
      ramp: { keys: [{ at: 0, value: "#3c5aff" }, { at: 0.25, value: "#64b4ff" }, { at: 0.5, value: white }] }
    drive: { size: &lit { by: throttle, start: 0, end: 1, easing: OutCubic } }
  - name: mouth
    image: { sprite: glow, width: 62, height: 20 }
    blend: additive
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation: { loop: true, color: "#78b4ff" }
    drive: { size: *lit }

  # `tile` repeats one diamond down a beam, and faint copies of several widths soften it.
  - name: diamonds
    image: { path: "M-10 0Q-6-2-3-4Q2-2 10 0Q2 2-3 4Q-6 2-10 0Z" }
    blend: additive
    emitter: { y: 38 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation: { duration: 0.06, loop: true, alpha: 0.085, scale_x: [0.2, 1.4], position: { start_y: [-5, 5], end_y: [-5, 5] } }
    beam: { to: { x: 0, y: 132 }, width: 22, taper: { start: 1, end: 0.6 } }
    material: { tile: { x: 3, y: 1 }, noise: { type: streaks, size: 60, scroll: { x: 8 } }, warp: 1.5 }
    drive: { alpha: *full }
