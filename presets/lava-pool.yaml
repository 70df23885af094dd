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

  - name: ripples
    spawn: { from: { layer: bubbles, event: death, count: 1, inherit_scale: true } }
    animation: { duration: 0.4, color: "#ffd030" }
    arc: { radius: { start: 16, end: 32, easing: OutCubic }, width: { start: 8, end: 0 }, aspect: 0.38 }

  - name: bubbles
    image: { path: "M-25 0Q-19 -2 -18 -7C-14 -28 14 -28 18 -7Q19 -2 25 0C16 9 -16 9 -25 0z", size: 50, pivot: { x: 0.5, y: 0.771 } }
    emitter: { shape: { type: ellipse, width: 170, height: 50, from_edge: true } }
    spawn: { rate: 3, prewarm: 2, essential: true }
    animation:
      duration: [0.7, 1]
      scale: { start: 0.1, end: [0.7, 1.1], easing: OutCubic }
      color: { start: "#ff8a10", end: "#ffb420" }
    merge: { outline: { width: 2, color: "#8c1c14" }, shadow: { width: 5, color: "#f07850" }, shine: { width: 2.5, color: "#fff6b4" } }
    drive: &boil { emission: { by: heat, start: 0.25, end: 1.5 } }

  # Slow, fat blobs heave up in the middle, and the gobs break away from them.
  - name: spout
    image: { sprite: dot, size: 34 }
    emitter: { y: -8, shape: { type: line, length: 10 } }
    spawn: { rate: 40, prewarm: 2, essential: true }
    animation:
      duration: 0.55
      position: { type: polar, angle: [-95deg, -85deg], speed: [60, 250] }
      scale: { keys: [{ at: 0, value: 0.9 }, { at: 0.4, value: 0.6 }, { at: 0.75, value: 0.75 }, { at: 1, value: 0.2 }] }
      color: "#ffb420"
    physics: { gravity: { y: 480 }, collision: { floor: -2, kill: true } }
    merge: { join: true }
    drive: { speed: { by: heat, start: 0.5, end: 1.3 } }

  - name: mound
    image: { path: "M-38 2Q-14 -2 -10 -24L10 -24Q14 -2 38 2C24 13 -24 13 -38 2z", size: 76, pivot: { x: 0.5, y: 0.701 } }
    spawn: *lasting
    animation: { loop: true, color: "#ffb420" }
    merge: { join: true }

  - name: gobs
    image: { sprite: dot, size: 21, align: velocity, stretch: 0.045 }
    emitter: { y: -14 }
    spawn: { rate: 8, prewarm: 2, essential: true }
    animation:
      duration: 1.5
      position: { type: polar, angle: [-112deg, -68deg], speed: [250, 330] }
      scale: { start: [0.7, 1.3], end: 0.55 }
      color: { start: "#ffd030", end: "#ff6a10" }
    physics: { gravity: { y: 480 }, collision: { floor: 2, floor_spread: 14, kill: true } }
    merge: { join: true }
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
