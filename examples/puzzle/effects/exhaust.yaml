name: exhaust
description: The jet under a launched stack. It loops until the game stops it.
layers:
  - name: smoke
    image: { sprite: smoke, size: 46 }
    emitter: { y: 34, space: world, shape: { type: line, length: 20 } }
    spawn: { rate: 14, per_distance: 0.07 } # by distance too, so that a fast rocket leaves no gaps
    animation:
      duration: [0.8, 1.4]
      position: { type: polar, angle: [55deg, 125deg], speed: [40, 130] }
      color: { start: "#ffb482", end: "#6e6aa8", easing: OutCubic }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 0.5 }, { at: 1, value: 0 }] }
      scale: { start: 0.6, end: [1.3, 1.9], easing: OutQuad }
      rotation: [0, 360deg]
      spin: [-50deg, 50deg]
    physics: { drag: 3 }
  - name: flame
    image: { sprite: flame, width: 52, height: 34, align: velocity }
    blend: additive
    emitter: { y: 6, shape: { type: line, length: 22 } }
    spawn: { rate: 110 }
    animation:
      duration: [0.16, 0.3]
      position: { type: polar, angle: [87deg, 93deg], speed: [220, 380] }
      color: { keys: [{ at: 0, value: "#ffd890" }, { at: 0.35, value: "#ff8420" }, { at: 1, value: "#d02040" }] }
      alpha: { start: 0.6, end: 0, easing: InQuad }
      scale: { start: 1.1, end: 0.35 }
  - name: glow
    image: { sprite: glow, size: 170 }
    blend: additive
    emitter: { y: 22 }
    spawn: { rate: 20 }
    animation: { duration: 0.15, color: "#ff8030", alpha: { start: 0.3, end: 0 } }
  - name: embers
    image: { sprite: dot, size: 5 }
    blend: additive
    emitter: { y: 16, space: world }
    spawn: { rate: 40 }
    animation:
      duration: [0.4, 0.9]
      position: { type: polar, angle: [55deg, 125deg], speed: [120, 340] }
      color: { start: "#fff0b4", end: "#ff5028" }
      scale: { start: 1, end: 0, easing: InQuad }
    physics: { drag: 2, gravity: { y: 260 }, collision: { bounce: 0.4 } }
