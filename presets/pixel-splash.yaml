name: pixel-splash
description: Pixel-art sheets of water that leap and curl over, with foam, drops and ripples.
render:
  pixel: { size: 1, fps: 15, outline: "#29234a", palette: ["#29234a", "#3b5dc9", "#41a6f6", "#73eff7", white] }
cues:
  - { name: splash }
layers:
  - name: ripples
    emitter: { plane: 0.24 }
    spawn: { bursts: [{ count: 1 }, { time: 0.4, count: 1 }], essential: true }
    animation: { duration: 0.7, color: { keys: [{ at: 0, value: "#73eff7" }, { at: 0.3, value: "#41a6f6", easing: Step }, { at: 0.7, value: "#3b5dc9", easing: Step }] } }
    arc: { radius: { start: 20, end: 46, easing: OutCubic }, width: { start: 5, end: 1.2 }, start: -50deg, end: 230deg }

  - name: pool
    image: { sprite: disc, width: 62, height: 13 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.8, scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }, color: "#3b5dc9" }

  - name: wash
    emitter: { plane: 0.24 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.7, color: "#41a6f6" }
    arc: { radius: { start: 12, end: 28, easing: OutCubic }, width: { start: 7, end: 0, easing: InQuad }, start: -40deg, end: 220deg }

  # The sheets are drawings, pivoted on the surface, that shoot up, spread and sink back.
  # Marks in two corners give them one frame.
  - name: far-crest
    image: &frame { path: "M-42-52h.1M42 8h-.1M-11 0C-12-16-18-28-28-31C-21-35-16-28-12-28C-8-29-7-38-11-44C-3-42-3-31 2-31C7-31 7-37 15-40C12-35 11-27 14-26C17-26 21-31 28-29C18-26 12-14 11 0zM-34 -32a2 2 0 0 1 4 0a2 2 0 0 1 -4 0zM-16 -48a2 2 0 0 1 4 0a2 2 0 0 1 -4 0zM17 -43a2 2 0 0 1 4 0a2 2 0 0 1 -4 0z", size: 84, pivot: { x: 0.5, y: 0.867 } }
    spawn: *once
    animation: &leap
      duration: 0.62
      scale_x: { start: 0.6, end: 1.15, easing: OutQuad }
      scale_y: { keys: [{ at: 0, value: 0.3 }, { at: 0.42, value: 1, easing: OutCubic }, { at: 1, value: 0.05, easing: InQuad }] }
      color: "#73eff7"
  - name: far-sheets
    image: { <<: *frame, path: "M-42-52h.1M42 8h-.1M-11 0C-12-16-18-28-26-30C-20-30-16-25-11-25C-6-26-5-33-7-39C-3-34-3-28 2-28C7-28 8-33 12-36C10-30 10-23 14-23C18-24 21-28 26-28C18-26 12-14 11 0z" }
    spawn: *once
    animation: { <<: *leap, color: "#41a6f6" }
  - name: hollow
    image: { <<: *frame, path: "M-42-52h.1M42 8h-.1M-9 0Q-10-15-18-25Q-10-21-7-15Q-4-22-6-30Q0-24 1-17Q4-24 9-28Q7-21 8-15Q12-20 17-23Q10-13 9 0z" }
    spawn: *once
    animation: { <<: *leap, color: "#3b5dc9" }
  - name: crest
    image: { <<: *frame, path: "M-42-52h.1M42 8h-.1M-13 1C-15-8-22-17-30-17C-33-17-35-15-37-13C-37-20-30-24-24-21C-19-19-17-16-14-16C-12-17-13-20-16-23C-9-23-7-12-1-12C4-12 6-20 12-22C10-19 10-14 13-14C18-14 21-20 28-19C33-18 36-15 36-11C33-13 32-14 28-14C21-13 15-6 13 1z" }
    spawn: *once
    animation: { <<: *leap, color: white }
  - name: sheets
    image: { <<: *frame, path: "M-42-52h.1M42 8h-.1M-13 1C-15-8-23-18-31-18C-26-22-21-17-15-13C-10-11-10-15-11-18C-7-14-6-9-1-9C5-9 6-14 9-17C8-13 9-10 14-11C22-15 26-19 31-15L28-14C21-13 15-6 13 1z" }
    spawn: *once
    animation: { <<: *leap, color: "#73eff7" }
  - name: folds
    image: { <<: *frame, path: "M-42-52h.1M42 8h-.1M-12 1C-14-8-22-18-31-17C-22-20-13-13-8-3Q-7-8-8-12Q-3-8-2-2L0-6 2-2Q3-8 7-11Q6-6 8-3C13-11 21-18 29-15C21-15 14-7 12 1z" }
    spawn: *once
    animation: { <<: *leap, color: "#41a6f6" }
  - name: foam
    image: { <<: *frame, path: "M-42-52h.1M42 8h-.1M-18 1Q-20-3-25-4Q-20-8-14-2Q-14-6-10-4L-7-1Q-5-5-2-2L0 0Q4-6 7-1Q12-7 14-2Q20-7 25-4Q20-2 18 1Q0 8-18 1z" }
    spawn: *once
    animation: { <<: *leap, duration: 0.7, color: white }
    merge: { shadow: { width: 1, color: "#73eff7" } }

  # A drop this small keeps its shape only if it is drawn cell by cell, snapped and never turned.
  - name: drops
    image: { path: "M1 0h2v1h1v2H3v1H1V3H0V1h1z", size: 4, filter: nearest, snap: true }
    emitter: { y: -10 }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: 1
      position: { type: polar, angle: [-128deg, -44deg], even: true, distance: 12, speed: [270, 330] }
      color: "#73eff7"
    physics: &fall { gravity: { y: 420 }, drag: 3, collision: { floor: 1, kill: true } }
    merge: { shadow: { width: 1, color: "#90c0ff" } }

  - name: spray
    image: { sprite: square, size: 1, filter: nearest, snap: true }
    emitter: { y: -8 }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: 1
      position: { type: polar, angle: [-146deg, -34deg], even: true, distance: 12, speed: [220, 330] }
      color: { palette: [white, "#73eff7"] }
    physics: *fall
