name: pixel-poof
description: A ring of pixel-art smoke for an enemy that vanishes or a double jump.
layers:
  # A vector spaces the puffs evenly, and `radial_accel` pushes them away from the centre.
  - name: ring
    image: &puff { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, mode: life } }
    emitter: { vector: { type: rect, placement: surface, rect: { width: 10, height: 10 } } }
    spawn: { bursts: [{ count: 12 }] }
    animation:
      duration: [0.4, 0.6]
    physics: { radial_accel: [850, 1000], drag: 20 }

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
