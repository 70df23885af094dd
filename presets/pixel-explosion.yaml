name: pixel-explosion
description: A ragged pixel-art blast with smoke and flying sparks, for a low-resolution game.
render:
  pixel: { size: 1, fps: 20, outline: "#3d1530", palette: ["#3d1530", "#a8283c", "#f0562b", "#ffa62b", "#ffec60", white, "#57486a", "#7d6e8c"] }
cues:
  - { name: boom }
  - { name: shake, value: 3 }
layers:
  # For crisp pixels from a sheet: `filter: nearest`, `snap`, its own size, and no scale or rotation.
  - name: smoke
    image: { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, mode: life } }
    spawn: { bursts: [{ time: 0.3, count: 6 }] }
    animation:
      duration: [0.4, 0.6]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 14, speed: [10, 40] }
      color: "#7d6e8c"
    physics: { gravity: { y: -50 }, drag: 2 }

  - name: billows
    image: { sprite: cloud, size: 19 }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation:
      duration: [0.6, 0.85]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 6, speed: [210, 300] }
      scale: { start: [0.6, 1.15], end: 0, easing: InCubic }
      color: "#7d6e8c"
    physics: { gravity: { y: -190 }, drag: 14 }
    merge: { shadow: { width: 3, color: "#b0a8c0" } }

  - name: spikes
    image: { path: &star "M99-22 34 2 74 40 24 22 30 78 2 32-26 66-22 24-92 44-34 2-72-24-26-18-54-88-6-32 8-72 16-28 62-80 30-14z", size: 78 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.33
      scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.55, value: 1, easing: OutCubic }, { at: 1, value: 0.5, easing: InCubic }] }
      color: { keys: [{ at: 0, value: white }, { at: 0.25, value: "#ffec60", easing: Step }, { at: 0.8, value: "#ffa62b", easing: Step }] }

  # A sheet in `life` mode plays once over the particle's lifetime.
  - name: blasts
    image: { file: pixel-blast.png, filter: nearest, snap: true, sheet: { columns: 8, mode: life } }
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation:
      duration: [0.42, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [4, 7], easing: OutCubic }

  # Step keys keep each band to one colour of the palette. As erosion eats in, the bands cool.
  - name: lobes
    image: { sprite: puff, size: 27 }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation:
      duration: [0.42, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 2, speed: [130, 220] }
      rotation: [0, 360deg]
      scale: { start: 0.6, end: [0.9, 1.2], easing: OutExpo }
    physics: { gravity: { y: -60 }, drag: 13 }
    material:
      noise: { size: 40, strength: 0.35 }
      erode: { start: 0.12, end: 0.95, easing: InCubic }
      ramp: { keys: [{ at: 0, value: "#a8283c" }, { at: 0.14, value: "#f0562b", easing: Step }, { at: 0.42, value: "#ffa62b", easing: Step }, { at: 0.75, value: "#ffec60", easing: Step }] }

  - name: core
    image: { path: *star, size: 40 }
    spawn: *once
    animation: { duration: 0.34, rotation: 25deg, scale: { start: 1.1, end: 0.2, easing: InQuint } }
    merge: { outline: { width: 2, color: "#ffec60" } }

  - name: sparks
    image: { sprite: square, width: 2, height: 1.2, align: velocity, stretch: 0.03 }
    spawn: { bursts: [{ count: 14 }] }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 12, speed: [150, 260] }
      color: { keys: [{ at: 0, value: "#ffec60" }, { at: 0.5, value: "#ffa62b", easing: Step }, { at: 0.8, value: "#a8283c", easing: Step }] }
    physics: { gravity: { y: 130 }, drag: 6 }
