# mistake: sway: 6 => sway: 6.6
# mistake: far: 0.4 => far: 0.42
# mistake: stretch: 0.04 => stretch: 0.05
# mistake: width: 90 => width: 80
layers:
  - image: { sprite: rock, size: 14 }
    field: { density: 9, planes: 2, far: 0.4, sway: 6, velocity: { x: -15, y: 70 } }
    animation:
      duration: [2, 4]
      color: { palette: [tomato, gold, skyblue] }
      alpha: { start: 1, end: 0.2 }
      scale: [0.6, 1.2]
      scale_y: { start: 1, end: -1, repeat: [2, 3] }
      spin: [-2, 2]
  - image: { sprite: streak, width: 8, height: 3, align: velocity, stretch: 0.04 }
    blend: screen
    field: { density: 12, velocity: { x: 60, y: 300 } }
    animation: { color: cyan }
  - image: { sprite: dot, size: 2 }
    blend: additive
    field: { density: 1200, planes: 4, area: { y: 30, width: 90, height: 50 } }
    animation: { loop: true, color: lime, alpha: 0.5 }
  - image: { sprite: disc, size: 16, pivot: { x: 0.2, y: 0.5 } }
    blend: multiply
    field: { density: 8 }
    animation: { color: orchid, alpha: 0.6, rotation: 1 }
