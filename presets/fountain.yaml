name: fountain
description: A jet of water that fans out, falls back and ripples the pool.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
layers:
  - name: pool
    image: { sprite: dot, width: 330, height: 76 }
    emitter: { y: 2 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }
    material:
      noise: { size: 160, strength: 0.3, scroll: { y: 0.2 } }
      erode: 0.15
      ramp: { keys: [{ at: 0, value: "#1257b4" }, { at: 0.4, value: "#1c7ade", easing: Step }, { at: 0.8, value: "#35a5f5", easing: Step }] }

  - name: ripples
    spawn: { from: { layer: spray, event: collision, count: 1, chance: 0.3 } }
    animation: { duration: 0.6, color: "#bdf0ff" }
    arc: { radius: { start: 3, end: [16, 28], easing: OutQuad }, width: { start: 7, end: 0 }, aspect: 0.28 }

  # Each arch is a ribbon behind a drop. `even` keeps the fan regular.
  - name: spray
    image: { sprite: dot, size: 9, align: velocity, stretch: 0.04 }
    emitter: { y: -6 }
    spawn: { bursts: [{ count: 6 }], duration: 0.08, is_loop: true, prewarm: 2, essential: true }
    animation:
      duration: 2
      position: { type: polar, angle: [-102deg, -78deg], even: true, speed: [390, 397] }
      scale: { start: 1, end: 0.7, vary: [0.7, 1.2] }
      color: { min: "#6fd0ff", max: "#d8f6ff" }
    physics: { gravity: { y: 600 }, wind: 0.15, collision: { floor: 2, floor_spread: 10, kill: true } }
    trail: { enabled: true, mode: particle, max_point_age: 0.16, min_point_distance: 3, width: { start: 10, end: 6 }, alpha: 1, color: "#4fc0fc", image: { sprite: band } }
    merge:
      threshold: 0.45
      outline: { width: 1.2, color: "#1257b4" }
      shadow: { width: 2, color: "#a0c8f0" }
      shine: { width: 1.5 }
    drive: &push { speed: &pressure { by: pressure, start: 0.5, end: 1 }, lifetime: *pressure }

  # A launch at speed v under gravity g peaks at v² ÷ 2g: about 180 px here.
  - name: jet
    image: { sprite: dot, size: 15, align: velocity, stretch: 0.05 }
    emitter: { y: -8 }
    spawn: { rate: 60, prewarm: 2, essential: true }
    animation:
      duration: [0.95, 1.25]
      position: { type: polar, angle: [-93deg, -87deg], speed: [440, 470] }
      scale: { keys: [{ at: 0.6, value: 1 }, { at: 1, value: 0.2 }], vary: [0.7, 1.2] }
      color: { start: "#6fd0ff", end: white, easing: OutQuad }
    physics: { gravity: { y: 600 }, wind: 0.15 }
    merge: { threshold: 0.45, outline: { width: 1.2, color: "#2389e8" }, shadow: { width: 3, color: "#a0d8ff" }, shine: { width: 1.5 } }
    drive: *push

  - name: foam
    image: { sprite: cloud, size: 20 }
    spawn: { rate: 44, prewarm: 1, essential: true }
    animation:
      duration: [0.4, 0.6]
      position: { type: polar, angle: [-190deg, 10deg], speed: [50, 140] }
      scale: { start: [0.8, 1.2], end: 0, easing: InQuad }
    physics: { drag: 3, gravity: { y: 60 } }
    merge: { join: true }

  - name: splashes
    image: { sprite: drop, size: 8, align: velocity }
    spawn: { from: { layer: spray, event: collision, count: 1 } }
    animation:
      duration: [0.25, 0.35]
      position: { type: polar, angle: [-130deg, -50deg], speed: [70, 130] }
      scale: { start: 1.2, end: 0, easing: InCubic }
    physics: { gravity: { y: 600 } }

  - name: droplets
    image: { sprite: drop, size: 6, align: velocity, stretch: 0.012 }
    spawn: { from: { layer: jet, event: life, count: 0.8, inherit_velocity: 0.4 } }
    animation:
      duration: [0.5, 0.8]
      position: { type: polar, angle: [-170deg, -10deg], speed: [60, 120] }
      scale: { start: [0.7, 1.3], end: 0, easing: InCubic }
      color: "#d8f6ff"
    physics: { gravity: { y: 400 }, wind: 0.4 }
    drive: *push
