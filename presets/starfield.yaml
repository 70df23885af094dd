name: starfield
description: An endless sky of twinkling stars and faint nebulae, with depth as the camera scrolls.
params:
  - { name: drift, value: 1, min: 0, max: 60, description: How fast the sky drifts. }
drive: { speed: { by: drift } }
layers:
  # With loop, a particle keeps its place from one life to the next.
  - name: nebula
    image: { sprite: puff, size: 620 }
    blend: additive
    field: { density: 0.22, velocity: { x: -2 }, planes: 2, far: 0.5 }
    spawn: { essential: true }
    animation:
      duration: 10
      loop: true
      rotation: [0, 360deg]
      scale: [0.6, 1.2]
      alpha: [0.06, 0.2]
      color: { palette: ["#3a2a9a", "#1f4f9a", "#7a2a8a", "#16307a"] }

  - name: dust
    image: { sprite: dot, size: 2.6 }
    blend: additive
    field: { density: 34, velocity: { x: -4 }, planes: 4, far: 0.4 }
    animation:
      duration: [2, 5]
      loop: true
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.55, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], vary: [0.35, 1] }
      color: &heat { palette: [white, "#bcd2ff", "#9db9ff", "#fff1d0", "#ffd2a8"] }

  - name: stars
    image: { sprite: glow, size: 13 }
    blend: additive
    field: { density: 2.4, velocity: { x: -6 }, planes: 3, far: 0.55 }
    animation:
      duration: [1, 3]
      loop: true
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.75, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], vary: [0.6, 1.2] }
      color: *heat

  - name: bright
    image: { sprite: flare, size: 34 }
    blend: additive
    field: { density: 0.4, velocity: { x: -8 }, planes: 2, far: 0.7 }
    spawn: { essential: true }
    animation:
      duration: [1.5, 4]
      loop: true
      scale: { keys: [{ at: 0, value: 0.55 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0.55, easing: InOutSine }], vary: [0.6, 1.2] }
      color: *heat
