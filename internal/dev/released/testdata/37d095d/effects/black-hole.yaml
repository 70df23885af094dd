name: black-hole
description: A dark sphere inside a glowing disc of matter that spirals to its doom.
render: { bloom: { threshold: 0.45, intensity: 1 } }
layers:
  - name: halo
    image: { sprite: glow, width: 400, height: 250 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, alpha: 0.7, color: "#b43c28" }

  # There is no depth, only layer order. So the disc is two halves: the far one is drawn before
  # the sphere, and the near one after it.
  - name: far-side
    image: &matter { sprite: glow, width: 46, height: 12 }
    blend: additive
    spawn: { rate: 200, prewarm: 1.3 }
    animation:
      duration: [0.7, 1.3]
      position: { type: orbit, aspect: 0.26, angle: { start: 170deg, end: 370deg }, radius: { start: [66, 160], end: [56, 120] } }
      alpha: &fade { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 0.32 }, { at: 0.88, value: 0.32 }, { at: 1, value: 0 }] }
      color: &heat { min: "#ff4614", max: "#ffa55a" }

  - name: bent-light
    image: { sprite: streak, width: 16, height: 7, align: velocity, stretch: 0.08 }
    blend: additive
    spawn: { rate: 60, prewarm: 1.3 }
    animation:
      duration: [0.6, 1]
      position: { type: orbit, angle: [0, 360deg], angular_speed: [180deg, 260deg], radius: { start: [50, 62], end: 42 } }
      alpha: *fade
      color: *heat

  - name: rim
    image: { sprite: dot, size: 122 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, color: "#ffb464" }

  - name: horizon
    image: { sprite: disc, size: 86 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, color: black }

  - name: near-side
    image: *matter
    blend: additive
    spawn: { rate: 200, prewarm: 1.3 }
    animation:
      duration: [0.7, 1.3]
      position: { type: orbit, aspect: 0.26, angle: { start: -10deg, end: 190deg }, radius: { start: [66, 160], end: [56, 120] } }
      alpha: *fade
      color: *heat
