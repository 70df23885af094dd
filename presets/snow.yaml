name: snow
description: Gentle snowfall that fills any view, from a fine haze to a few close flakes.
params:
  - { name: intensity, value: 1, description: From a few flakes to a steady fall. }
drive: { emission: { by: intensity } }
layers:
  # A field has no emitter. It is endless, and its far planes scroll more slowly than the camera.
  - name: far
    image: { sprite: dot, size: 4.5 }
    field: { density: 30, velocity: { x: -10, y: 34 }, planes: 4, far: 0.45, sway: 5 }
    animation:
      duration: [4, 7]
      scale: [0.7, 1.15]
      alpha: &fade { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { min: "#93a9cf", max: "#d5e2fa" }
    physics: { wind: 0.5 }

  - name: middle
    image: { sprite: puff, size: 10 }
    field: { density: 5, velocity: { x: -16, y: 56 }, planes: 2, far: 0.7, sway: 11 }
    animation: { duration: [4, 6], scale: [0.7, 1.2], spin: [-90deg, 90deg], alpha: *fade }
    physics: { wind: 0.8 }

  # Close flakes tumble: their height runs through zero and back.
  - name: near
    depth: 1
    image: { sprite: snowflake, size: 20 }
    field: { density: 0.7, velocity: { x: -22, y: 78 }, sway: 18 }
    animation:
      duration: [4, 6]
      scale: [0.7, 1.25]
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.45, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], repeat: [2, 4], phase: [0, 1] }
      spin: [-70deg, 70deg]
      alpha: *fade
    physics: { wind: 1 }

  # A few are too close to be in focus.
  - name: blurred
    depth: 1
    image: { sprite: glow, size: 44 }
    field: { density: 0.25, velocity: { x: -36, y: 125 }, sway: 22 }
    animation: { duration: [3, 5], scale: [0.6, 1.2], alpha: { <<: *fade, vary: [0.3, 0.55] }, color: "#e4eeff" }
    physics: { wind: 1.4 }
