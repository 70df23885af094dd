name: blizzard
description: Snow driven sideways by a gale, in sheets and rolling white-outs.
params:
  - { name: intensity, value: 1, description: From a flurry to a white-out. }
drive:
  emission: { by: intensity }
  speed: { by: intensity, start: 0.4, end: 1 }
layers:
  # Large, faint puffs give the air its body.
  - name: haze
    image: { sprite: puff, width: 420, height: 170, align: velocity }
    field: { density: 0.6, velocity: { x: -330, y: 70 }, planes: 2, far: 0.6, sway: 20 }
    spawn: { essential: true }
    animation:
      duration: [1.5, 2.5]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.2, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#b9cdea"
    physics: { wind: 1 }

  - name: flakes
    image: { sprite: dot, size: 4, align: velocity, stretch: 0.006 }
    field: { density: 46, velocity: { x: -420, y: 150 }, planes: 5, far: 0.4, sway: 14 }
    animation:
      duration: [1, 2]
      scale: [0.6, 1.3]
      alpha: &fade { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { min: "#b4c8e8", max: white }
    physics: { wind: 1 }

  - name: near
    depth: 1
    image: { sprite: streak, width: 14, height: 7, align: velocity, stretch: 0.03 }
    field: { density: 2.6, velocity: { x: -760, y: 230 }, planes: 2, far: 0.75, sway: 30 }
    animation: { duration: [0.6, 1], scale: [0.6, 1.3], alpha: *fade }
    physics: { wind: 1.5 }
