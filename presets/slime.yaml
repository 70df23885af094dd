name: slime
description: Thick slime that sags out of a pipe, pools on the floor and throws up drops.
params:
  - { name: flow, value: 1, description: From a dribble to a thick pour. }
  - { name: color, color: "#74e03c", description: The colour of the slime. }
layers:
  - name: pipe
    image: { path: "M-70 -40L-26 -40L-26 -46L0 -46C26 -46 26 30 0 30L-26 30L-26 24L-70 24C-90 24 -90 -40 -70 -40z", size: 104, pivot: { x: 0.813, y: 0.605 } }
    emitter: &mouth { x: -52, y: -88 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#8894b0" }
    merge: { outline: &line { width: 2.5, color: "#1c2a28" }, shadow: { width: 12, color: "#9c9cbc" }, shine: { width: 4, color: "#d0dcf0" } }

  - name: bore
    image: { path: "M0 -38C18 -38 18 22 0 22C-18 22 -18 -38 0 -38zM-25 -43Q-44 -8 -25 27Q-38 -8 -25 -43z", size: 70, pivot: { x: 0.719, y: 0.614 } }
    emitter: *mouth
    spawn: *lasting
    animation: { loop: true, color: "#1c2430" }

  # Soft sprites add up, so neighbours grow necks between them. Layers that `join` make one body.
  - name: pool
    image: { sprite: dot, width: 120, height: 56 }
    emitter: { x: 14, y: 96 }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      loop: true
      duration: [1.6, 2.6]
      color: &deep "#c0dcc8"
      position: { type: orbit, angle: [10deg, 370deg], even: true, radius: [52, 80], aspect: 0.3 }
      scale: { keys: [{ at: 0, value: 0.9 }, { at: 0.5, value: 1.08, easing: InOutSine }, { at: 1, value: 0.9, easing: InOutSine }], phase: [0, 1] }
    merge: { outline: *line, shadow: { width: 7, color: "#70b0a8" }, shine: &wet { width: 2.5, color: "#f0ffd2" } }
    drive: { color: &color { by: color }, size: &flow { by: flow, start: 0.65, end: 1 }, speed: *flow }

  - name: splats
    image: { sprite: dot, width: 40, height: 18 }
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation:
      duration: [0.8, 1.2]
      color: *deep
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.15, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuart }] }
    merge: { join: true }
    drive: &tint { color: *color }

  - name: folds
    emitter: { x: 14, y: 94 }
    spawn: { rate: 1.6, prewarm: 2 }
    animation: { duration: 1.5, color: "#78a898" }
    arc: { radius: { start: 24, end: 78, easing: OutSine }, width: { start: 24, end: 0, easing: InSine }, aspect: 0.28, start: -60deg, end: 240deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    drive: &thick { color: *color, size: *flow }

  # The stream thins as it speeds up, and swells again where it lands.
  - name: pour
    image: { sprite: dot, size: 44 }
    emitter: { x: -47, y: -83, space: world }
    spawn: { rate: 70, prewarm: 3, essential: true }
    animation:
      duration: 1.06
      position: { type: polar, angle: 0, speed: 98 }
      scale: { keys: [{ at: 0, value: 0.8 }, { at: 0.25, value: 0.85 }, { at: 0.75, value: 0.38, easing: InOutSine }, { at: 0.9, value: 0.4 }, { at: 1, value: 0.85, easing: InQuad }] }
    physics: { gravity: { y: 430 }, drag: 1.1 }
    merge: { outline: { width: 1, color: "#1c2a28" }, shadow: { width: 5, color: "#70b0a8" }, shine: *wet }
    drive: *thick

  - name: gobs
    image: { sprite: dot, width: 46, height: 40, align: velocity }
    emitter: { x: -47, y: -83, space: world }
    spawn: { rate: 1.4, prewarm: 3, essential: true }
    animation: { duration: 1.06, position: { type: polar, angle: 0, speed: 98 }, scale: [0.85, 1.05] }
    physics: { gravity: { y: 430 }, drag: 1.1 }
    merge: { join: true }
    drive: *thick

  - name: drips
    image: { path: "M0 0Q16 -1 24 -5A5.6 5.6 0 1 1 24 5Q16 1 0 0z", size: 26, align: velocity, stretch: 0.06 }
    emitter: { x: -54, y: -72, space: world }
    spawn: { rate: 0.9, prewarm: 3, essential: true }
    animation: { duration: 2.4, position: { type: polar, angle: 90deg, speed: 6 }, scale: { start: 0.5, end: [1, 1.3], easing: OutExpo } }
    physics: { gravity: { y: 110 }, collision: { floor: 84, kill: true } }
    merge: { join: true }
    drive: *tint

  - name: crown
    image: { path: "M-26 4Q-30 -6 -40 -12C-48 -20 -38 -26 -33 -18Q-26 -6 -21 -10Q-20 -16 -23 -22C-24 -31 -14 -31 -14 -22Q-12 -8 0 -8Q12 -8 15 -18C16 -27 26 -26 24 -18Q20 -6 26 -8Q31 -10 34 -16C40 -24 49 -16 41 -10Q30 -4 26 4Q0 16 -26 4z", size: 87, pivot: { x: 0.493, y: 0.742 } }
    emitter: { x: 14, y: 97 }
    spawn: *lasting
    animation:
      loop: true
      duration: 0.71
      scale_y: { keys: [{ at: 0, value: 0.6 }, { at: 0.3, value: 1.1, easing: OutQuad }, { at: 1, value: 0.6, easing: InOutSine }] }
    merge: { join: true }
    drive: *thick

  - name: drops
    image: { sprite: dot, size: 15, align: velocity, stretch: 0.02 }
    emitter: { x: 14, y: 86, space: world }
    spawn: { rate: 9, prewarm: 3, essential: true }
    animation: { duration: 1, position: { type: polar, angle: [-130deg, -50deg], speed: [220, 300] }, scale: [0.55, 1.15] }
    physics: { gravity: { y: 700 }, collision: { floor: 104, floor_spread: 10, kill: true } }
    merge: { join: true }
    drive: { color: *color, emission: { by: flow } }

  - name: bubbles
    image: { path: "M-11 0C-11 -15 11 -15 11 0Q0 6 -11 0z", size: 22, pivot: { x: 0.5, y: 0.789 } }
    emitter: { x: 14, y: 98, shape: { type: ellipse, width: 180, height: 40, from_edge: true } }
    spawn: { rate: 2, prewarm: 1 }
    animation: { duration: [0.6, 1], scale: { start: 0.2, end: [0.6, 1.2], easing: OutCubic } }
    merge: { outline: { width: 1.2, color: "#1c2a28" }, shadow: { width: 2.5, color: "#70b0a8" }, shine: { width: 1.5, color: "#f0ffd2" } }
    drive: { <<: *thick, spread: *flow }
