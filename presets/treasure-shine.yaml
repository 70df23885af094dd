name: treasure-shine
description: Turning rays and twinkles to put behind a reward, with a star standing in for it.
params:
  - { name: hue, value: 0, description: "Turns the light once round the wheel, for rarity: 0.5 is blue and 0.65 is purple." }
  - { name: star, value: 1, description: "At 0 the star is hidden, for the game to draw its own reward." }
layers:
  - name: halo
    image: { sprite: glow, size: 260 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.7, color: "#ff9620" }
    drive: &hue { hue: { by: hue, start: 0, end: 360deg } }

  # Pivoted on its thin end, a streak is a ray that widens away from the centre.
  - name: rays
    image: { sprite: streak, width: 140, height: 44, pivot: { x: 0.05, y: 0.5 } }
    blend: additive
    spawn: { rate: 15, prewarm: 3, essential: true }
    animation:
      duration: [1.6, 2.4]
      rotation: [0, 360deg]
      spin: 22deg
      scale_x: [0.7, 1.1]
      scale_y: [0.3, 1]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.32, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#ffc35a"
    drive: *hue

  - name: prize
    image: { sprite: star, size: 84 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 2
      loop: true
      rotation: -90deg
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 1.1, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }] }
      color: "#ffdc3c"
    drive: { alpha: { by: star } }

  - name: twinkles
    image: { sprite: flare, size: 34 }
    blend: additive
    emitter: { shape: { type: circle, radius: [25, 105] } }
    spawn: { rate: 10, prewarm: 1 }
    animation:
      duration: [0.5, 0.8]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#fff5d2"
    drive: *hue
