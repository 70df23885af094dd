name: grinder-sparks
description: A shower of white-hot sparks from cut metal, bouncing along the floor.
render: { bloom: { threshold: 0.15, intensity: 1.5, passes: 5 } }
params:
  - { name: intensity, value: 1, description: How hard the blade bites. }
drive: { emission: { by: intensity } }
layers:
  # Each hit lights its own spot of floor.
  - name: floor-light
    image: { sprite: glow, width: 20, height: 6 }
    blend: additive
    spawn: { from: { layer: sparks, event: collision, count: 1 } }
    animation: { duration: 0.25, alpha: { start: 0.5, end: 0 }, color: "#ff781e" }

  # With the pivot at its tail, a streak starts at the contact.
  - name: jet
    image: { sprite: streak, width: 4, height: 1.3, align: velocity, stretch: 0.06, pivot: { x: 0.1, y: 0.5 } }
    blend: additive
    emitter: { space: world }
    spawn: { rate: 340, prewarm: 1 }
    animation:
      duration: [0.08, 0.36]
      position: { type: polar, angle: [-10deg, 36deg], speed: [280, 700] }
      alpha: { start: 1, end: 0, easing: InCubic }
      # Metal cools from white through yellow and orange to red.
      color: &cool { keys: [{ at: 0, value: "#ffdc96" }, { at: 0.3, value: "#ffb43c" }, { at: 0.7, value: "#ff9628" }, { at: 1, value: "#ff460a" }] }
    physics: { gravity: { y: 700 }, drag: 2, collision: { floor: 80, floor_spread: 9, kill: true } }

  # These also bounce off any rectangles, circles and segments given to World.SetColliders.
  - name: sparks
    image: { sprite: glow, width: 8, height: 3.5, align: velocity }
    blend: additive
    emitter: { space: world }
    spawn: { rate: 42, prewarm: 1, essential: true }
    animation:
      duration: [0.5, 1.05]
      position: { type: polar, angle: [-14deg, 38deg], speed: [200, 500] }
      alpha: { start: 1, end: 0, easing: InQuart }
      color: *cool
    physics: { gravity: { y: 800 }, drag: [1.5, 2.2], collision: { floor: 80, floor_spread: 9, bounce: 0.62, friction: 0 } }
    trail:
      enabled: true
      mode: particle
      inherit_color: true
      max_point_age: 0.24
      max_points: 16
      min_point_distance: 8
      width: { start: 1, end: 0.2 }
      color: { start: white, end: "#ff5014" }

  - name: chips
    image: { sprite: dot, size: 1.5, align: velocity, stretch: 0.008 }
    blend: additive
    spawn: { from: { layer: sparks, event: collision, count: [2, 3], inherit_velocity: 0.2 } }
    animation:
      duration: [0.15, 0.32]
      position: { type: polar, angle: [-135deg, -35deg], speed: [80, 180] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: *cool
    physics: { gravity: { y: 700 } }

  # A few sparks burst in mid-air, as those of steel do.
  - name: splinters
    image: { sprite: streak, width: 2, height: 1.1, align: velocity, stretch: 0.035 }
    blend: additive
    spawn: { from: { layer: jet, event: death, count: [4, 6], chance: 0.1, inherit_velocity: 0.4 } }
    animation:
      duration: [0.1, 0.22]
      position: { type: polar, angle: [0, 360deg], speed: [40, 130] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: *cool
    physics: { collision: { floor: 86, bounce: 0.5 } }

  - name: spit
    image: { sprite: streak, width: 2, height: 1.2, align: velocity, stretch: 0.05, pivot: { x: 0, y: 0.5 } }
    blend: additive
    spawn: { rate: 140 }
    animation:
      duration: [0.05, 0.2]
      position: { type: polar, angle: [-90deg, 130deg], speed: [60, 240] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: *cool
    physics: { gravity: { y: 700 } }

  - name: contact
    image: { sprite: glow, width: 24, height: 11, align: velocity, pivot: { x: 0.4, y: 0.5 } }
    blend: additive
    spawn: { rate: 60, essential: true }
    animation:
      duration: 0.08
      position: { type: polar, angle: [5deg, 30deg], speed: [10, 90] }
      scale: { start: [0.7, 1.3], end: 0.4 }
      color: { start: "#ffd28c", end: "#ff5a0a" }
