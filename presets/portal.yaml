name: portal
description: An upright oval gateway with a whirling rim and a dark heart.
render: { bloom: { threshold: 0.45, intensity: 0.9 } }
layers:
  - name: halo
    image: { sprite: glow, width: 300, height: 400 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.8, color: "#5a1ee6" }

  - name: depths
    image: { sprite: dot, width: 150, height: 225 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#0a0219" }

  # `aspect` is height ÷ width: above 1 the orbit stands upright.
  - name: mist
    image: { sprite: smoke, size: 38 }
    blend: additive
    spawn: { rate: 70, prewarm: 2 }
    animation:
      duration: [0.8, 1.3]
      position: { type: orbit, aspect: 1.5, angle: [0, 360deg], angular_speed: [100deg, 160deg], radius: { start: 68, end: 54 } }
      rotation: [0, 360deg]
      spin: 120deg
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.45 }, { at: 1, value: 0 }] }
      color: { min: "#4628ff", max: "#c832ff" }

  - name: whirl
    image: { sprite: glow, size: 6 }
    blend: additive
    spawn: { rate: 14, prewarm: 2 }
    animation:
      duration: [1.1, 1.5]
      position: { type: orbit, aspect: 1.5, angle: [0, 360deg], angular_speed: [280deg, 360deg], radius: { start: [60, 68], end: 0, easing: InQuad } }
      scale: { start: 1, end: 0 }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 32
      min_point_distance: 5
      max_point_age: 0.5
      width: 9
      image: { sprite: streak }
      alpha: { start: 0.8, end: 0 }
      color: { start: "#96e6ff", end: "#823cff" }

  - name: rim
    image: { sprite: ring, width: 152, height: 228 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1
      loop: true
      alpha: { keys: [{ at: 0, value: 0.5 }, { at: 0.5, value: 0.8 }, { at: 1, value: 0.5 }] }
      color: "#b48cff"

  - name: sparks
    image: { sprite: flare, size: 14 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 140, height: 210, from_edge: true, outward: true } }
    spawn: { rate: 26, prewarm: 2 }
    animation:
      duration: [0.6, 1.1]
      position: { type: polar, angle: [30deg, 70deg], speed: [30, 70] }
      scale: { start: [0.6, 1.3], end: 0 }
      color: "#dcbeff"
