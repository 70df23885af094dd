name: ground-slam
description: A heavy landing that sends a ring of dust along the ground and throws up rocks.
layers:
  # `multiply` darkens whatever the game has drawn beneath.
  - name: crater
    image: { sprite: smoke, width: 170, height: 44 }
    blend: multiply
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 1.6
      alpha: { start: 1, end: 0, easing: InCubic }
      color: "#46372d"

  # A round sprite squashed to a quarter of its height lies flat on the ground.
  - name: wave
    image: { sprite: ring, width: 380, height: 96 }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 2, every: 0.09 }] }
    animation:
      duration: 0.45
      scale: { start: 0.1, end: 1, easing: OutCubic }
      alpha: { start: 1, end: 0 }
      color: "#ffb464"

  # An orbit that does not turn, with a growing radius, spreads the dust in a flat ring.
  - name: dust
    image: { sprite: smoke, size: 50 }
    spawn: { bursts: [{ count: 60 }] }
    animation:
      duration: [0.8, 1.3]
      position: { type: orbit, aspect: 0.24, angle: [0, 360deg], radius: { start: 16, end: [120, 155], easing: OutQuart } }
      scale: { start: 0.4, end: [1, 1.5], easing: OutCubic }
      rotation: [0, 360deg]
      spin: [-70deg, 70deg]
      alpha: { start: 0.75, end: 0 }
      color: { min: "#8c735a", max: "#c8af8c" }
    physics: { gravity: { y: -35 } }

  - name: rocks
    image: { sprite: shard, width: 17, height: 22 }
    emitter: { y: -4, shape: { type: line, length: 70 } }
    spawn: { bursts: [{ count: 18 }] }
    animation:
      duration: [1.3, 1.7]
      position: { type: polar, angle: [-118deg, -62deg], speed: [200, 480] }
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.4, 1.3] }
      rotation: [0, 360deg]
      spin: [-500deg, 500deg]
      color: { min: "#7d6955", max: "#b9a58c" }
    physics: { gravity: { y: 1100 }, collision: { floor: 4, bounce: 0.3, friction: 0.5 } }

  - name: spikes
    image: { sprite: streak, width: 30, height: 9, align: velocity, stretch: 0.06 }
    blend: additive
    emitter: { shape: { type: circle, radius: 34, from_edge: true, start_angle: 200deg, end_angle: 340deg, outward: true } }
    spawn: { bursts: [{ count: 12 }] }
    animation:
      duration: [0.15, 0.3]
      position: { type: polar, angle: 0, speed: [500, 900] }
      scale_y: { start: 1, end: 0 }
      color: "#ffe1b4"
    physics: { drag: 7 }
