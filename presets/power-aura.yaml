name: power-aura
description: A blazing golden aura around a fighter who stands at its origin, with crackling bolts and rising stones.
params:
  - { name: power, description: How fiercely it burns., value: 1 }
  - { name: fighter, description: "At 0, the stand-in is hidden, for a game that draws its own.", value: 1 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shake, start_on: surge, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
  emission: { by: power, start: 0.2, end: 1 }
layers:
  # A negative depth is behind the game's character, and the bolts are in front.
  - name: floor
    emitter: { plane: 0.28 }
    depth: -1
    spawn: { rate: 3.5, prewarm: 1, essential: true }
    animation: { duration: 0.7 }
    arc: { radius: { start: 40, end: 125, easing: OutCubic }, width: { start: 30, end: 8 } }
    material: { noise: { type: streaks, size: 180 }, erode: { start: 0.1, end: 1 }, ramp: { keys: [{ at: 0, value: "#f0281e" }, { at: 0.2, value: "#ffa01e", easing: Step }, { at: 0.55, value: white, easing: Step }] } }

  - name: glow
    image: { sprite: glow, width: 260, height: 320 }
    blend: additive
    depth: -1
    emitter: { y: -70 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.3, loop: true, alpha: 0.5, color: "#ff8214" }
    drive: { alpha: { by: power } }

  # Each tongue is a tapered beam with a wave in it, and a loose end.
  - name: tongues
    depth: -1
    emitter: { y: -40, shape: { type: box, width: 130, height: 50 } }
    spawn: { rate: 22, prewarm: 1 }
    animation: { duration: 0.4, position: { end_y: -55 }, color: "#f0501e" }
    beam: { to: { x: 0, y: -95 }, start: { start: 0, end: 1, easing: InQuad }, end: { start: 0.3, end: 1, easing: OutQuad }, width: { start: 16, end: 3 }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, loose: true, wave: { amount: 7, length: 90, speed: 200 } }
    drive: { size: { by: power } }

  # One spiky outline at three sizes. Rising noise warps it, so that it licks upward.
  - &shell
    name: shell
    image: { path: "M0 0Q-48 0 -62 -30L-84 -66 -68 -58 -86 -116 -62 -96 -68 -162 -46 -134 -40 -198 -22 -166 0 -236 20 -168 42 -202 46 -136 70 -158 62 -96 88 -120 68 -58 84 -64 62 -30Q48 0 0 0Z", size: 176, pivot: { x: 0.5, y: 0.95 } }
    depth: -1
    spawn: *lasting
    animation: { duration: 0.125, loop: true, scale_y: { start: 0.94, end: 1.04 }, color: "#ffa01e" }
    material: { noise: { size: 150, scroll: { y: -2.5 } }, warp: 4.5 }
    drive: { size: { by: power, start: 0.55, end: 1 } }
  - { <<: *shell, name: band, animation: { duration: 0.25, loop: true, scale: 0.86, scale_y: { start: 0.92, end: 1.04, repeat: 3 }, color: "#ffdc3c" } }
  - { <<: *shell, name: heart, animation: { duration: 0.1, loop: true, scale: 0.68, scale_y: { start: 0.95, end: 1.08 }, color: "#fffae0" } }

  - name: fighter
    image:
      path: "M0 -112L5 -101 15 -107 12 -96 20 -95 10 -87 8 -79 5 -76 20 -72 33 -54 31 -36 22 -35 21 -43 24 -45 23 -52 15 -59 11 -44 24 -24 27 -6 35 -2 35 1 18 1 13 -19 0 -32 -13 -19 -18 1 -35 1 -35 -2 -27 -6 -24 -24 -11 -44 -15 -59 -23 -52 -24 -45 -21 -43 -22 -35 -31 -36 -33 -54 -20 -72 -5 -76 -8 -79 -10 -87 -20 -95 -12 -96 -15 -107 -5 -101Z"
      size: 70
      pivot: { x: 0.5, y: 1 }
    spawn: *lasting
    animation: { duration: 0.1, loop: true, color: "#6e0a28" }
    drive: { alpha: { by: fighter } }

  - name: lines
    image: { path: "M0 0L70 -4 100 0 70 4Z", width: 54, height: 3.5, align: velocity }
    emitter: { y: -30, shape: { type: box, width: 170, height: 40 } }
    spawn: { rate: 26, prewarm: 1 }
    animation:
      duration: [0.3, 0.45]
      position: { type: polar, angle: -90deg, speed: [260, 420] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color: "#fff0b0"

  - name: stones
    image: { sprite: rock, size: 11 }
    emitter: { plane: 0.28, space: world, shape: { type: circle, radius: [70, 115] } }
    spawn: { rate: 10, prewarm: 1.5 }
    animation:
      duration: [0.9, 1.4]
      rotation: [0, 360deg]
      spin: [-200deg, 200deg]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.3] }
      color: "#b48c6e"
    physics: { gravity: { y: -170 } }

  - name: bolts
    image: { sprite: band }
    emitter: { y: -110, shape: { type: ellipse, width: 130, height: 90, from_edge: true } }
    spawn: { rate: 18, prewarm: 0.2 }
    animation: { duration: 0.13, rotation: [40deg, 140deg] }
    beam: { to: { x: 70, y: 0 }, width: 8, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, jag: { amount: 13, length: 11, forks: 1 } }
    material: { noise: { strength: 0 }, erode: 0.1, ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }

  # The game fires `surge` as the fighter gains a level of power.
  - name: surge
    use: shock-wave.yaml
    with: { hue: 165 }
    emitter: { y: -50 }
    spawn: { start_on: surge }
