name: fountain
description: A jet of water that foams at the top, among streams that arch down in a stone basin.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
  - { name: scenery, value: 1, description: "0 hides the stonework, for a level that has its own." }
layers:
  - name: wall
    drive: &scenery { alpha: { by: scenery } }
    image: { path: "M-142 0L142 0L140 16C136 66 -136 66 -140 16z", size: 284, pivot: { x: 0.5, y: 0 } }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#7c84a4" }
    merge: { outline: &line { width: 2, color: "#2c3050" }, shadow: { width: 6 } }

  - name: joints
    drive: *scenery
    image: { path: "M-122 20L-120 21L-119 36L-121 35zM-80 32L-78 32L-78 47L-80 47zM-29 38L-27 38L-27 53L-29 53zM27 38L29 38L29 53L27 53zM78 32L80 32L80 47L78 47zM120 21L122 20L121 35L119 36zM0 0L1 0L0 1z", size: 244, pivot: { x: 0.5, y: 0 } }
    spawn: *lasting
    animation: { loop: true, color: "#2c3050" }

  - name: rim
    drive: *scenery
    image: { path: "M-142 0A142 38 0 0 1 142 0A142 38 0 0 1 -142 0z", size: 286 }
    spawn: *lasting
    animation: { loop: true, color: "#c8cee0" }
    merge: { outline: *line, shadow: { width: 3 } }

  - name: inner-wall
    drive: *scenery
    image: { sprite: disc, width: 262, height: 62 }
    emitter: { y: -2 }
    spawn: *lasting
    animation: { loop: true, color: "#5c6488" }

  - name: pool
    image: { sprite: disc, size: 256 }
    emitter: { y: 2 }
    spawn: *lasting
    animation: { loop: true, scale_y: 0.21 }
    material:
      noise: { size: 220, scroll: { y: 0.2 } }
      ramp: { keys: [{ at: 0, value: "#1c7ade" }, { at: 0.65, value: "#35a5f5", easing: Step }] }

  - name: ripples
    spawn: { from: &landing { layer: left-stream, event: collision, count: 1, chance: 0.07 } }
    animation: { duration: 0.6, color: "#bdf0ff" }
    arc: { radius: { start: 6, end: 26, easing: OutQuad }, width: { start: 7, end: 0 }, aspect: 0.3 }

  # Soft beads on one path merge into an unbroken stream. A launch at speed v under gravity g peaks at v² ÷ 2g.
  - name: left-stream
    image: &bead { sprite: dot, width: 26, height: 12, align: velocity, stretch: 0.04 }
    emitter: &nozzle { y: -56 }
    spawn: &pour { rate: 60, prewarm: 2, essential: true }
    animation: &stream
      duration: 2
      position: { type: polar, angle: -104deg, speed: 360 }
      scale_y: { start: 0.6, end: [0.9, 1.7], easing: OutCubic }
      color: { palette: ["#3fb0f8", "#3fb0f8", "#58c0fc", "#bdf0ff"] }
    physics: &fall { gravity: { y: 640 }, wind: 0.15, collision: { floor: -8, kill: true } }
    merge: &wet { outline: { width: 1.2, color: "#1257b4" }, shadow: { width: 2.5, color: "#90c8f8" }, shine: { width: 1.5 } }
    drive: &push { speed: &pressure { by: pressure, start: 0.5, end: 1 } }

  - name: right-stream
    image: *bead
    emitter: *nozzle
    spawn: *pour
    animation: { <<: *stream, position: { type: polar, angle: -76deg, speed: 360 } }
    physics: *fall
    merge: { join: true }
    drive: *push

  - name: low-left-stream
    image: *bead
    emitter: *nozzle
    spawn: *pour
    animation: { <<: *stream, position: { type: polar, angle: -104.5deg, speed: 255 } }
    physics: *fall
    merge: { join: true }
    drive: *push

  - name: low-right-stream
    image: *bead
    emitter: *nozzle
    spawn: *pour
    animation: { <<: *stream, position: { type: polar, angle: -75.5deg, speed: 255 } }
    physics: *fall
    merge: { join: true }
    drive: *push

  - name: jet
    image: *bead
    emitter: *nozzle
    spawn: *pour
    animation: { duration: 0.6, position: { type: polar, angle: -90deg, speed: 420 }, scale_y: { start: 0.8, end: [1.4, 2] }, color: "#86dcff" }
    physics: { gravity: { y: 640 }, wind: 0.15 }
    merge: { join: true }
    drive: { speed: *pressure, lifetime: *pressure }

  - name: spray
    image: { sprite: dot, width: 22, height: 15, align: velocity, stretch: 0.05 }
    spawn: { from: { layer: jet, event: death, count: 2 }, essential: true }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [-165deg, -15deg], speed: [70, 125] }
      scale: { start: 1, end: 0.15, easing: InQuad }
    physics: { gravity: { y: 420 } }
    merge: { outline: { width: 1.2, color: "#3fb0f8" }, shadow: { width: 3, color: "#b4e4ff" } }

  - name: droplets
    image: { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", size: 20, pivot: { x: 0.5, y: 0.5 }, align: velocity }
    spawn: { from: { layer: jet, event: death, count: 1, chance: 0.5 } }
    animation:
      duration: [0.5, 0.8]
      position: { type: polar, angle: [-160deg, -20deg], speed: [120, 170] }
      scale: { start: [0.3, 0.5], end: 0, easing: InQuart }
      color: "#bdf0ff"
    physics: *fall

  - name: foam
    emitter: { y: 6 }
    spawn: { rate: 3, prewarm: 1, essential: true }
    animation: { duration: 0.9, color: "#d8f6ff" }
    arc: { radius: { start: 24, end: 56, easing: OutQuad }, width: { start: 12, end: 0 }, aspect: 0.26, start: -40deg, end: 220deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  - name: spout
    drive: *scenery
    image: { path: "M-8-36L8-36Q4-30 11-22Q15-14 8-8L17-5L17 0L24 2L24 8Q0 16-24 8L-24 2L-17 0L-17-5L-8-8Q-15-14-11-22Q-4-30-8-36z", size: 48, pivot: { x: 0.5, y: 0.75 } }
    spawn: *lasting
    animation: { loop: true, color: "#aab2cc" }
    merge: &stone { outline: { width: 1.5, color: "#2c3050" }, shadow: { width: 5 }, shine: { width: 1.5, color: "#eef2ff" } }

  - name: bowl
    drive: *scenery
    image: { path: "M-34 0Q-30 22 0 23Q30 22 34 0L22 3Q20 13 13 18Q16 10 15 4L3 5L0 19L-3 5L-15 4Q-16 10-13 18Q-20 13-22 3z", size: 68, pivot: { x: 0.5, y: 0 } }
    emitter: &bowl { y: -54 }
    spawn: *lasting
    animation: { loop: true, color: "#aab2cc" }
    merge: { outline: { width: 2.5, color: "#2c3050" } }

  - name: bowl-rim
    drive: *scenery
    image: { path: "M-36-4Q0 4 36-4C42-4 42 3 36 4Q0 13-36 4C-42 3-42-4-36-4z", size: 81, pivot: { x: 0.5, y: 0.32 } }
    emitter: *bowl
    spawn: *lasting
    animation: { loop: true, color: "#c8cee0" }
    merge: *stone

  - &splash
    name: splashes
    image: { path: "M-7 0Q-8-7-17-9Q-9-13-4-5Q-4-12-7-17Q1-13 1-5Q5-14 15-13Q7-8 7 0Q0 4-7 0z", size: 32, pivot: { x: 0.531, y: 0.895 } }
    emitter: { y: 10 }
    spawn: { from: { layer: left-stream, event: collision, count: 1, chance: 0.25 } }
    animation: { duration: 0.3, scale: { start: 0.7, end: 1.25 }, scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  - { <<: *splash, name: right-splashes, spawn: { from: { layer: right-stream, event: collision, count: 1, chance: 0.25 } } }
  - { <<: *splash, name: low-left-splashes, spawn: { from: { layer: low-left-stream, event: collision, count: 1, chance: 0.25 } } }
  - { <<: *splash, name: low-right-splashes, spawn: { from: { layer: low-right-stream, event: collision, count: 1, chance: 0.25 } } }
