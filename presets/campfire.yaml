name: campfire
description: A wood fire in a ring of stones, with drifting embers and a thread of smoke.
target: { x: 0, y: -100 }
layers:
  # Layers draw first to last, so the smoke goes behind everything.
  - name: smoke
    emitter: { y: -66, shape: { type: circle, radius: 10 } }
    spawn: { rate: 1.1, prewarm: 3 }
    beam:
      to: { x: 0, y: -78 }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 12 }, { at: 1, value: 0 }] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }
      wave: { amount: 9, length: 75, speed: 30 }
      loose: true
    animation:
      duration: [1.7, 2.2]
      position: { type: polar, angle: [-98deg, -82deg], speed: [20, 26] }
      color: { start: "#5a4448", end: "#58525e" }
    physics: { gravity: { x: 6 }, wind: 1 }

  # A `path` is SVG data in one colour, so a prop is a dark shape with lighter ones over it.
  - name: hearth
    image: { path: "M-59-45l6 11 53-4 53 4 1-8 12-17 19 3 18 10 0 15 7-8 27-4 19 15 1 21 16 10 1 21-11 11-8 1 1 23-15 9-29-1 4 7-18 11-25-2-9-3 1 5-21 15-31-5-18-9-10 10-33 0-16-11 1-2-7 6-35-2-21-6 6-19-24 3-11-13 3-17-8 0-19-6 14-35 11-3 2-15 17-13 19 1 5 6 1-11 12-19 27-1zM-9 66l3 11 2-9 7-6-17-1zM51 58l7 4 1 3 1-4 6-6zM-53 58l0 5 4-5zM97-23l4-6-7 5z", size: 176.5 }
    emitter: { x: -1.25, y: 9.75 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#261418" }

  - name: stones
    image: { path: "M55-33l2-8 11-15 17 3 13 7 0 8-14 9zM-61-43l7 13-5 4-28-1-19-6 1-12 8-13 25 0zM111-37l26-3 10 9 1 20-3 1-13 1-3 5-22 3-8-5 1-16zM-117-33l11 15 5 11-7 4-20 1-12-11-3 1-2-4 1-11 10-7zM-163-4l22-6 20 17 1 15-20-4-4 6-17-7-7-7zM-145 26l-4 5-9-10zM148 22l-6 2-6-4-14-1-3-5 15-21 18 0 14 9zM-109 39l-6 13-24-7-10-10 10-14 19 4zM-118 53l-8 7-10-12zM115 22l20 0 17 12-17 17-28 8-9-10-1-6zM131 55l-11 9-6-5zM-56 66l-2 2-3 7-36-3-18-14 9-20 31 0 19 13zM-70 76l-10 8-14-9zM62 62l12-12 17-4 14 14-12 10-32 1-1-2zM90 72l-10 9-10-8zM-24 56l13 11 2 8-32 6-16-8 1-3 13-15zM-8 77l-19 13-12-7zM35 78l-36-8 16-16 23 0 18 10 0 2zM-2 72l35 7-14 14-3-1-20-13z", size: 167 }
    emitter: { x: -0.5, y: 8.75 }
    spawn: *once
    animation: { loop: true, color: "#7d7480" }

  # One lasting particle (`loop: true`) whose alpha flickers.
  - name: firelight
    image: { sprite: glow, width: 240, height: 210 }
    blend: additive
    emitter: { y: -34 }
    spawn: *once
    animation:
      duration: 1
      loop: true
      alpha:
        keys:
          - { at: 0, value: 0.8 }
          - { at: 0.2, value: 0.92 }
          - { at: 0.45, value: 0.76 }
          - { at: 0.7, value: 0.88 }
          - { at: 1, value: 0.8 }
      color: "#ff5200"

  # Each particle is a tapered beam with a wave running up it. It cools in steps as it grows,
  # so small yellow ones nest in tall red ones.
  - name: flames
    emitter: { y: 16, shape: { type: line, length: 58 } }
    spawn: { rate: 34, prewarm: 1, essential: true }
    beam:
      to: { x: 0, y: -110 }
      width: { keys: [{ at: 0, value: 38 }, { at: 0.7, value: 32 }, { at: 1, value: 18 }] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.24, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: [0.3, 0, 0.45, 0.8] }] }
      wave: { amount: 7, length: 85, speed: 130 }
      loose: true
    animation:
      duration: [0.93, 0.95]
      position: { type: polar, angle: [-185deg, 5deg], speed: [10, 38] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.62, easing: OutQuad }, { at: 0.6, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.75, 1.1] }
      color: { keys: [{ at: 0, value: "#fff3b4" }, { at: 0.15, value: "#ffcd2d", easing: Step }, { at: 0.33, value: "#ff8214", easing: Step }, { at: 0.56, value: "#e6381a", easing: Step }] }
    # Hot air rises, and the pull towards a target overhead gathers the flames to a point.
    physics: { gravity: { y: -5 }, attract: { strength: 165 }, wind: 0.3 }

  - name: wood
    image: { path: "M-121 2l-1-8 2-5 38-33 31-23 19-9-6 11 18-10-10 15 6 0-33 36-39 39-6 2-7-2-7-6zM25-67l21 8 35 22 43 31 3 6-1 8-4 9-8 7-8 3-6-1-45-39-39-35 7-1-12-15 20 8zM26-36l10 10 14 23 14 30 0 8-4 9-8 5-9 2-9-3-6-7-11-35-8-32 6 1-1-12 10 10zM-74 16l22-32 19-24 14-9 1 10 13-10-2 15 6-1-14 36-19 39-8 7-11 1-11-3-9-8-3-11z", size: 124.5 }
    emitter: { x: 1.25, y: -6.25 }
    spawn: *once
    animation: { loop: true, color: "#3c1a14" }

  - name: bark
    image: { path: "M-54-62l-1 4-33 32 38-32 5-2-12 16 9-2-21 25-24 23-4-7 33-34-35 32-7-6-6-2 31-27zM-100 11l-6 1-8-5-4-8 2-6 6-1 8 5 4 8zM100 4l-4 7-28-22-25-25 11 1-15-16 6 2 44 31-39-32-2-4 32 19 36 26-8 3-6 7-41-31zM123 6l-4 9-8 6-8 0-2-7 4-9 8-6 8 0zM37 18l-6 5-5-13-4-22 7 4-2-14 3 3 15 30-10-30 1-3 11 20 10 19-8-2-8 1-10-20zM50 45l-10 0-6-6 0-9 8-7 10 0 6 6 0 9zM-27-18l9-3-9 25-7 14-7-7 10-24-14 22-10-3-10 1 15-22 17-21 1 5-17 32 22-32 4-3zM-47 16l8 10-1 10-9 6-12-2-8-10 1-10 9-6z", size: 120.5 }
    emitter: { x: 1.25, y: -4.25 }
    spawn: *once
    animation: { loop: true, color: "#94482a" }

  - name: highlights
    image: { path: "M133-37l-14 2-11 15-1 2-7-5 11-14 20-2zM-134-34l17 1 9 11-6 5-11-14-10-1zM-150-6l-2 1 0-2 11-3 20 17 1 15-9-2-1-10zM126 8l1-5 7-10 17 0 1 4-9 0-15 21 1 1-7 0-1-1zM-128 30l-11-2 1-7 18 4 11 13-6 13-2-8zM137 28l-14-1-19 22 2 8-8-8-1-6 15-18 5-3 18 0 2 1zM-61 74l0-16-19-13-27 0 0-4 1-3 31 0 19 13 0 15zM61 71l-1-2 2-7 12-12 17-4 7 7 0 1-1-1-17 3-12 13-2 4zM-52 71l-2-3 11-13 19 1 13 11 2 10-3 2-1-4-13-12-19-1zM38 54l18 10 1 3-2 3-15-9-23 0-17 16-3-3 2-4 16-16zM-118 1l-2-6 2-4 4-2 6 3 6 5 4 6 2 6-2 4-4 2-5-2 0-3 3 1 3-1 1-3 0-5-3-4-4-4-5-1-3 1-1 3 0 5 7 7-1 2-4-4zM-111 4l-3-6 1-2 2-1 6 3 3 6-1 3-2 1-2-1-1-5-1 4zM-82-43l31-24-27 28-34 24zM-44-51l12-11-9 13-11 11zM103 16l2 3 4 1 3-1-1 4-4 2-6-1-2-5 1-7 5-8 6-6 6-3 6 1 2 5-1 7-5 8-4 4-1-2 6-9 1-5-2-3-4-1-4 2-5 4-2 5zM116 12l-3 3-1-5 0 6-3 0-2 0-2-3 3-7 6-4 3 0 1 3zM77-32l-32-27 36 22 34 28zM36-39l-11-13 14 11 10 13zM36 38l4 5-2 4-2-1-5-6-1-7 4-7 7-5 8-1 7 2 5 6 1 7-4 7-7 5-9 1 1-4 7-1 4-3 3-5-1-5-3-4-5-2-6 1-4 3-3 5zM44 40l2-6-4 6-1-1-2-3 0-3 1-4 4-2 4-1 3 1 3 3 0 4-2 3-3 3zM36-25l13 22 7 18-12-16zM21-16l0 11-3-10 0-11zM-34 30l-2 8-7 6-3 1-3-6 6-4 2-6-2-6-5-5-7-2-6 1-4 4-2 6 2 6 5 5 8 2 0 6-1 0-10-3-7-8-4-9 2-8 7-6 10-2 10 3 7 8zM-46 24l1 4-1 4-5 3-3-7 0 8-4-2-4-3-1-5 0-4 4-3 4 0 5 1zM-63 4l11-20 19-23-13 27zM-13-24l-5 11 1-12 6-12zM63 14l8-2 6 3-3 5-10-1zM20 21l-9 1-6-4 7-5 7 2zM-22 17l5-1 5 3-3 5-8-1-1-2zM5 20l5 8-11 6-14-5 5-8zM-95 24l7 2 2 4-7 1-6-3zM81 28l8 1 2 5-9 3-5-5zM19 44l-8 2-3-4 5-3 5 1zM-17 40l8 2-2 5-8 1-5-5z", size: 152 }
    emitter: { x: 0, y: 3 }
    spawn: *once
    animation: { duration: 0.5, loop: true, color: { keys: [{ at: 0, value: "#f5a04b" }, { at: 0.4, value: "#ffb85a" }, { at: 1, value: "#f5a04b" }] } }

  - name: embers
    image: { path: "M0 0 7 -2 10 0 7 2z", width: 5, height: 3, align: velocity, stretch: 0.03 }
    emitter: { y: -84, shape: { type: line, length: 80 } }
    spawn: { rate: 9, prewarm: 2 }
    animation:
      duration: [0.9, 1.4]
      position:
        type: polar
        angle: [-125deg, -55deg]
        speed: [60, 100]
        flow: { type: curl, strength: [60, 140], scale: 40 }
      scale: { start: [0.7, 1.2], end: 0, easing: InCubic }
      color: { start: "#ffd23c", end: "#ff7820" }
    physics: { wind: 0.6 }
