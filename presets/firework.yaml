name: firework
description: Rockets that climb, burst into coloured stars and crackle out.
render: { bloom: { threshold: 0.2, intensity: 1.5, passes: 4 } }
layers:
  - name: rocket
    image: { sprite: glow, size: 10 }
    blend: additive
    emitter: { y: 170 }
    # `notify` reports each launch and burst in World.Events, for their sounds.
    spawn: { rate: 1, essential: true, notify: [birth, death] }
    animation:
      duration: [0.85, 1]
      position: { type: polar, angle: [-108deg, -72deg], speed: [370, 430] }
      # Each rocket picks a colour, and hands it down to its stars.
      color: { palette: ["#50ff82", "#ffa032", "#46aaff", "#ff4678", "#b464ff"] }
    physics: { gravity: { y: 320 } }

  # With `event: life`, count is births a second from each living parent.
  - name: tail
    image: { sprite: glow, size: 4.5 }
    blend: additive
    spawn: { from: { layer: rocket, event: life, count: 90 } }
    animation:
      duration: [0.2, 0.55]
      position: { type: polar, angle: [0, 360deg], speed: [0, 28] }
      scale: { start: 1, end: 0 }
      color: { start: "#fff0c0", end: "#ff7828" }

  - name: flash
    image: { sprite: glow, size: 320 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 1, inherit_color: true }, essential: true }
    animation:
      duration: 1.2
      alpha: { start: 0.45, end: 0, easing: OutSine }

  - name: core
    image: { sprite: glow, size: 90 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 1 }, essential: true }
    animation:
      duration: 1.25
      scale: { start: 1.2, end: 0.3, easing: OutCubic }
      alpha: { start: 1, end: 0, easing: InCubic }
      color: { start: white, end: "#ffc864" }

  # Fast launch and strong drag: the shell snaps open, then hangs and sinks. `even` keeps it round.
  - &stars
    name: stars
    image: { sprite: glow, size: 7 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 50, inherit_color: true }, essential: true }
    animation: &burn
      duration: 1.35
      position: { type: polar, angle: [0, 360deg], even: true, speed: [315, 380] }
      alpha: &fade { keys: [{ at: 0, value: 0.15 }, { at: 0.33, value: 1, easing: InQuad }, { at: 0.65, value: 1 }, { at: 1, value: 0 }] }
    physics: &air { gravity: { y: 95 }, drag: 2.5 }
    trail: &streak
      enabled: true
      mode: particle
      inherit_color: true
      max_point_age: 0.75
      min_point_distance: 20
      width: { start: 1.7, end: 0.6, easing: OutCubic }
      alpha: { start: 1, end: 0, easing: InQuad }

  # Slower stars fill the ball, as those that fly toward the eye would.
  - <<: *stars
    name: inner-stars
    spawn: { from: { layer: rocket, event: death, count: 31, inherit_color: true } }
    animation: { <<: *burn, position: { type: polar, angle: [0, 360deg], even: true, speed: [200, 310] } }
    drive: { hue: -35deg }
    # Fine noise crumbles the old end of each ribbon into embers.
    trail: { <<: *streak, material: { noise: { size: 12 }, erode: { start: 0, end: 0.7, easing: InQuad }, softness: 0.3 } }

  # Stretched sprites are far cheaper than ribbons, and thicken the shell.
  - name: rays
    image: { sprite: streak, width: 8, height: 1.6, align: velocity, stretch: 0.3, pivot: { x: 0.9, y: 0.5 } }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 60, inherit_color: true } }
    animation:
      duration: [0.7, 1.1]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [170, 370] }
      scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }] }
      alpha: *fade
    physics: { gravity: { y: 50 }, drag: 2.5 }

  # A child with all its parent's velocity and the same physics flies with it.
  - &tips
    name: tips
    image: { sprite: glow, size: 6 }
    blend: additive
    spawn: { from: { layer: stars, event: birth, inherit_velocity: 1 } }
    animation: { duration: 1.35, alpha: *fade, scale: [0.6, 1.2] }
    physics: *air
  - { <<: *tips, name: inner-tips, spawn: { from: { layer: inner-stars, event: birth, inherit_velocity: 1 } } }

  - name: heart
    image: { sprite: glow, size: 5 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 32 } }
    animation:
      duration: [1.05, 1.3]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [100, 200] }
      alpha: *fade
      color: "#fff0be"
    physics: { gravity: { y: 55 }, drag: 2.5 }
    trail: { <<: *streak, max_point_age: 1, min_point_distance: 16, color: { start: "#ffe6a0", end: "#ffaa32" } }

  - name: glitter
    image: { sprite: flare, size: 7 }
    blend: additive
    spawn: { from: { layer: stars, event: life, count: 9, inherit_velocity: 0.3 } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [0, 26] }
      scale: { start: [0.5, 1.5], end: 0, easing: InCubic }
      alpha: { start: 0.5, end: 1, repeat: [3, 6] }
      color: "#ffd28c"
    physics: *air

  # Children can have children: some stars end in a twinkle.
  - name: crackle
    image: { sprite: flare, size: 14 }
    blend: additive
    spawn: { from: { layer: stars, event: death, count: 1, chance: 0.7 } }
    animation:
      duration: [0.1, 0.35]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 0 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#fff0d0"
