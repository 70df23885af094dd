name: stunned
description: Cartoon stars that circle a dazed character's head.
params:
  - { name: daze, value: 1, description: "Lower it as the stun wears off, and the stars shrink." }
cues:
  - { name: tweet, every: 1.2 }
drive: { size: { by: daze, start: 0.3, end: 1 }, angle: -9deg }
layers:
  # A stroke makes one lap in a life.
  - &whirl
    name: whirl
    spawn: { bursts: [{ count: 1, cycles: 2, every: 0.4 }], prewarm: 1.2, essential: true }
    animation: { duration: 0.8, loop: true, color: "#a888ff" }
    arc: &stroke
      radius: 35
      width: 4.5
      aspect: 0.34
      start: { start: 0, end: 360deg }
      end: { start: 165deg, end: 525deg }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InSine }] }
  - <<: *whirl
    name: outer-whirl
    arc: { <<: *stroke, radius: 69, width: 4.5, aspect: 0.42, start: { start: 100deg, end: 460deg }, end: { start: 225deg, end: 585deg } }

  - name: twinkles
    image: { path: "M0-12Q1-1 10 0Q1 1 0 12Q-1 1-10 0Q-1-1 0-12z", size: 11 }
    emitter: { shape: { type: ellipse, width: 128, height: 66, from_edge: true } }
    spawn: { rate: 12, prewarm: 1 }
    animation:
      duration: [0.4, 0.6]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1 }, { at: 1, value: 0 }], vary: [0.4, 1.1] }
      color: "#fff08c"

  # Four lasting stars, born a quarter of a lap apart. One life is one lap, so the scale curve
  # can make each star larger as it passes in front.
  - name: rim
    image: { path: "M-60-60h.1M60 60h.1M34 11a168 168 0 0 1 5 27 13 13 0 0 1-22 8l-17-10a167 167 0 0 1-24 13 13 13 0 0 1-14-18l4-20a168 168 0 0 1-20-19 13 13 0 0 1 13-19l20-2a169 169 0 0 1 12-25 13 13 0 0 1 22 7l8 18a167 167 0 0 1 27 4 13 13 0 0 1 1 23l-15 13z", size: 34 }
    spawn: &four { bursts: [{ count: 1, cycles: 4, every: 0.3 }], prewarm: 1.2, essential: true }
    animation: &lap
      duration: 1.2
      loop: true
      position: { type: orbit, radius: 56, aspect: 0.34, angle: 90deg, angular_speed: 300deg }
      scale: { keys: [{ at: 0, value: 1.1 }, { at: 0.5, value: 0.6, easing: InOutSine }, { at: 1, value: 1.1, easing: InOutSine }] }
      rotation: { keys: [{ at: 0, value: -24deg }, { at: 0.5, value: 24deg }, { at: 1, value: -24deg }], repeat: 2 }
      color: "#a03c0a"
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 32
      min_point_distance: 3
      max_point_age: 0.28
      width: { start: 9, end: 0 }
      alpha: 1
      color: { keys: [{ at: 0.25, value: "#fffce6" }, { at: 0.55, value: "#ffe13c" }, { at: 1, value: "#ff9614" }] }
  - { name: shade, image: { path: "M-60-60h.1M60 60h.1M28 43a10 10 0 0 1-9-3 169 169 0 0 0-19-11l-25 14a7 7 0 0 1-7-11 215 215 0 0 0 4-23l-21-20a8 8 0 0 1 9-10 214 214 0 0 0 23-3l12-26a8 8 0 0 1 13 5 210 210 0 0 0 9 21l29 4a7 7 0 0 1-1 13 215 215 0 0 0-17 16l5 28a7 7 0 0 1-5 6z", size: 34 }, spawn: *four, animation: { <<: *lap, color: "#ffa514" } }
  - { name: stars, image: { path: "M-60-60h.1M60 60h.1M44-21a13 13 0 0 1-6 8 102 102 0 0 0-15 15l5 27a8 8 0 0 1-13 4 215 215 0 0 0-20-12l-25 14-3 0a289 289 0 0 0 5-26 13 13 0 0 0-5-5 5 5 0 0 0-3-6l-13-12a8 8 0 0 1 9-7 214 214 0 0 0 23-3l12-26a7 7 0 0 1 9-1 103 103 0 0 0 9 19l1 1a13 13 0 0 0 3 7l27 3z", size: 34 }, spawn: *four, animation: { <<: *lap, color: "#ffe628" } }
  - { name: shine, image: { path: "M-60-60h.1M60 60h.1M-38-14-15-18-3-41Q1-44 1-38L-9-12-35-9Q-41-11-38-14z", size: 34 }, spawn: *four, animation: { <<: *lap, color: white } }
