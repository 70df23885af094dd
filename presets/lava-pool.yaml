name: lava-pool
description: A pool of lava whose crust drifts and whose bubbles burst, under a heat haze.
params:
  - { name: heat, value: 0.6, description: From a slow simmer to a rolling boil. }
layers:
  - name: glow
    image: { sprite: glow, width: 440, height: 250 }
    blend: additive
    emitter: { y: -20 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 1.6, color: "#ff4a0a", alpha: { keys: [{ at: 0, value: 0.55 }, { at: 0.5, value: 0.7 }, { at: 1, value: 0.55 }] } }

  - name: far-bank
    image: { sprite: rock, width: 46, height: 36 }
    emitter: { y: -6 }
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation: &bank
      loop: true
      position: { type: orbit, radius: 124, aspect: 0.38, angle: [180deg, 360deg], even: true }
      scale: [0.8, 1.25]
      color: { min: "#70383c", max: "#984c40" }
    merge: &stone { outline: { width: 2, color: "#200c14" }, shadow: { width: 3 } }

  # The noise is squashed with the sprite, so it lies flat. Step keys cut it into bands of heat.
  - name: lava
    image: { sprite: disc, size: 260 }
    spawn: *lasting
    animation: { loop: true, scale_y: 0.38 }
    material:
      noise: { size: 230, scroll: { x: 0.02, y: 0.03 } }
      ramp: { keys: [{ at: 0, value: "#e03c0c" }, { at: 0.25, value: "#ff5c0c", easing: Step }, { at: 0.62, value: "#ff8414", easing: Step }, { at: 0.9, value: "#ffc028", easing: Step }] }

  # The same disc, half eroded, leaves a dark crust with a glowing edge.
  - name: crust
    image: { sprite: disc, size: 260 }
    spawn: *lasting
    animation: { loop: true, scale_y: 0.38 }
    material:
      noise: { size: 330, scroll: { x: 0.02, y: 0.03 } }
      erode: 0.52
      edge: { width: 2, color: "#ffc028" }
      ramp: { keys: [{ at: 0, value: "#8c1c14" }, { at: 0.25, value: "#38161c", easing: Step }, { at: 0.7, value: "#54282c", easing: Step }] }

  # The crust melts around the vent, and ripples run out from it.
  - name: vent
    image: { sprite: dot, size: 170 }
    spawn: *lasting
    animation: { loop: true, scale_y: 0.36 }
    material:
      noise: { size: 130, strength: 0.35, scroll: { y: 0.1 } }
      erode: 0.2
      ramp: { keys: [{ at: 0, value: "#ff5c0c" }, { at: 0.25, value: "#ff8414", easing: Step }, { at: 0.6, value: "#ffc028", easing: Step }] }

  - name: ripples
    emitter: { plane: 0.34 }
    spawn: { rate: 4, prewarm: 2 }
    animation: { duration: 1.5, rotation: [0, 360deg], color: { start: "#fff0a0", end: "#ff8414" } }
    arc: { radius: { start: 38, end: 76, easing: OutSine }, width: { start: 9, end: 0 }, end: 150deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # A bubble is a skin of crust that swells and melts through.
  - name: bubbles
    image: { path: "M-16 0C-14-21 14-21 16 0C10 7-10 7-16 0z", size: 32, pivot: { x: 0.5, y: 0.75 } }
    emitter: { y: 4, shape: { type: ellipse, width: 170, height: 46, from_edge: true } }
    spawn: { rate: 3, prewarm: 2, essential: true }
    animation: { duration: [0.7, 1], scale: { start: 0.1, end: [0.6, 1], easing: OutCubic }, color: { start: "#a82410", end: "#ff8414", easing: InCubic } }
    merge: { outline: { width: 1.5, color: "#ffc028" }, shadow: { width: 4, color: "#b06060" }, shine: { width: 1.5, color: "#ffd880" } }
    drive: &boil { emission: { by: heat, start: 0.25, end: 1.5 } }

  # Three drawn shapes heave as one: a cooling skin, the melt and a white-hot core.
  - name: spout
    image: { path: "M-48 2C-22-2-20-24-34-34C-40-38-46-32-50-36C-54-46-36-50-26-40Q-16-28-14-36C-12-52-18-62-22-68C-26-80-12-80-9-66Q-6-56-3-64C0-76-4-84-2-92C2-102 14-98 11-86C8-74 8-56 12-50C16-46 20-66 30-68C40-68 38-58 31-56C22-50 18-34 21-24C24-18 32-32 42-30C50-26 44-20 39-21C26-18 26-2 50 2C26 14-26 14-48 2z", size: 109, pivot: { x: 0.503, y: 0.899 } }
    spawn: *lasting
    animation: &heave
      loop: true
      duration: 1.1
      scale_y: { keys: [{ at: 0, value: 0.45 }, { at: 0.4, value: 1.05, easing: OutCubic }, { at: 1, value: 0.45, easing: InOutSine }] }
    material:
      noise: { size: 110, scroll: { y: -0.5 } }
      warp: 1
      ramp: { keys: [{ at: 0, value: "#54181c" }, { at: 0.14, value: "#e03c0c", easing: Step }, { at: 0.3, value: "#ff6a10", easing: Step }] }
    merge: { shadow: { width: 3, color: "#d07060" }, shine: { width: 1.5, color: "#ffd860" } }
    drive: &swell { size: { by: heat, start: 0.6, end: 1.25 } }

  - name: melt
    image: { path: "M-34 2C-14-2-12-18-20-30Q-10-24-7-20C-2-36 0-54 2-70C4-52 4-36 8-24Q12-34 18-42C12-20 12-2 34 2C20 10-20 10-34 2z", size: 94, pivot: { x: 0.5, y: 0.897 } }
    emitter: { y: 4 }
    spawn: *lasting
    animation: *heave
    material:
      noise: { size: 70, scroll: { y: -0.9 } }
      warp: 1
      ramp: { keys: [{ at: 0, value: "#ffa41c" }, { at: 0.3, value: "#ffc028", easing: Step }] }
    drive: *swell

  - name: core
    image: { path: "M-34 2C-14-2-12-18-20-30Q-10-24-7-20C-2-36 0-54 2-70C4-52 4-36 8-24Q12-34 18-42C12-20 12-2 34 2C20 10-20 10-34 2z", size: 55, pivot: { x: 0.5, y: 0.897 } }
    emitter: { y: 4 }
    spawn: *lasting
    animation: { <<: *heave, color: "#fff6b4" }
    material: { noise: { size: 60, scroll: { y: -1 } }, warp: 1 }
    drive: *swell

  - name: gobs
    image: { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", size: 20, pivot: { x: 0.5, y: 0.5 }, align: velocity }
    emitter: { y: -34 }
    spawn: { rate: 14, prewarm: 2, essential: true }
    animation:
      duration: 1.3
      position: { type: polar, angle: [-114deg, -66deg], speed: [210, 310] }
      scale: { start: [0.35, 0.8], end: 0.3 }
      color: { start: "#fff080", end: "#ff6a10" }
    physics: { gravity: { y: 480 }, collision: { floor: 2, floor_spread: 14, kill: true } }
    merge: { outline: { width: 1.2, color: "#e03c0c" } }
    drive: *boil

  - name: near-bank
    image: { sprite: rock, width: 44, height: 30 }
    emitter: { y: 5 }
    spawn: { bursts: [{ count: 13 }], essential: true }
    animation:
      <<: *bank
      position: { type: orbit, radius: 130, aspect: 0.38, angle: [0, 180deg], even: true }
      color: { min: "#543440", max: "#7c4848" }
    merge: *stone

  - name: embers
    image: { sprite: dot, size: 4 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 210, height: 50 } }
    spawn: { rate: 16, prewarm: 2 }
    animation:
      duration: [1, 1.8]
      position: { type: polar, angle: -90deg, speed: [35, 80], flow: { strength: 70, scale: 40 } }
      scale: { start: [0.7, 1.3], end: 0, easing: InQuad }
      color: { start: "#ffe060", end: "#ff5010" }
    physics: { wind: 1 }
    drive: *boil

  # Not seen: it bends whatever was drawn before it.
  - name: haze
    image: { sprite: puff, size: 90 }
    emitter: { y: -40, shape: { type: line, length: 170 } }
    spawn: { rate: 6, prewarm: 2 }
    animation: { duration: 1.5, position: { type: polar, angle: -90deg, speed: [45, 70] }, rotation: [0, 360deg] }
    distort: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1.5 }, { at: 1, value: 0 }] }
    drive: *boil
