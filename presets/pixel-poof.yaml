name: pixel-poof
description: A ball of pixel-art smoke for an enemy that vanishes or a double jump.
render:
  pixel: { size: 1, fps: 20, outline: "#29234a", palette: ["#29234a", "#6a6aa8", "#aab0e0", white, "#ffec60", "#ffa62b"] }
layers:
  # Discs that merge make one cloud with one shadow. It breaks up as they shrink.
  - name: ring
    image: { sprite: disc, size: 16 }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [150, 190] }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.2, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }], vary: [0.8, 1.3] }
    physics: { drag: 8, gravity: { y: -70 } }
    merge: { shadow: { width: 3, color: "#aab0e0" } }

  - name: centre
    image: { sprite: cloud, size: 38 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.42
      scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InCubic }] }
    merge: { join: true }

  - name: wisps
    image: { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, first: 2, mode: life } }
    spawn: { bursts: [{ time: 0.1, count: 4 }] }
    animation:
      duration: [0.25, 0.4]
      position: { type: polar, angle: [-200deg, 20deg], distance: [24, 30], speed: 20 }

  - name: glints
    image: { sprite: spark, size: 14 }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: [0.35, 0.5]
      position: { type: polar, angle: [35deg, 395deg], even: true, distance: [32, 40], easing: OutQuart }
      scale: { start: 1.2, end: 0.3, easing: InQuad }
      color: "#ffec60"
