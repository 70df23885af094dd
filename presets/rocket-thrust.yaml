name: rocket-thrust
description: An engine firing downwards, whose flame, shock diamonds and smoke follow its throttle.
params:
  - { name: throttle, description: "0 is off, 0.2 a blue idle and 1 full burn.", value: 1 }
layers:
  # Smoke is in world space, so it stays where it was made. It starts inside the flame, and cools.
  - name: smoke
    image: { sprite: puff, width: 84, height: 56, align: velocity }
    emitter: { space: world }
    spawn: { rate: 80, essential: true }
    animation:
      duration: [0.45, 0.72]
      position: { type: polar, angle: [67deg, 113deg], speed: [320, 520] }
      spin: [-70deg, 70deg]
      scale: { start: 0.4, end: [1.2, 1.9] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.75 }, { at: 0.65, value: 0.62 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0.3, value: "#ff7020" }, { at: 0.55, value: "#e6a078" }, { at: 0.85, value: "#908ca0" }] }
    material: { noise: { size: 110, strength: 0.7 }, warp: 5, erode: { start: 0.05, end: 0.45 }, softness: 0.6 }
    physics: { drag: 1.6, inherit_velocity: 0.2, wind: 1 }
    drive:
      emission: { by: throttle, over: [0.3, 0.7], start: 0, end: 1 }
      y: { by: throttle, start: 0, end: 85 }
      speed: { by: throttle }
      size: { by: throttle, at_birth: true }

  - name: glow
    image: { sprite: glow, width: 340, height: 260, pivot: { x: 0.12, y: 0.5 } }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.12, loop: true, rotation: 90deg, alpha: { start: 0.45, end: 0.55 }, color: "#ff5a14" }
    drive: { size: &push { by: throttle, over: [0.2, 1], start: 0, end: 1, easing: OutQuad } }

  # Erosion tears each flame as it cools, and its ramp sinks from yellow to red.
  - name: tongues
    image: { sprite: flame, width: 120, height: 70, align: velocity, pivot: { x: 0.09, y: 0.5 } }
    spawn: { rate: 130, prewarm: 0.3, essential: true }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [80deg, 100deg], speed: [600, 740] }
      scale_y: { keys: [{ at: 0, value: 0.9 }, { at: 0.3, value: 1.15 }, { at: 1, value: 0.55 }] }
    material:
      noise: { size: 150, strength: 0.45 }
      warp: { start: 1, end: 14 }
      erode: { start: 0.05, end: 0.9, easing: InQuad }
      softness: 0.3
      ramp: { keys: [{ at: 0, value: "#d2280a" }, { at: 0.35, value: "#ff6a14" }, { at: 0.9, value: "#ffb432" }] }
    physics: { drag: 2 }
    drive: { size: *push, speed: *push }

  # Streaks of added light race down the flame and on into the smoke, which welds the two.
  - name: plume
    image: { sprite: flame, width: 130, height: 70, align: velocity, pivot: { x: 0.12, y: 0.5 } }
    blend: additive
    spawn: { rate: 120, prewarm: 0.3, essential: true }
    animation:
      duration: [0.2, 0.32]
      position: { type: polar, angle: [81deg, 99deg], speed: [600, 700] }
      scale_y: { start: 1, end: 0.5 }
      alpha: { keys: [{ at: 0, value: 0.15 }, { at: 0.45, value: 0.42 }, { at: 1, value: 0 }] }
      color: { start: "#ffe0c0", end: "#ffb040", easing: OutCubic }
    material: { noise: { type: streaks, size: 110 }, erode: 0.2, softness: 0.6 }
    drive: { size: *push, speed: *push }

  - name: sparks
    image: { sprite: streak, width: 6, height: 3, align: velocity, stretch: 0.035 }
    blend: additive
    emitter: { y: 50, space: world }
    spawn: { rate: 50 }
    animation:
      duration: [0.25, 0.42]
      position: { type: polar, angle: [62deg, 118deg], speed: [400, 620] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: "#ffb450"
    drive: { emission: *push, speed: *push }

  # The jet holds the flame to the engine. Alone at idle, it burns blue.
  - name: jet
    image: { sprite: flame, width: 84, height: 50, pivot: { x: 0.1, y: 0.5 } }
    blend: additive
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation: { duration: [0.05, 0.09], loop: true, rotation: 90deg, scale_x: { start: 0.92, end: 1.08, vary: [0.7, 1.2] }, scale_y: [0.7, 1], alpha: 0.7 }
    material: { noise: { type: streaks, size: 110, strength: 0.4, scroll: { x: 6 } }, erode: 0.1, softness: 0.5 }
    drive:
      size: &burn { by: throttle, start: 0, end: 1, easing: OutQuart }
      color: &hot { by: throttle, start: "#3c78ff", end: "#ffe6c8", over: [0.22, 0.45] }
  - name: mouth
    image: { sprite: glow, width: 130, height: 130, pivot: { x: 0.5, y: 0.34 } }
    blend: additive
    spawn: *lasting
    animation: { loop: true, alpha: 0.7 }
    drive: { size: *burn, color: { <<: *hot, end: "#ff7020" } }

  # Faint copies of several widths and lengths blur the diamonds into the flame.
  - name: diamonds
    image: { path: "M0 0L42-2Q58-4 64-11Q70-4 84-1Q95-3 100-9Q106-3 118-1Q127-2 131-6Q140-1 166 0Q140 1 131 6Q127 2 118 1Q106 3 100 9Q95 3 84 1Q70 4 64 11Q58 4 42 2Z", size: 186, pivot: { x: 0, y: 0.5 } }
    blend: additive
    spawn: { bursts: [{ count: 10 }], essential: true }
    animation: { loop: true, rotation: 90deg, scale_x: [0.98, 1.02], scale_y: [0.2, 1.35], alpha: 0.13 }
    material: { noise: { type: streaks, size: 90, scroll: { x: 8 } }, warp: 2 }
    drive: { size: *push }
