name: homing-missiles
description: A salvo that curves to the target on smoke trails and bursts there.
# The game can move the target with SetTarget, even while the missiles are in flight.
target: { x: 280, y: 0 }
layers:
  # An attractor path is a curve from the birth point to the target, bent by the control point.
  - name: missiles
    image: { sprite: shard, width: 22, height: 13, align: velocity }
    emitter: { space: world }
    # `notify` reports each death in World.Events, so the game can deal damage on arrival.
    spawn: { bursts: [{ count: 1, cycles: 7, every: 0.09 }], notify: [death] }
    animation:
      duration: [0.7, 0.9]
      position: { type: attractor, control_x: [-40, 110], control_y: [-230, 230], easing: InSine }
      color: "#f0f5ff"
    trail:
      enabled: true
      mode: particle
      max_points: 48
      max_point_age: 0.6
      width: { start: 5, end: 22 }
      image: { sprite: streak }
      alpha: { start: 0.9, end: 0 }
      color: { keys: [{ at: 0, value: "#ffb43c" }, { at: 0.3, value: "#c8c8d2" }, { at: 1, value: "#82879b" }] }

  - name: exhaust
    image: { sprite: flame, width: 34, height: 16, align: velocity, pivot: { x: 0, y: 0.5 } }
    blend: additive
    spawn: { from: { layer: missiles, event: life, count: 60, inherit_velocity: 0.8 } }
    animation:
      duration: 0.06
      rotation: 180deg
      alpha: { start: 0.8, end: 0 }
      color: "#ff8c28"
    physics: { wind: 1 }

  - name: blasts
    image: { sprite: smoke, size: 44 }
    blend: additive
    spawn: { from: { layer: missiles, event: death, count: 7 } }
    animation:
      duration: [0.25, 0.5]
      position: { type: polar, angle: [0, 360deg], speed: [50, 260] }
      scale: { start: 0.4, end: 1.2, easing: OutCubic }
      rotation: [0, 360deg]
      alpha: { start: 0.8, end: 0 }
      color: { start: "#ffb450", end: "#c82800" }
    physics: { drag: 6 }

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { from: { layer: missiles, event: death, count: 8 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [0, 360deg], speed: [200, 450] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffdc8c"
    physics: { drag: 5 }
