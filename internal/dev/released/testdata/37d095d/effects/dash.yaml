name: dash
description: A burst of speed to the right that leaves echoes, speed lines and dust.
# Afterimage keeps earlier frames and fades them by `decay` each tick.
render: { afterimage: { decay: 0.82 } }
layers:
  - name: dust
    image: { sprite: smoke, size: 30 }
    emitter: { y: 30, space: world }
    spawn: { bursts: [{ count: 7 }] }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [180deg, 215deg], speed: [60, 280] }
      scale: { start: 0.4, end: 1.2, easing: OutCubic }
      rotation: [0, 360deg]
      alpha: { start: 0.3, end: 0 }
      color: "#c8d2e6"
    physics: { drag: 6 }

  - name: boom
    image: { sprite: ring, width: 36, height: 110 }
    blend: additive
    emitter: { x: 30 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.3
      position: { end_x: -30, easing: OutQuad }
      scale: { start: 0.3, end: 1, easing: OutCubic }
      alpha: { start: 0.7, end: 0 }
      color: "#96e6ff"

  - name: lines
    image: { sprite: streak, width: 70, height: 3.5 }
    blend: additive
    emitter: { x: 40, shape: { type: box, width: 60, height: 70 } }
    spawn: { duration: 0.2, rate: 70 }
    animation:
      duration: [0.2, 0.35]
      position: { end_x: [80, 170], easing: OutCubic }
      scale_x: { start: 1.2, end: 0 }
      color: "#78d7ff"

  # Put your character's sprite here: the afterimage makes the echoes.
  - name: runner
    image: { file: ghost.png, size: 54 }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.5
      position: { end_x: 230, easing: [0.2, 0.6, 0.3, 1] }
      rotation: { start: 20deg, end: 0 }
      alpha: { start: 1, end: 0, easing: InExpo }
      color: { start: "#3278ff", end: "#dcf8ff", easing: OutQuad }
