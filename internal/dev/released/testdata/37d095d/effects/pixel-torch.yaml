name: pixel-torch
description: A pixel-art wall torch with a flickering pool of light and rising sparks.
layers:
  - name: light
    image: { sprite: glow, size: 72 }
    blend: additive
    emitter: { y: -3 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.5
      loop: true
      alpha: { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 0.48, easing: Step }, { at: 0.75, value: 0.44, easing: Step }] }
      color: "#f0662b"

  # A lasting particle with a looping sheet is an animated sprite.
  - name: torch
    image: { file: pixel-flame.png, filter: nearest, snap: true, sheet: { columns: 4, mode: loop, fps: 8 } }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true }

  - name: sparks
    image: { sprite: square, size: 1, filter: nearest, snap: true }
    emitter: { y: -8, shape: { type: line, length: 8 } }
    spawn: { rate: 9, prewarm: 1 }
    animation:
      duration: [0.5, 1.1]
      position: { type: polar, angle: [-105deg, -75deg], speed: [16, 28], flow: { type: curl, strength: 20, scale: 8 } }
      color:
        keys:
          - { at: 0, value: "#ffec60" }
          - { at: 0.35, value: "#f0562b", easing: Step }
          - { at: 0.7, value: "#7d6e8c", easing: Step }
