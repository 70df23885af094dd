name: torch
description: A brazier's flame and its light. The game draws each in turn with the characters.
layers:
  - name: light
    image: { sprite: glow, width: 460, height: 400 }
    blend: additive
    emitter: { y: 30 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      loop: true
      duration: [0.5, 0.8]
      color: "#ff7828"
      alpha: { keys: [{ at: 0, value: 0.34 }, { at: 0.3, value: 0.4 }, { at: 0.6, value: 0.36 }, { at: 0.8, value: 0.39 }, { at: 1, value: 0.34 }] }

  - name: flame
    image: { sprite: flame, width: 72, height: 60, pivot: { x: 0.2, y: 0.5 } }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 2, rotation: -90deg }
    material:
      noise: { type: cells, size: 76, strength: 0.62, scroll: { x: 1 } }
      erode: 0.14
      ramp: { keys: [{ at: 0, value: "#e02818" }, { at: 0.16, value: "#ff7a14", easing: Step }, { at: 0.38, value: "#ffc828", easing: Step }, { at: 0.62, value: "#fff6c0", easing: Step }] }

  - name: embers
    image: { sprite: square, size: 3 }
    emitter: { y: -20, shape: { type: box, width: 22, height: 16 } }
    spawn: { rate: 9, prewarm: 1 }
    animation:
      duration: [0.7, 1.3]
      position: { type: polar, angle: [-110deg, -70deg], speed: [40, 80] }
      color: { start: "#ffd850", end: "#ff5a14" }
      scale: { start: 1.2, end: 0, easing: InQuad }
    physics: { wind: 1, drag: 0.6 }
