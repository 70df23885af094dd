name: explosion
description: A billowing fireball with a flash, a shock wave, burning fragments and rising smoke.
params:
  - { name: power, description: "How far it throws, from a grenade to a fuel tank.", value: 1, min: 0.3, max: 2 }
cues:
  - { name: boom }
  - { name: shake, value: 8 }
drive:
  speed: { by: power }
  size: { by: power }
layers:
  # Each layer has its own pace: the flash is gone in 0.2 s, the smoke lingers for two seconds.
  - name: pressure
    image: { sprite: ring, size: 300 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.35, scale: { start: 0.2, end: 1, easing: OutCubic } }
    distort: { start: 12, end: 0 }

  - name: light
    image: { sprite: glow, size: 340 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.7, alpha: { start: 0.8, end: 0, easing: OutQuad }, color: "#ff5a14" }

  - name: ring
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.2, color: { start: "#fff0c0", end: "#ff8c32" } }
    arc: { radius: { start: 30, end: 155, easing: OutCubic }, width: { start: 18, end: 0, easing: OutQuad } }
    material: { noise: { type: streaks, size: 260 }, erode: { start: 0, end: 0.9 } }

  - name: smoke
    image: { sprite: puff, size: 78 }
    spawn: { bursts: [{ time: 0.04, count: 30 }] }
    animation:
      duration: [1.2, 1.9]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 8, speed: [60, 620] }
      scale: { start: 0.6, end: [1.3, 1.8], easing: OutQuart }
      rotation: [0, 360deg]
      spin: [-30deg, 30deg]
      alpha: { keys: [{ at: 0, value: 0.4 }, { at: 0.05, value: 1 }, { at: 0.4, value: 0.9 }, { at: 1, value: 0 }] }
      color:
        keys:
          - { at: 0, value: "#e0501a" }
          - { at: 0.14, value: { min: "#3a2420", max: "#70402c" } }
          - { at: 1, value: { min: "#45434a", max: "#7d7a82" } }
    material: { noise: { size: 90, strength: 0.45 }, erode: { start: 0.08, end: 0.55 }, softness: 0.4, ramp: { start: "#909090", end: white } }
    physics: { gravity: { y: -190 }, drag: 6, wind: 1 }

  - name: debris
    image: { sprite: rock, size: 10 }
    spawn: { bursts: [{ count: 11 }] }
    animation:
      duration: [1.1, 1.7]
      position: { type: polar, angle: [-185deg, 5deg], distance: 20, speed: [420, 920] }
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.2] }
      rotation: [0, 360deg]
      spin: [-700deg, 700deg]
      color: { keys: [{ at: 0.1, value: "#ffe080" }, { at: 0.3, value: "#ff9030" }, { at: 0.6, value: "#6e5a50" }] }
    physics: { gravity: { y: 600 }, drag: 4, collision: { floor: 80, bounce: 0.35, friction: 0.5 } }

  # Each fragment trails fire, less and less of it, which gives the blast its arms.
  - name: arms
    image: { sprite: puff, size: 32 }
    spawn: { from: { layer: debris, event: life, count: 80 } }
    animation:
      duration: [0.25, 0.45]
      rotation: [0, 360deg]
      position: { type: polar, angle: [0, 360deg], speed: [0, 40] }
      scale: { start: [0.35, 0.6], end: [0.9, 1.4], easing: OutQuad }
      alpha: { start: 1, end: 0, easing: InCubic }
      color: { keys: [{ at: 0, value: "#ffe680" }, { at: 0.12, value: "#ff9a1e" }, { at: 0.3, value: "#d23c0a" }, { at: 0.6, value: "#46302a" }] }
    drive:
      emission: { by: time, over: [0.2, 0.5], start: 1, end: 0 }
      size: { by: time, over: [0.05, 0.35], start: 1.1, end: 0.3, at_birth: true }

  # A ramp colours each puff from its red edge to its hot core. As erosion eats in, the core cools.
  - name: fireball
    image: { sprite: puff, size: 80 }
    spawn: { bursts: [{ count: 16 }], essential: true }
    animation:
      duration: [0.45, 0.75]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 10, speed: [120, 520] }
      scale: { start: 0.45, end: [0.9, 1.3], easing: OutQuart }
      rotation: [0, 360deg]
      spin: [-70deg, 70deg]
      color: { keys: [{ at: 0.2, value: white }, { at: 0.6, value: "#ff9060" }, { at: 1, value: "#702818" }] }
    material:
      noise: { size: 70, strength: 0.5, scroll: { y: 0.3 } }
      warp: 4
      erode: { start: 0.04, end: 0.9, easing: InQuad }
      softness: 0.14
      ramp: { keys: [{ at: 0, value: "#7a1608" }, { at: 0.2, value: "#e03c0a" }, { at: 0.45, value: "#ff8a14" }, { at: 0.7, value: "#ffd040" }, { at: 0.95, value: "#fff8d0" }] }
    physics: { gravity: { y: -160 }, drag: 8 }

  - name: core
    image: { sprite: puff, size: 84 }
    blend: additive
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.35, 0.5]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [80, 200] }
      scale: { start: 0.6, end: 1.1, easing: OutCubic }
      rotation: [0, 360deg]
      alpha: { start: 0.8, end: 0, easing: InSine }
      color: { start: "#fff0b0", end: "#ff7014" }
    physics: { drag: 8 }

  - name: sparks
    image: { sprite: streak, width: 8, height: 4, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { bursts: [{ count: 40 }] }
    animation:
      duration: [0.3, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [400, 900] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: { start: "#fff5c8", end: "#ff781e" }
    physics: { gravity: { y: 300 }, drag: 5 }

  - name: flash
    image: { sprite: flare, size: 300 }
    blend: additive
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation:
      duration: 0.13
      rotation: [0, 90deg]
      scale: { start: 1, end: 0.3, easing: InQuad }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: "#ffd896"
