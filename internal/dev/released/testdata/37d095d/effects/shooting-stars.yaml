name: shooting-stars
description: A twinkling night sky crossed by meteors.
layers:
  - name: sky
    image: { sprite: flare, size: 13 }
    blend: additive
    emitter: { shape: { type: box, width: 480, height: 280 } }
    spawn: { bursts: [{ count: 110 }] }
    animation:
      duration: [1.5, 4]
      loop: true
      scale: [0.3, 1.1]
      alpha: { keys: [{ at: 0, value: 0.3 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0.3, easing: InOutSine }], phase: [0, 1] }
      color: { min: "#a0beff", max: "#fff0d2" }

  # A ribbon outlives its particle, so the tail lingers after the head burns out.
  - name: meteors
    image: { sprite: flare, size: 34 }
    blend: additive
    emitter: { x: 110, y: -90, shape: { type: box, width: 260, height: 100 } }
    spawn: { rate: 2, prewarm: 1 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [146deg, 150deg], speed: [280, 380] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1 }, { at: 1, value: 0 }] }
    trail:
      enabled: true
      mode: particle
      max_points: 24
      min_point_distance: 12
      max_point_age: 0.55
      width: { start: 10, end: 4 }
      image: { sprite: streak }
      color: { keys: [{ at: 0, value: white }, { at: 0.3, value: "#8cd7ff" }, { at: 1, value: "#5a50ff" }] }

  - name: crumbs
    image: { sprite: glow, size: 6 }
    blend: additive
    spawn: { from: { layer: meteors, event: life, count: 30, inherit_velocity: 0.08 } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [0, 16] }
      scale: { start: 1, end: 0 }
      color: "#b4e1ff"
