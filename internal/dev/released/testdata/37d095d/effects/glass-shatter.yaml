name: glass-shatter
description: A window pane that bursts into glinting splinters, which fall and skitter.
layers:
  - name: pane
    image: { sprite: square, width: 100, height: 130 }
    blend: screen
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.15
      alpha: { start: 0.3, end: 0 }
      color: "#b4e6ff"

  # `outward` measures the launch angle from the direction away from the centre.
  - name: splinters
    image: { sprite: shard, size: 34 }
    emitter: { shape: { type: box, width: 90, height: 120, outward: true } }
    spawn: { bursts: [{ count: 70 }] }
    animation:
      duration: [1.3, 1.9]
      position: { type: polar, angle: [-20deg, 20deg], speed: [40, 230] }
      scale: [0.3, 1.1]
      scale_y: [0.5, 1.2]
      rotation: [0, 360deg]
      spin: [-500deg, 500deg]
      alpha: { keys: [{ at: 0, value: 0.85 }, { at: 0.8, value: 0.85 }, { at: 1, value: 0 }] }
      color: { min: "#8cdcff", max: white }
    # `floor` is measured down from the entity. Coming to rest stops the spin.
    physics: { gravity: { y: 700 }, collision: { floor: 120, bounce: 0.25, friction: 0.4 } }

  - name: glints
    image: { sprite: flare, size: 30 }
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
