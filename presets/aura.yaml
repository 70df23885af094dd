name: aura
description: Golden ribbons that spiral up around a character, from a ring of light at their feet.
render: { bloom: { threshold: 0.55, intensity: 0.7 } }
layers:
  - name: pool
    image: { sprite: glow, width: 230, height: 70 }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#ffd250" }

  - name: column
    image: { sprite: streak, width: 110, height: 12, pivot: { x: 0.88, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: ellipse, width: 120, height: 34, from_edge: true } }
    spawn: { rate: 26, prewarm: 2 }
    animation:
      rotation: 90deg
      scale_x: { start: 0.2, end: [0.5, 1.1], easing: OutQuad }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.45 }, { at: 1, value: 0 }] }
      color: "#ffc832"

  - name: ring
    emitter: { plane: 0.3 }
    spawn: *lasting
    animation: { loop: true, color: "#fff0aa" }
    arc: { radius: 66, width: 6 }

  - name: floor
    emitter: { plane: 0.3 }
    spawn: { rate: 5, prewarm: 2, essential: true }
    animation: { rotation: [0, 360deg], spin: 200deg, color: "#ffbe28" }
    arc:
      radius: { start: 66, end: 90, easing: OutQuad }
      width: { start: 9, end: 0 }
      end: 200deg
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # A flattened orbit reads as a circle on the ground, and gravity against drag lifts it into a helix.
  # `even` puts the two strands opposite each other.
  - name: ribbons
    image: { sprite: flare, size: 24 }
    spawn: { bursts: [{ count: 2 }], duration: 1.4, is_loop: true, prewarm: 3.6, essential: true }
    animation:
      duration: 2.15
      position: { type: orbit, aspect: 0.11, angle: 0, even: true, angular_speed: 400deg, radius: { start: 64, end: 38 } }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
    physics: { gravity: { y: -2000 }, drag: 20 }
    trail:
      enabled: true
      mode: particle
      space: local
      inherit_color: true
      max_points: 120
      min_point_distance: 2
      max_point_age: 1.7
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 6, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: 1
      color: { keys: [{ at: 0, value: white }, { at: 0.3, value: "#ffe164" }, { at: 1, value: "#ff9614" }] }

  - name: motes
    image: { sprite: flare, size: 16 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 150, height: 40 } }
    spawn: { rate: 16, prewarm: 2 }
    animation:
      duration: [1, 1.5]
      position: { type: polar, angle: -90deg, speed: [60, 120] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#ffe696"
