name: glass-shatter
description: A window pane that cracks from its middle and bursts into glinting splinters.
cues:
  - { name: crack, time: 0 }
  - { name: shatter, time: 0.12, value: 3 }
layers:
  # Erosion by cells eats the pane in sharp pieces, and `edge` lights their rims.
  - name: pane
    image: { sprite: square, width: 100, height: 130 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.3, alpha: 0.3, color: "#8cd2ff" }
    material:
      noise: { type: cells, size: 150 }
      erode: { keys: [{ at: 0.4, value: 0 }, { at: 1, value: 1, easing: OutQuad }] }
      edge: { width: 1.5, color: white }

  - name: cracks
    spawn: { bursts: [{ count: 1 }, { time: 0.01, count: 8 }], essential: true }
    animation: { duration: 0.2, rotation: [0, 360deg], scale: [0.7, 1], alpha: { keys: [{ at: 0.6, value: 1 }, { at: 1, value: 0 }] } }
    beam: { to: { x: 60, y: 0 }, width: 2, taper: { start: 1, end: 0.3 }, end: { start: 0.2, end: 1, easing: OutExpo }, jag: { amount: 3, length: 16, rate: 0, forks: 1 } }

  # Scrolling streaks in the ramp pass for reflections as the large pieces turn.
  - name: panes
    image: { path: "M0 0L46 9 15 30z", size: 46 }
    emitter: { shape: { type: box, width: 84, height: 110, outward: true } }
    spawn: { bursts: [{ time: 0.12, count: 17 }], essential: true }
    animation:
      duration: [1.3, 1.7]
      position: { type: polar, angle: [-15deg, 15deg], speed: [90, 240] }
      scale: [0.55, 1.1]
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.2, value: 0.3, easing: InOutSine }, { at: 0.4, value: 0.8, easing: InOutSine }, { at: 0.6, value: 0.4 }], vary: [0.7, 1.2] }
      rotation: [0, 360deg]
      spin: [-260deg, 260deg]
      alpha: { keys: [{ at: 0.8, value: 1 }, { at: 1, value: 0 }], vary: [0.55, 0.9] }
    material:
      noise: { type: streaks, size: 260, scroll: { y: 0.5 } }
      ramp: { keys: [{ at: 0, value: "#3f8fd0" }, { at: 0.55, value: "#8fd8ff" }, { at: 0.8, value: white, easing: Step }] }
    physics: &fall { gravity: { y: 700 }, collision: { floor: 120, floor_spread: 10, bounce: 0.25, friction: 0.4 } }

  # `outward` measures the launch angle from the direction away from the centre.
  - name: splinters
    image: { path: "M0 4L30 0 12 9z", size: 24 }
    emitter: { shape: { type: box, width: 60, height: 80, outward: true } }
    spawn: { bursts: [{ time: 0.12, count: 60 }] }
    animation:
      duration: [1.2, 1.8]
      position: { type: polar, angle: [-20deg, 20deg], speed: [120, 460] }
      scale: [0.25, 1]
      rotation: [0, 360deg]
      spin: [-700deg, 700deg]
      alpha: { keys: [{ at: 0.8, value: 0.95 }, { at: 1, value: 0 }] }
      color: { min: "#8cdcff", max: white }
    physics: { <<: *fall, drag: 1 }

  - name: flash
    image: { sprite: flare, size: 170 }
    blend: additive
    spawn: { bursts: [{ time: 0.1, count: 1 }] }
    animation: { duration: 0.25, rotation: 20deg, scale: { start: 1, end: 0.2, easing: InQuad }, color: "#bfe8ff" }

  - name: glints
    image: { sprite: flare, size: 34 }
    blend: additive
    spawn: { from: { layer: splinters, event: life, count: 1.5, chance: 0.5, inherit_velocity: 1 } }
    animation:
      duration: 0.14
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }] }

  - name: grit
    image: { sprite: dot, size: 3 }
    spawn: { from: { layer: splinters, event: collision, count: 2, chance: 0.6 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [-150deg, -30deg], speed: [60, 150] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#dcf5ff"
    physics: { gravity: { y: 700 } }
