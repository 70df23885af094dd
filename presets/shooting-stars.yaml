name: shooting-stars
description: A twinkling night sky crossed by meteors.
params:
  - { name: shower, value: 1, max: 4, description: How often a meteor falls. }
layers:
  # A field with an area is a patch of sky. Remove the areas to fill any view.
  - name: haze
    image: { sprite: puff, size: 260 }
    blend: additive
    field: { density: 1.4, area: { width: 340, height: 150 } }
    spawn: { essential: true }
    animation: { duration: 9, loop: true, rotation: [0, 360deg], alpha: [0.08, 0.16], color: { palette: ["#2a35a0", "#4a2a9a", "#1a4a9a"] } }

  - name: dust
    image: { sprite: dot, size: 3 }
    blend: additive
    field: { density: 26, planes: 3, far: 0.6, area: &sky { width: 480, height: 280 } }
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

  # A ribbon outlives its particle, so the tail lingers after the head burns out.
  - name: meteors
    image: { sprite: flare, size: 60 }
    blend: additive
    emitter: { x: 150, y: -100, shape: { type: line, length: 230, rotation: 20deg } }
    spawn: { rate: 2.6, prewarm: 1, essential: true }
    animation:
      duration: [0.8, 1]
      position: { type: polar, angle: [146deg, 150deg], speed: [290, 360] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 0.8 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.1] }
      alpha: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }
    trail:
      enabled: true
      mode: particle
      inherit_color: true
      max_points: 24
      min_point_distance: 12
      max_point_age: 0.6
      width: { keys: [{ at: 0, value: 8 }, { at: 0.05, value: 20 }, { at: 1, value: 2 }] }
      image: { sprite: band }
      color: { keys: [{ at: 0, value: white }, { at: 0.25, value: "#6cd0ff" }, { at: 1, value: "#6a40ff" }] }
    drive: { emission: { by: shower } }

  - name: crumbs
    image: { sprite: glow, size: 9 }
    blend: additive
    spawn: { from: { layer: meteors, event: life, count: 45, inherit_velocity: 0.1 } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [4, 26] }
      scale: { start: [0.5, 1.2], end: 0 }
      color: "#b4e1ff"
