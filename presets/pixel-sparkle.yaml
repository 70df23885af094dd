name: pixel-sparkle
description: Pixel-art twinkles to mark an item or a secret.
params:
  - { name: color, color: white, description: "Tints the twinkles, as for an item's rarity." }
drive: { color: { by: color } }
layers:
  # The sheet is white, so one picture serves for every colour in the palette.
  - name: twinkles
    image: { file: pixel-twinkle.png, filter: nearest, snap: true, sheet: { columns: 6, mode: life } }
    emitter: { shape: { type: circle, radius: 24 } }
    spawn: { rate: 14, prewarm: 1, essential: true }
    animation:
      duration: [0.45, 0.7]
      position: { end_y: -4 }
      color: { palette: [white, "#ffec60", "#73eff7"] }

  - name: specks
    image: { sprite: square, size: 1, filter: nearest, snap: true }
    spawn: { from: { layer: twinkles, event: death, count: 1, inherit_color: true } }
    animation:
      duration: [0.3, 0.6]
      position: { end_y: 8, easing: InQuad }
