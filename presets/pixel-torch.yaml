name: pixel-torch
description: A pixel-art wall torch with a flickering pool of light and rising sparks.
layers:
  # A Step ramp cuts the light into rings.
  - name: light
    image: { sprite: dot, size: 62, filter: nearest, snap: true }
    blend: additive
    emitter: { y: -5 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, loop: true }
    material:
      noise: { strength: 0 }
      erode: { keys: [{ at: 0, value: 0.1 }, { at: 0.25, value: 0.06, easing: Step }, { at: 0.75, value: 0.08, easing: Step }] }
      ramp: { keys: [{ at: 0, value: "#100401" }, { at: 0.4, value: "#260902", easing: Step }, { at: 0.88, value: "#461402", easing: Step }] }

  - name: tongues
    image: { sprite: flame, width: 34, height: 34, filter: nearest, snap: true }
    emitter: { y: -11 }
    spawn: *lasting
    animation: { loop: true, rotation: -90deg }
    material:
      noise: { type: cells, size: 50, strength: 0.5, scroll: { x: 0.9 } }
      warp: 2
      erode: 0.12
      ramp: { keys: [{ at: 0, value: "#c8303c" }, { at: 0.12, value: "#f0562b", easing: Step }, { at: 0.36, value: "#ffa62b", easing: Step }, { at: 0.72, value: "#ffec60", easing: Step }] }

  # A lasting particle with a looping sheet is an animated sprite. This one is the flame's heart.
  - name: torch
    image: { file: pixel-flame.png, filter: nearest, snap: true, sheet: { columns: 4, mode: loop, fps: 8 } }
    blend: additive
    emitter: { y: -1 }
    spawn: *lasting
    animation: { loop: true }

  # Marks in two corners give the four colours of the handle one frame.
  - &part
    name: handle
    image: &frame { path: "M0 0H14V3H13V4H12V5H11V6H10V10H11V13H10V15H9V19H8V20H6V19H5V15H4V13H3V10H4V6H3V5H2V4H1V3H0V0z", size: 20, filter: nearest, snap: true }
    emitter: { y: 11 }
    spawn: *lasting
    animation: { loop: true, color: "#2b1a2e" }
  - { <<: *part, name: wood, image: { <<: *frame, path: "M0 0h.1M14 20h-.1M5 7h3v3H5zM5 13h3v2H5zM6 15h2v4H6z" }, animation: { loop: true, color: "#a8582e" } }
  - { <<: *part, name: iron, image: { <<: *frame, path: "M0 0h.1M14 20h-.1M10 1h3v1H10zM1 2h10v1H1zM5 4h4v2H5zM9 4h1v1H9zM6 11h3v1H6z" }, animation: { loop: true, color: "#7d6e8c" } }
  - { <<: *part, name: gleam, image: { <<: *frame, path: "M0 0h.1M14 20h-.1M1 1h9v1H1zM3 4h2v1H3zM4 5h1v1H4zM5 8h1v2H5zM4 11h2v1H4zM5 13h1v2H5zM6 15h1v2H6z" }, animation: { loop: true, color: "#e6b496" } }

  - name: sparks
    image: { sprite: square, size: 1, filter: nearest, snap: true }
    emitter: { y: -14, shape: { type: line, length: 16 } }
    spawn: { rate: 9, prewarm: 1 }
    animation:
      duration: [0.5, 0.9]
      position: { type: polar, angle: [-115deg, -65deg], speed: [14, 24], flow: { type: curl, strength: 20, scale: 8 } }
      color:
        keys:
          - { at: 0, value: "#ffec60" }
          - { at: 0.4, value: "#ffa62b", easing: Step }
          - { at: 0.7, value: "#f0562b", easing: Step }
