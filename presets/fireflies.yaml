name: fireflies
description: Fireflies that wander and blink on a summer night, and shy away from the target.
# Give the player's position to SetTarget, and they scatter as the player walks through.
target: { x: 0, y: 120 }
layers:
  - name: distant
    image: { sprite: glow, size: 10 }
    blend: additive
    emitter: &meadow { shape: { type: ellipse, width: 380, height: 220 } }
    spawn: { rate: 9, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { flow: { type: curl, strength: [15, 30], scale: 40, time_scale: 1 } }
      alpha: &blink
        keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }]
        repeat: 2
      color: "#96dc46"

  # A negative strength pushes away, and only within `radius`.
  - name: near
    image: { sprite: glow, size: 16 }
    blend: additive
    emitter: *meadow
    spawn: { rate: 6, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { flow: { type: curl, strength: [40, 70], scale: 40, time_scale: 1 } }
      alpha: *blink
      color: "#f0ff96"
    physics: { drag: 2, attract: { strength: -300, radius: 70 } }

  # Faint short-lived halos, dropped along the way, smear each light a little.
  - name: halos
    image: { sprite: glow, size: 46 }
    blend: additive
    spawn: { from: { layer: near, event: life, count: 12, inherit_color: true } }
    animation:
      duration: 0.5
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.08 }, { at: 1, value: 0 }] }
      color: "#b4ff50"
