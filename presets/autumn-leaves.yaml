name: autumn-leaves
description: Red and gold leaves that tumble and sway on a breeze.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of leaves." }
layers:
  - name: leaves
    image: { sprite: leaf, size: 36 }
    emitter: { x: -50, y: -70, shape: { type: box, width: 400, height: 160 } }
    spawn: { rate: 13, prewarm: 4 }
    animation:
      duration: [3, 4]
      position:
        type: polar
        angle: [45deg, 75deg]
        speed: [38, 62]
        flow: { type: curl, strength: [30, 55], scale: 60, time_scale: 1 }
      scale: [0.55, 1.1]
      # Swinging one axis through zero turns a flat sprite over. `repeat` and `phase` give each
      # leaf its own rhythm.
      scale_y:
        keys: [{ at: 0, value: 1 }, { at: 0.5, value: -1, easing: InOutCubic }, { at: 1, value: 1, easing: InOutCubic }]
        repeat: [1, 3]
        phase: [0, 1]
      rotation: [0, 360deg]
      spin: [-100deg, 100deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.88, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: ["#e6461e", "#f58c1e", "#fac832", "#b9321e", "#b46e28"] }
    physics: { wind: 1 }
    drive: { emission: { by: amount } }
