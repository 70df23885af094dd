name: frost-nova
description: A star of ice spikes that shoots out, holds, and crumbles into snow.
layers:
  - name: mist
    image: { sprite: smoke, size: 70 }
    blend: screen
    spawn: { bursts: [{ count: 22 }] }
    animation:
      duration: [1, 1.5]
      position: { type: polar, angle: [0, 360deg], distance: [50, 115], easing: OutQuart }
      scale: { start: 0.4, end: 1.3, easing: OutCubic }
      rotation: [0, 360deg]
      spin: [-30deg, 30deg]
      alpha: { start: 0.45, end: 0 }
      color: "#5aa0f0"

  # The pivot roots each spike at the centre, and scale_x alone makes it grow.
  - name: spikes
    image: { sprite: shard, width: 120, height: 40, pivot: { x: 0, y: 0.5 } }
    spawn: { bursts: [{ count: 24 }], essential: true }
    animation:
      duration: [0.75, 0.9]
      rotation: [0, 360deg]
      scale: [0.5, 1.1]
      scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: OutBack }] }
      scale_y: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }
      alpha: 0.85
      color: { min: "#50aaf5", max: "#dcf8ff" }

  - name: ring
    image: { sprite: ring, size: 310 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.55
      scale: { start: 0.1, end: 1, easing: OutQuart }
      alpha: { start: 0.9, end: 0 }
      color: "#8cd7ff"

  - name: core
    image: { sprite: flare, size: 200 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.8
      scale: { start: 1.2, end: 0 }
      color: "#c8ebff"

  # A second burst, timed for the moment when the spikes go.
  - name: snow
    image: { sprite: snowflake, size: 20 }
    emitter: { shape: { type: circle, radius: [20, 100], outward: true } }
    spawn: { bursts: [{ time: 0.1, count: 10 }, { time: 0.65, count: 26 }] }
    animation:
      duration: [0.7, 1.1]
      position: { type: polar, angle: 0, speed: [40, 130] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 1, value: 0, easing: InCubic }], vary: [0.4, 1.2] }
      spin: [-150deg, 150deg]
      color: "#e6f8ff"
    physics: { gravity: { y: 70 }, drag: 3 }
