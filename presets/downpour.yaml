name: downpour
description: Heavy rain that fills any view, with ripples and spray on the ground of a top-down game.
params:
  - { name: intensity, value: 1, description: From a drizzle to a cloudburst. }
drive: { emission: { by: intensity } }
layers:
  # One plane with no velocity stays on the ground as the camera scrolls. Each life is in a new place.
  - name: ripples
    depth: -1
    image: { sprite: ring, width: 30, height: 13 }
    field: { density: 3.2 }
    animation:
      duration: [0.4, 0.6]
      scale: { start: 0.1, end: [0.6, 1.1], easing: OutQuad }
      alpha: { start: 0.75, end: 0 }
      color: "#a9c8f2"

  - name: spray
    depth: -1
    image: { path: M0 3L3 8M6 0V7M12 3L9 8, stroke: 1.2, size: 11, pivot: { x: 0.5, y: 1 } }
    field: { density: 1.6 }
    animation:
      duration: [0.16, 0.24]
      scale: { start: 0.3, end: [0.8, 1.3], easing: OutCubic }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: "#cfe2ff"

  - name: mist
    image: { sprite: puff, size: 300 }
    field: { density: 0.3, velocity: { x: -60, y: 90 } }
    spawn: { essential: true }
    animation:
      duration: [2, 4]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.09, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#8fa9cc"
    physics: { wind: 1 }

  # Aligned drops lean as the wind changes.
  - name: drops
    depth: 1
    image: { sprite: streak, width: 8, height: 3.2, align: velocity, stretch: 0.055 }
    field: { density: 17, velocity: { x: -130, y: 820 }, planes: 4, far: 0.45 }
    animation:
      duration: [0.5, 0.9]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.35, 0.9] }
      color: "#c3dcff"
    physics: { wind: 1.5 }
