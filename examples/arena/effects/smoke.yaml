name: smoke
description: Smoke that creeps out of a grate. The wind leans it, and a shock wave blows it away.
layers:
  - name: puffs
    image: { sprite: puff, size: 70 }
    emitter: { shape: { type: box, width: 24, height: 20 } }
    spawn: { rate: 7, prewarm: 4 }
    animation:
      duration: [3, 4.5]
      position: { type: polar, angle: [-160deg, -20deg], speed: [14, 50] }
      scale: { start: 0.4, end: [1.5, 2.1], easing: OutQuad }
      rotation: [0, 360deg]
      spin: [-20deg, 20deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 0.34 }, { at: 1, value: 0 }] }
      color: "#a8b4d0"
    physics: { drag: 1.6, gravity: { y: -26 }, wind: 0.6 }
