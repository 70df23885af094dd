name: slime
description: Thick slime that pours, pools on the floor and throws up drops.
params:
  - { name: flow, value: 1, description: From a dribble to a thick pour. }
  - { name: color, color: "#74e03c", description: The colour of the slime. }
drive: { color: { by: color } }
layers:
  # Soft sprites add up, so neighbours grow necks between them. Layers that `join` make one body.
  - name: pour
    image: { sprite: glow, size: 46, align: velocity, stretch: 0.06 }
    emitter: { y: -110, space: world, shape: { type: box, width: 4, height: 2 } }
    spawn: { rate: 34, prewarm: 3, essential: true }
    animation:
      duration: 2
      position: { type: polar, angle: [88deg, 92deg], speed: [20, 70] }
      scale: { start: 1, end: 0.6, vary: [0.6, 1.5] }
    physics: { gravity: { y: 380 }, collision: { floor: 96, kill: true } }
    merge:
      threshold: 0.4
      ramp: { keys: [{ at: 0, value: "#d2e6dc" }, { at: 0.95, value: white, easing: Step }] }
      outline: { width: 2.5, color: "#1c2a28" }
      shadow: { width: 6, color: "#78b4b4" }
      shine: { width: 2.5, color: "#f0ffd2" }
    drive: { size: &flow { by: flow, start: 0.55, end: 1 } }

  - name: pool
    image: { sprite: glow, width: 90, height: 54 }
    emitter: { space: world, shape: { type: box, width: 6, height: 8 } }
    spawn: { from: { layer: pour, event: death, count: 1 }, prewarm: 3, essential: true }
    animation:
      duration: [1.4, 2.2]
      position: { start_x: 0, end_x: [-110, 110], start_y: -4, end_y: [-6, 20], easing: OutQuad }
      scale: { keys: [{ at: 0, value: 0.6 }, { at: 0.2, value: 1 }, { at: 0.6, value: 0.8 }, { at: 1, value: 0 }] }
    merge: { join: true }
    drive: { size: *flow, speed: *flow }

  - name: drops
    image: { sprite: glow, size: 34, align: velocity, stretch: 0.04 }
    emitter: { space: world }
    spawn: { from: { layer: pour, event: death, count: 1, chance: 0.35 }, prewarm: 3, essential: true }
    animation:
      duration: [0.6, 0.8]
      position: { type: polar, angle: [-140deg, -40deg], speed: [210, 310] }
      scale: { start: 1, end: 0.7, vary: [0.7, 1.2] }
    physics: { gravity: { y: 700 }, collision: { floor: 104, floor_spread: 10, kill: true } }
    merge: { join: true }
    drive: { emission: { by: flow } }

  - name: splats
    image: { sprite: splat, width: 44, height: 16 }
    emitter: { space: world }
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation:
      duration: [0.8, 1.2]
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.15, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuart }] }
    merge: { join: true }

  # It gathers under a ledge, and hangs from it in strings.
  - name: ledge
    image: { sprite: glow, width: 52, height: 60 }
    emitter: { y: -114, vector: { type: polyline, polyline: { points: [{ x: -62, y: -4 }, { x: -10, y: 4 }, { x: 50, y: -4 }] } } }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      loop: true
      duration: [1.5, 2.5]
      scale: [0.75, 1.25]
      scale_y: { keys: [{ at: 0, value: 0.8 }, { at: 0.5, value: 1.1, easing: InOutSine }, { at: 1, value: 0.8, easing: InOutSine }], phase: [0, 1] }
    merge: { join: true }

  - name: strings
    image: { sprite: dot, width: 21, height: 17, align: velocity }
    emitter: { x: -6, y: -110, space: world, shape: { type: line, length: 112 } }
    spawn: { rate: 2, prewarm: 3, essential: true }
    animation:
      duration: 2.4
      position: { type: polar, angle: 90deg, speed: 6 }
      scale: [0.8, 1.2]
    physics: { gravity: { y: 110 }, collision: { floor: 100, kill: true } }
    trail: { enabled: true, mode: particle, image: { sprite: band }, max_point_age: 1.1, max_points: 40, min_point_distance: 3, width: { keys: [{ at: 0, value: 10 }, { at: 0.3, value: 4 }, { at: 0.8, value: 9 }, { at: 1, value: 3 }] }, alpha: 1 }
    merge: { join: true }

  - name: bubbles
    image: { sprite: disc, size: 15 }
    emitter: { y: 96, space: world, shape: { type: ellipse, width: 140, height: 14 } }
    spawn: { rate: 5, prewarm: 1 }
    animation: { duration: [0.6, 1], scale: { start: 0.2, end: [0.6, 1.3], easing: OutCubic } }
    merge: { outline: { width: 1, color: "#1c2a28" }, shadow: { width: 2.5, color: "#78b4b4" }, shine: { width: 1.5, color: "#f0ffd2" } }
    drive: { size: *flow, spread: *flow }
