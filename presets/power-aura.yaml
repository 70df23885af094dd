name: power-aura
description: A blazing golden aura around a fighter who stands at its origin, with rising streaks and stones.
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
    spawn: { rate: 7, prewarm: 1, essential: true }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: 200deg, color: { palette: ["#ff9614", "#ffc81e", "#fff0b0"] } }
    arc: { radius: { start: 40, end: 120, easing: OutCubic }, width: { start: 22, end: 0 }, end: 250deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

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
    image: { sprite: disc, width: 96, height: 22 }
    depth: -1
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.15, loop: true, scale: { start: 0.92, end: 1.05 }, color: "#fffbdc" }
    drive: { size: { by: power, start: 0.55, end: 1 } }

  # Spikes of light stab up from the ground between the flames.
  - name: spikes
    depth: -1
    emitter: { y: 3, shape: { type: line, length: 72 } }
    spawn: { rate: 50, prewarm: 1, essential: true }
    animation:
      duration: [0.25, 0.4]
      rotation: [-4deg, 4deg]
      color: "#fffbdc"
    beam: { to: { x: 0, y: -120 }, end: { start: 0.1, end: [0.3, 1], easing: OutQuad }, width: { start: 14, end: 0 }, taper: { start: 1, end: 0, easing: OutQuad } }
    drive: { size: { by: power, start: 0.55, end: 1 }, spread: { by: power, start: 0.55, end: 1 } }

  # Tongues of flame climb each side, leaning out and then in, and leave the fighter clear.
  # Three sizes of them, each a little further in, make three flat bands of colour.
  - &side
    name: left
    image: &flame { path: &tongue "M0 0C14 -9 28 -12 44 -8C60 -3 78 1 100 -7C84 7 66 12 46 11C28 11 12 8 0 0Z", size: 104, pivot: { x: 0.3, y: 0.5 } }
    depth: -1
    emitter: { x: -5 }
    spawn: { rate: 28, prewarm: 1, essential: true }
    animation: &left
      duration: [0.55, 0.7]
      position:
        x: { keys: [{ at: 0, value: -26 }, { at: 0.35, value: -62, easing: OutSine }, { at: 1, value: 8, easing: InSine }] }
        y: &rise { start: 2, end: -205 }
      rotation: { keys: [{ at: 0, value: -150deg }, { at: 0.3, value: -106deg, easing: OutSine }, { at: 0.8, value: -78deg }, { at: 1, value: -84deg }], vary: [0.95, 1.1] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.25, value: 1 }, { at: 0.9, value: 0.85 }, { at: 1, value: 0.3 }], vary: [0.55, 1.15] }
      color: "#ff8c14"
    drive: { size: &power { by: power, start: 0.55, end: 1 }, speed: *power }

  - <<: *side
    name: right
    emitter: { x: 5 }
    animation: &right
      <<: *left
      position:
        x: { keys: [{ at: 0, value: 26 }, { at: 0.35, value: 62, easing: OutSine }, { at: 1, value: -8, easing: InSine }] }
        y: *rise
      rotation: { keys: [{ at: 0, value: -30deg }, { at: 0.3, value: -74deg, easing: OutSine }, { at: 0.8, value: -102deg }, { at: 1, value: -96deg }], vary: [0.86, 1.05] }
      scale_y: -1

  - { <<: *side, name: left-gold, image: &gold { <<: *flame, size: 80 }, emitter: { x: 1 }, animation: { <<: *left, color: "#ffd228" } }
  - { <<: *side, name: right-gold, image: *gold, emitter: { x: -1 }, animation: { <<: *right, color: "#ffd228" } }
  - { <<: *side, name: left-heat, image: &heat { <<: *flame, size: 54 }, emitter: { x: 7 }, animation: { <<: *left, color: "#fffbdc" } }
  - { <<: *side, name: right-heat, image: *heat, emitter: { x: -7 }, animation: { <<: *right, color: "#fffbdc" } }

  - name: lines
    emitter: { y: -30, shape: { type: box, width: 80, height: 30 } }
    spawn: { rate: 24, prewarm: 1 }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: -90deg, speed: [300, 440] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color: "#ffd228"
    beam: { to: { x: 0, y: -50 }, width: 3.5, taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] } }
    drive: { emission: { by: power, start: 0.2, end: 1 }, spread: { by: power, start: 0.55, end: 1 }, speed: { by: power, start: 0.55, end: 1 } }

  # Tongues tear loose from the rim.
  - name: tongues
    image: { path: *tongue, size: 28 }
    depth: -1
    emitter: { y: -110, shape: { type: circle, radius: [84, 96], start_angle: 170deg, end_angle: 370deg } }
    spawn: { rate: 24, prewarm: 0.4 }
    animation: { duration: 0.35, position: { end_y: -60 }, rotation: [-100deg, -80deg], scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0 }] }, color: { palette: ["#ff9614", "#ffc81e"] } }
    drive: { emission: { by: power, over: [0.6, 1], start: 0, end: 1 } }

  # The game fires `surge` as the fighter gains a level of power.
  - name: surge
    use: shock-wave.yaml
    with: { hue: 165 }
    emitter: { y: -50 }
    spawn: { start_on: surge }
