name: campfire
description: A wood fire in a ring of stones, with drifting embers and a thread of smoke.
target: { x: 0, y: -165 }
layers:
  # Layers draw first to last: smoke goes behind, with normal blending, and light goes on top.
  - name: smoke
    image: { sprite: smoke, size: 56 }
    emitter: { y: -95, shape: { type: circle, radius: 10 } }
    spawn: { rate: 7, prewarm: 3 }
    animation:
      duration: [1.7, 2.2]
      position: { type: polar, angle: [-98deg, -82deg], speed: [45, 60] }
      scale: { start: 0.7, end: 1.8 }
      rotation: [0, 360deg]
      spin: [-30deg, 30deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.2 }, { at: 1, value: 0 }] }
      color: { start: "#8a6450", end: "#70747e" }
    physics: { gravity: { x: 10 }, wind: 1 }

  # One lasting particle (`loop: true`) whose alpha flickers.
  - name: firelight
    image: { sprite: glow, width: 280, height: 230 }
    blend: additive
    emitter: { y: -30 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1
      loop: true
      alpha:
        keys:
          - { at: 0, value: 0.3 }
          - { at: 0.2, value: 0.38 }
          - { at: 0.45, value: 0.28 }
          - { at: 0.7, value: 0.36 }
          - { at: 1, value: 0.3 }
      color: "#ff5a14"

  # Splinters pivoted near their points and fanned out make the stack of wood.
  - name: wood
    image: { sprite: shard, width: 74, height: 26, pivot: { x: 0.85, y: 0.5 } }
    emitter: { y: -38, shape: { type: line, length: 20 } }
    spawn: { bursts: [{ count: 22 }], essential: true }
    animation:
      loop: true
      rotation: [-138deg, -42deg]
      color: { min: "#3c190a", max: "#964b1e" }

  # Dim orange tongues add up to a yellow heart without washing out to white.
  - name: flames
    image: { sprite: flame, width: 74, height: 48, align: velocity }
    blend: additive
    emitter: { y: -20, shape: { type: ellipse, width: 62, height: 10 } }
    spawn: { rate: 60, prewarm: 1 }
    animation:
      duration: [0.55, 0.95]
      position:
        type: polar
        angle: [-100deg, -80deg]
        speed: [25, 50]
        flow: { type: curl, strength: 60, scale: 40, time_scale: 3, coherent: true }
      scale: { keys: [{ at: 0, value: 0.6 }, { at: 0.25, value: 1 }, { at: 1, value: 0.3 }], vary: [0.8, 1.2] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.5 }, { at: 0.7, value: 0.45 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#ff9c48" }, { at: 0.4, value: "#ff5f19" }, { at: 1, value: "#c81e05" }] }
    # Hot air rises, and the pull towards a target overhead gathers the flames to a point.
    physics: { gravity: { y: -60 }, attract: { strength: 130 } }

  # A vector spaces a burst evenly along a path, here a curve round the front of the fire.
  - name: stones
    image: { sprite: shard, width: 28, height: 40 }
    emitter:
      vector:
        type: polyline
        polyline: { interpolation: quadratic, points: [{ x: -66, y: 2 }, { x: 0, y: 38 }, { x: 66, y: 2 }] }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation:
      loop: true
      scale: [0.85, 1.1]
      rotation: [0, 360deg]
      color: { min: "#6e554b", max: "#aa8269" }

  - name: embers
    image: { sprite: streak, width: 4, height: 3.5, align: velocity, stretch: 0.04 }
    blend: additive
    emitter: { y: -45, shape: { type: circle, radius: 22 } }
    spawn: { rate: 20, prewarm: 2 }
    animation:
      duration: [1, 2]
      position:
        type: polar
        angle: [-115deg, -65deg]
        speed: [60, 110]
        flow: { type: curl, strength: [60, 140], scale: 40 }
      scale: { start: [0.7, 1.2], end: 0, easing: InCubic }
      color: { start: "#ffd778", end: "#ff5010" }
    physics: { wind: 0.6 }
