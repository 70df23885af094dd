name: fireball
description: A projectile that faces right, in three elements, and explodes when it is stopped.
params:
  - { name: element, value: 0, max: 2, description: "0 is fire, 1 frost and 2 venom." }
cues: [{ name: shake, start_on: stop, value: 5 }]
drive:
  hue: { by: element, keys: [{ at: 0, value: 0deg }, { at: 0.5, value: 182deg }, { at: 1, value: 75deg }] }
layers:
  - name: light
    depth: -1
    image: { sprite: glow, size: 300 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.08, alpha: 0.4, color: "#ff5a14" }

  - name: tail
    image: { sprite: flame, width: 54, height: 42, align: velocity }
    blend: additive
    emitter: { x: -6, space: world, shape: { type: circle, radius: 7 } }
    spawn: { rate: 90 }
    animation:
      duration: [0.22, 0.4]
      position: { type: polar, angle: [165deg, 195deg], speed: [20, 80] }
      scale: { start: 1, end: 0.25 }
      alpha: { start: 0.8, end: 0 }
      color: { keys: [{ at: 0, value: "#ffaa3c" }, { at: 0.4, value: "#ff5a0f" }, { at: 1, value: "#b41400" }] }

  - name: head
    image: { sprite: smoke, size: 36 }
    blend: additive
    spawn: { bursts: [{ count: 3 }] }
    animation: { loop: true, duration: 0.05, rotation: [0, 360deg], spin: [-500deg, 500deg], color: "#ffb45a" }

  # Each element sheds something of its own.
  - name: embers
    image: { sprite: spark, size: 10 }
    blend: additive
    emitter: &shed { space: world, shape: { type: circle, radius: 14 } }
    spawn: { rate: 36 }
    animation: &drift
      duration: [0.5, 0.9]
      position: { type: polar, angle: [0, 360deg], speed: [10, 50] }
      scale: { start: [0.7, 1.2], end: 0, easing: InQuad }
      color: "#ffc896"
    drive: { emission: { by: element, over: [0, 1], start: 1, end: 0 } }

  - name: flakes
    image: { sprite: snowflake, size: 15 }
    emitter: *shed
    spawn: { rate: 26 }
    animation: *drift
    drive: { emission: { by: element, keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }] } }

  - name: bubbles
    image: { sprite: bubble, size: 15 }
    emitter: *shed
    spawn: { rate: 26 }
    animation: *drift
    drive: { emission: { by: element, over: [1, 2], start: 0, end: 1 } }

  - name: smoke
    image: { sprite: puff, size: 56 }
    spawn: { start_on: stop, bursts: [{ count: 8 }] }
    animation:
      duration: [0.9, 1.5]
      position: { type: polar, angle: [0, 360deg], speed: [30, 170] }
      scale: { start: 0.6, end: 1.6, easing: OutCubic }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.55 }, { at: 1, value: 0 }] }
      color: { start: "#c8501e", end: "#5a5555", easing: OutCubic }
    physics: { drag: 3.5, gravity: { y: -70 }, wind: 1 }

  - name: blast
    image: { sprite: smoke, size: 48 }
    blend: additive
    spawn: { start_on: stop, bursts: [{ count: 24 }] }
    animation:
      duration: [0.3, 0.6]
      position: { type: polar, angle: [0, 360deg], speed: [20, 380] }
      scale: { start: 0.5, end: 1.3, easing: OutCubic }
      rotation: [0, 360deg]
      alpha: { start: 0.65, end: 0, easing: InQuad }
      color: { keys: [{ at: 0, value: "#ffc060" }, { at: 0.25, value: "#ff6419" }, { at: 1, value: "#780f00" }] }
    physics: { drag: 7 }

  - name: sparks
    image: { sprite: streak, width: 8, height: 5, align: velocity, stretch: 0.04 }
    blend: additive
    spawn: { start_on: stop, bursts: [{ count: 22 }] }
    animation:
      duration: [0.3, 0.6]
      position: { type: polar, angle: [0, 360deg], speed: [260, 640] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: { start: "#fff5c8", end: "#ff781e" }
    physics: { drag: 4, collision: { bounce: 0.7 } }

  - name: flash
    image: { sprite: glow, size: 340 }
    blend: additive
    spawn: { start_on: stop, bursts: [{ count: 1 }] }
    animation: { duration: 0.3, alpha: { start: 0.8, end: 0, easing: OutQuad }, color: "#ff8c3c" }
