name: dash
description: A burst of speed to the right that leaves streaks, rings and a kick of dust.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: whoosh }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # Each ring is two halves, one drawn before the streak and one after, so that the streak goes through it.
  - name: boom-back
    emitter: { x: 96 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &ring { duration: 0.44, position: { end_x: -22, easing: OutCubic }, rotation: 90deg, color: "#3c9cff" }
    arc: &half { radius: { start: 20, end: 58, easing: OutExpo }, aspect: 0.34, width: { start: 22, end: 0, easing: InQuad }, start: 170deg, end: 370deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
  - { name: echo-back, emitter: { x: 156 }, spawn: &later { bursts: [{ time: 0.06, count: 1 }], essential: true }, animation: { <<: *ring, scale: 0.7 }, arc: *half }

  # A beam is a streak of any length: its end keeps up with the runner, and its start follows.
  - name: wake
    spawn: *once
    animation: { duration: 0.5, color: "#2458f0" }
    beam: &streak
      to: { x: 250, y: 0 }
      width: { start: 38, end: 0, easing: InCubic }
      start: { start: 0, end: 0.8, easing: InQuart }
      end: { start: 0.05, end: 1, easing: &rush [0.2, 0.6, 0.3, 1] }
      taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.72, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }

  - name: runner
    image: { path: "M0 0Q-24-20-74-22L-128-22-84-15-170-11-100-6-200 0-104 6-156 13-80 15-116 23-70 22Q-24 19 0 0z", size: 200, pivot: { x: 1, y: 0.49 } }
    spawn: *once
    animation: &dart
      duration: 0.48
      position: { start_x: 12, end_x: 250, easing: *rush }
      scale_x: { keys: [{ at: 0, value: 0.1 }, { at: 0.4, value: 0.9, easing: OutQuad }, { at: 1, value: 0.4, easing: InQuad }] }
      scale_y: { start: 0.9, end: 0, easing: InQuart }
      color: "#50d2ff"
  - name: core
    image: { path: "M0 0Q-22-12-56-12L-92-12-62-6-150 0-60 6-82 12-52 12Q-22 11 0 0z", size: 150, pivot: { x: 1, y: 0.5 } }
    spawn: *once
    animation: { <<: *dart, color: white }

  - name: lines
    emitter: { x: 50, vector: { type: polyline, polyline: { points: [{ x: 0, y: -42 }, { x: 0, y: 36 }] } } }
    spawn: { bursts: [{ time: 0.03, count: 7 }], essential: true }
    animation: { duration: [0.34, 0.46], position: { end_x: [0, 90], easing: OutCubic }, scale: [0.55, 1], color: { palette: [white, "#50d2ff"] } }
    beam: { to: { x: 120, y: 0 }, width: { start: 3.4, end: 0, easing: InQuad }, start: { start: 0, end: 0.7, easing: InQuad }, end: { start: 0.1, end: 1, easing: OutCubic }, taper: *needle }

  # The kick is drawn swept back, and loose puffs roll on behind it.
  - name: dust
    image: { sprite: cloud, size: 17 }
    emitter: { x: 4, y: 32, space: world }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: [0.45, 0.65]
      position: { type: polar, angle: [178deg, 218deg], even: true, speed: [340, 520] }
      scale: { start: [0.5, 1.1], end: 0, easing: InQuad }
      color: "#9cd2ff"
    physics: { drag: 7, wind: 1 }
    merge: { shadow: { width: 3, color: "#90bcf0" } }
  - name: kick
    image: &kick { path: "M0 0Q-20-2-30-7Q-35-17-46-14Q-52-29-67-23Q-72-44-91-37Q-104-47-115-35Q-122-26-114-18Q-124-10-115-3Q-108 3-98-1Q-86 4-74 0Q-40 2 0 0z", size: 118, pivot: { x: 1, y: 0.96 } }
    emitter: { x: 78, y: 42, space: world }
    spawn: *once
    animation: &roll
      duration: 0.55
      position: { start_x: -40, end_x: 0, easing: OutExpo }
      scale: { start: 0.3, end: 0.95, easing: OutExpo }
      color: "#9cd2ff"
    material: &crumble { noise: { size: 110 }, erode: { keys: [{ at: 0.5, value: 0 }, { at: 1, value: 1 }] } }
    merge: { join: true }
  - name: kick-light
    image: { <<: *kick, size: 84 }
    emitter: { x: 58, y: 42, space: world }
    spawn: *once
    animation: { <<: *roll, duration: 0.5, color: white }
    material: *crumble
    merge: { shadow: { width: 3, color: "#c8e4ff" } }

  - { name: boom, emitter: { x: 96 }, spawn: *once, animation: { <<: *ring, color: white }, arc: &front { <<: *half, start: -10deg, end: 190deg } }
  - { name: echo, emitter: { x: 156 }, spawn: *later, animation: { <<: *ring, scale: 0.7, color: white }, arc: *front }
