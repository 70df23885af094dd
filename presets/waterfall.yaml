name: waterfall
description: A curtain of water that rolls over a ledge and breaks into foam and spray in a pool.
params:
  - { name: flow, value: 1, description: From a narrow stream to the full curtain. }
  - { name: scenery, value: 1, description: "0 hides the pool, to pour into a level's own water." }
layers:
  - name: pool
    image: { sprite: dot, width: 400, height: 112 }
    emitter: { y: 8 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }
    material: { noise: { strength: 0 }, erode: 0.08, softness: 0.4, ramp: { start: "#0c4890", end: "#1c8cd8" } }
    drive: { alpha: { by: scenery } }

  - name: ripples
    image: { sprite: band }
    emitter: { y: 8, plane: 0.26 }
    spawn: { rate: 3, prewarm: 2, essential: true }
    animation: { duration: 2, rotation: [0, 360deg], color: { start: white, end: "#48b4f0" }, alpha: &swell { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0, easing: InQuad }] } }
    arc: { radius: { start: 70, end: 165, easing: OutSine }, width: 44 }
    material: { noise: { type: streaks, size: 150 }, erode: { start: 0.2, end: 0.55 }, softness: 0.4 }

  # Cell noise eats round holes in a flattened dot, which leaves a lace of foam on the pool.
  - name: froth
    image: { sprite: dot, size: 270 }
    emitter: { y: 10 }
    spawn: { rate: 2.5, prewarm: 2, essential: true }
    animation: { duration: 1.6, scale: { start: 0.75, end: 1.2 }, scale_y: 0.26, alpha: *swell, color: "#d0f0ff" }
    material: { noise: { type: cells, size: 90 }, erode: { start: 0.1, end: 0.6 }, softness: 0.25, ramp: white }
    drive: &small { size: { by: flow, start: 0.5, end: 1 } }

  # Strips widen as they near the lip, which lays the river flat and lets it fade into the distance.
  - name: river
    image: { sprite: band, width: 148, height: 12 }
    emitter: { y: -236 }
    spawn: { rate: 40, prewarm: 2, essential: true }
    animation:
      duration: 1
      position: { end_y: 46 }
      scale_x: { start: 0.6, end: 1.03 }
      alpha: { start: 0, end: 1, easing: InSine }
      color: { start: "#1068c0", end: "#249ce4" }
    drive: &width { size: &thin { by: flow, start: 0.25, end: 1 } }

  # Lines of current fan out from the river's vanishing point.
  - name: current
    image: { sprite: dot, width: 30, height: 4, align: velocity }
    emitter: { y: -292 }
    spawn: { rate: 100, prewarm: 2 }
    animation:
      duration: 0.9
      position: { type: polar, angle: [57deg, 123deg], distance: 72, speed: 46 }
      scale: { start: 0.4, end: [0.6, 1.2] }
      alpha: { start: 0, end: 1, easing: InSine }
      color: { min: "#38b0ec", max: "#d0f4ff" }
    drive: { alpha: { by: flow, over: [0.85, 1], start: 0, end: 1 } }

  # Strands peel away in pairs, one on each side, so that the curtain has no ruled edge.
  - name: strands
    image: { sprite: dot, width: 12, height: 8, align: velocity, stretch: 0.16, pivot: { x: 0.4, y: 0.5 } }
    emitter: { y: -194 }
    spawn: { duration: 0.04, is_loop: true, bursts: [{ count: 2 }], prewarm: 1 }
    animation:
      duration: 0.78
      position: { type: orbit, even: true, angle: [0, 180deg], radius: { start: 68, end: [78, 88], easing: OutQuad } }
      scale: { start: 0.3, end: 1, easing: OutQuint }
      scale_y: { start: 1.3, end: [0.3, 0.9] }
      color: { min: "#1880d4", max: "#a8e4fc" }
    physics: { gravity: { y: 560 } }
    drive: { speed: *thin }

  # The curtain is a beam that fades into the next. Its ramp colours the streaks that scroll down it.
  - name: body
    emitter: { y: -196 }
    spawn: { rate: 2, prewarm: 2, essential: true }
    animation: { duration: 1.1, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] } }
    beam: { to: { y: 200 }, width: 164, taper: { keys: [{ at: 0, value: 0.9 }, { at: 0.15, value: 0.96, easing: OutQuad }, { at: 1, value: 1.02 }] } }
    material:
      noise: { type: streaks, size: 170, strength: 0.9, scroll: { x: 1.5 } }
      erode: 0.01
      ramp: { keys: [{ at: 0.1, value: "#0c50a4" }, { at: 0.55, value: "#1880d4" }, { at: 0.85, value: "#38b0ec" }, { at: 1, value: "#90dcfc" }] }
    drive: *width

  - name: threads
    image: { sprite: dot, width: 16, height: 4, align: velocity, stretch: 0.26, pivot: { x: 0.15, y: 0.5 } }
    emitter: { y: -195, shape: { type: line, length: 150 } }
    spawn: { rate: 90, prewarm: 1, essential: true }
    animation:
      duration: 0.72
      position: { type: polar, angle: [84deg, 96deg], speed: 50 }
      scale_y: [0.4, 1.5]
      alpha: { start: 0, end: 0.9, easing: OutQuad }
      color: { min: "#38b0ec", max: "#d0f4ff" }
    physics: { gravity: { y: 380 }, radial_accel: 50 }
    drive: &narrow { spread: *thin, emission: { by: flow, start: 0.3, end: 1 } }

  - name: whitewater
    image: { sprite: dot, width: 100, height: 18, align: velocity, pivot: { x: 0.7, y: 0.5 } }
    emitter: { y: -120, shape: { type: line, length: 164 } }
    spawn: { rate: 80, prewarm: 1 }
    animation:
      duration: 0.5
      position: { type: polar, angle: [86deg, 94deg], speed: 180 }
      scale: { start: 0.4, end: [0.8, 1.3] }
      alpha: { start: 0, end: 1 }
      color: "#e0f6ff"
    physics: { gravity: { y: 330 } }
    material: { noise: { type: streaks, size: 50 }, erode: 0.15, softness: 0.5 }
    drive: *narrow

  # Highlights gather on one straight line, where the water rolls over and catches the light.
  - name: lip
    image: { sprite: dot, width: 56, height: 4, pivot: { x: 0.18, y: 0.5 } }
    emitter: { y: -196, shape: { type: line, length: 144 } }
    spawn: { rate: 200, prewarm: 1, essential: true }
    animation:
      duration: 0.5
      rotation: [88deg, 92deg]
      scale_x: { start: 0.35, end: [0.4, 1.4], easing: InSine }
      scale_y: { start: 1.3, end: 0.3 }
      alpha: { <<: *swell, vary: 0.7 }
      color: { start: "#e8faff", end: "#58c4f8" }
    drive: *narrow

  - name: brink
    image: { sprite: dot, width: 30, height: 3.5 }
    emitter: { y: -208, shape: { type: line, length: 114 } }
    spawn: { rate: 60, prewarm: 1, essential: true }
    animation: { duration: 0.8, position: { start_y: [-14, 0], end_y: 13, easing: OutSine }, scale: { start: 0.4, end: 1.2 }, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.85, value: 1, easing: InSine }, { at: 1, value: 0 }] }, color: "#e8faff" }
    drive: { <<: *width, spread: *thin }

  - name: haze
    image: { sprite: puff, size: 100 }
    emitter: &foot { shape: { type: line, length: 164 } }
    spawn: { rate: 16, prewarm: 2 }
    animation:
      duration: 1.6
      position: { type: polar, angle: [-165deg, -15deg], speed: [30, 50] }
      scale: { start: 0.5, end: 1.2 }
      rotation: [0, 360deg]
      alpha: { <<: *swell, vary: 0.18 }
      color: "#90d0ff"
    drive: *narrow

  - name: plumes
    image: { sprite: dot, width: 66, height: 28, align: velocity, pivot: { x: 0.2, y: 0.5 } }
    emitter: *foot
    spawn: { rate: 50, prewarm: 1, essential: true }
    animation:
      duration: 0.5
      position: { type: polar, angle: [-140deg, -40deg], speed: [60, 130] }
      scale: { start: 0.3, end: [0.8, 1.3], easing: OutQuad }
    physics: { drag: 3 }
    material: { noise: { size: 22, strength: 0.7 }, erode: { start: 0, end: 0.8, easing: InSine }, softness: 0.5, ramp: { start: "#70c8f8", end: white, easing: OutQuad } }
    drive: *narrow

  # Foam is matter: it blends normally and wears away, where light would add up to a glow.
  - name: foam
    image: { sprite: dot, size: 52 }
    emitter: { y: 6, shape: { type: ellipse, width: 204, height: 22 } }
    spawn: { rate: 110, prewarm: 1, essential: true }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-185deg, 5deg], speed: [20, 80] }
      scale: { start: 0.1, end: [0.6, 1.3], easing: OutCubic }
      scale_y: 0.8
      color: { start: white, end: "#78c8f8", easing: InSine }
    physics: { drag: 2.5 }
    material: { noise: { size: 44, strength: 0.5 }, warp: 4, erode: { start: 0.2, end: 1, easing: InCubic }, softness: 0.3, ramp: white }
    drive: *narrow

  - name: spray
    image: { sprite: disc, size: 2.6, align: velocity, stretch: 0.01 }
    emitter: *foot
    spawn: { rate: 260, prewarm: 1 }
    animation:
      duration: [0.5, 0.75]
      position: { type: polar, angle: [-140deg, -40deg], speed: [190, 320] }
      scale: { start: [0.5, 1.6], end: 0, easing: InQuart }
      color: { min: "#90d8ff", max: white }
    physics: { gravity: { y: 560 }, drag: 0.8, wind: 0.3 }
    drive: *narrow
