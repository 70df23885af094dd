name: lightning
description: A forked bolt from the sky that strikes the target three times and leaves it smoking.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: thunder }
  - { name: shake, value: 7 }
  - { name: shake, time: 0.15, value: 4 }
  - { name: shake, time: 0.3, value: 4 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
render: { bloom: { threshold: 0.5, intensity: 0.8, passes: 3 } }
layers:
  - name: smoke
    image: { sprite: smoke, size: 44 }
    emitter: { at: target, y: -6, shape: { type: line, length: 40 } }
    spawn: { delay: 0.1, duration: 0.4, rate: 20 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-120deg, -60deg], speed: [20, 60] }
      scale: { start: 0.5, end: 1.3 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.4 }, { at: 1, value: 0 }] }
      color: "#737896"
    physics: { wind: 1 }

  - name: sky-flash
    image: { sprite: glow, width: 260, height: 340 }
    blend: additive
    emitter: { y: -130 }
    spawn: &strokes { bursts: [{ count: 1, cycles: 3, every: 0.15 }], essential: true }
    animation: { duration: 0.25, alpha: { start: 0.4, end: 0 }, color: "#4650ff" }

  - name: ground-ring
    emitter: { at: target, plane: 0.28 }
    spawn: *strokes
    animation: { duration: 0.3, color: "#78aaff" }
    arc: { radius: { start: 14, end: 100, easing: OutCubic }, width: { start: 18, end: 2 } }
    material: { noise: { type: streaks, size: 160 }, erode: { start: 0.1, end: 1 } }

  - name: leaders
    emitter: { y: -265 }
    spawn: *strokes
    animation: { duration: 0.16, color: "#8296ff", alpha: { start: 1, end: 0, easing: InQuad } }
    beam: { width: 1.8, taper: { start: 0.2, end: 1 }, jag: { amount: 40, length: 11, rate: 0, forks: 5 } }

  # It runs from above the effect to the target, which is the effect's own place until the game sets one.
  - name: bolt
    image: { sprite: band }
    emitter: { y: -265 }
    spawn: *strokes
    animation: { duration: 0.2 }
    beam:
      width: { start: 22, end: 0, easing: InQuad }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 0.8 }, { at: 1, value: 1 }] }
      jag: { amount: 28, length: 13, rate: 0, forks: 6 }
    # The ramp turns the band's soft edge into a blue sheath around a white core.
    material: &plasma
      noise: { strength: 0 }
      erode: 0
      softness: 0.4
      ramp: { keys: [{ at: 0.1, value: "#3c32ff" }, { at: 0.45, value: "#6e9bff" }, { at: 0.8, value: white }] }

  - name: crawlers
    image: { sprite: band }
    emitter: { at: target }
    spawn: { bursts: [{ count: 4, cycles: 3, every: 0.15 }] }
    animation: { duration: 0.14, rotation: [-195deg, 15deg], scale: [0.6, 1.1] }
    beam: { to: { x: 66, y: 0 }, width: 8, taper: { start: 1, end: 0 }, loose: true, jag: { amount: 9, length: 9 } }
    material: *plasma

  - name: ground-flash
    image: { sprite: flare, width: 260, height: 80 }
    blend: additive
    emitter: { at: target }
    spawn: *strokes
    animation: { duration: 0.25, scale: { start: 1, end: 0.4 }, alpha: { start: 1, end: 0 }, color: "#a0b9ff" }

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.04 }
    blend: additive
    emitter: { at: target }
    spawn: { bursts: [{ count: 14, cycles: 3, every: 0.15 }] }
    animation:
      duration: [0.25, 0.55]
      position: { type: polar, angle: [-170deg, -10deg], speed: [140, 380] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { start: "#ffffff", end: "#78a0ff" }
    physics: { gravity: { y: 700 }, drag: 1.5 }
