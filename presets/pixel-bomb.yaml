name: pixel-bomb
description: The explosion as chunky pixel art, in sixteen colours at fifteen frames a second.
cues:
  - { name: shake, time: 0, value: 6 }
render:
  pixel:
    size: 4
    fps: 15
    palette: ["#ffffff", "#fff2b4", "#ffd264", "#ffa23c", "#f5742a", "#d24a24", "#a0321e", "#6e241e",
              "#22182a", "#342834", "#4e3c48", "#5c5062", "#6e6478", "#968ea0", "#c0bac8", "#8c3c38"]
    outline: "#22182a"
layers:
  # Pixel art has no fades, so the smoke is a shaded body that shrinks away.
  - name: smoke
    image: { sprite: disc, size: 40 }
    emitter: { shape: { type: circle, radius: 22, outward: true } }
    spawn: { bursts: [{ time: 0.05, count: 26 }], essential: true }
    animation:
      duration: [0.9, 1.6]
      position: { type: polar, angle: [-20deg, 20deg], speed: [40, 290] }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 1.2, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }], vary: [0.7, 1.3] }
      color: { keys: [{ at: 0, value: "#f5742a" }, { at: 0.15, value: "#a0321e" }, { at: 0.3, value: "#4e3c48" }, { at: 0.6, value: "#6e6478" }, { at: 1, value: "#968ea0" }] }
    physics: { gravity: { y: -130 }, drag: 3.5, wind: 1 }
    merge: { shadow: { width: 12, color: "#a8a0a8" } }

  - name: debris
    image: { sprite: shard, size: 13 }
    spawn: { bursts: [{ count: 12 }] }
    animation:
      duration: [1.4, 2]
      position: { type: polar, angle: [-160deg, -20deg], speed: [180, 400] }
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.3] }
      rotation: [0, 360deg]
      spin: [-700deg, 700deg]
      color: { start: "#ffb060", end: "#6e625a", easing: OutCubic }
    physics: { gravity: { y: 800 }, drag: 1, collision: { floor: 80, bounce: 0.35, friction: 0.5 } }

  # Motion starts fast and slows hard: with drag, a puff travels speed ÷ drag pixels in all.
  - name: fireball
    image: { sprite: smoke, size: 58 }
    blend: additive
    emitter: { shape: { type: circle, radius: 12, outward: true } }
    spawn: { bursts: [{ count: 42 }] }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [-20deg, 20deg], speed: [10, 460] }
      scale: { start: 0.5, end: [1, 1.5], easing: OutCubic }
      rotation: [0, 360deg]
      spin: [-90deg, 90deg]
      alpha: { start: 0.55, end: 0, easing: InQuad }
      color: { keys: [{ at: 0, value: "#ffd070" }, { at: 0.25, value: "#ff6419" }, { at: 1, value: "#780f00" }] }
    physics: { gravity: { y: -100 }, drag: 6 }

  - name: sparks
    image: { sprite: streak, width: 10, height: 6, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { bursts: [{ count: 36 }] }
    animation:
      duration: [0.3, 0.75]
      position: { type: polar, angle: [0, 360deg], speed: [400, 900] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: { start: "#fff5c8", end: "#ff781e" }
    physics: { gravity: { y: 300 }, drag: 4 }

  - name: ring
    image: { sprite: ring, size: 330 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.28
      scale: { start: 0.1, end: 1, easing: OutCubic }
      alpha: { start: 0.9, end: 0 }
      color: "#ff9650"

  - name: flash
    image: { sprite: glow, size: 320 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.2
      alpha: { start: 1, end: 0, easing: OutQuad }
      color: "#ffc878"
