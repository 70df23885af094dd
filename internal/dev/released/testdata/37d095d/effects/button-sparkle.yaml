name: button-sparkle
description: A shimmering outline that draws the eye to a 180 × 60 button.
layers:
  # `placement: surface` spaces a burst evenly around the rectangle. `phase` starts each bulb
  # at its own point in the pulse.
  - name: outline
    image: { sprite: glow, size: 22 }
    blend: additive
    emitter: { vector: { type: rect, placement: surface, rect: { width: 180, height: 60 } } }
    spawn: { bursts: [{ count: 96 }] }
    animation:
      duration: 1
      loop: true
      alpha: { keys: [{ at: 0, value: 0.25 }, { at: 0.5, value: 0.55 }, { at: 1, value: 0.25 }], phase: [0, 1] }
      color: "#32aaff"

  # X and Y can each follow a curve. These keys walk the four sides at an even pace.
  - name: runners
    image: { sprite: flare, size: 46 }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 2, every: 1 }], prewarm: 2 }
    animation:
      duration: 2
      loop: true
      position:
        x: { keys: [{ at: 0, value: -90 }, { at: 0.375, value: 90 }, { at: 0.5, value: 90 }, { at: 0.875, value: -90 }] }
        y: { keys: [{ at: 0.375, value: -30 }, { at: 0.5, value: 30 }, { at: 0.875, value: 30 }, { at: 1, value: -30 }] }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 48
      min_point_distance: 3
      max_point_age: 0.5
      width: { start: 4, end: 1 }
      color: "#c8f0ff"

  - name: glitter
    image: { sprite: flare, size: 16 }
    blend: additive
    spawn: { from: { layer: runners, event: life, count: 22 } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [10, 40] }
      scale: { start: 1, end: 0 }
      color: "#b4e6ff"
