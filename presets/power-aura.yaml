name: power-aura
description: A blazing golden aura that streams up around a fighter who stands at its origin.
params:
  - { name: power, description: How fiercely it burns., value: 1 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shake, start_on: surge, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # A negative depth is behind the game's character, and the lines are in front.
  - name: halo
    image: { sprite: glow, width: 360, height: 400, pivot: { x: 0.5, y: 0.75 } }
    depth: -1
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#ff7800" }
    drive: &sized { size: &power { by: power, start: 0.55, end: 1 }, speed: *power, spread: *power }

  - name: pool
    image: { sprite: glow, width: 300, height: 84 }
    blend: additive
    depth: -1
    spawn: *lasting
    animation: { loop: true, color: "#ffaa32" }
    drive: *sized

  - name: floor
    image: { sprite: band }
    emitter: { plane: 0.26 }
    depth: -1
    spawn: { rate: 7, prewarm: 1, essential: true }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: 200deg }
    arc: { radius: { start: 50, end: 120, easing: OutCubic }, width: { start: 110, end: 10 }, end: 250deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    material:
      noise: { type: streaks, size: 150, strength: 0.7 }
      erode: { start: 0, end: 1, easing: InQuad }
      softness: 0.4
      ramp: &gold { keys: [{ at: 0, value: "#f0640a" }, { at: 0.25, value: "#ffaa14" }, { at: 0.5, value: "#ffe150" }, { at: 0.8, value: "#fffff0" }] }

  # The middle is faint, so the fighter shows against it.
  - name: body
    image: { sprite: flame, width: 250, height: 130, pivot: { x: 0.13, y: 0.5 } }
    depth: -1
    emitter: { shape: { type: line, length: 50 } }
    spawn: { rate: 12, prewarm: 1, essential: true }
    animation:
      duration: 0.6
      position: { end_y: -50 }
      rotation: [-94deg, -86deg]
      scale_x: { start: 0.7, end: 1.05 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.36 }] }
    material: { noise: { type: streaks, size: 150, scroll: { x: 1 } }, erode: { start: 0.1, end: 1, easing: InQuad }, softness: 0.3, ramp: { start: "#f06e00", end: "#ffd23c" } }
    drive: *sized

  # Tongues of flame climb each side, leaning out and then in, and `erode` frays them at the top.
  - &side
    name: left
    image: &flame { sprite: flame, width: 176, height: 66, pivot: { x: 0.16, y: 0.5 } }
    depth: -1
    spawn: { rate: 28, prewarm: 1, essential: true }
    animation: &left
      duration: [0.5, 0.6]
      position:
        x: { keys: [{ at: 0, value: -44 }, { at: 0.3, value: -62, easing: OutSine }, { at: 1, value: 2, easing: InSine }], vary: [0.85, 1.1] }
        y: &rise { start: 4, end: -170, easing: [0.3, 0.08, 0.6, 0.6] }
      rotation: { keys: [{ at: 0, value: -128deg }, { at: 0.3, value: -105deg, easing: OutSine }, { at: 0.8, value: -83deg }] }
      scale: { keys: [{ at: 0, value: 0.1 }, { at: 0.25, value: 0.8, easing: OutCubic }, { at: 1, value: 0.85 }], vary: [0.8, 1.1] }
    material: &fire
      noise: { type: streaks, size: 300, strength: 0.7, scroll: { x: 0.8 } }
      erode: { keys: [{ at: 0, value: 0.06 }, { at: 0.8, value: 0.15 }, { at: 1, value: 1, easing: InQuad }] }
      softness: 0.15
      ramp: { keys: [{ at: 0, value: "#f55a00" }, { at: 0.3, value: "#ffa50f" }, { at: 0.8, value: "#ffc828" }] }
    drive: *sized

  - <<: *side
    name: right
    animation: &right
      <<: *left
      position:
        x: { keys: [{ at: 0, value: 44 }, { at: 0.3, value: 62, easing: OutSine }, { at: 1, value: 2, easing: InSine }], vary: [0.85, 1.1] }
        y: *rise
      rotation: { keys: [{ at: 0, value: -52deg }, { at: 0.3, value: -75deg, easing: OutSine }, { at: 0.8, value: -97deg }] }

  # Thin tongues take the same way. `screen` pales the gold, where `additive` would turn it lemon.
  - &heat
    <<: *side
    name: left-heat
    image: { <<: *flame, width: 150, height: 36 }
    blend: screen
    animation: { <<: *left, color: &warm { start: white, end: "#ffe6b4" } }
    material: { <<: *fire, softness: 0.5, ramp: *gold }

  - { <<: *heat, name: right-heat, animation: { <<: *right, color: *warm } }

  # Shafts of light stand on the ground, and root the flames in it.
  - name: spikes
    image: { sprite: streak, width: 170, height: 30, pivot: { x: 0.86, y: 0.5 } }
    blend: additive
    depth: -1
    emitter: { shape: { type: ellipse, width: 116, height: 18 } }
    spawn: { rate: 64, prewarm: 1, essential: true }
    animation:
      duration: 0.45
      rotation: [87deg, 93deg]
      scale_x: { start: 0.25, end: [0.6, 1.2], easing: OutQuad }
      scale_y: { start: [0.5, 1], end: 0.1 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.65 }, { at: 1, value: 0 }] }
      color: "#ffc878"
    drive: *sized

  - name: lines
    image: { sprite: streak, width: 8, height: 5, align: velocity, stretch: 0.07 }
    blend: additive
    emitter: { y: -20, shape: { type: ellipse, width: 220, height: 50 } }
    spawn: { rate: 56, prewarm: 1 }
    animation:
      duration: [0.4, 0.7]
      position: { type: polar, angle: -90deg, speed: [160, 380] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color: "#ffdc78"
    drive: { emission: { by: power, start: 0.2, end: 1 }, speed: *power, spread: *power }

  # The game fires `surge` as the fighter gains a level of power.
  - name: surge
    use: shock-wave.yaml
    with: { hue: 165 }
    emitter: { y: -50 }
    spawn: { start_on: surge }
