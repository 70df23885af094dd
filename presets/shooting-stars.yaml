name: shooting-stars
description: A twinkling night sky crossed by meteors.
params:
  - { name: shower, value: 1, max: 4, description: How often a meteor falls. }
layers:
  # The Milky Way is a wide glow, and faint clouds along a line.
  - name: night
    image: { sprite: dot, width: 520, height: 340 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.12, color: "#0a28b4" }

  - name: haze
    image: { sprite: puff, width: 150, height: 96 }
    blend: additive
    emitter: { shape: &way { type: ellipse, width: 350, height: 50, rotation: 20deg } }
    spawn: { bursts: [{ count: 22 }], essential: true }
    animation: { loop: true, rotation: [5deg, 35deg], scale: [0.6, 1.3], alpha: [0.03, 0.065], color: { palette: ["#2846e6", "#6e3cdc", "#2878dc"] } }

  - name: cluster
    image: { sprite: dot, size: 2 }
    blend: additive
    emitter: { shape: { <<: *way, width: 470, height: 80 } }
    spawn: { bursts: [{ count: 200 }] }
    animation: { loop: true, alpha: [0.2, 0.8], color: "#b4c8ff" }

  # A field with an area is a patch of sky. Remove the areas to fill any view.
  - name: dust
    image: { sprite: dot, size: 3 }
    blend: additive
    field: { density: 18, planes: 3, far: 0.6, area: &sky { width: 480, height: 280 } }
    animation: { duration: 3, loop: true, alpha: [0.3, 0.9], color: &heat { min: "#a0beff", max: "#fff0d2" } }

  - name: sky
    image: { sprite: flare, size: 22 }
    blend: additive
    field: { density: 2.2, area: *sky }
    animation:
      duration: [1.5, 4]
      loop: true
      scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0.5, easing: InOutSine }], vary: [0.5, 1.1] }
      color: *heat

  # A meteor fades in late, when its ribbon has grown to a point.
  - name: meteors
    image: { sprite: flare, size: 84 }
    blend: additive
    emitter: { x: 215, y: -110, shape: { type: line, length: 170, rotation: 50deg } }
    spawn: { rate: 2.6, prewarm: 1.5, essential: true }
    animation:
      duration: [1.25, 1.4]
      position: { type: polar, angle: [160deg, 165deg], speed: [290, 350] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 0.75 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.1] }
      alpha: { keys: [{ at: 0.3, value: 0 }, { at: 0.45, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0.3, value: "#3c78ff" }, { at: 0.5, value: white }] }
    physics: { gravity: { y: 100 } }
    trail:
      enabled: true
      mode: particle
      inherit_color: true
      max_points: 32
      min_point_distance: 12
      max_point_age: 0.8
      width: { keys: [{ at: 0, value: 10 }, { at: 0.05, value: 34, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: { start: 1, end: 0, easing: InCubic }
      image: { sprite: band }
      material:
        noise: { type: streaks, size: 90, strength: 0.65 }
        erode: { start: 0, end: 0.4 }
        softness: 0.4
        ramp: { keys: [{ at: 0, value: "#3c28ff" }, { at: 0.35, value: "#50a0ff" }, { at: 0.75, value: white }] }
      color: { keys: [{ at: 0.1, value: white }, { at: 0.35, value: "#96e6ff" }, { at: 0.8, value: "#c864ff" }] }
    drive: { emission: { by: shower } }

  - name: crumbs
    image: { sprite: glow, size: 11 }
    blend: additive
    spawn: { from: { layer: meteors, event: life, count: 45, inherit_velocity: 0.1, inherit_scale: true } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [8, 40] }
      scale: { start: [0.5, 1.2], end: 0 }
      color: "#b4e1ff"
