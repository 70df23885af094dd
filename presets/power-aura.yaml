name: power-aura
description: A translucent golden aura for a fighter who stands at its origin, with rising streaks and stones.
params:
  - { name: power, description: How fiercely it burns., value: 1 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shake, start_on: surge, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # A negative depth is behind the game's character, and the lines are in front.
  - name: floor
    emitter: { plane: 0.28 }
    depth: -1
    spawn: { rate: 3.5, prewarm: 1, essential: true }
    animation: { duration: 0.7 }
    arc: { radius: { start: 40, end: 120, easing: OutCubic }, width: { start: 26, end: 8 } }
    material: { noise: { type: streaks, size: 180 }, erode: { start: 0.1, end: 1 }, ramp: { keys: [{ at: 0, value: "#ff7814" }, { at: 0.2, value: "#ffc828", easing: Step }, { at: 0.55, value: white, easing: Step }] } }

  - name: glow
    image: { sprite: glow, width: 280, height: 340 }
    blend: additive
    depth: -1
    emitter: { y: -80 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.3, loop: true, alpha: 0.6, color: "#ff8c14" }
    drive: { alpha: { by: power } }

  - name: stones
    image: { sprite: rock, size: 10 }
    depth: -1
    emitter: { plane: 0.28, space: world, shape: { type: circle, radius: [90, 120] } }
    spawn: { rate: 9, prewarm: 1.5 }
    animation:
      duration: [0.9, 1.4]
      rotation: [0, 360deg]
      spin: [-200deg, 200deg]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#d2a064"
    physics: { gravity: { y: -170 } }
    drive: { emission: { by: power } }

  - name: pool
    image: { sprite: glow, width: 210, height: 70 }
    blend: additive
    depth: -1
    spawn: *lasting
    animation: { duration: 0.3, loop: true, color: "#ffdc78" }
    drive: { alpha: { by: power } }

  # Noise cuts the inside into streaks. They run along x, so the image lies on its side.
  - name: veil
    image: { sprite: dot, width: 270, height: 170, pivot: { x: 0.17, y: 0.5 } }
    blend: additive
    depth: -1
    spawn: *lasting
    animation: { duration: 0.1, loop: true, rotation: -90deg, alpha: 0.7, color: "#ffb43c" }
    material: { noise: { type: streaks, size: 130, strength: 0.85, scroll: { x: 3 } }, erode: 0.2, softness: 0.6, ramp: { start: "#ffb43c", end: white } }
    drive: &grow { size: { by: power, start: 0.55, end: 1 } }

  # The rim is a hollow path. Rising noise warps it, so that it licks upward.
  - &shell
    name: shell
    image: { path: "M-26 4Q-66 -8 -84 -56L-68 -46Q-86 -78 -86 -116L-70 -96Q-78 -132 -68 -168L-56 -142Q-54 -178 -36 -208L-30 -180Q-12 -206 0 -244Q10 -206 26 -184L36 -214Q52 -180 54 -148L70 -174Q78 -134 70 -102L88 -122Q86 -80 68 -50L86 -62Q66 -8 26 4Q56 -14 62 -46L54 -36Q68 -72 64 -108L56 -90Q58 -128 48 -152L42 -134Q36 -166 24 -180L21 -166Q10 -182 0 -204Q-10 -182 -23 -162L-26 -176Q-38 -160 -44 -128L-50 -146Q-60 -122 -56 -86L-64 -102Q-68 -70 -54 -34L-62 -42Q-56 -14 -26 4Z", size: 248, pivot: { x: 0.494, y: 0.984 } }
    depth: -1
    spawn: *lasting
    animation: &pulse { duration: 0.125, loop: true, scale_y: { start: 0.96, end: 1.03 }, color: "#ffb41e" }
    material: { noise: { size: 300, scroll: { y: -1.6 } }, warp: 2 }
    drive: *grow
  - { <<: *shell, name: edge, image: { path: "M-26 4Q-62 -12 -73 -49L-60 -39Q-76 -72 -75 -108L-62 -90Q-68 -126 -59 -156L-49 -134Q-46 -168 -31 -190L-26 -169Q-11 -192 0 -222Q10 -192 23 -173L29 -195Q43 -172 47 -140L58 -162Q68 -130 62 -95L76 -114Q76 -76 60 -42L73 -53Q62 -12 26 4Q56 -14 62 -46L54 -36Q68 -72 64 -108L56 -90Q58 -128 48 -152L42 -134Q36 -166 24 -180L21 -166Q10 -182 0 -204Q-10 -182 -23 -162L-26 -176Q-38 -160 -44 -128L-50 -146Q-60 -122 -56 -86L-64 -102Q-68 -70 -54 -34L-62 -42Q-56 -14 -26 4Z", size: 226, pivot: { x: 0.497, y: 0.982 } }, animation: { <<: *pulse, color: "#fff8c8" } }

  - name: lines
    image: { path: "M0 0L70 -4 100 0 70 4Z", width: 60, height: 3.5, align: velocity }
    emitter: { y: -30, shape: { type: box, width: 130, height: 30 } }
    spawn: { rate: 32, prewarm: 1 }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: -90deg, speed: [260, 440] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color: "#fff0b0"
    drive: { emission: { by: power, start: 0.2, end: 1 }, spread: { by: power, start: 0.55, end: 1 }, speed: { by: power, start: 0.55, end: 1 } }

  # Tongues tear loose from the rim.
  - name: tongues
    depth: -1
    emitter: { y: -100, shape: { type: ellipse, width: 170, height: 130, from_edge: true } }
    spawn: { rate: 30, prewarm: 0.4 }
    animation: { duration: 0.3, position: { end_y: -50 }, color: { palette: ["#ffb41e", "#ffe050"] } }
    beam: { to: { x: 0, y: -60 }, start: { start: 0, end: 1, easing: InQuad }, end: { start: 0.2, end: 1, easing: OutQuad }, width: { start: 6, end: 1 }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    drive: { emission: { by: power, over: [0.6, 1], start: 0, end: 1 } }

  # The game fires `surge` as the fighter gains a level of power.
  - name: surge
    use: shock-wave.yaml
    with: { hue: 165 }
    emitter: { y: -50 }
    spawn: { start_on: surge }
