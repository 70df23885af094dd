name: chimney-smoke
description: A column of smoke that widens and leans with the wind.
layers:
  # Few, large, slow puffs. `prewarm` starts the effect as if it had been running already.
  - name: plume
    image: { sprite: smoke, size: 40 }
    emitter: { space: world, shape: { type: line, length: 8 } }
    spawn: { rate: 11, prewarm: 5 }
    animation:
      duration: [4, 5]
      position:
        type: polar
        angle: [-96deg, -84deg]
        speed: [58, 72]
        flow: { type: curl, strength: [8, 22], scale: 60 }
      scale: { start: 0.5, end: [2.2, 3] }
      # A random turn and a slow spin hide that every puff is the same picture.
      rotation: [0, 360deg]
      spin: [-25deg, 25deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.04, value: 0.8 }, { at: 0.5, value: 0.4 }, { at: 1, value: 0 }] }
      # A min and max colour gives each puff its own shade, which reads as depth.
      color:
        start: { min: "#55555f", max: "#a0a0a8" }
        end: { min: "#8c919b", max: "#c8ccd2" }
    physics: { gravity: { x: 16, y: -6 }, drag: 0.35, wind: 1 }
