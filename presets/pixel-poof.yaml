name: pixel-poof
description: A ring of pixel-art smoke for an enemy that vanishes or a double jump.
layers:
  - name: ring
    image: &puff { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, mode: life } }
    emitter: { shape: { type: circle, radius: 4, from_edge: true, outward: true } }
    spawn: { bursts: [{ count: 16 }] }
    animation:
      duration: [0.4, 0.6]
      position: { type: polar, angle: 0, distance: [12, 20], easing: OutCubic }
    physics: { gravity: { y: -30 } }

  - name: centre
    image: *puff
    emitter: { shape: { type: circle, radius: 6 } }
    spawn: { bursts: [{ count: 5 }] }
    animation: { duration: [0.2, 0.35] }

  # `first` and `frames` play only part of a sheet.
  - name: glints
    image: { file: pixel-twinkle.png, filter: nearest, snap: true, sheet: { columns: 6, first: 1, frames: 4, mode: life } }
    spawn: { bursts: [{ time: 0.05, count: 4 }] }
    animation:
      duration: 0.45
      position: { type: polar, angle: [0, 360deg], distance: [22, 30], easing: OutQuart }
      color: "#ffec60"
