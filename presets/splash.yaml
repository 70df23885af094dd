name: splash
description: "Something falls into water: a crown of drops, a rebounding jet and spreading rings."
params:
  - { name: power, value: 1, description: From a pebble to a boulder. }
cues:
  - { name: splash }
  - { name: plop, time: 0.4 }
drive: { speed: { by: power, start: 0.55, end: 1 }, size: { by: power, start: 0.6, end: 1 } }
layers:
  - name: rings
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.14 }], essential: true }
    animation: { duration: 0.9, color: { start: "#e0f8ff", end: "#3fb0f8", easing: OutQuad } }
    arc: { radius: { start: 30, end: 124, easing: OutCubic }, width: { start: 11, end: 3 }, aspect: 0.24 }
    material: { noise: { size: 170 }, erode: { start: 0.05, end: 1 } }

  # Each drop draws a ribbon that widens behind it. Merged, their roots make one sheet with fingers.
  - name: crown
    image: { sprite: dot, size: 11, align: velocity, stretch: 0.03 }
    emitter: { y: -4, vector: { type: polyline, polyline: { points: [{ x: -28, y: 0 }, { x: 28, y: 0 }] } } }
    spawn: { bursts: [{ count: 11 }], essential: true }
    animation:
      duration: [0.5, 0.68]
      alpha: { start: 1, end: 0.1, easing: InQuart }
      position: { type: polar, angle: [-126deg, -54deg], even: true, speed: [300, 580] }
      scale: { start: [0.6, 1.3], end: 0, easing: InQuint }
      color: "#bdf0ff"
    physics: { gravity: { y: 900 }, drag: 2, collision: { floor: 2, kill: true } }
    trail:
      enabled: true
      mode: particle
      image: { sprite: band }
      max_point_age: 0.34
      max_points: 30
      min_point_distance: 4
      width: { keys: [{ at: 0, value: 6 }, { at: 0.15, value: 8 }, { at: 0.6, value: 30 }, { at: 1, value: 22 }] }
      alpha: 1
      inherit_color: true
      color: { start: white, end: "#3090e8", easing: OutSine }
    merge:
      threshold: 0.5
      outline: { width: 1.5, color: "#1257b4" }
      shadow: { width: 3, color: "#a0c8f0" }
      shine: { width: 2 }

  # The hole closes a moment later and throws up a thin column.
  - name: rebound
    image: { sprite: dot, size: 22, align: velocity, stretch: 0.03 }
    emitter: { y: -6 }
    spawn: { delay: 0.4, duration: 0.24, rate: 70, essential: true }
    animation:
      duration: 1
      position: { type: polar, angle: [-91.5deg, -88.5deg], speed: [240, 420] }
      scale: { start: 1, end: 0.3, easing: OutQuad }
      color: { start: "#3fb0f8", end: "#bdf0ff", easing: OutQuad }
    physics: { gravity: { y: 1000 }, collision: { floor: 2, kill: true } }
    merge: { join: true }

  - name: foam
    image: { sprite: cloud, size: 19 }
    emitter: { y: -2, plane: 0.16 }
    spawn: { bursts: [{ count: 18 }], essential: true }
    animation:
      duration: [0.45, 0.75]
      position: { type: polar, angle: [-15deg, 195deg], even: true, distance: 28, speed: [60, 150] }
      scale: { start: [0.6, 1.1], end: 0, easing: InCubic }
    physics: { drag: 4 }
    merge: { outline: { width: 1.5, color: "#58b8f5" }, shadow: { width: 3, color: "#b4e4ff" } }

  - name: drops
    image: { sprite: drop, size: 10, align: velocity, stretch: 0.015 }
    emitter: { y: -6, shape: { type: line, length: 50 } }
    spawn: { bursts: [{ count: 32 }] }
    animation:
      duration: 1.2
      position: { type: polar, angle: [-124deg, -56deg], speed: [340, 660] }
      scale: [0.4, 1.1]
      color: { min: "#6fd0ff", max: white }
    physics: { gravity: { y: 1000 }, drag: 1.2, collision: { floor: 2, floor_spread: 16, kill: true } }

  # A large drop leaves a large ripple.
  - name: ripples
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation: { duration: 0.45, color: "#86dcff" }
    arc: { radius: { start: 2, end: 20, easing: OutQuad }, width: { start: 8, end: 0 }, aspect: 0.28 }
