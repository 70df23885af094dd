name: treasure-shine
description: Turning rays and twinkles to put behind a reward, with a star standing in for it.
params:
  - { name: hue, value: 0, description: "Turns the light once round the wheel, for rarity: 0.5 is blue and 0.65 is purple." }
  - { name: star, value: 1, description: "At 0 the star is hidden, for the game to draw its own reward." }
layers:
  - name: halo
    image: { sprite: glow, size: 280 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.9, color: "#ffb020" }
    drive: &hue { hue: { by: hue, start: 0, end: 360deg } }

  # One path holds a whole wheel of rays. They taper instead of fading, since dim gold looks brown.
  - name: thin-rays
    image: { path: &wheel "M200 0 60 16 173 100 44 44 100 173 16 60 0 200 -16 60 -100 173 -44 44 -173 100 -60 16 -200 0 -60 -16 -173 -100 -44 -44 -100 -173 -16 -60 0 -200 16 -60 100 -173 44 -44 173 -100 60 -16z", size: 196 }
    spawn: *once
    animation:
      duration: 3
      loop: true
      rotation: { start: 15deg, end: 75deg }
      scale: { keys: [{ at: 0, value: 1.06 }, { at: 0.5, value: 0.92, easing: InOutSine }, { at: 1, value: 1.06, easing: InOutSine }], repeat: 2 }
      color: "#ff9a14"
    drive: *hue

  - name: rays
    image: { path: *wheel, size: 256 }
    spawn: *once
    animation:
      duration: 3
      loop: true
      rotation: { start: 0, end: 60deg }
      scale: { keys: [{ at: 0, value: 0.94 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0.94, easing: InOutSine }], repeat: 2 }
      color: "#ffd23c"
    drive: *hue

  - name: core
    image: { sprite: dot, size: 190 }
    blend: additive
    spawn: *once
    animation: { loop: true, alpha: 0.9, color: "#ffd890" }
    drive: *hue

  # The star is a flat shape with a rim, and two sets of facets in the same frame.
  - name: prize
    image: { path: "M-50-50h.1M50 50h.1M0 -50 14.7 -20.2 47.6 -15.5 23.8 7.7 29.4 40.5 0 25 -29.4 40.5 -23.8 7.7 -47.6 -15.5 -14.7 -20.2z", size: 100 }
    spawn: *once
    animation:
      duration: 1.5
      loop: true
      scale: &pulse { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 1.08, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }] }
      color: "#ffcc1e"
    merge: { outline: { width: 3, color: "#a03c08" } }
    drive: &shown { alpha: { by: star } }

  - name: shaded-facets
    image: { path: "M-50-50h.1M50 50h.1M0 0 0 -50 14.7 -20.2zM0 0 47.6 -15.5 23.8 7.7zM0 0 29.4 40.5 0 25zM0 0 -29.4 40.5 0 25zM0 0 -47.6 -15.5 -23.8 7.7z", size: 100 }
    spawn: *once
    animation: { duration: 1.5, loop: true, scale: *pulse, color: "#f58c0a" }
    drive: *shown

  - name: lit-facets
    image: { path: "M-50-50h.1M50 50h.1M0 0 0 -50 -14.7 -20.2zM0 0 -47.6 -15.5 -14.7 -20.2zM0 0 47.6 -15.5 14.7 -20.2z", size: 100 }
    spawn: *once
    animation: { duration: 1.5, loop: true, scale: *pulse, color: "#fff6b4" }
    drive: *shown

  - name: twinkles
    image: { path: "M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10z", size: 24 }
    emitter: { shape: { type: circle, radius: [70, 125] } }
    spawn: { rate: 12, prewarm: 1 }
    animation:
      duration: [0.5, 0.8]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1, easing: OutQuad }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#fffbe6"
    drive: *hue
