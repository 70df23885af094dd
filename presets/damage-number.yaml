name: damage-number
description: A number that pops out of a hit, hangs and shrinks away. The game gives each its text.
params:
  - { name: power, value: 0.6, description: "From a white scratch to a large, red-gold critical hit. The burst shows from 0.4." }
layers:
  - name: glow
    image: { sprite: glow, width: 220, height: 130 }
    blend: additive
    emitter: { y: -32 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.45, alpha: { start: 0.9, end: 0, easing: InQuad }, color: "#ff5a14" }
    drive: &critical { size: { by: power, keys: [{ at: 0, value: 0 }, { at: 0.4, value: 0.85, easing: Step }, { at: 1, value: 1.25 }] } }

  # These start outside the digits, and pass behind a longer number.
  - name: sparks
    image: { path: "M0 0L75 -7 100 0 75 7Z", width: 22, height: 3, align: velocity }
    emitter: { y: -32, plane: 0.62 }
    spawn: { bursts: [{ count: 12 }] }
    animation:
      duration: [0.3, 0.45]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 44, speed: [220, 340] }
      scale: { start: [0.8, 1.3], end: 0, easing: InCubic }
      color: { palette: ["#ffd84a", "#fff6d0"] }
    physics: { drag: 7 }
    drive: { emission: { by: power, start: 0, end: 1.5 } }

  # One burst at three sizes. It flattens into a line, which suits a number of any length.
  - &burst
    name: burst
    image: { path: "M100 0Q29 4 67 18 25 11 65 43 16 17 20 41 3 20 -7 55 -9 19 -30 37 -19 15 -69 38 -26 10 -66 15 -30 3 -100 0 -29 -4 -67 -18 -25 -11 -65 -43 -16 -17 -20 -41 -3 -20 7 -55 9 -19 30 -37 19 -15 69 -38 26 -10 66 -15 30 -3 100 0Z", size: 176, pivot: { x: 0.5, y: 0.5 } }
    spawn: *once
    animation: &flash
      duration: 0.42
      position: { end_y: -34, easing: OutExpo }
      rotation: -6deg
      scale_x: { start: 0.4, end: 1.05, easing: OutExpo }
      scale_y: { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuart }] }
      color: "#ffd84a"
    drive: *critical
  - { <<: *burst, name: burst-band, animation: { <<: *flash, scale: 0.87, color: "#ff5a14" } }
  - { <<: *burst, name: burst-core, animation: { <<: *flash, scale: 0.7, color: "#a80c28" } }

  # Entity.SetText replaces the text of both layers. Copies in a small box make the digits
  # heavier, and those behind them make one solid outline.
  - name: shadow
    image: { text: "128", size: 41, stroke: 2.4 }
    emitter: { y: 1, vector: { rect: { width: 1, height: 5 } } }
    spawn: &copies { bursts: [{ count: 4 }], essential: true }
    animation: &pop
      duration: 0.9
      position:
        y: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: -36, easing: OutExpo }, { at: 0.7, value: -42 }, { at: 1, value: -66, easing: InQuad }] }
      rotation: -6deg
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.07, value: 1.45, easing: OutQuad }, { at: 0.22, value: 1, easing: OutBack }, { at: 0.8, value: 1 }, { at: 1, value: 0, easing: InBack }] }
      scale_x: 1.1
    drive:
      size: &size { by: power, start: 0.6, end: 1.3 }
      spread: *size
      color: black

  - name: number
    image: { text: "128", size: 41 }
    emitter: { vector: { rect: { width: 1, height: 3 } } }
    spawn: *copies
    animation: *pop
    drive:
      size: *size
      spread: *size
      color: { by: power, keys: [{ at: 0, value: white }, { at: 0.6, value: "#fff08c" }, { at: 1, value: "#ffd23c" }] }
