name: ashfall
description: The air over a burning land, with rising embers, falling ash and red smoke.
params:
  - { name: intensity, value: 1, description: How thick the air is. }
drive: { emission: { by: intensity } }
layers:
  # Dark billows pass before the glow of the fires, which gives the smoke its edges.
  - name: glow
    image: { sprite: puff, width: 420, height: 240 }
    blend: additive
    field: { density: 0.8, velocity: { x: 14, y: -12 } }
    spawn: { essential: true }
    animation:
      duration: [5, 8]
      rotation: [-55deg, -35deg]
      alpha: &drift { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.3, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: { palette: ["#c8320a", "#8c1408", "#dc460c"] }
    physics: { wind: 0.4 }

  - name: smoke
    image: { sprite: smoke, width: 320, height: 130 }
    field: { density: 2.2, velocity: { x: 26, y: -22 }, planes: 2, far: 0.6 }
    spawn: { essential: true }
    animation:
      duration: [5, 8]
      rotation: [-55deg, -35deg]
      alpha: { <<: *drift, vary: 1.5 }
      color: { palette: ["#140c10", "#201418"] }
    physics: { wind: 0.6 }

  - name: ash
    image: { path: "M-5-2-1-4 1-2.5 5-3 4 1 1 2 0 4-4 2z", size: 9 }
    field: { density: 6, velocity: { x: 26, y: 30 }, planes: 3, far: 0.5, sway: 12 }
    animation:
      duration: [4, 6]
      scale: [0.5, 1.2]
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: -1, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], repeat: [2, 4] }
      spin: [-160deg, 160deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 0.85 }, { at: 0.85, value: 0.85 }, { at: 1, value: 0 }] }
      color: { min: "#5a5052", max: "#b4a8a2" }
    physics: { wind: 1 }

  # Each ember cools from yellow to red over its life.
  - name: embers
    image: { sprite: streak, width: 8, height: 4.5, align: velocity, stretch: 0.09 }
    blend: additive
    field: { density: 11, velocity: { x: 62, y: -95 }, planes: 4, far: 0.35, sway: 26 }
    animation: &cooling
      duration: [1.5, 3]
      scale: [0.6, 1.3]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.7, value: 0.9 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#fff0a8" }, { at: 0.35, value: "#ffa028" }, { at: 1, value: "#ff3c0a" }] }
    physics: { wind: 1 }

  - name: near
    depth: 1
    image: { sprite: streak, width: 16, height: 9, align: velocity, stretch: 0.16 }
    blend: additive
    field: { density: 0.9, velocity: { x: 100, y: -140 }, sway: 44 }
    animation: *cooling
    physics: { wind: 1.3 }
