name: level-up
description: A column of golden light, rising chevrons and the words LEVEL UP, for a character at the origin.
cues:
  - { name: fanfare, time: 0.15 }
layers:
  # Depth puts the column behind the character, and the words before it.
  - name: floor
    depth: -1
    image: { sprite: glow, width: 260, height: 90 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { duration: 1.6, color: "#ff9a1e", alpha: &stay { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] } }

  - name: rings
    depth: -1
    image: { sprite: band }
    blend: additive
    emitter: { plane: 0.32 }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.3 }], essential: true }
    animation: { duration: 0.8, color: { start: "#fff6d0", end: "#ff9a1e" } }
    arc: { radius: { start: 36, end: 100, easing: OutCubic }, width: { start: 14, end: 0, easing: InQuad } }

  - name: column
    depth: -1
    image: { sprite: streak, width: 230, height: 44, pivot: { x: 0.85, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: ellipse, width: 70, height: 20 } }
    spawn: { rate: 36, duration: 1.1, bursts: [{ count: 6 }] }
    animation:
      duration: 0.5
      rotation: 90deg
      scale_x: { start: 0.4, end: [0.8, 1.2], easing: OutCubic }
      scale_y: [0.3, 1]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.42 }, { at: 1, value: 0 }] }
      color: { palette: ["#ffb028", "#ff8a14", "#ffd25a"] }

  - name: chevrons
    image: { path: "M0 9L10 0 20 9V16L10 7 0 16z", size: 24 }
    emitter: { y: -10, shape: { type: line, length: 130 } }
    spawn: { rate: 11, duration: 1 }
    animation:
      duration: 0.65
      position: { end_y: [-150, -90], easing: OutQuad }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: OutBack }, { at: 1, value: 0, easing: InCubic }], vary: [0.6, 1.1] }
      color: { start: white, end: "#ffc828", easing: OutQuad }

  - name: sparkles
    image: { sprite: flare, size: 26 }
    blend: additive
    emitter: { y: -70, shape: { type: box, width: 170, height: 150 } }
    spawn: { rate: 26, duration: 1.2 }
    animation: { duration: 0.45, position: { end_y: -20 }, scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }, color: "#fff0c0" }

  - name: words
    depth: 1
    image: { text: LEVEL UP, size: 42, stroke: 3.5 }
    spawn: { bursts: [{ time: 0.15, count: 1 }] }
    animation:
      duration: 1.5
      position: { start_y: -70, end_y: -150, easing: OutExpo }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.2, value: 1, easing: OutBack }] }
      alpha: { keys: [{ at: 0.8, value: 1 }, { at: 1, value: 0 }] }
      color: { start: white, end: "#ffd83c", easing: OutExpo }
