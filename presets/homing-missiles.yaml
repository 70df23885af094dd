name: homing-missiles
description: A salvo that curves to the target on smoke trails and explodes there.
# The game can move the target with SetTarget, even while the missiles are in flight.
target: { x: 280, y: 0 }
cues:
  - { name: launch }
layers:
  - name: smoke
    image: { sprite: puff, size: 15 }
    spawn: { from: { layer: missiles, event: life, count: 110 } }
    animation:
      duration: [0.4, 0.75]
      position: { type: polar, angle: [0, 360deg], speed: [0, 14] }
      scale: { start: 0.3, end: [1, 1.7], easing: OutQuad }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 0.7 }, { at: 1, value: 0 }] }
      color: { start: "#f0ece6", end: "#8c90a0" }
    physics: { wind: 1 }

  - name: exhaust
    image: { sprite: flame, width: 36, height: 16, align: velocity, pivot: { x: 0, y: 0.5 } }
    blend: additive
    spawn: { from: { layer: missiles, event: life, count: 60, inherit_velocity: 0.9 }, essential: true }
    animation: { duration: 0.05, rotation: 180deg, alpha: { start: 1, end: 0 }, color: "#ff9a32" }

  # An attractor path is a curve from the birth point to the target, bent by the control point.
  - name: missiles
    image: { path: "M0 -8L5 -8 10 -3.5 25 -3.5Q32 -3 36 0Q32 3 25 3.5L10 3.5 5 8 0 8 3 3 3 -3Z", size: 30, align: velocity }
    emitter: { space: world }
    # `notify` reports each death in World.Events, so the game can deal damage on arrival.
    spawn: { bursts: [{ count: 1, cycles: 7, every: 0.09 }], notify: [death], essential: true }
    animation:
      duration: [0.7, 0.9]
      position: { type: attractor, control_x: [-40, 110], control_y: [-230, 230], easing: InSine }
      color: "#e6ecf8"
    trail:
      enabled: true
      mode: particle
      max_points: 48
      max_point_age: 0.45
      width: { start: 4, end: 8 }
      image: { sprite: band }
      alpha: { start: 1, end: 0 }
      color: { keys: [{ at: 0, value: "#fff0b4" }, { at: 0.15, value: "#ff9632" }, { at: 0.35, value: "#e6e6eb" }] }

  # Each death plays a whole other file, at half its size.
  - name: blasts
    use: explosion.yaml
    scale: 0.45
    spawn: { from: { layer: missiles, event: death } }
    drive: { emission: 0.5 }

  - name: sparks
    image: { sprite: streak, width: 6, height: 3, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { from: { layer: missiles, event: death, count: 6, inherit_velocity: 0.3 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [0, 360deg], speed: [200, 450] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffdc8c"
    physics: { drag: 5 }
