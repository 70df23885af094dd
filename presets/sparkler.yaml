name: sparkler
description: A hand-held firework or a burning fuse, whose sparks split in mid-air.
layers:
  - name: halo
    image: { sprite: glow, size: 130 }
    blend: additive
    spawn: { rate: 20, essential: true }
    animation:
      duration: 0.1
      alpha: [0.1, 0.25]
      color: "#ff9646"

  - name: sparks
    image: { sprite: streak, width: 6, height: 3, align: velocity, stretch: 0.09, pivot: { x: 0.9, y: 0.5 } }
    blend: additive
    emitter: { space: world, shape: { type: circle, radius: 20, from_edge: true, outward: true } }
    spawn: { rate: 170 }
    animation:
      duration: [0.08, 0.24]
      position: { type: polar, angle: 0, speed: [200, 380] }
      color: { start: "#fff5dc", end: "#ffa03c" }

  # `chance` picks which parents split.
  - name: splinters
    image: { sprite: streak, width: 4, height: 2.5, align: velocity, stretch: 0.06 }
    blend: additive
    spawn: { from: { layer: sparks, event: death, count: [4, 7], chance: 0.4, inherit_velocity: 0.15 } }
    animation:
      duration: [0.08, 0.16]
      position: { type: polar, angle: [0, 360deg], speed: [90, 170] }
      alpha: { start: 1, end: 0, easing: InCubic }
      color: { start: "#ffffff", end: "#ffb450" }

  # A new flare every few ticks, each turned its own way, makes the core shimmer.
  - name: core
    image: { sprite: flare, size: 60 }
    blend: additive
    spawn: { rate: 30, essential: true }
    animation:
      duration: 0.08
      scale: [0.6, 1.2]
      rotation: [0, 90deg]
      color: "#ffe6be"
