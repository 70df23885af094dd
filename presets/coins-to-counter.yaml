name: coins-to-counter
description: A handful of coins that scatter, then fly to the score and chime in one by one.
# Call SetTarget with the place of your counter. It may move while the coins fly.
target: { x: 190, y: -120 }
params:
  - { name: coins, value: 16, min: 8, max: 40, description: "How many coins fly, in steps of 8." }
cues:
  - { name: scatter }
layers:
  - name: burst
    image: { sprite: glow, size: 130 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.5
      alpha: { start: 0.9, end: 0 }
      color: "#ffb432"

  # The control point throws each coin its own way before the target draws it in.
  - name: coins
    image: { file: coin.png, size: 28, sheet: { columns: 8, mode: loop, fps: 20, random_start: true } }
    emitter: { space: world, shape: { type: circle, radius: 16 } }
    # A coin dies as it arrives, so each `death` in World.Events is one point to add.
    spawn: { bursts: [{ count: 2, cycles: 8, every: 0.04 }], notify: [death], essential: true }
    animation:
      duration: [0.9, 1.3]
      position: { type: attractor, control_x: [-220, 140], control_y: [-110, 200], easing: [0.25, 0.5, 0.8, 0.3] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.15, value: 1, easing: OutBack }, { at: 1, value: 0.7, easing: InQuad }] }
    drive: { emission: { by: coins, start: 0.5, end: 2.5 } }

  - name: glitter
    image: { sprite: flare, size: 12 }
    blend: additive
    spawn: { from: { layer: coins, event: life, count: 12 } }
    animation:
      duration: 0.35
      scale: { start: 1, end: 0 }
      color: "#ffdc82"

  - name: chime
    image: { sprite: flare, size: 76 }
    blend: additive
    spawn: { from: { layer: coins, event: death, count: 1 } }
    animation:
      duration: 0.2
      scale: { start: 1, end: 0 }
      rotation: [0, 90deg]
      color: "#ffe6a0"
