name: wind
description: Wavy lines of wind that carry a few blossom petals.
layers:
  # The particle itself is a speck: its ribbon draws the path that the flow gives it.
  - name: gusts
    image: { sprite: dot, size: 1 }
    emitter: { x: -170, shape: { type: box, width: 120, height: 220 } }
    spawn: { rate: 6, prewarm: 3 }
    animation:
      duration: [1.3, 1.8]
      position:
        type: polar
        angle: 0
        speed: [160, 210]
        flow: { type: curl, strength: 380, scale: 45, octaves: 1, time_scale: 0.8, coherent: true }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] }
    trail:
      enabled: true
      mode: particle
      max_points: 48
      max_point_age: 0.8
      width: 6
      image: { sprite: streak }
      alpha: 0.8
      color: "#dcf0ff"

  # The same coherent field, so the petals ride the same currents.
  - name: petals
    image: { sprite: heart, width: 14, height: 18 }
    emitter: { x: -170, shape: { type: box, width: 120, height: 220 } }
    spawn: { rate: 12, prewarm: 3 }
    animation:
      duration: [1.8, 2.4]
      position:
        type: polar
        angle: [0, 8deg]
        speed: [110, 150]
        flow: { type: curl, strength: 170, scale: 45, octaves: 1, time_scale: 0.8, coherent: true }
      scale_x: { keys: [{ at: 0, value: 0.2 }, { at: 0.5, value: 0.9 }, { at: 1, value: 0.2 }], repeat: [2, 4], phase: [0, 1] }
      rotation: [0, 360deg]
      spin: [-250deg, 250deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { min: "#ff96be", max: "#ffe1eb" }
