name: shock-wave
description: A torn ring of force that bends the scene as it spreads, with a weaker one behind it.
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
    image: { sprite: ring, size: 340 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.6, scale: { start: 0.1, end: 1, easing: OutCubic }, alpha: { start: 1, end: 0, easing: OutSine }, color: "#1f5cff" }

  - name: wake
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.55 }
    arc: { radius: { start: 8, end: 140, easing: OutCubic }, width: { start: 46, end: 18 } }
    material:
      noise: { type: streaks, size: 190 }
      erode: { start: 0.1, end: 1, easing: OutSine }
      ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.3, value: "#1f5cff", easing: Step }, { at: 0.65, value: "#35c8ff", easing: Step }] }

  # An arc's width does not grow with its radius, so the front thins as it spreads.
  - name: rim
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.6 }
    arc: { radius: { start: 18, end: 160, easing: OutCubic }, width: { start: 20, end: 1, easing: OutSine } }
    material: { noise: { type: streaks, size: 300 }, erode: { start: 0, end: 1, easing: InCubic }, ramp: { keys: [{ at: 0, value: "#35c8ff" }, { at: 0.25, value: white, easing: Step }] } }

  - name: echo
    spawn: { bursts: [{ time: 0.08, count: 1 }], essential: true }
    animation: { duration: 0.45 }
    arc: { radius: { start: 6, end: 95, easing: OutCubic }, width: { start: 12, end: 1 } }
    material: { noise: { type: streaks, size: 150 }, erode: { start: 0, end: 1 }, ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }

  - name: lines
    spawn: { bursts: [{ count: 44 }] }
    animation: { duration: [0.3, 0.45], rotation: [0, 360deg], color: { palette: [white, "#35c8ff"] } }
    beam:
      to: { x: 180, y: 0 }
      start: { start: 0, end: [0.55, 0.75], easing: OutSine }
      end: { start: 0.15, end: [0.75, 1], easing: OutQuart }
      width: { start: [3, 7], end: 0 }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }] }

  - name: flash
    image: { sprite: spark, size: 100 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.3, scale: { start: 1, end: 0, easing: InSine } }
