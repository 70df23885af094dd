name: fireflies
description: Fireflies that wander and blink on a summer night, and shy away from the target.
render: { bloom: { threshold: 0.3, intensity: 1.5, passes: 3 } }
# Give the player's position to SetTarget, and they scatter as the player walks through.
target: { x: 0, y: 120 }
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies their number: raise it at dusk." }
layers:
  - name: distant
    image: { sprite: glow, size: 14 }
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
    drive: &amount { emission: { by: amount } }

  # A negative strength pushes away, and only within `radius`.
  - name: near
    image: { sprite: glow, size: 30 }
    blend: additive
    emitter: *meadow
    spawn: { rate: 6, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { flow: { type: curl, strength: [40, 70], scale: 40, time_scale: 1 } }
      alpha: *blink
      color: "#dcff64"
    physics: { drag: 2, wind: 0.3, attract: { strength: -300, radius: 70 } }
    drive: *amount
