name: tornado
description: A funnel of whirling dust that carries debris up into the air.
params:
  - { name: power, value: 1, description: From a dust devil to the full funnel. }
  - { name: color, color: white, description: "Tints it, as for sand or snow." }
cues:
  - { name: rumble, every: 0.5, value: 2 }
drive: { size: &power { by: power, start: 0.45, end: 1 }, speed: *power, gravity: *power, color: { by: color } }
layers:
  - name: skirt
    image: { sprite: smoke, size: 44 }
    spawn: { rate: 26, prewarm: 2 }
    animation:
      duration: [0.8, 1.2]
      position: { type: orbit, aspect: 0.2, angle: [0, 360deg], angular_speed: 220deg, radius: { start: 10, end: [50, 80] } }
      scale: { start: 0.4, end: 1.1 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.5 }, { at: 1, value: 0 }] }
      color: "#a08c73"
    physics: { gravity: { y: -25 } }

  # Gravity against strong drag gives a steady climb (gravity ÷ drag = 130 px/s), while the
  # orbit widens.
  - name: funnel
    image: { sprite: smoke, width: 70, height: 40 }
    spawn: { rate: 100, prewarm: 2, essential: true }
    animation:
      duration: 1.8
      position:
        type: orbit
        aspect: 0.2
        angle: [0, 360deg]
        angular_speed: [400deg, 560deg]
        radius: { start: 4, end: [50, 80], easing: InQuad }
      scale: { start: 0.25, end: 1.2 }
      rotation: [-15deg, 15deg]
      alpha: { keys: [{ at: 0, value: 0.6 }, { at: 0.75, value: 0.5 }, { at: 1, value: 0 }] }
      color: { min: "#464b5a", max: "#a0a5b4" }
    physics: &updraught { gravity: { y: -1040 }, drag: 8 }

  - name: gusts
    image: { sprite: dot, size: 1 }
    spawn: { rate: 14, prewarm: 2, essential: true }
    animation:
      duration: [1.2, 1.7]
      position: { type: orbit, aspect: 0.25, angle: [0, 360deg], angular_speed: 900deg, radius: { start: 12, end: [70, 100], easing: InQuad } }
    physics: *updraught
    trail:
      enabled: true
      mode: particle
      space: local
      max_point_age: 0.17
      min_point_distance: 3
      width: 5
      alpha: 0.55
      color: "#e6ebf5"
      image: { sprite: streak }

  - name: debris
    image: { sprite: shard, size: 11 }
    spawn: { rate: 9, prewarm: 2 }
    animation:
      duration: [1.2, 1.8]
      position: { type: orbit, aspect: 0.25, angle: [0, 360deg], angular_speed: [280deg, 400deg], radius: { start: 24, end: [90, 135] } }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.3] }
      spin: [-600deg, 600deg]
      color: { palette: ["#966e46", "#6e9646", "#b4a082"] }
    physics: *updraught
