name: steam-vent
description: A pipe that lets off a hissing blast of steam every two seconds.
layers:
  - name: steam
    image: { sprite: smoke, size: 64 }
    blend: screen
    # `rate` as a curve runs over `duration`: a blast, a long sigh, then silence.
    spawn: &blast
      duration: 2
      is_loop: true
      rate: { keys: [{ at: 0, value: 110 }, { at: 0.35, value: 80 }, { at: 0.6, value: 0 }] }
    animation:
      duration: [0.8, 1.3]
      position: { type: polar, angle: [-97deg, -83deg], speed: [380, 560] }
      scale: { start: 0.2, end: [1.1, 1.7], easing: OutSine }
      rotation: [0, 360deg]
      spin: [-120deg, 120deg]
      alpha: { start: 0.6, end: 0, easing: OutQuad }
      color: "#e6f0fa"
    physics: { gravity: { y: -40 }, drag: 3, wind: 1 }
    # The blur shader softens each puff as it ages.
    render: { particle_shader: blur }

  - name: jet
    image: { sprite: streak, width: 60, height: 12, align: velocity, pivot: { x: 0.1, y: 0.5 } }
    blend: screen
    spawn: *blast
    animation:
      duration: 0.12
      position: { type: polar, angle: [-96deg, -84deg], speed: 400 }
      alpha: { start: 0.5, end: 0 }

  - name: spit
    image: { sprite: streak, width: 5, height: 3, align: velocity, stretch: 0.03 }
    spawn: { duration: 2, is_loop: true, bursts: [{ count: [2, 4], cycles: 6, every: 0.1 }] }
    animation:
      duration: [0.4, 0.7]
      position: { type: polar, angle: [-112deg, -68deg], speed: [200, 380] }
      alpha: { start: 0.8, end: 0, easing: InQuad }
      color: "#d2e6ff"
    physics: { gravity: { y: 700 } }
