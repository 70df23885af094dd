name: blossom
description: Cherry petals tumbling on a spring breeze, across any view.
params:
  - { name: intensity, value: 1, description: How many petals fall. }
drive: { emission: { by: intensity } }
layers:
  - name: pollen
    image: { sprite: dot, size: 3 }
    field: { density: 5, velocity: { x: 34, y: 14 }, planes: 3, far: 0.5, sway: 9 }
    animation:
      duration: [3, 5]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.7 }, { at: 1, value: 0 }] }
      color: "#ffe3ec"
    physics: { wind: 1 }

  # A height that runs from 1 to -1 and back turns a petal over.
  - name: petals
    image: { sprite: petal, size: 19 }
    field: { density: 5.5, velocity: { x: 62, y: 52 }, planes: 4, far: 0.4, sway: 16 }
    animation: &tumble
      duration: [5, 8]
      scale: [0.75, 1.15]
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: -1, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], repeat: [2, 5], phase: [0, 1] }
      spin: [-110deg, 110deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.08, value: 1 }, { at: 0.92, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: ["#ffc2d8", "#ff9ec2", "#ffe0ec", "#ffb0cc"] }
    physics: { wind: 1 }

  - name: near
    depth: 1
    image: { sprite: petal, size: 34 }
    field: { density: 0.3, velocity: { x: 110, y: 84 }, sway: 28 }
    animation: *tumble
    physics: { wind: 1.4 }
