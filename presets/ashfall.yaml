name: ashfall
description: The air over a burning land, with rising embers, falling ash and red smoke.
params:
  - { name: intensity, value: 1, description: How thick the air is. }
drive: { emission: { by: intensity } }
layers:
  - name: smoke
    image: { sprite: puff, size: 380 }
    field: { density: 0.9, velocity: { x: 22, y: -18 }, planes: 2, far: 0.6 }
    spawn: { essential: true }
    animation:
      duration: [5, 8]
      spin: [-6deg, 6deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.42, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: { palette: ["#7a2210", "#4a1c16", "#a03a10"] }
    physics: { wind: 0.6 }

  - name: ash
    image: { sprite: shard, size: 10 }
    field: { density: 7, velocity: { x: 26, y: 30 }, planes: 3, far: 0.5, sway: 12 }
    animation:
      duration: [4, 6]
      scale: [0.5, 1.2]
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: -1, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], repeat: [2, 4] }
      spin: [-160deg, 160deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 0.85 }, { at: 0.85, value: 0.85 }, { at: 1, value: 0 }] }
      color: { min: "#4a4446", max: "#a59c98" }
    physics: { wind: 1 }

  # Each ember cools from yellow to red over its life.
  - name: embers
    image: { sprite: streak, width: 8, height: 5, align: velocity, stretch: 0.04 }
    blend: additive
    field: { density: 10, velocity: { x: 48, y: -95 }, planes: 4, far: 0.4, sway: 20 }
    animation: &cooling
      duration: [1.5, 3]
      scale: [0.6, 1.3]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.7, value: 0.9 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#fff0a8" }, { at: 0.35, value: "#ffa028" }, { at: 1, value: "#e02808" }] }
    physics: { wind: 1 }

  - name: near
    depth: 1
    image: { sprite: glow, size: 26 }
    blend: additive
    field: { density: 0.9, velocity: { x: 70, y: -130 }, sway: 30 }
    animation: *cooling
    physics: { wind: 1.3 }
