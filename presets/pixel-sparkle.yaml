name: pixel-sparkle
description: Pixel-art twinkles to mark an item or a secret.
params:
  - { name: color, color: "#ffc83c", description: "Tints the twinkles, as for an item's rarity." }
drive: { color: { by: color } }
layers:
  # A glint is five nested stars. They switch on and off in turn, so no pixel is ever scaled.
  - name: rim
    image: &star { path: "M-16 0H-8V-1H-5V-2H-3V-3H-2V-5H-1V-8H0V-16H1V-8H2V-5H3V-3H4V-2H6V-1H9V0H17V1H9V2H6V3H4V4H3V6H2V9H1V17H0V9H-1V6H-2V4H-3V3H-5V2H-8V1H-16zM-6 -6h1v1h-1zM-7 -7h1v1h-1zM-6 6h1v1h-1zM-7 7h1v1h-1zM6 -6h1v1h-1zM7 -7h1v1h-1zM6 6h1v1h-1zM7 7h1v1h-1z", size: 33, filter: nearest, snap: true }
    spawn: &nested { from: { layer: glints, event: birth }, essential: true }
    animation: { alpha: { keys: [{ at: 0, value: 0 }, { at: 0.26, value: 1, easing: Step }, { at: 0.5, value: 0, easing: Step }] }, color: "#dcdcdc" }
    drive: { hue: -20deg } # Each band turns the tint, so any colour is shaded.
  - name: large
    image: { <<: *star, path: "M-12 0H-5V-1H-3V-2H-2V-3H-1V-5H0V-12H1V-5H2V-3H3V-2H4V-1H6V0H13V1H6V2H4V3H3V4H2V6H1V13H0V6H-1V4H-2V3H-3V2H-5V1H-12z", size: 25 }
    spawn: *nested
    animation: { alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: Step }, { at: 0.6, value: 0, easing: Step }] }, color: { keys: [{ at: 0.2, value: &dim "#ffd2d2" }, { at: 0.3, value: white }, { at: 0.5, value: white }, { at: 0.6, value: *dim }] } }
  - name: medium
    image: { <<: *star, path: "M-8 0H-3V-1H-1V-3H0V-8H1V-3H2V-1H4V0H9V1H4V2H2V4H1V9H0V4H-1V2H-3V1H-8z", size: 17 }
    spawn: *nested
    animation: { alpha: { keys: [{ at: 0, value: 0 }, { at: 0.13, value: 1, easing: Step }, { at: 0.75, value: 0, easing: Step }] }, color: { keys: [{ at: 0.6, value: white }, { at: 0.65, value: "#ffbebe" }] } }
    drive: { hue: 10deg, saturation: 0.8 }
  - name: small
    image: { <<: *star, path: "M-4 0H-1V-1H0V-4H1V-1H2V0H5V1H2V2H1V5H0V2H-1V1H-4z", size: 9 }
    spawn: *nested
    animation: { alpha: { keys: [{ at: 0, value: 0 }, { at: 0.06, value: 1, easing: Step }, { at: 0.9, value: 0, easing: Step }] } }
    drive: { saturation: 0.2 }

  # The drives give each glint a place of its own.
  - name: glints
    image: { <<: *star, path: "M-1 0H0V-1H1V0H2V1H1V2H0V1H-1z", size: 3 }
    emitter: { shape: { type: circle, radius: 2 } }
    spawn: { bursts: [{ cycles: 4, every: 0.25 }], duration: 1, is_loop: true, prewarm: 1, essential: true }
    drive:
      saturation: 0
      x: { by: time, keys: [{ at: 0, value: -2 }, { at: 0.25, value: 16 }, { at: 0.5, value: -17 }, { at: 0.75, value: 14 }] }
      y: { by: time, keys: [{ at: 0, value: -3 }, { at: 0.25, value: 14 }, { at: 0.5, value: 11 }, { at: 0.75, value: -17 }] }

  # The sheet is white, so one picture serves for every colour.
  - name: twinkles
    image: { file: pixel-twinkle.png, filter: nearest, snap: true, sheet: { columns: 6 } }
    emitter: { shape: { type: circle, radius: 28, from_edge: true } }
    spawn: { rate: 5, prewarm: 1 }
    animation:
      duration: [0.45, 0.7]
    drive: { saturation: 0.6 }

  - name: specks
    image: { sprite: square, size: 1, filter: nearest, snap: true }
    spawn: { from: { layer: twinkles, event: death, count: 1 } }
    animation:
      duration: [0.3, 0.6]
      position: { end_y: 8, easing: InQuad }
