name: waterfall
description: A curtain of falling water that churns into foam and mist.
layers:
  - name: pool
    image: { sprite: ring, width: 300, height: 56 }
    emitter: { y: 6 }
    spawn: { rate: 2.5, prewarm: 2 }
    animation:
      duration: 1.6
      scale: { start: 0.35, end: 1 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.6 }, { at: 1, value: 0 }] }
      color: "#64b4f0"

  # Wide, dim streaks make the body of the water. Thin bright ones on top show its speed.
  - name: body
    image: { sprite: streak, width: 40, height: 34, align: velocity, stretch: 0.16, pivot: { x: 0.8, y: 0.5 } }
    emitter: &lip { y: -210, shape: { type: line, length: 84 } }
    spawn: { rate: 150, prewarm: 2 }
    animation:
      duration: 1.2
      position: { type: polar, angle: [88deg, 92deg], speed: [50, 90] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.08, value: 0.5 }] }
      color: { min: "#1e6ec8", max: "#55b4f0" }
    physics: &fall { gravity: { y: 420 }, collision: { floor: 0, kill: true } }

  - name: threads
    image: { sprite: streak, width: 12, height: 4, align: velocity, stretch: 0.14, pivot: { x: 0.8, y: 0.5 } }
    blend: screen
    emitter: *lip
    spawn: { rate: 80, prewarm: 2 }
    animation:
      duration: 1.2
      position: { type: polar, angle: [85deg, 95deg], speed: [60, 120] }
      alpha: [0.3, 0.8]
      color: "#dcf5ff"
    physics: *fall

  - name: foam
    image: { sprite: smoke, size: 46 }
    spawn: { from: { layer: body, event: collision, count: 1, chance: 0.4 } }
    animation:
      duration: [0.5, 1]
      position: { type: polar, angle: [-185deg, 5deg], speed: [30, 130] }
      scale: { start: 0.5, end: 1.3, easing: OutQuad }
      rotation: [0, 360deg]
      spin: [-90deg, 90deg]
      alpha: { start: 0.85, end: 0, easing: OutSine }
      color: "#ebf8ff"
    physics: { drag: 2.5 }

  - name: spray
    image: { sprite: dot, size: 3.5 }
    spawn: { from: { layer: threads, event: collision, count: 1 } }
    animation:
      duration: [0.4, 0.7]
      position: { type: polar, angle: [-155deg, -25deg], speed: [90, 200] }
      scale: { start: 1, end: 0, easing: InQuad }
    physics: { gravity: { y: 420 } }
