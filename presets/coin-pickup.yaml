name: coin-pickup
description: A coin that leaps out of a flash, spins and vanishes in a twinkle.
cues:
  - { name: collect }
  - { name: score, time: 0.55 } # The coin vanishes.
layers:
  - name: ring
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.15, rotation: [0, 360deg], spin: 400deg, color: "#ffd23c" }
    arc:
      radius: { start: 14, end: 36, easing: OutCubic }
      width: { start: 14, end: 0 }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.65, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InSine }], repeat: 3 }

  # The wake hangs from the coin, and shortens as the leap slows.
  - name: wake
    image: &wake { path: "M-19 0H19L16 56 12 24 8 68 5 30 0 84-5 30-9 60-12 24-16 48z", size: 80, pivot: { x: 0.5, y: 0 } }
    spawn: *once
    animation: &trail
      duration: 0.55
      position: &leap { end_y: -70, easing: OutBack }
      scale_x: { keys: [{ at: 0.35, value: 1 }, { at: 0.7, value: 0, easing: InQuad }] }
      scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.33, value: 1, easing: OutQuad }, { at: 0.7, value: 0.3, easing: InQuad }] }
      color: "#fa8c14"

  - name: rays
    image: { path: "M-100-100h.1M100 100h.1M-18-74Q0-14 13-61Q6-13 57-72Q11-9 58-31Q13-4 80-8Q14 2 60 22Q12 7 60 58Q8 12 19 53Q0 14-22 54Q-8 11-67 57Q-12 7-62 18Q-14 1-76-8Q-13-4-81-47Q-10-9-38-52Q-6-13-18-74z", size: 126 }
    spawn: *once
    animation:
      duration: 0.55
      position: *leap
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 0.85, value: 0, easing: InCubic }] }
      rotation: { start: [-20deg, 0], end: 14deg }
      color: "#fa8c14"

  - { name: wake-core, image: *wake, spawn: *once, animation: { <<: *trail, scale: 0.8, color: "#ffd23c" } }

  # The flash is one drawing at two sizes.
  - &flash
    name: flash
    image: { path: &burst "M-100-100h.1M100 100h.1M0-90Q8-18 37-37Q18-8 88 0Q19 7 37 31Q9 18 3 74Q-8 18-37 31Q-19 7-88 0Q-18-8-37-37Q-8-18 0-90z", size: 132 }
    spawn: *once
    animation: &flare
      duration: 0.55
      position: *leap
      scale: &swell { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 0.9, value: 0, easing: InQuad }] }
      rotation: { start: -14deg, end: 18deg, easing: OutQuad }
      color: "#ffd23c"
  - { <<: *flash, name: flash-core, animation: { <<: *flare, scale: { <<: *swell, vary: 0.84 }, color: white } }

  # `scale_x` turns the coin. Five discs side by side give it a thick edge.
  - name: edge
    image: { path: &disc "M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0z", size: 42 }
    emitter: { vector: { polyline: { points: [{ x: -1, y: 0 }, { x: 4, y: 0 }] } } }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation: &spin
      duration: 0.55
      position: *leap
      rotation: 10deg
      scale: { keys: [{ at: 0, value: 0.7 }, { at: 0.15, value: 1.08, easing: OutQuad }, { at: 0.75, value: 1 }, { at: 1, value: 0, easing: InBack }] }
      scale_x: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.1, easing: InSine }, { at: 1, value: 1, easing: OutSine }], repeat: 3 }
      color: "#d8700a"
    merge: { outline: { width: 1.6, color: "#78280a" } }
  - { name: coin, image: { path: *disc, size: 42 }, spawn: *once, animation: { <<: *spin, color: "#ffd232" } }
  - name: face
    image: { path: "M-50-50h.1M50 50h.1M-37 0a37 37 0 1 0 74 0a37 37 0 1 0-74 0z", size: 42 }
    spawn: *once
    animation: { <<: *spin, color: "#faa514" }
  - name: relief
    image: { path: "M-50-50h.1M50 50h.1M-28 24A37 37 0 1 1 26-26A39 39 0 0 0-28 24zM3-23L11-7 29-4 16 9 19 27 3 18-13 27-10 9-23-4-5-7z", size: 42 }
    spawn: *once
    animation: { <<: *spin, color: "#cd640a" }
  - name: shine
    image: { path: "M-50-50h.1M50 50h.1M-46 10A47 47 0 0 1 14-45A58 58 0 0 0-46 10zM44 8A45 45 0 0 1 6 44A60 60 0 0 0 44 8zM0-27L8-11 26-8 13 5 16 23 0 14-16 23-13 5-26-8-8-11z", size: 42 }
    spawn: *once
    animation: { <<: *spin, color: "#fff8be" }

  - name: glitter
    image: { path: "M0-12Q1-1 10 0Q1 1 0 12Q-1 1-10 0Q-1-1 0-12z", size: 16 }
    emitter: { y: -56 }
    spawn: { bursts: [{ time: 0.05, count: 7 }, { time: 0.22, count: 4 }] }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [44, 62], speed: 40 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1 }, { at: 1, value: 0 }], vary: [0.45, 1.2] }
      color: { palette: ["#ffd23c", "#fffce6"] }

  - name: twinkle
    image: { path: *burst, size: 80 }
    spawn: { from: { layer: coin, event: death, count: 1 }, essential: true }
    animation:
      duration: 0.3
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: OutSine }] }
      spin: 120deg
      color: { start: white, end: "#ffd23c" }

  - name: stars
    image: { path: "M0-26L8-10 26-7 13 6 16 24 0 15-16 24-13 6-26-7-8-10z", size: 13 }
    spawn: { from: { layer: coin, event: death, count: 7 }, essential: true }
    animation:
      duration: [0.3, 0.45]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 14, speed: [160, 320] }
      scale: { start: [0.7, 1.2], end: 0, easing: InQuad }
      spin: [-400deg, 400deg]
      color: { palette: ["#ffb41e", "#ffe664"] }
    physics: { drag: 8 }
