name: wand-trail
description: A ribbon and a wake of stardust for a cursor, a finger or a fairy. Move it to see them.
render: { bloom: { threshold: 0.5, intensity: 0.6 } }
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # A trail in `emitter` mode follows the entity, and needs no particles at all.
  # Streak noise combs it into fibres, and `erode` frays them as they age.
  - name: ribbon
    spawn: { is_loop: true }
    trail:
      enabled: true
      max_points: 64
      min_point_distance: 8
      max_point_age: 0.8
      width: { keys: [{ at: 0, value: 6 }, { at: 0.3, value: 56, easing: OutSine }, { at: 1, value: 8, easing: InSine }] }
      alpha: 1
      image: { sprite: band }
      material:
        noise: { type: streaks, size: 110, strength: 0.9 }
        erode: { start: 0, end: 0.6, easing: InCubic }
        softness: 0.15
        ramp: { keys: [{ at: 0, value: "#5a32f0" }, { at: 0.2, value: "#c83cf0" }, { at: 0.42, value: "#ff78d2" }, { at: 0.75, value: "#fff0dc" }] }
      color: { keys: [{ at: 0.35, value: white }, { at: 0.9, value: "#78b4ff" }] }

  - name: core
    spawn: { is_loop: true }
    trail:
      enabled: true
      max_points: 48
      min_point_distance: 8
      max_point_age: 0.55
      width: { start: 4.5, end: 0 }
      alpha: 1
      color: { keys: [{ at: 0, value: white }, { at: 0.4, value: "#fff0c8" }, { at: 1, value: "#ff8cd2" }] }

  # Two unseen particles circle the tip, so their threads wind around the ribbon.
  - name: threads
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation:
      loop: true
      duration: 0.7
      alpha: 0
      position: { type: orbit, even: true, radius: 15, angle: { start: 0, end: 360deg } }
    trail:
      enabled: true
      mode: particle
      max_points: 64
      min_point_distance: 8
      max_point_age: 0.65
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1.6 }, { at: 1, value: 0 }] }
      alpha: 1
      color: { keys: [{ at: 0.1, value: "#fff0b4" }, { at: 0.5, value: "#ffc850" }, { at: 1, value: "#ff64c8" }] }

  # `per_distance` is births per pixel moved, and `rate` keeps a trickle going at rest.
  - name: dust
    image: { sprite: dot, size: 3 }
    emitter: { space: world, shape: { type: circle, radius: 8 } }
    spawn: { rate: 24, per_distance: 0.5 }
    animation:
      duration: [0.5, 1.1]
      position: { type: polar, angle: [0, 360deg], speed: [30, 130] }
      scale: { start: [0.5, 1.2], end: 0, easing: InCubic }
      color: { palette: ["#fff0c8", "#ffc850", "#ff8cd7", "#b48cff"] }
    physics: { gravity: { y: 70 }, drag: 2.5 }

  # Stars are thrown clear of the ribbon before they swell, so they do not pile up on it.
  - name: stars
    image: { path: "M0-9Q1-1 7 0Q1 1 0 9Q-1 1-7 0Q-1-1 0-9", size: 21 }
    emitter: { space: world, shape: { type: circle, radius: 8, from_edge: true, outward: true } }
    spawn: { rate: 7, per_distance: 0.05 }
    animation:
      duration: [0.7, 1.1]
      position: { type: polar, angle: 0, speed: [130, 230] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: InOutSine }, { at: 0.55, value: 0.6 }, { at: 0.7, value: 0.8 }, { at: 1, value: 0 }], vary: [0.3, 1.15] }
      color: { palette: ["#ffe178", "#fff5dc", "#ffb4e6"] }
    physics: { gravity: { y: 60 }, drag: 4 }

  - name: halo
    image: { sprite: glow, size: 96 }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.8, color: "#ff6aa0" }

  - name: tip
    image: { sprite: flare, size: 76 }
    spawn: *lasting
    animation: { loop: true, duration: 0.5, scale: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.85, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }] } }
    material: { noise: { strength: 0 }, erode: 0.08, softness: 0.3, ramp: { keys: [{ at: 0, value: "#ff8c50" }, { at: 0.25, value: "#ffd764" }, { at: 0.55, value: white }] } }
