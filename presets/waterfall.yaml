name: waterfall
description: A curtain of falling water that churns into foam and mist.
params:
  - { name: flow, value: 1, description: From a narrow stream to the full curtain. }
layers:
  - name: basin
    image: { sprite: dot, width: 330, height: 76 }
    emitter: { y: 8 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }
    material:
      noise: { size: 160, strength: 0.3, scroll: { y: 0.2 } }
      erode: 0.15
      ramp: { keys: [{ at: 0, value: "#1257b4" }, { at: 0.4, value: "#1c7ade", easing: Step }, { at: 0.8, value: "#35a5f5", easing: Step }] }

  - name: pool
    emitter: { y: 8 }
    spawn: { rate: 2, prewarm: 2, essential: true }
    animation: { duration: 1.6, color: "#bdf0ff" }
    arc: { radius: { start: 56, end: 136, easing: OutSine }, width: { start: 16, end: 6 }, aspect: 0.22 }
    material: { noise: { size: 150 }, erode: { start: 0.1, end: 1, easing: InSine } }

  # One beam is the whole curtain. Streaks scroll down it, and the ramp cuts them into flat bands.
  - name: body
    emitter: &lip { y: -208 }
    spawn: *lasting
    animation: { loop: true }
    beam: { to: { x: 0, y: 212 }, width: 104, taper: &widen { start: 0.84, end: 1.06, easing: OutQuad }, wave: { amount: 1.2, length: 70, speed: 260 } }
    material:
      noise: { type: streaks, size: 190, scroll: { x: 1.3 } }
      ramp: { keys: [{ at: 0, value: "#1565c8" }, { at: 0.2, value: "#2389e8", easing: Step }, { at: 0.5, value: "#3fb0f8", easing: Step }, { at: 0.8, value: "#86dcff", easing: Step }] }
    drive: &narrow { size: { by: flow, start: 0.3, end: 1 } }

  # The same pattern, faster and mostly eroded, leaves white threads.
  - name: threads
    emitter: *lip
    spawn: *lasting
    animation: { loop: true, color: "#f0fcff" }
    beam: { to: { x: 0, y: 212 }, width: 112, taper: *widen }
    material: { noise: { type: streaks, size: 150, scroll: { x: 2.4 } }, erode: 0.88 }
    drive: *narrow

  - name: crest
    image: { sprite: dot, width: 13, height: 14, align: velocity, stretch: 0.22, pivot: { x: 0.3, y: 0.5 } }
    emitter: { y: -208, shape: { type: line, length: 84 } }
    spawn: { rate: 130, prewarm: 1, essential: true }
    animation:
      duration: [0.25, 0.5]
      position: { type: polar, angle: 90deg, speed: [5, 40] }
      scale_y: { start: 1, end: 0.1, easing: InQuad }
    physics: { gravity: { y: 380 } }
    merge: { ramp: { keys: [{ at: 0, value: "#a8e8ff" }, { at: 0.6, value: white, easing: Step }] } }
    drive: &spread { spread: { by: flow, start: 0.25, end: 1 }, emission: { by: flow, start: 0.4, end: 1 } }

  - name: mist
    image: { sprite: puff, size: 84 }
    emitter: { y: -14, shape: { type: line, length: 120 } }
    spawn: { rate: 12, prewarm: 2 }
    animation:
      duration: [1, 1.6]
      position: { type: polar, angle: [-170deg, -10deg], speed: [20, 50] }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 0.3 }, { at: 1, value: 0 }] }
      color: "#bde6ff"
    physics: { wind: 0.6 }
    drive: *spread

  # Merged clouds boil as one body, and leave by shrinking.
  - name: foam
    image: { sprite: cloud, size: 34 }
    emitter: { y: 2, shape: { type: box, width: 112, height: 8 } }
    spawn: { rate: 70, prewarm: 1, essential: true }
    animation:
      duration: [0.45, 0.8]
      position: { type: polar, angle: [-190deg, 10deg], speed: [30, 130] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }], vary: [0.5, 1.15] }
    physics: { drag: 3 }
    merge: { outline: { width: 1.5, color: "#58b8f5" }, shadow: { width: 5, color: "#b4e4ff" } }
    drive: *spread

  - name: spray
    image: { sprite: drop, width: 8, height: 7, align: velocity, stretch: 0.02 }
    emitter: { y: -10, shape: { type: line, length: 110 } }
    spawn: { rate: 55, prewarm: 1 }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [-155deg, -25deg], speed: [130, 250] }
      scale: { start: [0.6, 1.3], end: 0, easing: InCubic }
      color: { min: "#a8e8ff", max: white }
    physics: { gravity: { y: 560 }, wind: 0.3 }
    drive: *spread
