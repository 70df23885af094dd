name: splash
description: "Something falls into water: a crown of drops, a rebounding jet and spreading rings."
layers:
  - name: rings
    image: { sprite: ring, width: 250, height: 56 }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.2 }] }
    animation:
      duration: 1
      scale: { start: 0.15, end: 1, easing: OutQuad }
      alpha: { start: 0.9, end: 0 }
      color: "#8cd2ff"

  # Pinned by their round ends, long drops make a wall of water that rises and sinks.
  - name: crown
    image: { sprite: drop, width: 76, height: 26, pivot: { x: 0.9, y: 0.5 } }
    emitter: { shape: { type: line, length: 22 } }
    spawn: { bursts: [{ count: 20 }] }
    animation:
      duration: [0.4, 0.55]
      rotation: [42deg, 138deg]
      scale_x: { keys: [{ at: 0, value: 0.1 }, { at: 0.4, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.15] }
      alpha: 0.6
      color: { min: "#46a0f0", max: "#c8ebff" }

  - name: drops
    image: { sprite: drop, size: 12, align: velocity, stretch: 0.02 }
    emitter: { y: -6, shape: { type: line, length: 36 } }
    spawn: { bursts: [{ count: 36 }] }
    animation:
      duration: 1.2
      position: { type: polar, angle: [-122deg, -58deg], speed: [180, 400] }
      scale: [0.4, 1.1]
      color: { min: "#64b9ff", max: "#f0faff" }
    physics: &fall { gravity: { y: 900 }, collision: { floor: 2, kill: true } }

  # The hole closes a moment later and throws up a thin column.
  - name: rebound
    image: { sprite: drop, size: 20, align: velocity, stretch: 0.04 }
    emitter: { y: -8 }
    spawn: { delay: 0.35, duration: 0.12, rate: 90 }
    animation:
      duration: 1.2
      position: { type: polar, angle: [-93deg, -87deg], speed: [180, 420] }
      scale: { start: 1, end: 0.3 }
      color: { min: "#82c8ff", max: "#e1f5ff" }
    physics: *fall

  - name: ripples
    image: { sprite: ring, width: 30, height: 8 }
    spawn: { from: { layer: drops, event: collision, count: 1, chance: 0.6 } }
    animation:
      duration: 0.45
      scale: { start: 0.1, end: 1, easing: OutQuad }
      alpha: { start: 1, end: 0 }
      color: "#b4e1ff"
