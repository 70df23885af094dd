name: impact-frame
description: A finishing blow, with a jagged star and speed lines that close in on it from all sides.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: hit }
  - { name: freeze, value: 0.1 }
  - { name: shake, value: 9 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: punch
    image: { sprite: glow, size: 320 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.25 }
    distort: { start: 18, end: 0, easing: OutQuad }

  # Each wedge is a tapered beam that lasts three frames, so the lines boil as drawn ones do.
  - name: speed-lines
    spawn: { bursts: [{ count: 90, cycles: 5, every: 0.05 }], essential: true }
    animation: { duration: 0.05, rotation: [0, 360deg], scale: [0.9, 1.1] }
    beam:
      to: { x: 175, y: 0 }
      start: [0.4, 0.7]
      width: [1, 5.5]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
    drive: { size: { by: time, over: [0.12, 0.25], start: 1, end: 0.3 } }

  # One path at four sizes gives an outline and three flat bands.
  - name: outline
    image: { path: &star "M-4 -104L15 -48 48 -72 42 -32 108 -46 56 -3 88 24 46 28 64 94 14 50 -6 78 -21 45 -78 78 -48 19 -110 4 -51 -15 -70 -56 -25 -42Z", size: 256 }
    spawn: *once
    animation:
      duration: 0.32
      scale: &snap { keys: [{ at: 0, value: 0.5 }, { at: 0.12, value: 1.05, easing: OutQuad }, { at: 0.55, value: 0.95 }, { at: 1, value: 0, easing: InCubic }] }
      color: "#6e0a28"
  - name: red
    image: { path: *star, size: 228 }
    spawn: *once
    animation: { duration: 0.31, scale: *snap, color: "#f0281e" }
  - name: gold
    image: { path: *star, size: 180 }
    spawn: *once
    animation: { duration: 0.3, scale: *snap, color: "#ffa01e" }
  - name: core
    image: { path: *star, size: 128 }
    spawn: *once
    animation: { duration: 0.29, scale: *snap }

  - name: shards
    image: { sprite: shard, width: 24, height: 8, align: velocity }
    spawn: { bursts: [{ count: 18 }] }
    animation:
      duration: [0.3, 0.55]
      position: { type: polar, angle: [0, 360deg], distance: 50, speed: [350, 850] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      color: { palette: ["#ffa01e", "#fff0b0", "#f0281e"] }
    physics: { drag: 7 }
