name: muzzle-flash
description: Three rounds fired to the right, with tracers, smoke and spent cases.
layers:
  - name: smoke
    image: { sprite: smoke, size: 34 }
    emitter: { x: 20, space: world }
    # `cycles` repeats a burst. For one shot per trigger, remove it everywhere and call Fire.
    spawn: { bursts: [{ count: 4, cycles: 3, every: 0.12 }] }
    animation:
      duration: [0.5, 0.9]
      position: { type: polar, angle: [-14deg, 14deg], speed: [40, 300] }
      scale: { start: 0.4, end: 1.4, easing: OutQuad }
      rotation: [0, 360deg]
      alpha: { start: 0.25, end: 0 }
      color: "#b4b4b9"
    physics: { gravity: { y: -90 }, drag: 4, wind: 1 }

  # `merge` gives a flat shape a rim and a shaded side.
  - name: cases
    image: { path: "M0 0H1.6V0.8H2.6V0H10L12 1H15V4.4H12L10 5.4H2.6V4.6H1.6V5.4H0Z", size: 15 }
    emitter: { x: -22, y: -4, space: world }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.12 }] }
    animation:
      duration: 1
      position: { type: polar, angle: [-108deg, -100deg], speed: [320, 340] }
      spin: [-800deg, -600deg]
      scale: { keys: [{ at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: "#ffcd50"
    physics: { gravity: { y: 1100 }, collision: { floor: 56, bounce: 0.4, friction: 0.3 } }
    merge: { outline: { width: 0.7, color: "#6e3c0f" }, shadow: { width: 2, color: "#c88c50" }, shine: { width: 0.8 } }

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
    image: { path: "M0 0Q-4 -14 -3 -30Q2 -20 6 -18Q12 -42 36 -62Q28 -44 29 -33L41 -38Q32 -16 14 0Q32 16 43 36L29 32Q29 46 38 60Q12 42 6 18Q2 20 -3 31Q-4 14 0 0Z", size: 122, pivot: { x: 0.069, y: 0.508 } }
    spawn: *shots
    animation: &flash
      duration: 0.09
      scale: { keys: [{ at: 0, value: 0.75 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0.45, easing: InCubic }] }
      color: "#f5500f"
    material: &ragged { noise: { type: streaks, size: 220 }, warp: 1.5 }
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
