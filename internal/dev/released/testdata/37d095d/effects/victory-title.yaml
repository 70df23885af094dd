name: victory-title
description: The word WIN! written in golden sparks, which then rain away.
render: { bloom: { threshold: 0.5, intensity: 0.8 } }
layers:
  # Births fall on the opaque pixels of the mask. Any PNG with transparency will do.
  - name: letters
    image: { sprite: glow, size: 13 }
    blend: additive
    emitter: { shape: { type: mask, file: win.png } }
    spawn: { bursts: [{ count: 700 }] }
    animation:
      duration: [1.5, 2]
      # The path runs from a scattered start to the birth point, so the word assembles itself.
      position:
        x: { keys: [{ at: 0, value: 1 }, { at: 0.35, value: 0, easing: OutQuart }], vary: [-90, 90] }
        y: { keys: [{ at: 0, value: 1 }, { at: 0.35, value: 0, easing: OutQuart }], vary: [-90, 90] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }], vary: [0.6, 1.2] }
      color: { min: "#ff8214", max: "#ffd25a" }

  - name: twinkles
    image: { sprite: flare, size: 44 }
    blend: additive
    emitter: { shape: { type: mask, file: win.png } }
    spawn: { delay: 0.4, duration: 1.1, rate: 14 }
    animation:
      duration: 0.4
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }] }

  - name: fallout
    image: { sprite: glow, size: 10 }
    blend: additive
    spawn: { from: { layer: letters, event: death, count: 1, chance: 0.5, inherit_color: true } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [0, 50] }
      scale: { start: 1, end: 0 }
    physics: { gravity: { y: 300 } }
