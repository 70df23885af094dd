name: damage
description: A number that pops out of a hit. The game gives its text, and a harder hit is larger and hotter.
params: [{ name: damage, value: 30, min: 15, max: 55 }]
layers:
  - name: sparks
    image: { sprite: spark, size: 11 }
    spawn: { bursts: [{ count: 6 }] }
    animation:
      duration: [0.2, 0.35]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [180, 300] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: "#fff0b4"
    physics: { drag: 6 }

  - name: number
    depth: 1
    image: { text: "30", size: 26, stroke: 2.5 }
    emitter: { y: -22, shape: { type: line, length: 30 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.85
      position:
        y: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: -24, easing: OutExpo }, { at: 1, value: -44, easing: InQuad }] }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.09, value: 1.5, easing: OutQuad }, { at: 0.26, value: 1, easing: OutBack }] }
      alpha: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }
    drive:
      size: { by: damage, start: 0.8, end: 1.4 }
      color: { by: damage, keys: [{ at: 0, value: white }, { at: 0.5, value: "#ffe14a" }, { at: 1, value: "#ff7a20" }] }
