name: level-up
description: A winged arrow of light that surges from the floor behind the words LEVEL UP, for a character at the origin.
cues:
  - { name: fanfare, time: 0.15 }
layers:
  # Depth puts the arrow behind the character, and the words before it.
  - name: floor
    depth: -1
    emitter: { plane: 0.26 }
    spawn: { bursts: [{ count: 3 }], rate: 11, duration: 1, essential: true }
    animation: { duration: 0.6, rotation: [0, 360deg], spin: -260deg }
    arc:
      radius: { start: 30, end: [76, 112], easing: OutCubic }
      width: { start: 26, end: 10 }
      end: 290deg
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }
    material:
      noise: { type: streaks, size: 380 }
      erode: { start: 0, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#f06414" }, { at: 0.25, value: "#ffb41e", easing: Step }, { at: 0.65, value: "#fff0a0", easing: Step }] }

  # Blades of light stand on a ring, shoot up and let go of the floor.
  - name: blades
    depth: -1
    emitter: { shape: { type: ellipse, width: 170, height: 26, from_edge: true } }
    spawn: { bursts: [{ count: 10 }], rate: 36, duration: 1.05, essential: true }
    animation: { duration: [0.35, 0.5], scale_y: [0.3, 1], color: { palette: ["#f06414", "#ff8c14", "#ffb41e"] } }
    beam: &blade
      to: { x: 0, y: -125 }
      width: { start: 6, end: 0, easing: InCubic }
      start: { start: 0, end: 0.5, easing: InQuart }
      end: { start: 0.1, end: 1, easing: OutCubic }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1, easing: OutQuad }, { at: 1, value: 0 }] }

  # Wings in the arrow's own colours unfold behind it, and frame the words.
  - &wing
    name: wings-rim
    depth: -1
    image: &span { path: "M-180-130h.1M180 50h.1M0 0Q50-40 100-50Q150-62 176-112Q176-72 150-46Q166-50 180-62Q170-26 138-10Q152-10 166-16Q146 12 110 18Q120 22 134 26Q106 38 76 26Q34 20 0 44zM0 0Q-50-40-100-50Q-150-62-176-112Q-176-72-150-46Q-166-50-180-62Q-170-26-138-10Q-152-10-166-16Q-146 12-110 18Q-120 22-134 26Q-106 38-76 26Q-34 20 0 44z", size: 360, pivot: { x: 0.5, y: 0.72 } }
    emitter: { y: -106 }
    spawn: { bursts: [{ time: 0.1, count: 1 }], essential: true }
    animation: &unfold
      duration: 1.35
      position: { start_y: 50, easing: [0.05, 1, 0, 1] }
      scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.22, value: 1, easing: OutBack }, { at: 0.8, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
      scale_y: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1, easing: OutBack }, { at: 0.8, value: 0.96 }, { at: 1, value: 0.3, easing: InCubic }] }
      color: "#f06414"
  - { <<: *wing, name: wings, image: { <<: *span, path: "M-180-130h.1M180 50h.1M0 0Q54-34 102-44Q150-56 172-98Q164-54 116-28Q150-32 173-51Q154-16 104-4Q130 0 153-8Q128 14 82 14Q96 24 116 27Q92 29 70 20Q36 14 0 30zM0 0Q-54-34-102-44Q-150-56-172-98Q-164-54-116-28Q-150-32-173-51Q-154-16-104-4Q-130 0-153-8Q-128 14-82 14Q-96 24-116 27Q-92 29-70 20Q-36 14 0 30z" }, animation: { <<: *unfold, color: "#ffb41e" } }
  - { <<: *wing, name: wings-light, image: { <<: *span, path: "M-180-130h.1M180 50h.1M60-26Q138-42 164-80Q146-40 80-20zM90-18Q136-22 161-39Q138-14 90-10zM-60-26Q-138-42-164-80Q-146-40-80-20zM-90-18Q-136-22-161-39Q-138-14-90-10z" }, animation: { <<: *unfold, color: "#fff0a0" } }

  # The arrow is four drawings with the same corner marks. It stretches up from the floor.
  - name: arrow-rim
    depth: -1
    image: &frame { path: "M-90-270h.1M90 0h.1M0-270Q36-218 88-176Q62-180 40-190Q34-110 40-56L30-92Q28-30 40 0H-40Q-28-30-30-84L-41-44Q-34-110-40-190Q-62-180-88-176Q-36-218 0-270z", size: 270, pivot: { x: 0.5, y: 1 } }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &surge
      duration: 1.5
      scale_x: { keys: [{ at: 0, value: 0.2 }, { at: 0.2, value: 1, easing: OutBack }, { at: 0.78, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
      scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.96, easing: OutQuart }, { at: 0.8, value: 1 }, { at: 1, value: 1.08, easing: InCubic }] }
      color: "#f06414"
  - name: arrow
    depth: -1
    image: { <<: *frame, path: "M-90-270h.1M90 0h.1M0-270Q34-220 77-184Q54-189 33-199Q20-60 30 0H-30Q-20-60-33-199Q-54-189-77-184Q-34-220 0-270z" }
    spawn: *once
    animation: { <<: *surge, color: "#ffb41e" }
  - name: arrow-light
    depth: -1
    image: { <<: *frame, path: "M-90-270h.1M90 0h.1M0-269Q28-226 62-196Q42-201 27-211L24-160 19-196Q11-60 20 0H-20Q-11-60-18-190L-23-150-27-211Q-42-201-62-196Q-28-226 0-269z" }
    spawn: *once
    animation: { <<: *surge, color: "#ffe664" }
  - name: arrow-core
    depth: -1
    image: { <<: *frame, path: "M-90-270h.1M90 0h.1M0-268Q20-234 46-210Q30-214 18-224L14-176 9-212Q2-60 10 0H-10Q-2-60-8-208L-13-168-18-224Q-30-214-46-210Q-20-234 0-268z" }
    spawn: *once
    animation: { <<: *surge, color: "#fffce6" }

  # One crown of light at three sizes roots the arrow in the floor.
  - name: crown
    depth: -1
    image: &crown { path: "M0 13Q-42 13-50 2Q-54-14-72-38Q-52-24-42-10Q-42-40-52-76Q-34-42-27-16Q-24-50-24-92Q-17-46-11-22Q-4-50 0-120Q4-50 11-24Q17-46 21-84Q22-44 27-15Q35-46 50-84Q42-40 42-9Q52-20 72-32Q54-14 50 2Q42 13 0 13z", size: 144, pivot: { x: 0.5, y: 0.902 } }
    spawn: *once
    animation: &flare
      duration: 1.5
      scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1, easing: OutBack }, { at: 0.78, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
      scale_y: { keys: [{ at: 0, value: 0.8 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0.8 }], repeat: 6 }
      color: "#f06414"
  - { name: crown-light, depth: -1, image: *crown, spawn: *once, animation: { <<: *flare, scale: 0.84, color: "#ffb41e" } }
  - { name: crown-core, depth: -1, image: *crown, spawn: *once, animation: { <<: *flare, scale: 0.52, color: "#fffce6" } }

  - name: sparkles
    depth: -1
    image: { path: "M0-12Q1-1 9 0Q1 1 0 12Q-1 1-9 0Q-1-1 0-12z", size: 24 }
    emitter: { vector: { polyline: { points: [{ x: -112, y: -20 }, { x: -120, y: -205 }, { x: -44, y: -240 }, { x: 44, y: -240 }, { x: 120, y: -210 }, { x: 104, y: -20 }] } } }
    spawn: { rate: 34, duration: 1.15 }
    animation: { duration: 0.5, position: { start_x: [-14, 14], end_x: [-14, 14], end_y: -24 }, scale: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.5, 1.2] }, color: { palette: ["#ffd23c", "#fffce6"] } }

  # Copies of the words, each a little lower, merge into one solid side. SetText changes them all.
  - name: shadow
    depth: 1
    image: &words { text: LEVEL UP!, size: 60 }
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
