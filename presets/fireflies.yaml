name: fireflies
description: Fireflies that wander and blink on a summer night, and shy away from the target.
render: { bloom: { threshold: 0.5, intensity: 0.55, passes: 3 } }
# Give the player's position to SetTarget, and they scatter as the player walks through.
target: { x: 0, y: 120 }
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies their number: raise it at dusk." }
layers:
  # Their light hangs in the damp air.
  - name: haze
    image: { sprite: glow, size: 320 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 260, height: 140 } }
    spawn: { rate: 3, prewarm: 4 }
    animation: { duration: 4, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.09 }, { at: 1, value: 0 }] }, color: "#1e9664" }
    drive: &amount { emission: { by: amount } }

  - name: distant
    image: { sprite: glow, size: 11 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 440, height: 270 } }
    spawn: { rate: 36, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { flow: { strength: [15, 30], scale: 40, time_scale: 1 } }
      scale: [0.4, 1.3]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }], repeat: 2 }
      color: { min: "#96ffb4", max: white }
    # The ramp gives the soft sprite a crisp core.
    material: { ramp: { keys: [{ at: 0, value: "#50be28" }, { at: 0.5, value: "#b4dc1e" }, { at: 0.6, value: "#ffffa0" }] } }
    drive: *amount

  # Each glint picks a size and a heading for one insect. Sweeping the emitter keeps them apart.
  - name: glints
    image: { sprite: glow, size: 8 }
    blend: additive
    emitter: { y: -10, shape: { type: box, width: 10, height: 210 } }
    spawn: { rate: 4.6, duration: 0.81, is_loop: true, prewarm: 4, essential: true }
    animation:
      duration: 0.2
      position: { type: polar, angle: [-200deg, 20deg], speed: [20, 34] }
      scale: [0.55, 1.3]
      alpha: &grow { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: "#c8ff50"
    drive: { <<: *amount, x: { by: time, start: -165, end: 165 } }

  # With one velocity and a coherent flow, halo and core fly as one. A negative strength pushes away.
  - &part
    name: halos
    image: { sprite: glow, size: 80 }
    blend: additive
    spawn: { from: { layer: glints, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation:
      <<: &fly { duration: 4, scale: *grow, position: { flow: { strength: 120, scale: 20, time_scale: 3, octaves: 1, coherent: true } } }
      alpha: { keys: [{ at: 0, value: 0.8 }, { at: 0.7, value: 0.2, easing: InCubic }, { at: 1, value: 0.8, easing: OutCubic }], repeat: 3 }
      color: { min: "#82be14", max: "#d2b414" }
    physics: { drag: 1.1, wind: 0.3, attract: { strength: -200, radius: 70 } }

  - <<: *part
    name: near
    image: { sprite: dot, size: 11 }
    animation: { <<: *fly, color: "#ffffc8", alpha: { keys: [{ at: 0, value: 1 }, { at: 0.7, value: 0.65, easing: InCubic }, { at: 1, value: 1, easing: OutCubic }], repeat: 3 } }
