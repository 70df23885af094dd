name: rocket-thrust
description: An engine firing downwards, whose flame, shock diamonds and smoke follow its throttle.
params:
  - { name: throttle, description: "0 is off, 0.2 a blue idle and 1 full burn.", value: 1 }
layers:
  # Smoke is in world space, so it stays where it was made.
  - name: smoke
    image: { sprite: puff, size: 50 }
    emitter: { space: world }
    spawn: { rate: 50 }
    animation:
      duration: [0.7, 1.1]
      position: { type: polar, angle: [74deg, 106deg], speed: [170, 290] }
      scale: { start: 0.5, end: [1.3, 1.9] }
      rotation: [0, 360deg]
      spin: [-80deg, 80deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.7 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0.1, value: "#ff8c3c" }, { at: 0.4, value: "#b4aaaa" }, { at: 1, value: "#73737d" }] }
    physics: { drag: 2, inherit_velocity: 0.2, wind: 1 }
    drive:
      emission: { by: throttle, start: 0, end: 1, easing: InQuad }
      y: { by: throttle, start: 10, end: 120 }

  - name: heat
    image: { sprite: smoke, size: 60 }
    emitter: { y: 40 }
    spawn: { rate: 14 }
    animation: { duration: 0.4, position: { type: polar, angle: [84deg, 96deg], speed: 280 }, rotation: [0, 360deg] }
    distort: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 4 }, { at: 1, value: 0 }] }
    drive: { emission: { by: throttle } }

  - name: glow
    image: { sprite: glow, width: 240, height: 150, pivot: { x: 0.3, y: 0.5 } }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.12, loop: true, rotation: 90deg, alpha: { start: 0.45, end: 0.55 } }
    drive:
      size: &burn { by: throttle, start: 0, end: 1, easing: OutSine }
      color: { by: throttle, start: "#2850ff", end: "#ff5a14" }

  # One lasting sprite. Noise races down it and tears its tip into tongues.
  - name: plume
    image: { sprite: flame, width: 230, height: 92, pivot: { x: 0, y: 0.5 } }
    spawn: *lasting
    animation: { duration: 0.2, loop: true, rotation: 90deg }
    material:
      noise: { type: streaks, size: 70, strength: 0.22, scroll: { x: 5, y: 0.4 } }
      warp: 2
      erode: 0.04
      softness: 0.35
      ramp: { keys: [{ at: 0, value: "#d21e0a" }, { at: 0.35, value: "#ff6e14" }, { at: 0.75, value: "#ffc43c" }, { at: 1, value: "#ffeeaa" }] }
    drive:
      size: { by: throttle, start: 0.2, end: 1 }
      alpha: { by: throttle, over: [0.1, 0.4], start: 0, end: 1 }

  - name: jet
    image: { sprite: flame, width: 104, height: 58, pivot: { x: 0.14, y: 0.5 } }
    spawn: *lasting
    animation: { duration: 0.08, loop: true, rotation: 90deg, scale_x: { start: 0.92, end: 1.08 } }
    material:
      noise: { strength: 0 }
      erode: 0.05
      softness: 0.4
      ramp: { keys: [{ at: 0.2, value: "#3264ff" }, { at: 0.6, value: "#6ec8ff" }, { at: 0.95, value: white }] }
    drive: { size: { by: throttle, start: 0, end: 1, easing: OutQuart } }

  # `tile` repeats one diamond down a beam, whose taper shrinks each in turn.
  - name: diamonds
    image: { path: "M-10 0L0 -4 10 0 0 4Z" }
    blend: additive
    emitter: { y: 14 }
    spawn: *lasting
    animation: { duration: 0.06, loop: true, alpha: { start: 0.75, end: 0.5 }, color: "#c8e1ff" }
    beam: { to: { x: 0, y: 124 }, width: 17, taper: { start: 1, end: 0.3 } }
    material: { tile: { x: 4, y: 1 } }
    drive: { alpha: { by: throttle, over: [0.7, 1], start: 0, end: 1 } }

  - name: sparks
    image: { sprite: streak, width: 6, height: 3, align: velocity, stretch: 0.03 }
    blend: additive
    emitter: { y: 20, space: world }
    spawn: { rate: 34 }
    animation:
      duration: [0.25, 0.45]
      position: { type: polar, angle: [72deg, 108deg], speed: [300, 500] }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: "#ffcd78"
    drive:
      emission: { by: throttle }
      speed: *burn
