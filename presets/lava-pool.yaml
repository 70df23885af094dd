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
    image: { sprite: rock, width: 40, height: 28 }
    emitter: { y: -3 }
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation: &bank
      loop: true
      position: { type: orbit, radius: 122, aspect: 0.34, angle: [180deg, 360deg], even: true }
      scale: [0.7, 1.2]
      color: { min: "#8a483c", max: "#b86444" }

  # The noise is squashed with the sprite, so it lies flat. Its lows are crust, and its highs white hot.
  - name: lava
    image: { sprite: disc, size: 256 }
    spawn: *lasting
    animation: { loop: true, scale_y: 0.34 }
    material:
      noise: { size: 200, scroll: { x: 0.05, y: 0.05 } }
      ramp: { keys: [{ at: 0, value: "#401418" }, { at: 0.17, value: "#681a12" }, { at: 0.2, value: "#c8240c" }, { at: 0.6, value: "#ff6a0f" }, { at: 0.88, value: "#ffa81c" }, { at: 1, value: "#fff08c" }] }

  - name: ripples
    spawn: { from: { layer: bubbles, event: death, count: 1, inherit_scale: true } }
    animation: { duration: 0.7, color: "#ffe060" }
    arc: { radius: { start: 14, end: 34, easing: OutCubic }, width: { start: 10, end: 0 }, aspect: 0.34 }

  - name: bubbles
    image: { path: "M0 15A16 16 0 0 1 32 15Q16 23 0 15z", size: 34, pivot: { x: 0.5, y: 0.8 } }
    emitter: { shape: { type: ellipse, width: 170, height: 44 } }
    spawn: { rate: 4, prewarm: 2, essential: true }
    animation:
      duration: [0.6, 1]
      scale: { start: 0.1, end: [0.7, 1.3], easing: OutCubic }
      color: { start: "#ff8a10", end: "#ffd030" }
    merge: { outline: { width: 1.5, color: "#a01808" }, shadow: { width: 4, color: "#ff9060" }, shine: { width: 2, color: "#fff6b4" } }
    drive: &boil { emission: { by: heat, start: 0.25, end: 1.5 } }

  # A large bubble throws large gobs.
  - name: gobs
    image: { sprite: dot, size: 14 }
    emitter: { y: -8 }
    spawn: { from: { layer: bubbles, event: death, count: [4, 6], inherit_scale: true } }
    animation:
      duration: 1.1
      position: { type: polar, angle: [-120deg, -60deg], speed: [140, 330] }
      scale: { start: [0.8, 1.3], end: 0.5 }
      color: { start: "#ffd030", end: "#ff5a10" }
    physics: { gravity: { y: 560 }, collision: { floor: 6, floor_spread: 14, kill: true } }
    trail: { enabled: true, mode: particle, image: { sprite: band }, max_point_age: 0.14, min_point_distance: 3, width: { start: 10, end: 2 }, alpha: 1, inherit_color: true }
    merge: { join: true }

  - name: near-bank
    image: { sprite: rock, width: 38, height: 24 }
    emitter: { y: 4 }
    spawn: { bursts: [{ count: 13 }], essential: true }
    animation:
      <<: *bank
      position: { type: orbit, radius: 126, aspect: 0.34, angle: [0, 180deg], even: true }
      color: { min: "#5e4044", max: "#86524a" }

  - name: embers
    image: { sprite: glow, size: 10 }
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
    distort: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 2.5 }, { at: 1, value: 0 }] }
    drive: *boil
