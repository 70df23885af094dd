name: water-jet
description: A jet of water that is aimed at the target and bursts into foam there.
target: { x: 260, y: -20 }
params:
  - { name: pressure, value: 1, description: From a garden hose to a fire hose. }
cues:
  - { name: hit, time: 0.3, every: 0.2 }
drive: { size: { by: pressure, start: 0.4, end: 1 } }
layers:
  # `aim` turns the emitter, so 180deg is back along the jet wherever the target is.
  - name: fan
    image: { sprite: dot, size: 14 }
    emitter: { at: target, aim: true }
    spawn: { delay: 0.28, rate: 80, essential: true }
    animation:
      duration: [0.25, 0.42]
      position: { type: polar, angle: [-150deg, 150deg], speed: [300, 520] }
      scale: { start: 1.2, end: 0, easing: InCubic }
      alpha: { start: 1, end: 0, easing: InQuart }
      color: "#86dcff"
    physics: { drag: 5, gravity: { y: 400 } }
    trail: { enabled: true, mode: particle, image: { sprite: band }, max_point_age: 0.14, width: { keys: [{ at: 0, value: 8 }, { at: 0.6, value: 14 }, { at: 1, value: 0 }] }, alpha: 1, inherit_color: true, color: { start: white, end: "#50a8f0" } }
    merge: { outline: { width: 1.5, color: "#1257b4" }, shadow: { width: 3, color: "#a0c8f0" }, shine: { width: 1.5 } }

  # Gulps of water travel the way, and give the jet a lumpy edge.
  - name: gulps
    image: { sprite: dot, width: 50, height: 28, align: velocity }
    emitter: { shape: { type: circle, radius: 2 } }
    spawn: { rate: 120, essential: true }
    animation:
      duration: 0.3
      position: { type: attractor, easing: Linear, flow: { strength: 600, scale: 12 } }
      scale: { start: 0.4, end: [1.1, 1.7] }
      color: "#2389e8"
    merge: { join: true }

  - name: jet
    image: { sprite: band }
    spawn: { bursts: [{ count: 1 }], delay: 0.28, essential: true }
    animation: { loop: true, duration: 0.25 }
    beam: { width: 52, taper: { start: 0.3, end: 1 }, wave: { amount: 2.5, length: 110, speed: 880 } }
    material:
      noise: { type: streaks, size: 90, strength: 0.85, scroll: { x: 4 } }
      erode: 0.14
      ramp: { keys: [{ at: 0, value: "#3fb0f8" }, { at: 0.3, value: "#86dcff", easing: Step }, { at: 0.66, value: white, easing: Step }] }

  - name: foam
    image: { sprite: cloud, size: 32 }
    emitter: { at: target }
    spawn: { delay: 0.28, rate: 50, essential: true }
    animation:
      duration: [0.2, 0.36]
      position: { type: polar, angle: [0, 360deg], speed: [80, 220] }
      scale: { start: [0.7, 1.2], end: 0, easing: InQuad }
    physics: { drag: 4 }
    merge: { outline: { width: 1.5, color: "#58b8f5" }, shadow: { width: 4, color: "#b4e4ff" } }

  - name: drips
    image: { sprite: drop, size: 8, align: velocity, stretch: 0.015 }
    emitter: { space: world }
    spawn: { from: { layer: gulps, event: life, count: 1.2, inherit_velocity: 0.3 } }
    animation: &drops
      duration: [0.25, 0.45]
      position: { type: polar, angle: [0, 360deg], speed: [70, 150] }
      scale: { start: [0.6, 1.2], end: 0, easing: InCubic }
      color: { min: "#6fd0ff", max: white }
    physics: { gravity: { y: 600 }, drag: 2, wind: 0.3 }

  - name: spray
    image: { sprite: drop, size: 9, align: velocity, stretch: 0.015 }
    emitter: { at: target, aim: true, space: world }
    spawn: { delay: 0.28, rate: 60 }
    animation: { <<: *drops, position: { type: polar, angle: [-140deg, 140deg], speed: [220, 420] } }
    physics: { gravity: { y: 600 }, drag: 2, wind: 0.3 }
