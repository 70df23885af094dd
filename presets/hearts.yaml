name: hearts
description: Glossy hearts that pop up, beat and float away, for love or a like.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of hearts." }
layers:
  # `even` sends one of each pair to either side, clear of the large hearts.
  - name: tiny-hearts
    image: { path: &heart "M0-26C8-50 50-50 50-13C50 13 22 32 4 44Q0 47-4 44C-22 32-50 13-50-13C-50-50-8-50 0-26z", size: 13 }
    spawn: { bursts: [{ count: 2 }], duration: 0.45, is_loop: true, prewarm: 2 }
    animation:
      duration: [1.1, 1.8]
      position: { type: polar, angle: [-165deg, -15deg], even: true, distance: 26, speed: [70, 150] }
      rotation: [-25deg, 25deg]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1, easing: OutBack }, { at: 0.7, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.3] }
      color: { palette: ["#ff5c96", "#ffa6c8"] }
    physics: { gravity: { y: -115 }, drag: 1.5, wind: 0.2 }
    drive: { emission: { by: amount } }

  # Each pop picks a heading, a tilt, a size and a colour, which all parts of a heart inherit.
  # The heading steps from lane to lane, and that keeps the hearts apart.
  - name: pops
    image: { path: *heart, size: 8 }
    spawn: { rate: 4, duration: 1.25, is_loop: true, prewarm: 3, essential: true }
    animation:
      duration: 0.1
      position: { type: polar, angle: [-93deg, -87deg], speed: 150 }
      scale: [0.62, 1.08]
      rotation: [-8deg, 8deg]
      color: { palette: ["#ff2850", "#ff4682", "#ff78b4"] }
    drive:
      emission: { by: amount }
      speed: { by: amount, over: [1, 2], start: 1, end: 1.35 }
      angle:
        by: time
        keys: [{ at: 0, value: 0 }, { at: 0.1, value: 60deg }, { at: 0.2, value: -42deg }, { at: 0.3, value: -6deg }, { at: 0.4, value: 22deg }, { at: 0.5, value: -62deg },
          { at: 0.6, value: -20deg }, { at: 0.7, value: 12deg }, { at: 0.8, value: 44deg }, { at: 0.9, value: -48deg }, { at: 1, value: 0 }]

  # The marks in two corners give each part's path the same frame.
  - name: shade
    image: { path: "M-52-52h.1M52 52h.1M0-26C8-50 50-50 50-13C50 13 22 32 4 44Q0 47-4 44C-22 32-50 13-50-13C-50-50-8-50 0-26z", size: 48 }
    spawn: &tinted { from: { layer: pops, event: birth, inherit_velocity: 1, inherit_scale: true, inherit_rotation: true, inherit_color: true }, essential: true }
    animation: &float
      duration: 2.1
      scale:
        keys:
          - { at: 0, value: 0 }
          - { at: 0.22, value: 0.85, easing: OutBack }
          - { at: 0.42, value: 0.9 }
          - { at: 0.48, value: 1.08, easing: OutQuad }
          - { at: 0.54, value: 0.96 }
          - { at: 0.6, value: 1.12, easing: OutQuad }
          - { at: 0.72, value: 1, easing: InOutSine }
          - { at: 0.86, value: 1 }
          - { at: 1, value: 0, easing: InBack }
      rotation: { keys: [{ at: 0, value: -10deg }, { at: 0.35, value: 7deg, easing: InOutSine }, { at: 0.7, value: -7deg, easing: InOutSine }, { at: 1, value: 6deg, easing: InOutSine }] }
      color: "#b840b0"
    physics: &lift { gravity: { y: -85 }, drag: 1.2, wind: 0.2 }

  - name: hearts
    image: { path: "M-52-52h.1M52 52h.1M0-19C8-46 43-46 43-17C43 6 16 24-6 32C-26 23-47 8-47-13C-47-46-9-46 0-19z", size: 48 }
    spawn: *tinted
    animation: { <<: *float, color: white }
    physics: *lift

  - name: sheen
    image: { path: "M-52-52h.1M52 52h.1M-1-13C-10-41-43-42-43-13Q-43 0-31 10C-26-8-14-4 2-9Q26-14 37-25C30-41 8-37-1-13zM45 0C39 16 20 30 2 41C20 26 36 14 45 0z", size: 48 }
    spawn: &plain { from: { layer: pops, event: birth, inherit_velocity: 1, inherit_scale: true, inherit_rotation: true }, essential: true }
    animation: { <<: *float, color: "#ffc8dc", alpha: 0.4 }
    physics: *lift

  - name: gloss
    image: { path: "M-52-52h.1M52 52h.1M-38-15C-40-28-26-37-18-31C-13-26-22-25-27-21C-32-17-36-9-38-15zM-35-7a3 3 0 1 0 .1 0zM14-28Q22-37 31-31Q22-31 14-28z", size: 48 }
    spawn: *plain
    animation: { <<: *float, color: white }
    physics: *lift

  - name: sparkles
    image: { path: "M0-12Q1-1 9 0Q1 1 0 12Q-1 1-9 0Q-1-1 0-12z", size: 15 }
    emitter: { shape: { type: circle, radius: [27, 36] } }
    spawn: { from: { layer: hearts, event: life, count: 2.2, inherit_velocity: 0.7 } }
    animation:
      duration: 0.55
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.5, 1.1] }
      color: { palette: [white, "#ffd2e6"] }
