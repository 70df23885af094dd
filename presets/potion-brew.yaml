name: potion-brew
description: A flask of glowing potion that sloshes, and bubbles over with fumes.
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

  # The same path is filled here for the glass, and stroked below for its rim.
  - name: glass
    image: { path: &flask "M-19 -84H19V-76H14V-46A48 48 0 1 1 -14 -46V-76H-19z", size: 132 }
    emitter: { y: -18 }
    spawn: *lasting
    animation: { loop: true, alpha: 0.22, color: "#bde6ff" }

  - name: liquid
    image: { path: "M-41 -10Q-20 -19 0 -10T41 -10A42 42 0 1 1 -41 -10z", size: 85, pivot: { x: 0.5, y: 0.26 } }
    spawn: *lasting
    animation:
      loop: true
      duration: 2
      rotation: { keys: [{ at: 0, value: -7deg }, { at: 0.5, value: 7deg, easing: InOutSine }, { at: 1, value: -7deg, easing: InOutSine }] }
    material:
      noise: { size: 130, scroll: { y: -0.25 } }
      ramp: { keys: [{ at: 0, value: "#c0c0c8" }, { at: 0.3, value: "#e0e0e4", easing: Step }, { at: 0.65, value: white, easing: Step }] }
    drive: *tint

  - name: fizz
    image: { sprite: bubble, size: 11 }
    emitter: { y: 28, shape: { type: box, width: 50, height: 8 } }
    spawn: { rate: 14, prewarm: 2 }
    animation: { duration: [0.8, 1.1], position: { end_y: [-56, -34], easing: InSine }, scale: { start: 0.3, end: [0.6, 1.3] } }
    drive: { emission: { by: boil, start: 0.2, end: 1.5 } }

  - name: rim
    image: { path: *flask, stroke: 3.5, size: 135 }
    emitter: { y: -18 }
    spawn: *lasting
    animation: { loop: true, color: "#b4dcf5" }

  - name: gleam
    spawn: *lasting
    animation: { loop: true, alpha: 0.9 }
    arc: { radius: 37, width: 7, start: 165deg, end: 245deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InQuad }] } }

  - name: fumes
    image: { sprite: cloud, size: 32 }
    emitter: { y: -86, space: world, shape: { type: line, length: 16 } }
    spawn: { rate: 15, prewarm: 2, essential: true }
    animation:
      duration: [0.9, 1.4]
      position: { type: polar, angle: [-130deg, -50deg], speed: [30, 60], flow: { strength: 70, scale: 30, coherent: true, time_scale: 1.5 } }
      scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InSine }], vary: [0.6, 1.15] }
    physics: { wind: 0.7 }
    merge: { outline: { width: 1.5, color: "#2a1c48" }, shadow: { width: 5, color: "#b4a8d8" }, shine: { width: 1.5 } }
    drive: { <<: *tint, saturation: 0.55, emission: { by: boil, start: 0, end: 1.6 } }

  - name: twinkles
    image: { sprite: spark, size: 17 }
    emitter: { y: -40, shape: { type: ellipse, width: 140, height: 170, from_edge: true } }
    spawn: { rate: 7, prewarm: 1 }
    animation:
      duration: [0.6, 1]
      position: { end_y: -14 }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
    drive: { <<: *tint, saturation: 0.35 }
