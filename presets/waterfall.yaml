name: waterfall
description: A curtain of water that rolls over a ledge and splashes into a pool.
params:
  - { name: flow, value: 1, description: From a narrow stream to the full curtain. }
  - { name: scenery, value: 1, description: "0 hides the cliff, to pour over a level's own ledge." }
layers:
  - name: cliff
    drive: &scenery { alpha: { by: scenery } }
    image: { path: "M-108-196L108-196L116-150L108-134L122-84L116-64L130 0L-130 0L-118-54L-124-76L-110-122L-117-146z", size: 260, pivot: { x: 0.5, y: 1 } }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#4c5478" }
    merge: { outline: &line { width: 2, color: "#20243c" } }

  - name: crags
    drive: *scenery
    image: { path: "M-106-184L-20-184L-20-140L-84-132L-112-148zM-106-122L-80-124L-20-130L-20-80L-92-68L-118-80zM-113-54L-90-60L-20-70L-20 0L-124 0zM20-184L105-184L111-152L88-140L20-150zM20-140L86-132L105-134L116-88L80-92L20-84zM20-76L82-84L112-66L124 0L20 0z", size: 248, pivot: { x: 0.5, y: 1 } }
    spawn: *lasting
    animation: { loop: true, color: "#7c84a4" }
    merge: { shadow: { width: 7, color: "#c4c4dc" }, shine: { width: 2, color: "#a8b0cc" } }

  - name: turf
    drive: *scenery
    image: { path: "M-114 0C-112-38 112-38 114 0Q118 18 104 16Q96 28 84 18Q70 28 56 16L-56 16Q-68 30-82 18Q-94 26-102 16Q-118 20-114 0z", size: 230, pivot: { x: 0.5, y: 0.548 } }
    emitter: { y: -196 }
    spawn: *lasting
    animation: { loop: true, color: "#6cc44c" }
    merge: { outline: *line, shadow: { width: 6, color: "#90c0b8" } }

  - name: basin
    image: { path: "M-140-6C-100-22 100-22 142-6C172 2 166 20 132 26C116 44 50 42 10 44C-40 50-110 42-122 30C-168 24-170 2-140-6z", size: 321, pivot: { x: 0.498, y: 0.281 } }
    spawn: *lasting
    animation: { loop: true, color: "#1c7ade" }
    merge: { outline: { width: 2, color: "#1257b4" } }

  - name: pool
    emitter: { y: 10, plane: 0.22 }
    spawn: { rate: 9, prewarm: 2, essential: true }
    animation: { duration: 1.4, rotation: [0, 360deg], color: { start: white, end: "#3fb0f8" } }
    arc: { radius: { start: 70, end: 146, easing: OutSine }, width: { start: 18, end: 0 }, end: 75deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # One beam is the river and the curtain: it widens as it nears the lip. The ramp cuts its streaks into flat bands.
  - name: body
    emitter: &lip { y: -225 }
    spawn: *lasting
    animation: { loop: true }
    beam: { to: { x: 0, y: 232 }, width: 108, taper: &widen { keys: [{ at: 0, value: 0.45 }, { at: 0.22, value: 0.96, easing: OutQuad }, { at: 1, value: 1.08 }] }, wave: { amount: 1, length: 70, speed: 260 } }
    material:
      noise: { type: streaks, size: 190, scroll: { x: 1.3 } }
      ramp: { keys: [{ at: 0, value: "#2389e8" }, { at: 0.3, value: "#3fb0f8", easing: Step }, { at: 0.72, value: "#86dcff", easing: Step }] }
    drive: &narrow { size: { by: flow, start: 0.3, end: 1 } }

  # The same pattern, faster and mostly eroded, leaves white threads.
  - name: threads
    emitter: *lip
    spawn: *lasting
    animation: { loop: true, color: "#f0fcff" }
    beam: { to: { x: 0, y: 212 }, width: 112, taper: *widen }
    material: { noise: { type: streaks, size: 150, scroll: { x: 2.4 } }, erode: 0.88 }
    drive: *narrow

  - name: crest
    image: { path: "M-52 6Q-50-6-38-7Q-28-13-16-9Q-2-15 12-9Q26-13 38-7Q50-6 52 6L50 24Q46 4 40 3Q35 4 33 16Q30 1 23 0Q17 2 15 30Q11 2 4 0Q-2 0-4 14Q-7 0-14 0Q-20 2-23 24Q-26 3-33 2Q-38 3-40 13Q-42 4-45 6Q-49 10-51 30z", size: 104, pivot: { x: 0.5, y: 0.286 } }
    emitter: { y: -182 }
    spawn: *lasting
    animation: { loop: true, duration: 0.4, scale_y: { keys: [{ at: 0, value: 0.9 }, { at: 0.5, value: 1.1 }, { at: 1, value: 0.9 }] }, color: "#f0fcff" }
    material: { noise: { size: 70, scroll: { y: 1.5 } }, warp: 2 }
    drive: *narrow

  - name: boulders
    drive: *scenery
    image: { sprite: rock, width: 40, height: 30 }
    emitter: { y: -207 }
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation: { loop: true, position: { type: orbit, radius: 58, angle: [0, 180deg], even: true }, scale: [0.85, 1.15], color: "#a8b0d4" }
    merge: { outline: *line }

  - name: mist
    image: { sprite: glow, size: 90 }
    blend: additive
    emitter: { y: -14, shape: { type: line, length: 120 } }
    spawn: { rate: 6, prewarm: 2 }
    animation: { duration: 1.2, position: { type: polar, angle: [-170deg, -10deg], speed: 30 }, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, color: "#1c2c40" }
    physics: { wind: 0.6 }
    drive: &spread { spread: { by: flow, start: 0.25, end: 1 }, emission: { by: flow, start: 0.4, end: 1 } }

  # Crowns leap and sink in turn, and merge into one churning splash.
  - name: splash
    image: { path: "M-44 0C-36-30-62-66-108-58C-88-78-58-62-50-52C-44-48-48-68-66-84C-40-78-34-46-24-46C-16-46-16-58-22-72C-4-60-8-40 4-40C14-40 14-62 30-76C22-58 26-46 34-48C42-50 50-80 76-86C58-72 50-50 58-54C70-66 94-76 112-54C70-62 38-34 44 0C24 14-24 14-44 0z", size: 187, pivot: { x: 0.491, y: 0.891 } }
    emitter: { y: 6, shape: { type: line, length: 44 } }
    spawn: &churn { rate: 7, prewarm: 1, essential: true }
    animation: &leap { duration: 0.45, scale_x: { start: 0.8, end: 1.2 }, scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, color: "#bdf0ff" }
    merge: { outline: { width: 1.5, color: "#2389e8" }, shadow: { width: 3, color: "#b4e4ff" }, shine: { width: 2 } }
    drive: *narrow

  - name: foam
    image: { path: "M-56 0Q-62-12-80-14Q-60-24-46-8Q-44-16-50-26Q-34-20-28-4Q-22-8-22-18Q-10-12-6 0Q2-6 4-18Q12-10 14-2Q22-6 30-20Q32-10 34-5Q42-18 56-24Q48-14 50-7Q62-22 82-13Q62-10 56 2C34 20-34 20-56 0z", size: 162, pivot: { x: 0.494, y: 0.63 } }
    emitter: { y: 6, shape: { type: line, length: 16 } }
    spawn: *churn
    animation: { <<: *leap, color: white }
    merge: { outline: { width: 1.5, color: "#58b8f5" }, shadow: { width: 3, color: "#b4e4ff" } }
    drive: *narrow

  - name: spray
    image: { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", size: 20, pivot: { x: 0.5, y: 0.5 }, align: velocity }
    emitter: { y: -26, shape: { type: line, length: 120 } }
    spawn: { rate: 40, prewarm: 1 }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [-155deg, -25deg], speed: [150, 260] }
      scale: { start: [0.3, 0.65], end: 0, easing: InCubic }
      color: { min: "#a8e8ff", max: white }
    physics: { gravity: { y: 560 }, wind: 0.3 }
    drive: *spread
