name: sky
description: Twinkling stars and a meteor now and then, wide enough for any window.
layers:
  - name: nebula
    image: { sprite: glow, size: 700 }
    blend: additive
    emitter: { y: -80, shape: { type: box, width: 1400, height: 560 } }
    spawn: { rate: 0.4, prewarm: 20 }
    animation:
      duration: 20
      color: { palette: ["#3c50ff", "#a03cdc", "#2896c8"] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.2 }, { at: 1, value: 0 }] }
  - name: stars
    image: { sprite: dot, size: 3.5 }
    blend: additive
    emitter: { shape: { type: box, width: 1700, height: 1100 } }
    spawn: { rate: 50, prewarm: 9 }
    animation:
      duration: [4, 9]
      position: { type: polar, angle: 180deg, speed: [1, 4] }
      color: { min: "#a8c4ff", max: "#ffe6cc" }
      scale: [0.5, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.9 }, { at: 1, value: 0 }] }
  - name: meteors
    image: { sprite: streak, width: 110, height: 4, align: velocity }
    blend: additive
    emitter: { x: 150, y: -380, shape: { type: line, length: 1100 } }
    spawn: { rate: 0.3 }
    animation:
      duration: 0.8
      position: { type: polar, angle: [145deg, 155deg], speed: [500, 700] }
      color: "#c8dcff"
      alpha: { start: 0.8, end: 0, easing: InQuad }
