name: butterflies
description: Butterflies that flit about and face the way they fly.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of butterflies." }
layers:
  - name: butterflies
    image: { file: butterfly.png, size: 46, align: velocity }
    emitter: { y: 30, shape: { type: ellipse, width: 220, height: 100 } }
    spawn: { rate: 3, prewarm: 4 }
    animation:
      duration: [3.5, 4]
      position:
        type: polar
        angle: [-160deg, -20deg]
        speed: [25, 40]
        flow: { type: curl, strength: [50, 80], scale: 40, time_scale: 1.5 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.9, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.1] }
      # One still picture is enough: squeezing it across the body beats the wings.
      scale_y:
        keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.2, easing: InSine }, { at: 1, value: 1, easing: OutSine }]
        repeat: [11, 15]
        phase: [0, 1]
      color: { palette: ["#ffa028", "#50b4ff", "#ffe65a", "#ff8cc8"] }
    physics: { wind: 0.15 }
    drive: { emission: { by: amount } }

  - name: pollen
    image: { sprite: glow, size: 9 }
    blend: additive
    spawn: { from: { layer: butterflies, event: life, count: 5, inherit_color: true } }
    animation:
      duration: [0.7, 1.2]
      scale: { start: 1, end: 0 }
    physics: { gravity: { y: 25 } }
