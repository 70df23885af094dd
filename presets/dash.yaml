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
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, alpha: { start: 0.3, end: 0, easing: InQuad }, color: "#1f46ff" }
    beam:
      to: { x: 230, y: 0 }
      width: 52
      start: { start: 0, end: 0.5, easing: InCubic }
      end: { start: 0, end: 1, easing: &rush [0.2, 0.6, 0.3, 1] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.85, value: 1, easing: OutSine }, { at: 1, value: 0.3 }] }
    material: { noise: { type: streaks, size: 240 }, erode: { start: 0.4, end: 0.9 } }

  # The kick and the dust leave one spot on the ground, in one direction.
  - name: boom
    image: { path: "M0 0Q-22 -10 -36 -40Q-34 -22 -30 -16Q-46 -22 -62 -36Q-54 -18 -46 -10L-74 -12L-56 0Z", size: 74, pivot: { x: 1, y: 1 } }
    emitter: { x: 44, y: 31 }
    spawn: *once
    animation: { duration: 0.36, scale: { start: 0.3, end: 1, easing: OutExpo }, scale_y: { start: 1, end: 0, easing: InQuart }, color: "#78d7ff" }

  - name: dust
    image: { sprite: cloud, size: 21, pivot: { x: 0.5, y: 0.85 } }
    emitter: { x: 32, y: 31, space: world }
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation:
      duration: [0.4, 0.6]
      position: { type: polar, angle: [180deg, 194deg], even: true, speed: [60, 520] }
      scale: { start: [0.5, 1.1], end: 0, easing: InCubic }
      color: "#e6f8ff"
    physics: { drag: 7, wind: 1 }
    drive: { size: { by: time, over: [0, 0.1], start: 0.4, end: 1 } }

  - name: lines
    emitter: { x: 40, vector: { type: polyline, polyline: { points: [{ x: 0, y: -46 }, { x: 0, y: 42 }] } } }
    spawn: { bursts: [{ time: 0.04, count: 5 }], essential: true }
    animation: { duration: 0.36, position: { start_y: [-3, 3], end_y: [-3, 3], end_x: [0, 60], easing: OutCubic }, scale: [0.6, 1], color: { palette: [white, "#78d7ff"] } }
    beam: { to: { x: 120, y: 0 }, width: { start: 2.4, end: 0, easing: InQuad }, start: { start: 0, end: 0.7, easing: InQuad }, end: { start: 0.1, end: 1, easing: OutCubic }, taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # The farther an echo falls behind, the longer, fainter and more torn it is.
  - &echo
    name: third-echo
    # Put your character's sprite here, and delete the scarf and the visor.
    image: &body { path: "M24 -33.5L24.5 -33.5Q33.2 -32.7 34 -24Q33.2 -15.3 24.5 -14.5L24 -14.5Q15.3 -15.3 14.5 -24Q15.3 -32.7 24 -33.5ZM16 -4.8L-1.2 6.7Q-5.8 9.8 -9.7 5.8Q-12.8 1.2 -8.8 -2.7L6 -17.2Q12.1 -21.4 17.2 -16Q21.4 -9.9 16 -4.8ZM-2.3 -3.7L17.4 3.4Q21.5 5 20.6 9.4Q19 13.5 14.6 12.6L-5.7 7.7Q-10.9 5.7 -9.7 0.3Q-7.7 -4.9 -2.3 -3.7ZM20.2 10.4L9.4 25.4Q8 27.5 5.6 26.4Q3.5 25 4.6 22.6L11.8 5.6Q14.3 2 18.4 3.8Q22 6.3 20.2 10.4ZM8.5 21.6L16 27.5Q17.3 28.5 16.5 30Q15.5 31.3 14 30.5L5.5 26.4Q3.5 24.8 4.6 22.5Q6.2 20.5 8.5 21.6ZM-0.9 6.4L-16.9 19.3Q-20.2 21.9 -23.3 19.1Q-25.9 15.8 -23.1 12.7L-9.1 -2.4Q-4.7 -5.8 -0.6 -2.1Q2.8 2.3 -0.9 6.4ZM-19.1 20.4L-38.5 22.5Q-40.8 22.8 -41.5 20.5Q-41.8 18.2 -39.5 17.5L-20.9 11.6Q-16.8 11.1 -15.6 15.1Q-15.1 19.2 -19.1 20.4ZM-36.5 20.8L-40.3 29.6Q-41 31.1 -42.6 30.7Q-44.1 30 -43.7 28.4L-41.5 19.2Q-40.5 17 -38.2 17.5Q-36 18.5 -36.5 20.8ZM8.4 -9.1L-8.1 -17.2Q-10.6 -18.5 -9.8 -21.1Q-8.5 -23.6 -5.9 -22.8L11.6 -16.9Q15 -15.1 13.9 -11.4Q12.1 -8 8.4 -9.1ZM-6.8 -17L-21.8 -16Q-24.6 -16.1 -25 -18.8Q-24.9 -21.6 -22.2 -22L-7.2 -23Q-4.4 -22.9 -4 -20.2Q-4.1 -17.4 -6.8 -17ZM14.8 -12.1L24 -2.2Q25.9 -0.2 24.2 2Q22.2 3.9 20 2.2L9.2 -5.9Q6.5 -8.7 8.9 -11.8Q11.7 -14.5 14.8 -12.1ZM20.6 -2.6L33.4 -9.9Q36.2 -11.1 37.9 -8.6Q39.1 -5.8 36.6 -4.1L23.4 2.6Q20.9 3.7 19.4 1.4Q18.3 -1.1 20.6 -2.6Z", size: 82.1, pivot: { x: 0.533, y: 0.521 } }
    spawn: *once
    animation: { duration: 0.42, position: { end_x: 108, easing: *rush }, scale_x: 1.24, alpha: { start: 0.55, end: 0, easing: InCubic }, color: "#4664ff" }
    material: { noise: { type: streaks, size: 200 }, erode: { start: 0, end: 0.7, easing: InQuad } }
  - { <<: *echo, name: second-echo, animation: { duration: 0.46, position: { end_x: 150, easing: *rush }, scale_x: 1.16, alpha: { start: 0.7, end: 0, easing: InCubic }, color: "#288cff" } }
  - { <<: *echo, name: echoes, animation: { duration: 0.5, position: { end_x: 191, easing: *rush }, scale_x: 1.08, alpha: { start: 0.8, end: 0, easing: InCubic }, color: "#3cd2ff" }, material: { noise: { type: streaks, size: 200 }, erode: { start: 0, end: 0.6, easing: InQuart } } }

  - name: bow
    spawn: *once
    animation: { duration: 0.5, position: &run { end_x: 230, easing: *rush }, color: "#78e1ff" }
    arc: { radius: 52, aspect: 0.85, width: { start: 5, end: 0, easing: InSine }, start: -85deg, end: 65deg, taper: *needle }

  - name: scarf
    image: { path: "M0 0Q-11 -3 -23 -13Q-37 -21 -65 -16Q-49 -21 -41 -22L-55 -28Q-31 -29 -19 -18Q-11 -11 -3 -9Z", size: 65, pivot: { x: 1, y: 1 } }
    emitter: { x: 25, y: -13 }
    spawn: *once
    animation: &lead { duration: 0.5, position: *run, alpha: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }, color: "#ff466e" }
  - { name: runner, image: *body, spawn: *once, animation: { <<: *lead, color: white }, merge: { outline: { width: 1.2, color: "#141e50" }, shadow: { width: 2.5, color: "#a5c8f5" } } }
  - { name: visor, image: { path: "M0 0L13 1 12 6 4 5Z", size: 12 }, emitter: { x: 28, y: -24 }, spawn: *once, animation: { <<: *lead, color: "#141e50" } }
