name: shock-wave
description: A jagged ring of force that bends the scene as it spreads, with ripples behind it.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shake, value: 6 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # This layer is not seen. It bends whatever was drawn before it, so draw the effect late.
  - name: wave
    image: { sprite: ring, size: 430 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.6, scale: { start: 0.1, end: 1, easing: OutCubic } }
    distort: { keys: [{ at: 0, value: 4 }, { at: 0.25, value: 13 }, { at: 1, value: 0, easing: InOutQuad }] }

  # A plain sky has nothing to bend, so the rest draws the wave.
  - name: haze
    image: { sprite: ring, size: 310 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.6, scale: { start: 0.1, end: 1, easing: OutCubic }, alpha: { start: 0.9, end: 0, easing: OutSine }, color: "#1f3cff" }

  # With `align: velocity`, arcs that drift out at `even` angles share the circle between them.
  - &ripple
    name: echo
    image: { sprite: square, align: velocity }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation: &spread { duration: 0.45, position: &around { type: polar, angle: [0, 360deg], even: true, speed: 1 }, rotation: [-20deg, 20deg], color: "#2428c8" }
    arc: &sliver
      radius: { start: 4, end: [70, 98], easing: OutCubic }
      width: { start: [8, 15], end: 0 }
      end: [80deg, 130deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  - <<: *ripple
    name: wake
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation: { <<: *spread, duration: 0.55, color: { palette: ["#1f6cff", "#1f6cff", "#35d0ff"] } }
    arc: { <<: *sliver, radius: { start: 10, end: [106, 132], easing: OutCubic }, width: { start: [7, 14], end: 0 }, end: [60deg, 100deg] }

  # The front is five overlapping arcs, each with a spiked crescent for its image. An arc's width
  # does not grow with its radius, so the spikes shoot out and then sink, and the ring comes apart.
  - name: crest
    image: { path: "M0-100h.1M0 100h.1M0 50Q15 51 30 14Q39 69 48-56Q55 68 63-11Q74 72 86-91Q94 77 102-37Q112 51 122-4Q131 65 140-69Q148 76 156-18Q165 58 174 20Q184 50 200 50Q100 70 0 50Z", width: 300, height: 130, align: velocity }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation: { duration: 0.6, position: *around, rotation: [-6deg, 6deg], scale: [0.9, 1.06], color: "#2428c8" }
    arc: &front
      radius: { start: 20, end: 170, easing: OutCubic }
      width: { keys: [{ at: 0, value: 36 }, { at: 0.25, value: 100, easing: OutQuad }, { at: 1, value: 0, easing: InOutSine }] }
      start: { start: -51deg, end: -10deg, easing: InQuad }
      end: { start: 51deg, end: 10deg, easing: InQuad }

  # The lighter bands are born from it, so that they nest inside.
  - name: blue
    image: { path: "M0-100h.1M0 100h.1M0 50Q15 52 30 21Q39 67 48-36Q55 67 63 1Q74 71 86-65Q94 75 102-20Q112 54 122 8Q131 65 140-47Q148 73 156-5Q165 58 174 26Q184 50 200 50Q100 66 0 50Z", width: 300, height: 130 }
    spawn: &nested { from: { layer: crest, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: { duration: 0.6, color: "#1f6cff" }
    arc: *front

  - name: cyan
    image: { path: "M0-100h.1M0 100h.1M0 50Q15 52 30 29Q39 65 48-14Q55 65 63 15Q74 69 86-36Q94 72 102-1Q112 55 122 20Q131 64 140-22Q148 70 156 10Q165 57 174 33Q184 50 200 50Q100 62 0 50Z", width: 300, height: 130 }
    spawn: *nested
    animation: { duration: 0.6, color: "#35d0ff" }
    arc: *front

  - name: rim
    image: { path: "M0-100h.1M0 100h.1M0 50Q15 52 30 38Q39 61 48 11Q55 62 63 30Q74 64 86-2Q94 67 102 20Q112 56 122 33Q131 61 140 6Q148 65 156 26Q165 56 174 40Q184 50 200 50Q100 58 0 50Z", width: 300, height: 130 }
    spawn: *nested
    animation: { duration: 0.6, color: white }
    arc: *front

  - name: lines
    image: { path: "M0 0L72-6 100 0 72 6Z", width: 12, height: 4, align: velocity, stretch: 0.07 }
    spawn: { bursts: [{ count: 17 }] }
    animation:
      duration: [0.4, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [950, 1200] }
      scale: { start: [0.7, 1.2], end: 0, easing: InQuad }
      color: { palette: [white, "#35d0ff"] }
    physics: { drag: 5.5 }

  - name: flash
    image: { sprite: spark, size: 150 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.1, scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] } }
