name: potion-brew
description: A flask of glowing potion that sloshes, and sends up wisps and bubbles.
params:
  - { name: color, color: "#d040ff", description: "The potion's colour: red for health, blue for mana." }
  - { name: boil, value: 0.6, description: From still to bubbling over. }
layers:
  - name: glow
    image: { sprite: glow, size: 220 }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 1.4, alpha: { keys: [{ at: 0, value: 0.5 }, { at: 0.5, value: 0.7 }, { at: 1, value: 0.5 }] } }
    drive: &tint { color: { by: color } }

  - name: glass
    image: { path: "M-14 -72L14 -72L14 -56Q14 -48 22 -45C62 -26 58 48 0 48C-58 48 -62 -26 -22 -45Q-14 -48 -14 -56z", size: 120, pivot: { x: 0.5, y: 0.6 } }
    spawn: *lasting
    animation: { loop: true, color: "#5c6ca4" }
    merge: { outline: { width: 2, color: "#c8e8ff" }, shadow: { width: 8, color: "#a8a4c8" } }

  - name: liquid
    image: { path: "M-42 -10L42 -10C48 18 30 43 0 43C-30 43 -48 18 -42 -10z", size: 86, pivot: { x: 0.5, y: 0.189 } }
    spawn: *lasting
    animation: &slosh
      loop: true
      duration: 2
      rotation: { keys: [{ at: 0, value: -6deg }, { at: 0.5, value: 6deg, easing: InOutSine }, { at: 1, value: -6deg, easing: InOutSine }] }
    material:
      noise: { size: 130, scroll: { y: -0.25 } }
      ramp: { keys: [{ at: 0, value: "#dcdce4" }, { at: 0.55, value: white, easing: Step }] }
    merge: { shadow: { width: 8, color: "#9890c0" } }
    drive: *tint

  # Less saturation makes a lighter shade of whatever colour the game picks.
  - name: surface
    image: { path: "M-42 0C-40 -11 40 -11 42 0C40 11 -40 11 -42 0z", size: 84, pivot: { x: 0.5, y: 0.5 } }
    emitter: { y: -10 }
    spawn: *lasting
    animation: *slosh
    drive: &pale { <<: *tint, saturation: 0.5 }

  - name: fizz
    image: { sprite: bubble, size: 11 }
    emitter: { y: 30, shape: { type: box, width: 50, height: 8 } }
    spawn: { rate: 12, prewarm: 2 }
    animation: { duration: [0.8, 1.1], position: { end_y: [-44, -34], easing: InSine }, scale: { start: 0.3, end: [0.6, 1.2] } }
    drive: { emission: { by: boil, start: 0.2, end: 1.5 } }

  - name: lip
    image: { path: "M-17 -5Q0 -9 17 -5Q23 0 17 5Q0 9 -17 5Q-23 0 -17 -5z", size: 40, pivot: { x: 0.5, y: 0.5 } }
    emitter: { y: -74 }
    spawn: *lasting
    animation: { loop: true, color: "#c8e8ff" }
    merge: { shadow: { width: 3, color: "#90a0d0" } }

  # Each wisp is a wavy beam from the liquid, of which a pointed part slides up through the neck.
  - name: fumes
    emitter: { y: -10, shape: { type: line, length: 8 } }
    spawn: { rate: 3.2, prewarm: 3, essential: true }
    animation: { duration: 1.9, rotation: [-4deg, 4deg], alpha: [0.45, 0.8] }
    beam:
      to: { x: 0, y: -150 }
      start: { start: 0, end: 0.95, easing: InCubic }
      end: { start: 0.05, end: 1, easing: OutQuad }
      width: { keys: [{ at: 0, value: 5 }, { at: 0.6, value: 10 }, { at: 1, value: 0 }] }
      taper: { keys: [{ at: 0, value: 0.1 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InSine }] }
      wave: { amount: 10, length: 66, speed: 40 }
      loose: true
    drive: { <<: *pale, emission: &boil { by: boil, start: 0, end: 1.6 } }

  - name: vapour
    image: { sprite: smoke, size: 40 }
    blend: additive
    emitter: { y: -86, space: world }
    spawn: { rate: 8, prewarm: 2 }
    animation:
      duration: 1.6
      position: { type: polar, angle: [-115deg, -65deg], speed: [30, 45] }
      rotation: [0, 360deg]
      scale: { start: 0.4, end: 1.5 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 0.18 }, { at: 1, value: 0 }] }
    physics: { wind: 0.7 }
    drive: { <<: *tint, emission: *boil }

  - name: bubbles
    image: { sprite: bubble, size: 14 }
    emitter: { y: -82, space: world }
    spawn: { rate: 4, prewarm: 2 }
    animation: { duration: [0.9, 1.4], position: { type: polar, angle: [-140deg, -40deg], speed: [30, 50] }, scale: { start: 0.2, end: [0.6, 1.3], easing: OutQuad } }
    physics: { gravity: { y: -20 }, wind: 0.7 }
    drive: { <<: *pale, emission: *boil }

  - name: gleam
    image: { path: "M-38 6Q-42 -24 -19 -38Q-14 -36 -17 -32Q-33 -20 -38 6zM-10 -64L-7 -64L-7 -50L-10 -48zM38 10Q35 30 18 37Q31 26 38 10z", size: 101, pivot: { x: 0.504, y: 0.634 } }
    spawn: *lasting
    animation: { loop: true, alpha: 0.85 }

  - name: twinkles
    image: { sprite: spark, size: 17 }
    emitter: { y: -40, shape: { type: ellipse, width: 150, height: 200, from_edge: true } }
    spawn: { rate: 7, prewarm: 1 }
    animation:
      duration: [0.6, 1]
      position: { end_y: -14 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
    drive: { <<: *tint, saturation: 0.35 }
