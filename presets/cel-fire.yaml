name: cel-fire
description: A cartoon flame in flat bands, whose tongues tear off and rise.
params:
  - { name: power, value: 1, description: From a small flame to a blaze. }
  - { name: hue, value: 0, description: "Turns the colours once round the wheel: 0.25 is green and 0.5 is blue." }
drive: { size: &power { by: power, start: 0.3, end: 1 }, spread: *power, speed: *power, hue: { by: hue, start: 0, end: 360deg } }
layers:
  - name: glow
    image: { sprite: glow, width: 270, height: 290, pivot: { x: 0.5, y: 0.62 } }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 0.5, color: "#ff5a10", alpha: { keys: [{ at: 0, value: 0.4 }, { at: 0.5, value: 0.5 }, { at: 1, value: 0.4 }] } }

  - name: embers
    image: { path: "M0 0Q5 -4 14 1Q6 4 0 0Z", size: 11, align: velocity }
    emitter: { shape: { type: line, length: 130 } }
    drive: { y: { by: power, start: -18, end: -70 } }
    spawn: { rate: 8, prewarm: 1 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-108deg, -72deg], speed: [110, 150] }
      color: "#ff7a14"
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
    physics: { wind: 1 }

  # Three layers make the red shape: a teardrop that rising noise bends, and tongues that climb its sides.
  - &body
    name: body
    image: { path: "M0 0C-38 0 -64 -24 -64 -56C-64 -90 -26 -102 -24 -136C-23 -164 -10 -188 14 -200C-2 -176 6 -158 18 -138C32 -114 64 -90 64 -56C64 -24 38 0 0 0Z", size: 200, pivot: { x: 0.5, y: 0.82 } }
    emitter: &foot { y: 4 }
    spawn: *once
    animation:
      loop: true
      duration: 0.43
      rotation: { keys: [{ at: 0, value: -3deg }, { at: 0.5, value: 2deg, easing: InOutSine }, { at: 1, value: -3deg, easing: InOutSine }] }
      scale_y: { keys: [{ at: 0, value: 0.94 }, { at: 0.7, value: 1.02, easing: InOutSine }, { at: 1, value: 0.94, easing: InOutSine }] }
    material: { noise: { size: 600, scroll: { x: 0.03, y: -0.45 } }, warp: 3.5 }
    # Green and cyan look lighter than red, so this band darkens as the hue turns.
    drive: &red { color: { by: hue, keys: [{ at: 0, value: "#e62e1c" }, { at: 0.2, value: "#a02014" }, { at: 0.5, value: "#a04014" }, { at: 0.7, value: "#e62e1c" }] } }
  - &left
    name: left
    image: &tongue { path: "M10 20C-6 8 -24 -10 -21 -36C-18 -60 -2 -74 -12 -106C10 -88 16 -68 14 -48C12 -26 2 -8 10 20Z", size: 126, pivot: { x: 0.55, y: 0.66 } }
    emitter: *foot
    spawn: { rate: 3.3, prewarm: 1, essential: true }
    animation: &climb
      duration: 0.9
      position:
        x: { keys: [{ at: 0, value: -6 }, { at: 0.35, value: -42, easing: OutSine }, { at: 1, value: -24, easing: InOutSine }] }
        y: { start: -4, end: -186, easing: [0.4, 0.1, 0.7, 0.6] }
      rotation: { start: -30deg, end: 12deg, easing: OutQuad }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.28, value: 1, easing: OutSine }, { at: 1, value: 0, easing: [0.4, 0, 0.7, 0.8] }] }
    drive: *red
  - &right
    <<: *left
    name: right
    spawn: { rate: 2.9, prewarm: 1.15, essential: true }
    animation:
      <<: *climb
      position:
        x: { keys: [{ at: 0, value: 6 }, { at: 0.35, value: 44, easing: OutSine }, { at: 1, value: 30, easing: InOutSine }] }
        y: { start: -4, end: -162, easing: [0.4, 0.1, 0.7, 0.6] }
      rotation: { start: 30deg, end: -10deg, easing: OutQuad }
      scale_x: -1

  # A constant drive shrinks and tints a copy, so each hotter band nests in the last.
  - { <<: *body, name: body-band, drive: &orange { size: 0.79, speed: 0.72, color: "#ff7a14" } }
  - { <<: *left, name: left-band, drive: { <<: *orange, angle: 4deg } }
  - { <<: *right, name: right-band, drive: { <<: *orange, angle: -4deg } }
  - { <<: *body, name: body-heart, drive: &yellow { size: 0.56, speed: 0.47, color: "#ffcd2d", saturation: { by: hue, keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.45 }, { at: 1, value: 1 }] } } }
  - { <<: *left, name: left-heart, drive: *yellow }
  - { <<: *right, name: right-heart, drive: *yellow }
  - { <<: *body, name: core, drive: { size: 0.33, color: "#fff8d2" } }
