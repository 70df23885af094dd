name: button-sparkle
description: A shimmering outline that draws the eye to a 180 × 60 button, and flashes when it is pressed.
params:
  - { name: color, color: "#32aaff", description: The colour of the glow. }
layers:
  # Three strokes of one path, each thinner and brighter, make a neon tube.
  - name: haze
    image: { path: &frame "M14 0H166A14 14 0 0 1 180 14V46A14 14 0 0 1 166 60H14A14 14 0 0 1 0 46V14A14 14 0 0 1 14 0z", stroke: 9, size: 189 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 1.6, alpha: { keys: [{ at: 0, value: 0.3 }, { at: 0.5, value: 0.5, easing: InOutSine }, { at: 1, value: 0.3, easing: InOutSine }] } }
    drive: &colored { color: { by: color } }

  # `placement: surface` spaces a burst evenly around the rectangle.
  - name: outline
    image: { sprite: glow, size: 54 }
    blend: additive
    emitter: { vector: { type: rect, placement: surface, rect: { width: 174, height: 54 } } }
    spawn: { bursts: [{ count: 76 }], essential: true }
    animation: { loop: true, alpha: 0.13 }
    drive: *colored

  - name: tube
    image: { path: *frame, stroke: 4.5, size: 184.5 }
    spawn: *once
    animation: { loop: true }
    drive: *colored

  - name: filament
    image: { path: *frame, stroke: 1.8, size: 181.8 }
    spawn: *once
    animation: { loop: true, color: "#eaf8ff" }

  # X and Y can each follow a curve. These keys walk the sides and round the corners.
  - name: runners
    image: { sprite: flare, size: 66 }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 2, every: 1 }], prewarm: 2, essential: true }
    animation:
      duration: 2
      loop: true
      position:
        x: { keys: [{ at: 0, value: -76 }, { at: 0.333, value: 76 }, { at: 0.381, value: 90, easing: OutSine }, { at: 0.452, value: 90 }, { at: 0.5, value: 76, easing: InSine }, { at: 0.833, value: -76 }, { at: 0.881, value: -90, easing: OutSine }, { at: 0.952, value: -90 }, { at: 1, value: -76, easing: InSine }] }
        y: { keys: [{ at: 0.333, value: -30 }, { at: 0.381, value: -16, easing: InSine }, { at: 0.452, value: 16 }, { at: 0.5, value: 30, easing: OutSine }, { at: 0.833, value: 30 }, { at: 0.881, value: 16, easing: InSine }, { at: 0.952, value: -16 }, { at: 1, value: -30, easing: OutSine }] }
    trail: { enabled: true, mode: particle, space: local, max_points: 48, min_point_distance: 3, max_point_age: 0.5, image: { sprite: band }, width: { start: 16, end: 4 } }

  - name: glitter
    image: { sprite: spark, size: 11 }
    spawn: { from: { layer: runners, event: life, count: 22 }, prewarm: 1 }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [16, 46] }
      scale: { start: [0.6, 1.2], end: 0 }
      color: "#dff4ff"

  - name: press
    image: { path: *frame, stroke: 4, size: 184 }
    blend: additive
    spawn: { start_on: press, bursts: [{ count: 1 }] }
    animation: { duration: 0.35, scale_x: { start: 1, end: 1.2, easing: OutCubic }, scale_y: { start: 1, end: 1.6, easing: OutCubic }, alpha: { start: 1, end: 0 } }
