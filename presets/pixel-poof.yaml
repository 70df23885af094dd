name: pixel-poof
description: A ball of pixel-art smoke for an enemy that vanishes or a double jump.
render:
  pixel: { size: 1, fps: 20, outline: "#29234a", palette: ["#29234a", "#6a6aa8", "#aab0e0", white, "#ffec60", "#ffa62b"] }
layers:
  # Each merge is outlined and shaded apart, so the billows overlap: dark ones behind, white ones in front.
  - name: back
    image: { sprite: disc, size: 14 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.55, 0.7]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [200, 300] }
      scale: &swell { keys: [{ at: 0, value: 0.4 }, { at: 0.2, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }], vary: [0.85, 1.15] }
      color: "#aab0e0"
    physics: &rise { drag: 9, gravity: { y: -70 } }
    merge: { shadow: { width: 3, color: "#9c98c0" } }

  - name: ring
    image: { path: "M-7-3C-8-10 1-12 3-7C10-9 13 0 8 3C8 10-1 11-3 7C-11 9-13-1-7-3z", size: 20, pivot: { x: 0.5, y: 0.511 } }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.5, 0.65]
      position: { type: polar, angle: [30deg, 390deg], even: true, speed: [165, 200] }
      scale: *swell
    physics: *rise
    merge: &lit { outline: { width: 1, color: "#6a6aa8" }, shadow: { width: 3, color: "#aab0e0" } }

  - name: centre
    image: { path: "M-11-2C-14-9-7-12-4-9C-3-16 8-15 8-8C15-9 17 0 12 2C15 9 6 12 3 8C0 13-8 12-8 7C-16 9-17-1-11-2z", size: 25, pivot: { x: 0.501, y: 0.55 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, scale: *swell }
    physics: *rise
    merge: *lit

  - name: wisps
    image: { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, first: 2, mode: life } }
    spawn: { bursts: [{ time: 0.25, count: 4 }] }
    animation:
      duration: [0.25, 0.4]
      position: { type: polar, angle: [-200deg, 20deg], even: true, distance: [28, 32], speed: 20 }

  - name: glints
    image: { sprite: square, width: 3, height: 1.2, align: velocity, stretch: 0.06 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.3, 0.4]
      position: { type: polar, angle: [20deg, 380deg], even: true, distance: 14, speed: [220, 250] }
      color: white
    physics: { drag: 8 }
