name: fireflies
description: Fireflies that wander and blink on a summer night, and shy away from the target.
render: { bloom: { threshold: 0.5, intensity: 1.1, passes: 4 } }
# Give the player's position to SetTarget, and they scatter as the player walks through.
target: { x: 0, y: 120 }
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies their number: raise it at dusk." }
layers:
  - name: distant
    image: { sprite: glow, size: 12 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 380, height: 220 } }
    spawn: { rate: 18, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { flow: { strength: [15, 30], scale: 40, time_scale: 1 } }
      scale: [0.45, 1.4]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }], repeat: 2 }
      color: { min: "#d2ffa0", max: white }
    # The ramp gives the soft sprite a crisp core.
    material: { ramp: { keys: [{ at: 0, value: "#78be14" }, { at: 0.5, value: "#b4dc1e" }, { at: 0.6, value: "#ffffa0" }] } }
    drive: &amount { emission: { by: amount } }

  # Each glint picks a size and a heading for one insect. Sweeping the emitter keeps them apart.
  - name: glints
    image: { sprite: glow, size: 8 }
    blend: additive
    emitter: { y: 40, shape: { type: box, width: 10, height: 130 } }
    spawn: { rate: 2.2, duration: 1.19, is_loop: true, prewarm: 4, essential: true }
    animation:
      duration: 0.2
      position: { type: polar, angle: [-130deg, -50deg], speed: [32, 42] }
      scale: [0.6, 1.15]
      alpha: &grow { keys: [{ at: 0, value: 0 }, { at: 0.08, value: 1 }, { at: 0.92, value: 1 }, { at: 1, value: 0 }] }
      color: "#c8ff50"
    drive: { <<: *amount, x: { by: time, start: -175, end: 175 } }

  # With one velocity and a coherent flow, the parts fly as one. A negative strength pushes away.
  - &part
    name: near
    image: { sprite: glow, size: 78 }
    blend: additive
    spawn: { from: { layer: glints, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation:
      <<: &fly { duration: 4, scale: *grow, position: { flow: { strength: 65, scale: 60, time_scale: 3.4, octaves: 1, coherent: true } } }
      alpha: &blink { keys: [{ at: 0, value: 1 }, { at: 0.7, value: 0.35, easing: InQuart }, { at: 1, value: 1, easing: OutCubic }], repeat: 3 }
      color: "#8caf0f"
    physics: { drag: 0.45, wind: 0.3, attract: { strength: -200, radius: 70 } }
  - <<: *part
    name: wings
    image: { path: "M-40-40h.1M40 40h.1M22-3C23-18 12-38 3-35C-4-29 8-10 22-3zM22 3C23 18 12 38 3 35C-4 29 8 10 22 3z", size: 44, align: velocity }
    blend: normal
    animation: { <<: *fly, scale_y: { start: 1, end: 0.75, repeat: 47 }, color: "#ebffbe", alpha: 0.6 }
  - <<: *part
    name: lanterns
    image: { path: "M-40-40h.1M40 40h.1M8-7Q-10-12-18 0Q-10 12 8 7z", size: 44, align: velocity }
    animation: { <<: *fly, alpha: *blink, color: "#fff5aa" }
  - <<: *part
    name: bodies
    image: { path: "M-40-40h.1M40 40h.1M21-3Q15-15-2-17Q6-7 21-3zM21 3Q6 7-2 17Q15 15 21 3zM7-6Q25-7 25 0Q25 7 7 6Q10 0 7-6zM29-4a4 4 0 0 1 0 8a4 4 0 0 1 0-8zM32-2Q37-5 39-14Q38-4 33-1zM32 2Q37 5 39 14Q38 4 33 1z", size: 44, align: velocity }
    blend: normal
    animation: { <<: *fly, color: "#8c4b14" }

  # Motes left at a steady rate draw each one's path.
  - name: motes
    image: { sprite: dot, size: 4 }
    blend: additive
    emitter: { shape: { type: circle, radius: 1.2 } }
    spawn: { from: { layer: lanterns, event: life, count: 10 } }
    animation: { duration: [1.5, 2], scale: { start: [0.5, 0.95], end: 0, easing: InQuad }, color: { start: "#e6f050", end: "#46c846" } }
