name: pixel-poof
description: A ball of pixel-art smoke for an enemy that vanishes or a double jump.
render:
  pixel: { size: 1, fps: 20, outline: "#29234a", palette: ["#29234a", "#6a6aa8", "#aab0e0", "#d8dcf8", white, "#ffec60"] }
cues:
  - { name: poof }
  - { name: covered, time: 0.12 }
layers:
  # A billow is three drawings in one frame: its shade, its body and its lit side.
  - name: ring
    image: { path: "M-16-16h.1M16 16h.1M-11-2a10 10 0 1 1 0 .1zM-15 4a6 6 0 1 1 0 .1zM1 4a7 7 0 1 1 0 .1zM-6 7a6 6 0 1 1 0 .1z", size: 32 }
    emitter: { plane: 0.76 }
    spawn: { bursts: [{ count: 6 }], essential: true }
    animation:
      duration: 0.62
      position: { type: polar, angle: [-108deg, 252deg], even: true, speed: [215, 290] }
      scale: &swell { keys: [{ at: 0, value: 0.4 }, { at: 0.2, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }] }
      color: "#6a6aa8"
    physics: &rise { drag: 8, gravity: { y: -50 } }
  - name: ring-body
    image: { path: "M-16-16h.1M16 16h.1M-10.3-3.3a8.4 8.4 0 1 1 0 .1zM-14.6 3.2a5 5 0 1 1 0 .1zM1.5 3.1a5.9 5.9 0 1 1 0 .1zM-5.6 6.2a5 5 0 1 1 0 .1z", size: 32 }
    spawn: &around { from: { layer: ring, event: birth, inherit_velocity: 1 }, essential: true }
    animation: &along { duration: 0.62, scale: *swell, color: "#aab0e0" }
    physics: *rise
  - name: ring-light
    image: { path: "M-16-16h.1M16 16h.1M-9.5-4.7a6.6 6.6 0 1 1 0 .1zM-14.1 2.4a4 4 0 1 1 0 .1zM2.1 2.1a4.6 4.6 0 1 1 0 .1zM-5.1 5.4a4 4 0 1 1 0 .1z", size: 32 }
    spawn: *around
    animation: { <<: *along, color: white }
    physics: *rise

  - name: centre
    image: { path: "M-24-24h.1M24 24h.1M-16-5a13 13 0 1 1 0 .1zM3-3a8 8 0 1 1 0 .1zM-22.5 4a7.5 7.5 0 1 1 0 .1zM-12 9a9 9 0 1 1 0 .1zM2.5 8a7.5 7.5 0 1 1 0 .1z", size: 48 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &mid { duration: 0.5, scale: *swell, color: "#aab0e0" }
    physics: *rise
    merge: { outline: { width: 1, color: "#6a6aa8" } }
  - name: centre-body
    image: { path: "M-24-24h.1M24 24h.1M-15.1-6.7a10.9 10.9 0 1 1 0 .1zM3.6-4a6.7 6.7 0 1 1 0 .1zM-22 3a6.3 6.3 0 1 1 0 .1zM-11.4 7.8a7.6 7.6 0 1 1 0 .1zM3 7a6.3 6.3 0 1 1 0 .1z", size: 48 }
    spawn: *once
    animation: { <<: *mid, color: "#d8dcf8" }
    physics: *rise
  - name: centre-light
    image: { path: "M-24-24h.1M24 24h.1M-14-8.5a8.6 8.6 0 1 1 0 .1zM4.2-5.2a5.3 5.3 0 1 1 0 .1zM-21.4 2a4.9 4.9 0 1 1 0 .1zM-10.6 6.6a5.9 5.9 0 1 1 0 .1zM3.6 6a4.9 4.9 0 1 1 0 .1z", size: 48 }
    spawn: *once
    animation: { <<: *mid, color: white }
    physics: *rise

  # Crumbs of smoke outrun the cloud.
  - name: crumbs
    image: { sprite: disc, size: 5 }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.4, 0.6]
      position: { type: polar, angle: [10deg, 370deg], even: true, distance: 12, speed: [290, 390] }
      scale: { start: [0.5, 1.2], end: 0, easing: InCubic }
    physics: *rise
    merge: { shadow: { width: 1, color: "#aab0e0" } }

  - name: wisps
    image: { file: pixel-puff.png, filter: nearest, snap: true, sheet: { columns: 6, first: 2, mode: life } }
    spawn: { bursts: [{ time: 0.3, count: 4 }] }
    animation:
      duration: [0.25, 0.4]
      position: { type: polar, angle: [-200deg, 20deg], even: true, distance: [28, 32], speed: 20 }

  - name: glints
    image: { path: "M0-5 1.2-1.2 5 0 1.2 1.2 0 5-1.2 1.2-5 0-1.2-1.2z", size: 12, snap: true }
    emitter: { plane: 0.86 }
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation:
      duration: [0.4, 0.5]
      position: { type: polar, angle: [-135deg, 225deg], even: true, distance: 14, speed: [270, 360] }
      scale: { start: [0.7, 1.15], end: 0.4, easing: InQuad }
      color: "#ffec60"
    physics: { drag: 8 }
