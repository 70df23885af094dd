name: aura
description: Ribbons that spiral up around a character, over a pulsing glow at their feet.
render: { bloom: { threshold: 0.5, intensity: 0.8 } }
layers:
  - name: column
    image: { sprite: glow, width: 170, height: 260 }
    blend: additive
    emitter: { y: -60 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 2
      loop: true
      alpha: { keys: [{ at: 0, value: 0.25 }, { at: 0.5, value: 0.4, easing: InOutSine }, { at: 1, value: 0.25, easing: InOutSine }] }
      color: "#ff9619"

  - name: floor
    image: { sprite: ring, width: 170, height: 50 }
    blend: additive
    spawn: { rate: 2, prewarm: 2, essential: true }
    animation:
      duration: 1.4
      scale: { start: 0.4, end: 1, easing: OutQuad }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.9 }, { at: 1, value: 0 }] }
      color: "#ffb43c"

  # A flattened orbit reads as a circle on the ground, and upward gravity lifts it into a spiral.
  - name: ribbons
    image: { sprite: flare, size: 30 }
    blend: additive
    spawn: { rate: 3, prewarm: 2, essential: true }
    animation:
      duration: 1.6
      position: { type: orbit, aspect: 0.3, angle: [0, 360deg], angular_speed: 400deg, radius: { start: 62, end: 20, easing: InQuad } }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }] }
      color: "#fff0be"
    physics: { gravity: { y: -260 }, drag: 2 }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 48
      min_point_distance: 4
      max_point_age: 0.7
      width: { start: 14, end: 4 }
      image: { sprite: streak }
      color: { start: "#ffdc78", end: "#ff5a00" }

  - name: motes
    image: { sprite: streak, width: 8, height: 4, align: velocity, stretch: 0.14 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 120, height: 34 } }
    spawn: { rate: 20, prewarm: 2 }
    animation:
      duration: [0.7, 1.2]
      position: { type: polar, angle: -90deg, speed: [20, 70] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.9 }, { at: 1, value: 0 }] }
      color: "#ffc85a"
    physics: { gravity: { y: -160 } }
