name: level-up
description: A pillar of golden light with climbing chevrons and the words LEVEL UP, for a character at the origin.
cues:
  - { name: fanfare, time: 0.15 }
layers:
  # Depth puts the light behind the character, and the words before it.
  - name: halo
    depth: -1
    image: { sprite: glow, width: 340, height: 440, pivot: { x: 0.5, y: 0.7 } }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &shine { duration: 1.6, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.08, value: 0.8 }, { at: 0.7, value: 0.7 }, { at: 1, value: 0 }] }, color: "#ff7a14" }
  - name: pool
    depth: -1
    image: { sprite: glow, width: 300, height: 78 }
    blend: additive
    spawn: *once
    animation: { <<: *shine, color: "#ffd264" }

  - name: floor
    depth: -1
    image: { sprite: band }
    blend: additive
    emitter: { plane: 0.26 }
    spawn: { bursts: [{ count: 1, cycles: 4, every: 0.26 }], essential: true }
    animation: { duration: 0.8, alpha: { start: 1, end: 0, easing: InCubic }, color: { start: "#fff4c8", end: "#ff9614" } }
    arc: { radius: { start: 36, end: 132, easing: OutQuad }, width: { start: 24, end: 8 } }

  # Shafts stand on a ring. Each is a comet with its head on the floor, so it thins upward.
  - name: pillar
    depth: -1
    image: { sprite: streak, width: 280, height: 44, pivot: { x: 0.88, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: ellipse, width: 112, height: 20, from_edge: true } }
    spawn: { bursts: [{ count: 12 }], rate: 40, duration: 1.05, essential: true }
    animation: &shaft
      duration: [0.45, 0.6]
      rotation: 90deg
      scale_x: { start: 0.2, end: [0.8, 1.15], easing: OutCubic }
      scale_y: { start: [0.6, 1], end: 0.3 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.4 }, { at: 1, value: 0 }] }
      color: "#ffa028"
  - name: blades
    depth: -1
    image: { sprite: streak, width: 210, height: 7, pivot: { x: 0.88, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: ellipse, width: 150, height: 30, from_edge: true } }
    spawn: { bursts: [{ count: 8 }], rate: 40, duration: 1.05, essential: true }
    animation: { <<: *shaft, position: { end_y: [-50, 0], easing: InQuad }, alpha: { start: 1, end: 0 }, color: "#ffe6a0" }

  - name: sparkles
    depth: -1
    image: { sprite: flare, size: 36 }
    blend: additive
    emitter: { y: -90, shape: { type: box, width: 250, height: 170 } }
    spawn: { rate: 36, duration: 1.15 }
    animation:
      duration: 0.6
      position: { end_y: -50 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.4, 1.2] }
      color: { palette: ["#ffd23c", "#fffce6"] }

  # The chevrons climb out from behind the words.
  - &chevron
    name: chevrons
    depth: 1
    image: { path: "M0-24 40 8V26L0-4-40 26V8z", size: 88 }
    spawn: { bursts: [{ time: 0.2, count: 1, cycles: 4, every: 0.2 }], essential: true }
    animation: &climb
      duration: 0.7
      position: { start_y: -132, end_y: -256 }
      scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.2, value: 1, easing: OutQuad }, { at: 1, value: 0.6 }] }
      alpha: { start: 1, end: 0, easing: InQuart }
      color: "#ffb41e"
  - <<: *chevron
    name: chevrons-light
    image: { path: "M-40 26h.1M0-24 40 8V16L0-15-40 16V8z", size: 88 }
    animation: { <<: *climb, color: "#fffce6" }

  # Copies of the words, each a little lower, merge into one solid side. SetText changes them all.
  - name: shadow
    depth: 1
    image: &words { text: LEVEL UP!, size: 54 }
    emitter: { vector: { polyline: { points: [{ x: 0, y: -1 }, { x: 1, y: 5.5 }] } } }
    spawn: { bursts: [{ time: 0.15, count: 4 }], essential: true }
    animation: &pop
      duration: 1.5
      position: { start_y: -60, end_y: -112, easing: [0.05, 1, 0, 1] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.18, value: 1, easing: OutBack }, { at: 0.86, value: 1 }, { at: 1, value: 0, easing: InBack }] }
      color: "#d2500a"
    merge: { outline: { width: 5.5, color: "#4a0c14" } }

  # The gleam is too faint to show alone. It adds to the letters' alpha, and the ramp shades the sum.
  - name: words
    depth: 1
    image: *words
    spawn: &title { bursts: [{ time: 0.15, count: 1 }], essential: true }
    animation: { <<: *pop, color: white, alpha: 0.88 }
    merge:
      ramp: { keys: [{ at: 0.72, value: "#ffd23c" }, { at: 0.84, value: "#fff0a0" }, { at: 0.94, value: "#fffce6" }] }
  - name: gleam
    depth: 1
    image: { sprite: band, width: 500, height: 84 }
    emitter: { y: -13 }
    spawn: *title
    animation: { <<: *pop, color: white, alpha: 0.12 }
    merge: { join: true }
