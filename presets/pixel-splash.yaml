name: pixel-splash
description: A pixel-art crown of water, with drops and ripples.
render:
  pixel: { size: 1, fps: 15, outline: "#29234a", palette: ["#29234a", "#3b5dc9", "#41a6f6", "#73eff7", white] }
layers:
  - name: ripples
    emitter: { plane: 0.3 }
    spawn: { bursts: [{ count: 1, cycles: 2, every: 0.2 }], essential: true }
    animation: { duration: 0.75, color: { start: "#73eff7", end: "#3b5dc9" } }
    arc: { radius: { start: 10, end: 38, easing: OutCubic }, width: { start: 3.5, end: 0.6 } }

  # Each jet is a ribbon behind a drop. Merging makes them one body, with a gleam and a shadow.
  - name: jets
    image: { sprite: disc, size: 5 }
    emitter: { shape: { type: line, length: 8 } }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      duration: [0.55, 0.7]
      position: { type: polar, angle: [-142deg, -38deg], even: true, speed: [125, 185] }
      scale: { start: 1.2, end: 0.5 }
      color: "#41a6f6"
    physics: { gravity: { y: 480 }, collision: { floor: 1, kill: true } }
    trail: { enabled: true, mode: particle, min_point_distance: 2, max_points: 24, max_point_age: 0.26, alpha: 1, inherit_color: true, width: { keys: [{ at: 0, value: 2 }, { at: 0.8, value: 9 }, { at: 1, value: 0 }] } }
    merge: { shadow: { width: 2, color: "#e090d0" }, shine: { width: 1.2, color: white } }

  - name: foam
    image: { sprite: disc, size: 7 }
    emitter: { y: -1, shape: { type: line, length: 20 } }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation: { duration: [0.4, 0.6], position: { end_x: [-9, 9], easing: OutQuad }, scale: { start: [0.7, 1.2], end: 0, easing: InCubic } }

  - name: drops
    image: { sprite: square, size: 2 }
    spawn: { bursts: [{ count: 10 }] }
    animation: { duration: 0.9, position: { type: polar, angle: [-125deg, -55deg], speed: [170, 230] }, color: "#73eff7" }
    physics: { gravity: { y: 480 }, collision: { floor: 1, kill: true } }
