name: dash
description: A burst of speed to the right that leaves echoes, a torn wake and dust.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: whoosh }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: dust
    image: { sprite: cloud, size: 28 }
    emitter: { x: 6, y: 28, space: world }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      duration: [0.35, 0.55]
      position: { type: polar, angle: [178deg, 215deg], speed: [40, 340] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.2] }
    physics: { drag: 7, wind: 1 }
    merge: { shadow: { width: 5, color: "#a0b0dc" } }

  # A beam is a streak of any length: its end keeps up with the runner, and its start follows.
  - name: wake
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5 }
    beam:
      to: { x: 230, y: 0 }
      width: 54
      start: { start: 0, end: 0.5, easing: InCubic }
      end: { start: 0, end: 1, easing: &rush [0.2, 0.6, 0.3, 1] }
      taper: { start: 0.15, end: 1, easing: OutSine }
    material:
      noise: { type: streaks, size: 200, scroll: { x: -1 } }
      erode: { start: 0.2, end: 1 }
      ramp: { keys: [{ at: 0, value: "#1c24a8" }, { at: 0.3, value: "#1f5cff", easing: Step }, { at: 0.7, value: "#35c8ff", easing: Step }] }

  - name: boom
    emitter: { x: 40 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.36, position: { end_x: -34, easing: OutQuad }, scale_x: 0.32, color: "#c8f4ff" }
    arc:
      radius: { start: 18, end: 58, easing: OutCubic }
      width: { start: 20, end: 0 }
      start: 20deg
      end: 340deg
      taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # Echoes are born at even distances, and stay where the runner was.
  - name: echoes
    image: { file: ghost.png, size: 54 }
    spawn: { bursts: [{ time: 0.035, count: 1 }, { time: 0.075, count: 1 }, { time: 0.125, count: 1 }], essential: true }
    animation: { duration: 0.32, rotation: 16deg, alpha: { start: 0.85, end: 0 }, color: { start: "#6edcff", end: "#1f40ff" } }
    drive: { x: { by: time, over: [0, 0.5], start: 0, end: 230, easing: *rush } }

  - name: lines
    emitter: { x: 10, shape: { type: box, width: 90, height: 88 } }
    spawn: { duration: 0.18, rate: 60 }
    animation: { duration: [0.2, 0.32], position: { end_x: [30, 90], easing: OutCubic }, color: { palette: [white, "#78d7ff"] } }
    beam: { to: { x: 100, y: 0 }, width: { start: 3, end: 0, easing: InQuad }, end: { start: 0.2, end: 1, easing: OutCubic }, taper: *needle }

  # Put your character's sprite here and in the echoes.
  - name: runner
    image: { file: ghost.png, size: 54 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.5
      position: { end_x: 230, easing: *rush }
      rotation: { start: 22deg, end: 0, easing: InQuad }
      scale_x: { start: 1.3, end: 1, easing: OutQuad }
      alpha: { start: 1, end: 0, easing: InExpo }
