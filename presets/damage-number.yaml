name: damage-number
description: A number that pops out of a hit, hangs and fades. The game gives each its text.
params:
  - { name: power, value: 0.6, description: "From a white scratch to a large, red-gold critical hit." }
layers:
  - name: burst
    image: { path: "M0 22L17 19 9 3 26 12 33 0 39 13 58 4 51 19 70 24 52 29 60 44 40 36 34 48 27 36 8 44 17 29z", size: 108 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.3
      position: { end_y: -34, easing: OutExpo }
      rotation: [-14deg, 14deg]
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1.1, easing: OutCubic }, { at: 1, value: 0.3, easing: InCubic }] }
      color: { start: "#fff2c0", end: "#ff3818", easing: OutExpo }
    drive: { size: { by: power, over: [0.2, 1], start: 0, end: 1.5, easing: OutQuad } }

  - name: sparks
    image: { sprite: spark, size: 15 }
    spawn: { bursts: [{ count: 7 }] }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [260, 400] }
      scale: { start: [0.8, 1.3], end: 0, easing: InCubic }
      color: "#ffd84a"
    physics: { drag: 5 }
    emitter: { y: -24 }
    drive: { emission: { by: power, start: 0, end: 1.5 } }

  # Entity.SetText replaces this text. The rim stays black under any colour.
  - name: number
    image: { text: "128", size: 40, stroke: 3.5 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.9
      position:
        y: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: -36, easing: OutExpo }, { at: 0.7, value: -42 }, { at: 1, value: -66, easing: InQuad }] }
      rotation: { start: [-16deg, 16deg], end: 0, easing: OutElastic }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.09, value: 1.5, easing: OutQuad }, { at: 0.26, value: 1, easing: OutBack }, { at: 0.75, value: 1 }, { at: 1, value: 0.7, easing: InQuad }] }
      alpha: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }
    drive:
      size: { by: power, start: 0.6, end: 1.3 }
      color: { by: power, keys: [{ at: 0, value: white }, { at: 0.6, value: "#ffe14a" }, { at: 1, value: "#ff9a20" }] }
