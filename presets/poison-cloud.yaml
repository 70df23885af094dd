name: poison-cloud
description: A low bank of sickly gas with bubbles that swell and pop.
layers:
  - name: gas
    image: { sprite: smoke, size: 84 }
    emitter: { shape: { type: ellipse, width: 170, height: 36 } }
    spawn: { rate: 13, prewarm: 3 }
    animation:
      duration: [2.2, 3]
      position: { type: polar, angle: [-130deg, -50deg], speed: [6, 24] }
      scale: { start: 0.6, end: 1.3 }
      rotation: [0, 360deg]
      spin: [-25deg, 25deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.5 }, { at: 1, value: 0 }] }
      # A palette gives each particle one of its colours. Repeat a colour to make it commoner.
      color: { palette: ["#5aaa1e", "#5aaa1e", "#96d228", "#2d6e28", "#6e3296"] }
    physics: { wind: 0.5 }

  - name: bubbles
    image: { sprite: bubble, size: 22 }
    emitter: { shape: { type: ellipse, width: 170, height: 30 } }
    spawn: { rate: 7, prewarm: 3 }
    animation:
      duration: [0.9, 1.7]
      position: { type: polar, angle: [-100deg, -80deg], speed: [30, 60] }
      scale: { start: 0.1, end: [0.6, 1.1], easing: OutQuad }
      color: "#c8ff5a"

  - name: pops
    image: { sprite: dot, size: 4 }
    spawn: { from: { layer: bubbles, event: death, count: 7 } }
    animation:
      duration: 0.3
      position: { type: polar, angle: [0, 360deg], distance: [14, 20], easing: OutExpo }
      scale: { start: 1, end: 0 }
      color: "#d7ff78"
