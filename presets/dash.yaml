name: dash
description: A burst of speed to the right that leaves echoes, a wake and dust.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: whoosh }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # A beam is a streak of any length: its end keeps up with the runner, and its start follows.
  - name: wake
    image: { sprite: band }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, alpha: { start: 0.75, end: 0, easing: InQuad }, color: "#1f46ff" }
    beam:
      to: { x: 230, y: 0 }
      width: 100
      start: { start: 0, end: 0.5, easing: InCubic }
      end: { start: 0, end: 1, easing: &rush [0.2, 0.6, 0.3, 1] }
      taper: { keys: [{ at: 0, value: 0.1 }, { at: 0.9, value: 1, easing: OutSine }, { at: 1, value: 0.4, easing: InQuad }] }

  # The kick and the dust leave one spot on the ground, in one direction.
  - &boom
    name: boom-shade
    image: { path: "M0 0Q-16 -2 -24 -7Q-28 -18 -38 -14Q-42 -30 -55 -24Q-60 -44 -76 -39Q-88 -35 -85 -24Q-98 -20 -94 -8Q-92 0 -82 0Z", size: 85.4, pivot: { x: 1, y: 1 } }
    emitter: { x: 66, y: 32 }
    spawn: *once
    animation: &kick
      duration: 0.5
      position: { end_x: -14, easing: OutQuad }
      scale: { start: 0.3, end: 1, easing: OutExpo }
      color: "#5aaaf5"
    material: { noise: { type: cells, size: 150 }, erode: { keys: [{ at: 0.5, value: 0 }, { at: 1, value: 1 }] } }
  - { <<: *boom, name: boom, emitter: { x: 62, y: 28 }, animation: { <<: *kick, scale_x: 0.94, scale_y: 0.88, color: "#e6f8ff" } }

  - name: dust
    image: { sprite: cloud, size: 11 }
    emitter: { x: 12, y: 22, space: world }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: [0.35, 0.55]
      position: { type: polar, angle: [176deg, 236deg], even: true, speed: [400, 500] }
      scale: { start: [0.6, 1.1], end: 0, easing: InCubic }
      color: "#c8f0ff"
    physics: { drag: 7, wind: 1 }

  # The lines pass above and below the echoes, and leave them clear.
  - name: lines
    emitter: { x: 30, vector: { type: polyline, polyline: { points: [{ x: 0, y: -80 }, { x: 0, y: 80 }] } } }
    spawn: { bursts: [{ time: 0.02, count: 2 }, { time: 0.1, count: 2 }], essential: true }
    animation: { duration: 0.34, position: { start_y: [-4, 4], end_y: [-6, 6], end_x: [0, 80], easing: OutCubic }, color: { palette: [white, "#78d7ff"] } }
    beam: { to: { x: 130, y: 0 }, width: { start: 2.8, end: 0, easing: InQuad }, start: { start: 0, end: 0.7, easing: InQuad }, end: { start: 0.1, end: 1, easing: OutCubic }, taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # Each echo is born as the runner passes, and stays there.
  - &echo
    name: echoes
    image: { file: ghost.png, size: 50 }
    emitter: { x: 40 }
    spawn: { <<: *once, delay: 0.02 }
    animation: { duration: 0.34, rotation: 16deg, scale: { start: 1, end: 0.65 }, alpha: { start: 1, end: 0, easing: InCubic }, color: { start: "#a0f0ff", end: "#1f50ff" } }
  - { <<: *echo, name: second-echo, emitter: { x: 86 }, spawn: { <<: *once, delay: 0.06 } }
  - { <<: *echo, name: third-echo, emitter: { x: 134 }, spawn: { <<: *once, delay: 0.11 } }

  - name: bow
    spawn: *once
    animation: { duration: 0.5, position: &run { end_x: 230, easing: *rush }, color: "#78e1ff" }
    arc: { radius: 42, width: { start: 10, end: 0, easing: InSine }, start: -105deg, end: 105deg, taper: *needle }

  # The ghost's eyes are holes, so a dark patch behind them hides the wake.
  - name: face
    image: { sprite: disc, size: 42 }
    spawn: *once
    animation: { duration: 0.5, position: { start_y: -5, end_y: -5, end_x: 230, easing: *rush }, alpha: &leave { start: 1, end: 0, easing: InExpo }, color: "#141e50" }

  # Put your character's sprite here and in the echoes, and delete the face.
  - name: runner
    image: { file: ghost.png, size: 54 }
    spawn: *once
    animation:
      duration: 0.5
      position: *run
      rotation: { start: 22deg, end: 0, easing: InQuad }
      scale_x: { start: 1.3, end: 1, easing: OutQuad }
      alpha: *leave
