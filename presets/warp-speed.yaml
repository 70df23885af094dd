name: warp-speed
description: A tunnel of streaming starlight as a ship jumps to light speed.
params:
  - { name: warp, value: 1, description: From cruising to light speed. }
layers:
  - name: tunnel
    image: { sprite: dot, width: 1060, height: 780 }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.36, color: "#1428c8" }
    drive: &warping { alpha: { by: warp } }

  # Streak noise combs each long sprite into many rays: the tunnel's wall.
  - name: shafts
    image: { sprite: dot, width: 480, height: 100, align: velocity, pivot: { x: 0.55, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: box, width: 600, height: 420, from_edge: true, outward: true } }
    spawn: { rate: 220, prewarm: 1, essential: true }
    animation:
      duration: 0.5
      position: { type: polar, angle: 0, speed: [150, 300] }
      scale_y: { start: 0.4, end: 1.2 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.4 }, { at: 1, value: 0 }] }
      color: { palette: ["#1e5aff", "#1446ff", "#5a32ff", "#148cff"] }
    material: { noise: { type: streaks, size: 240, scroll: { x: 3 } }, erode: 0.15, softness: 1 }
    drive: *warping

  # `stretch` draws each star out by its speed, so at cruising speed they shrink to dashes.
  - name: far-stars
    image: { sprite: streak, width: 4, height: 4.5, align: velocity, stretch: 0.15 }
    blend: additive
    emitter: { shape: { type: circle, radius: [20, 130], outward: true } }
    spawn: { rate: 520, prewarm: 1 }
    animation: &star
      duration: [0.4, 0.6]
      position: { type: polar, angle: 0, speed: [90, 320] }
      scale_y: { start: 0.4, end: [0.8, 1.6] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: ["#8cc8ff", "#50d2ff", "#b4a0ff"] }
    drive: &cruising
      emission: { by: warp, start: 0.12, end: 1 }
      lifetime: { by: warp, start: 3, end: 1 }
      speed: { by: warp, start: 0.15, end: 1 }

  # Near stars are longer and thicker, and start all over a box so that they reach its corners.
  - name: stars
    image: { sprite: streak, width: 5, height: 13, align: velocity, stretch: 0.24, pivot: { x: 0.5, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: box, width: 780, height: 560, outward: true } }
    spawn: { rate: 1300, prewarm: 1, essential: true }
    animation: { <<: *star, duration: [0.22, 0.3], position: { type: polar, angle: 0, speed: [520, 820] }, color: { palette: [white, "#aad7ff", "#6eb4ff", "#50d2ff"] } }
    drive: *cruising

  - name: core
    image: { sprite: glow, size: 300 }
    blend: additive
    spawn: *lasting
    animation: { loop: true, duration: 0.16, scale: { start: 1, end: 0.96 }, color: "#a0e0ff" }
    drive: *warping
