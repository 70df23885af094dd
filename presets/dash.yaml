name: dash
description: A burst of speed to the right that parts the air and tears into streaks.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: whoosh }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # A beam is a streak of any length: its end keeps up with the runner, and its start follows.
  - name: shadow
    emitter: { x: -104 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, scale_y: 0.4 }
    beam: &streak
      to: { x: 350, y: 0 }
      width: 120
      start: { keys: [{ at: 0, value: 0.29 }, { at: 0.3, value: 0, easing: OutCubic }, { at: 1, value: 0.5, easing: InCubic }] }
      end: { start: 0.32, end: 1, easing: &rush [0.1, 0.8, 0.25, 1] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.72, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InSine }] }
    material:
      noise: { type: streaks, size: 420, scroll: { x: -1.5 } }
      erode: { start: 0.2, end: 1, easing: InSine }
      ramp: { keys: [{ at: 0, value: "#1c1684" }, { at: 0.4, value: "#2428c8", easing: Step }] }

  # Born along the arrowhead, each line falls behind it by a distance of its own.
  - name: lines
    emitter: { vector: { type: polyline, polyline: { points: [{ x: -100, y: -50 }, { x: 0, y: 0 }, { x: -100, y: 50 }] } } }
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation: { duration: [0.38, 0.5], position: { end_x: [215, 240], easing: *rush }, scale: [0.5, 1], color: { palette: ["#2428c8", "#1f6cff"] } }
    beam: &line
      to: { x: -270, y: 0 }
      width: { start: 7.5, end: 0, easing: InCubic }
      end: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1, easing: OutSine }, { at: 1, value: 0.5, easing: InQuad }] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1, easing: OutSine }, { at: 1, value: 0, easing: OutSine }] }

  # Slivers of air hang where the dash began.
  - name: dust
    emitter: { x: 20, space: world, vector: { type: polyline, polyline: { points: [{ x: 20, y: -58 }, { x: -20, y: 0 }, { x: 20, y: 58 }] } } }
    spawn: { bursts: [{ time: 0.03, count: 8 }] }
    animation: { duration: [0.3, 0.55], position: { end_x: [-10, 110], easing: OutCubic }, scale: [0.55, 1], color: { palette: [white, "#35d0ff"] } }
    beam: { <<: *line, to: { x: -100, y: 0 }, width: { start: 3, end: 0, easing: InQuad } }

  - name: wake
    emitter: { x: -104 }
    spawn: *once
    animation: { duration: 0.48, scale_y: 0.4 }
    beam: { <<: *streak, width: 56 }
    material: &mid
      noise: { type: streaks, size: 260, scroll: { x: -2 } }
      erode: { start: 0, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#2428c8" }, { at: 0.15, value: "#1f6cff", easing: Step }, { at: 0.75, value: "#35d0ff", easing: Step }] }

  # Two arcs that cross at their ends make a pointed bow wave. `erode` tears it along its curve.
  - name: boom
    emitter: { x: -254, y: 112 }
    spawn: *once
    animation: &lead { duration: 0.5, position: { start_x: 10, end_x: 250, easing: *rush } }
    arc: &large
      radius: 300
      width: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 34, easing: OutQuad }] }
      aspect: 0.6
      start: { start: -52deg, end: -91deg, easing: OutExpo }
      end: -37deg
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.65, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
    material: *mid
  - { name: boom-low, emitter: { x: -254, y: -112 }, spawn: *once, animation: { <<: *lead, scale_y: -1 }, arc: *large, material: *mid }
  - name: peel
    emitter: { x: -254, y: 108 }
    spawn: *once
    animation: &outer { <<: *lead, color: "#35a8ff" }
    arc: &thin { <<: *large, radius: { start: 300, end: 326, easing: OutCubic }, width: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 5 }, { at: 0.85, value: 0, easing: InQuad }] }, start: { start: -52deg, end: -84deg, easing: OutExpo }, end: { start: -40deg, end: -56deg } }
  - { name: peel-low, emitter: { x: -262, y: -108 }, spawn: *once, animation: { <<: *outer, scale_y: -1 }, arc: *thin }

  # The head is two drawings, one inside the other, which thin to a needle as it stops.
  - name: smear
    image: { path: "M0 0C-26-24-70-48-136-61Q-100-48-88-41L-140-41Q-76-35-66-29L-150-25Q-62-21-56-17L-196-12Q-60-8-62-5L-280 0L-64 5Q-60 8-160 11L-56 15Q-58 19-190 23L-66 28Q-74 34-126 38L-84 39Q-98 49-130 60C-70 48-26 24 0 0z", size: 280, pivot: { x: 1, y: 0.504 } }
    spawn: *once
    animation: &dart
      <<: *lead
      scale_x: { keys: [{ at: 0, value: 0.2 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0.7, easing: InQuad }] }
      scale_y: { keys: [{ at: 0, value: 0.3 }, { at: 0.15, value: 1, easing: OutQuad }, { at: 0.42, value: 1 }, { at: 0.9, value: 0, easing: InOutSine }] }
      color: "#35d0ff"
  - name: runner
    image: { path: "M0 0C-26-26-70-52-158-66Q-84-47-50-24L-84-25Q-44-19-34-13L-112-12Q-38-7-30-3L-210 0Q-44 2-32 5Q-36 8-90 11L-34 13Q-44 20-104 23L-52 26Q-82 47-146 64C-70 52-26 26 0 0z", size: 210, pivot: { x: 1, y: 0.508 } }
    emitter: { x: 3 }
    spawn: *once
    animation: { <<: *dart, color: white }
