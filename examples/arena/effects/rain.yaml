name: rain
description: Rain that fills any view and leans with the wind, with ripples and spray on the courtyard's tiles.
layers:
  # With no velocity, these stay on their tiles as the camera scrolls. The area is the floor's.
  - name: ripples
    depth: -1
    image: { sprite: ring, width: 26, height: 12 }
    field: { density: 2.2, area: &floor { width: 1248, height: 720 } }
    animation:
      duration: [0.4, 0.6]
      scale: { start: 0.1, end: [0.6, 1.1], easing: OutQuad }
      alpha: { start: 0.9, end: 0 }
      color: "#a9c8f2"

  - name: spray
    depth: -1
    image: { path: M0 3L3 8M6 0V7M12 3L9 8, stroke: 1.2, size: 10, pivot: { x: 0.5, y: 1 } }
    field: { density: 0.8, area: *floor }
    animation:
      duration: [0.16, 0.24]
      scale: { start: 0.3, end: [0.8, 1.3], easing: OutCubic }
      alpha: { start: 0.8, end: 0, easing: InQuad }
      color: "#cfe2ff"

  - name: drops
    depth: 1
    image: { sprite: streak, width: 8, height: 2.6, align: velocity, stretch: 0.045 }
    field: { density: 5, velocity: { x: -110, y: 760 }, planes: 3, far: 0.5 }
    animation:
      duration: [0.5, 0.9]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.25, 0.6] }
      color: "#c3dcff"
    physics: { wind: 2 }
