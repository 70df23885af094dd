name: magic-circle
description: A summoning circle whose rings of runes turn against each other.
render: { bloom: { threshold: 0.3, intensity: 1.1 } }
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: light
    image: { sprite: glow, size: 360 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 2
      loop: true
      alpha: { keys: [{ at: 0, value: 0.25 }, { at: 0.5, value: 0.45, easing: InOutSine }, { at: 1, value: 0.25, easing: InOutSine }] }
      color: "#1482c8"

  # A white PNG takes any tint. For a circle that lies on the floor, give the entity a scale
  # of 1 by 0.4: it is applied after the spin.
  - name: outer
    image: { file: runes.png, size: 230 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, spin: 20deg, color: "#50dcff" }

  - name: inner
    image: { file: runes.png, size: 64 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, spin: -60deg, color: "#ffdc8c" }

  # Polar motion with `angular_speed` circles the birth point at `distance`.
  - name: satellites
    image: { sprite: flare, size: 34 }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 3, every: 1 }], prewarm: 3, essential: true }
    animation:
      loop: true
      position: { type: polar, angle: 0, distance: 124, angular_speed: -120deg }
      color: "#fff0c8"
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 40
      max_point_age: 0.7
      width: { start: 3, end: 0 }
      color: "#ffc864"

  - name: motes
    image: { sprite: glow, size: 9 }
    blend: additive
    emitter: { shape: { type: circle, radius: [80, 112], outward: true } }
    spawn: { rate: 24, prewarm: 2 }
    animation:
      duration: [0.8, 1.4]
      position: { type: polar, angle: 0, speed: [10, 35] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color: "#96ebff"
