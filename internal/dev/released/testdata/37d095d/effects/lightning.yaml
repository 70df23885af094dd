name: lightning
description: A forked bolt that strikes the ground three times and leaves it smoking.
render: { bloom: { threshold: 0.4, intensity: 1.4, passes: 3 } }
layers:
  - name: smoke
    image: { sprite: smoke, size: 44 }
    emitter: { y: -6, shape: { type: line, length: 40 } }
    spawn: { delay: 0.1, duration: 0.4, rate: 20 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-120deg, -60deg], speed: [20, 60] }
      scale: { start: 0.5, end: 1.3 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.4 }, { at: 1, value: 0 }] }
      color: "#737896"

  - name: sky-flash
    image: { sprite: glow, width: 260, height: 400 }
    blend: additive
    emitter: { y: -120 }
    spawn: { from: { layer: bolt, event: birth, count: 1 } }
    animation:
      duration: 0.25
      alpha: { start: 0.5, end: 0 }
      color: "#5064ff"

  # The sheet holds four bolts, and `mode: random` gives each stroke one of them.
  - name: bolt
    image: { file: bolt.png, width: 120, height: 270, pivot: { x: 0.5, y: 0.98 }, sheet: { columns: 4, mode: random } }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.15 }] }
    animation:
      duration: 0.22
      alpha: { start: 1, end: 0, easing: InQuad }
      color: { start: "#c8dcff", end: "#5064ff" }

  # The rest hangs on the bolt's births, so changing its timing moves everything.
  - name: ground-flash
    image: { sprite: flare, width: 300, height: 90 }
    blend: additive
    spawn: { from: { layer: bolt, event: birth, count: 1 } }
    animation:
      duration: 0.25
      scale: { start: 1, end: 0.4 }
      alpha: { start: 1, end: 0 }
      color: "#a0b9ff"

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.04 }
    blend: additive
    spawn: { from: { layer: bolt, event: birth, count: 14 } }
    animation:
      duration: [0.25, 0.55]
      position: { type: polar, angle: [-170deg, -10deg], speed: [140, 380] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { start: "#ffffff", end: "#78a0ff" }
    physics: { gravity: { y: 700 }, drag: 1.5 }
