name: dissolve
description: A sprite that comes apart pixel by pixel. The game gives it the sprite with SetMask, and its scale with SetSize.
layers:
  - name: pixels
    image: { sprite: square, size: 1, filter: nearest }
    emitter: { shape: { type: mask, file: stand-in.png, tint: true, every_pixel: true } }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: [0.6, 1.4]
      position: { type: polar, angle: [-135deg, -45deg], distance: [6, 26], easing: InQuad }
      scale: { start: 1, end: 0, easing: InQuart }

  - name: soul
    image: { sprite: glow, size: 3.5 }
    blend: additive
    emitter: { shape: { type: mask, file: stand-in.png, tint: true } }
    spawn: { rate: 70, duration: 0.5 }
    animation:
      duration: [0.5, 0.9]
      position: { type: polar, angle: [-110deg, -70deg], speed: [10, 36] }
      alpha: { start: 1, end: 0, easing: InQuad }
    physics: { wind: 0.4 }
