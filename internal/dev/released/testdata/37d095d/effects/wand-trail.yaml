name: wand-trail
description: A ribbon and a wake of stardust for a cursor, a finger or a fairy. Move it to see them.
layers:
  # A trail in `emitter` mode follows the entity, and needs no particles at all.
  - name: ribbon
    blend: additive
    spawn: { is_loop: true }
    trail:
      enabled: true
      max_points: 64
      min_point_distance: 4
      max_point_age: 0.7
      width: { start: 32, end: 14 }
      alpha: 0.8
      image: { sprite: streak }
      color: { keys: [{ at: 0, value: "#fff0b4" }, { at: 0.4, value: "#ff64c8" }, { at: 1, value: "#5a50ff" }] }

  # `per_distance` is births per pixel moved, and `rate` keeps a trickle going at rest.
  - name: stars
    image: { sprite: star, size: 14 }
    blend: additive
    emitter: { space: world, shape: { type: circle, radius: 6 } }
    spawn: { rate: 12, per_distance: 0.06 }
    animation:
      duration: [0.7, 1.2]
      position: { type: polar, angle: [0, 360deg], speed: [30, 90] }
      scale: { start: [0.5, 1.2], end: 0, easing: InQuad }
      spin: [-250deg, 250deg]
      color: { palette: ["#ffe178", "#ff8cd7", "#8cd7ff"] }
    physics: { gravity: { y: 90 }, drag: 1, inherit_velocity: 0.1 }

  - name: dust
    image: { sprite: flare, size: 12 }
    blend: additive
    emitter: { space: world, shape: { type: circle, radius: 10 } }
    spawn: { rate: 24, per_distance: 0.16 }
    animation:
      duration: [0.6, 1.3]
      position: { type: polar, angle: [0, 360deg], speed: [5, 35] }
      scale: { start: 1, end: 0, easing: InQuad }
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.3 }, { at: 1, value: 1 }], repeat: [2, 5] }
      color: "#ffebd2"
    physics: { gravity: { y: 60 } }

  - name: tip
    image: { sprite: flare, size: 56 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, spin: 90deg, color: "#fff5d2" }
