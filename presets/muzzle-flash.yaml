name: muzzle-flash
description: Three rounds fired to the right, with tracers, smoke and spent cases.
cues:
  - { name: shot }
  - { name: shot, time: 0.12 }
  - { name: shot, time: 0.24 }
layers:
  - name: smoke
    image: { path: "M0 0C20-9 36-12 52-7C66-3 76-3 92-12C86-3 80 0 72 2C84 5 98 2 120 4C98 7 84 14 62 11C42 8 24 10 0 0Z", size: 44, align: velocity }
    emitter: { x: 20, space: world }
    # `cycles` repeats a burst. For one shot per trigger, remove it everywhere and call Fire.
    spawn: { bursts: [{ time: 0.06, count: 3, cycles: 3, every: 0.12 }] }
    animation:
      duration: [0.4, 0.7]
      position: { type: polar, angle: [-24deg, 20deg], speed: [80, 300] }
      scale: { start: 0.5, end: [1, 1.5], easing: OutQuad }
      scale_y: { start: 1.5, end: 0, easing: InSine }
      alpha: { start: 0.5, end: 0.15 }
      color: "#8c8496"
    material: { noise: { size: 200, scroll: { x: 0.6 } }, warp: { start: 2, end: 7 } }
    physics: { gravity: { y: -90 }, drag: 4, wind: 1 }

  - name: cases
    image: { path: "M0 0H2V1H3L5 0H22Q20 4 22 8H5L3 7H2V8H0Z", size: 14 }
    emitter: { x: -22, y: -4, space: world }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.12 }], essential: true }
    animation:
      duration: 1
      position: { type: polar, angle: [-112deg, -102deg], speed: [320, 340] }
      rotation: [-30deg, 0]
      spin: -620deg
      scale: { keys: [{ at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: "#d2821e"
    physics: &fall { gravity: { y: 1100 }, collision: { floor: 56, bounce: 0.4, friction: 0.3 } }
  # A child with its parent's velocity, spin and forces stays on it, as a second colour.
  - name: glints
    image: { path: "M0 0H2V5H0ZM5 1H21L20 4H4V2ZM0 8h.1M22 0h-.1", size: 14 }
    emitter: { space: world }
    spawn: { from: { layer: cases, event: birth, inherit_velocity: 1, inherit_rotation: true }, essential: true }
    animation: { duration: 1, spin: -620deg, scale: { keys: [{ at: 0.85, value: 1 }, { at: 1, value: 0 }] }, color: "#ffeb8c" }
    physics: *fall

  - name: light
    image: { sprite: glow, width: 230, height: 170 }
    blend: additive
    emitter: { x: 44 }
    spawn: &shots { bursts: [{ count: 1, cycles: 3, every: 0.12 }], essential: true }
    animation: { duration: 0.11, alpha: { start: 0.8, end: 0.1 }, color: "#ff5a14" }

  - name: tracers
    image: { path: "M0 0L60 -2Q72 0 60 2Z", size: 60, align: velocity }
    emitter: { x: 70, space: world }
    spawn: *shots
    animation:
      duration: 0.11
      position: { type: polar, angle: [-1deg, 1deg], speed: 1300 }
      color: "#ffeba0"

  # The pivot pins each flame to the muzzle, so smaller copies nest inside it as hotter bands.
  - &petals
    name: star
    image: { path: "M-12 0Q0-3 3-12Q5-20 4-30Q9-22 12-20Q20-44 46-62Q36-45 36-35L52-41Q38-18 18 0Q38 18 54 38L37 33Q38 46 48 60Q21 43 12 20Q9 23 5 32Q5 20 3 12Q0 3-12 0Z", size: 122, pivot: { x: 0.12, y: 0.508 } }
    spawn: *shots
    animation: &flash
      duration: 0.09
      scale: { keys: [{ at: 0, value: 0.75 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0.45, easing: InCubic }] }
      color: "#f5500f"
    material: &ragged { noise: { size: 420 }, warp: 2 }
  - &cone
    name: blast
    image: { path: "M0 0Q16 -6 32 -17Q48 -28 74 -31Q64 -24 62 -19Q82 -24 106 -20Q94 -15 90 -10Q118 -9 150 0Q120 7 98 9Q102 14 114 18Q88 23 68 18Q70 24 82 29Q50 29 32 17Q16 6 0 0Z", size: 150, pivot: { x: 0, y: 0.517 } }
    spawn: *shots
    animation: *flash
    material: *ragged
  - { <<: *petals, name: star-band, animation: &band { <<: *flash, scale_x: 0.84, scale_y: 0.78, color: "#ffa01e" } }
  - { <<: *cone, name: blast-band, animation: *band }
  - { <<: *petals, name: star-heart, animation: &heart { <<: *flash, scale_x: 0.66, scale_y: 0.56, color: "#ffe664" } }
  - { <<: *cone, name: blast-heart, animation: *heart }
  - { <<: *petals, name: star-core, animation: &core { <<: *flash, scale_x: 0.47, scale_y: 0.35, color: white } }
  - { <<: *cone, name: blast-core, animation: *core }

  - name: sparks
    image: { path: "M0 0L72 -6 100 0 72 6Z", width: 16, height: 2.2, align: velocity }
    emitter: { x: 10, space: world }
    spawn: { bursts: [{ count: 7, cycles: 3, every: 0.12 }] }
    animation:
      duration: [0.08, 0.13]
      position: { type: polar, angle: [-42deg, 42deg], even: true, distance: [55, 90], speed: [400, 800] }
      scale: { start: 1, end: 0.2, easing: InQuad }
      color: { palette: ["#ffe664", "#ffa01e"] }
    physics: { drag: 8 }
