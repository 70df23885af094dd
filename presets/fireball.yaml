name: fireball
description: A burning projectile that faces right and sheds flames and embers behind it.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: halo
    image: { sprite: glow, width: 210, height: 160, pivot: { x: 0.6, y: 0.5 } }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.5, color: "#ff500a" }

  # World space leaves these behind when the game moves the entity, so the tail bends with its flight.
  # Each is a tapered beam with a wave running along it.
  - name: smoke
    emitter: { x: -20, space: world, vector: { polyline: { points: [{ x: 0, y: -19 }, { x: 0, y: 19 }] } } }
    spawn: { rate: 16, prewarm: 0.6 }
    beam: &lick
      to: { x: -84, y: 0 }
      width: 20
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: OutSine }, { at: 1, value: 0, easing: [0.35, 0, 0.5, 0.75] }] }
      wave: { amount: 5, length: 80, speed: 60 }
      loose: true
    animation: &shed
      duration: [0.4, 0.54]
      position: { type: polar, angle: [177deg, 183deg], speed: [220, 260] }
      scale: { start: 1, end: 0.5, easing: InQuad }
      scale_y: { start: 1, end: 0, easing: InCubic }
      color: "#8c1e26"
    physics: { wind: 1 }
  - name: tail
    emitter: { space: world, vector: { polyline: { points: [{ x: 0, y: -21 }, { x: 0, y: 21 }] } } }
    spawn: { rate: 32, prewarm: 0.6, essential: true }
    beam: *lick
    animation: { <<: *shed, duration: [0.34, 0.48], color: "#e6381a" }

  # The head stays in local space, so it keeps up. Its bands share a frame, and noise ripples each.
  - &band
    name: rim
    image: { path: "M33 0C33 19 18 33-2 33C-20 33-32 28-54 37C-48 28-38 27-38 23C-38 18-56 26-72 22L-108 2L-78-22C-62-28-46-18-44-23C-43-28-56-28-66-38C-42-30-26-34-2-33C18-32 33-19 33 0ZM-110 -42h.1M34 42h.1", size: 144, pivot: { x: 0.764, y: 0.5 } }
    spawn: *once
    animation: { loop: true, color: "#e6381a" }
    material: { noise: { size: 360, scroll: { x: -0.8 } }, warp: 2 }
  - name: tongues
    emitter: { x: 4, space: world, vector: { polyline: { points: [{ x: 0, y: -15 }, { x: 0, y: 15 }] } } }
    spawn: { rate: 16, prewarm: 0.6, essential: true }
    beam: { <<: *lick, width: 13, to: { x: -72, y: 0 } }
    animation: { <<: *shed, duration: [0.3, 0.4], color: "#ff8a14" }
  - <<: *band
    name: blaze
    image: { path: "M32 0C32 17 18 30 0 30C-14 30-24 25-38 28C-32 23-26 22-27 18C-29 12-48 20-70 13C-58 12-52 8-56 4L-90-4C-72-9-58-4-54-8C-52-12-60-15-68-16C-50-21-34-11-30-17C-28-22-36-25-42-28C-26-26-16-30 0-30C18-30 32-17 32 0ZM-110 -42h.1M34 42h.1", size: 144, pivot: { x: 0.764, y: 0.5 } }
    animation: { loop: true, color: "#ff8a14" }
  - <<: *band
    name: head
    image: { path: "M31 0C31 15 19 26 3 26C-8 26-14 22-24 22C-18 19-13 16-16 12C-20 7-34 13-50 8C-40 7-34 4-35 1C-37-3-50 0-62-4C-46-10-24-2-18-10C-15-15-21-19-28-22C-16-22-10-26 3-26C19-26 31-15 31 0ZM-110 -42h.1M34 42h.1", size: 144, pivot: { x: 0.764, y: 0.5 } }
    animation: { loop: true, color: "#ffd232" }
  - <<: *band
    name: core
    image: { path: "M29 0C29 12 20 21 8 21C2 21-3 19-8 17C0 16 2 10-3 7C-9 3-18 6-32 0C-18 1-8-1-4-6C-1-11-4-15-11-17C-4-18 0-21 8-21C20-21 29-12 29 0ZM-110 -42h.1M34 42h.1", size: 144, pivot: { x: 0.764, y: 0.5 } }
    animation: { loop: true, color: "#fffbe6" }

  - name: embers
    image: { path: "M0 0 7 -2 10 0 7 2z", width: 5, height: 2.6, align: velocity, stretch: 0.025 }
    emitter: { x: -30, space: world, shape: { type: circle, radius: 32, from_edge: true } }
    spawn: { rate: 28, prewarm: 0.6 }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: [164deg, 196deg], speed: [160, 260] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
      color: { start: "#ffd232", end: "#ff8a14" }
