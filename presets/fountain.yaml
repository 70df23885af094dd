name: fountain
description: A jet of water that fans out, breaks into spray and splashes down in a stone basin.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
layers:
  - name: wall
    image: { path: "M-142 0L142 0L140 16C136 66 -136 66 -140 16z", size: 284, pivot: { x: 0.5, y: 0 } }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#7c84a4" }
    merge: { outline: &line { width: 2, color: "#2c3050" }, shadow: { width: 6 } }

  - name: rim
    image: { path: "M-142 0A142 38 0 0 1 142 0A142 38 0 0 1 -142 0z", size: 286 }
    spawn: *lasting
    animation: { loop: true, color: "#c8cee0" }
    merge: { outline: *line, shadow: { width: 3 } }

  - name: pool
    image: { sprite: disc, size: 266 }
    emitter: { y: -1 }
    spawn: *lasting
    animation: { loop: true, scale_y: 0.225 }
    material:
      noise: { size: 150, scroll: { y: 0.2 } }
      ramp: { keys: [{ at: 0, value: "#1466c8" }, { at: 0.3, value: "#1c7ade", easing: Step }, { at: 0.78, value: "#35a5f5", easing: Step }] }

  - name: ripples
    spawn: { from: { layer: spray, event: collision, count: 1, chance: 0.16 } }
    animation: { duration: 0.5, color: "#bdf0ff" }
    arc: { radius: { start: 3, end: [12, 20], easing: OutQuad }, width: { start: 6, end: 0 }, aspect: 0.26 }

  # A launch at speed v under gravity g peaks at v² ÷ 2g: about 170 px here.
  # Each ribbon is a long teardrop that bends with its path.
  - name: spray
    emitter: { y: -6 }
    spawn: { bursts: [{ count: 8 }], duration: 0.08, is_loop: true, prewarm: 2, essential: true }
    animation:
      duration: 2
      position: { type: polar, angle: [-101deg, -79deg], even: true, speed: [370, 440] }
      scale: 0
      color: { palette: ["#3fb0f8", "#6fd0ff", "#a0e4ff", "#d8f6ff"] }
    physics: &fall { gravity: { y: 600 }, wind: 0.15, collision: { floor: 2, floor_spread: 12, kill: true } }
    trail: { enabled: true, mode: particle, inherit_color: true, max_point_age: 0.22, max_points: 20, min_point_distance: 2, width: { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 3.6, easing: OutQuad }, { at: 1, value: 0 }] }, alpha: 1 }
    drive: &push { speed: &pressure { by: pressure, start: 0.5, end: 1 }, lifetime: *pressure }

  - name: jet
    image: { sprite: drop, width: 18, height: 7, align: velocity, stretch: 0.08 }
    emitter: { y: -20 }
    spawn: { rate: 60, prewarm: 2, essential: true }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: [-93deg, -87deg], speed: [420, 455] }
      scale: { start: 1, end: 0.2, easing: InCubic }
      color: { palette: ["#86dcff", white] }
    physics: { gravity: { y: 600 }, wind: 0.15 }
    drive: *push

  - name: droplets
    image: { sprite: drop, width: 6, height: 5, align: velocity, stretch: 0.014 }
    spawn: { from: { layer: jet, event: death, count: 2 } }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: [-190deg, 10deg], speed: [50, 125] }
      scale: { start: [0.6, 1.15], end: 0, easing: InQuart }
      color: { min: "#6fd0ff", max: white }
    physics: *fall
    drive: *push

  - name: splashes
    image: { path: "M-5 0Q-7 -5 -12 -9Q-6 -8 -3 -4Q-2 -10 0 -15Q2 -10 3 -4Q6 -8 12 -9Q7 -5 5 0Q0 2 -5 0z", size: 24, pivot: { x: 0.5, y: 0.938 } }
    spawn: { from: { layer: spray, event: collision, count: 1, chance: 0.4 } }
    animation:
      duration: [0.2, 0.3]
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.4, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InCubic }], vary: [0.6, 1.1] }
      color: { palette: ["#bdf0ff", white] }

  - name: spout
    image: { path: "M-9 -34L9 -34Q17 -32 10 -26Q4 -20 12 -12Q20 -6 20 2Q0 12 -20 2Q-20 -6 -12 -12Q-4 -20 -10 -26Q-17 -32 -9 -34z", size: 41, pivot: { x: 0.5, y: 0.829 } }
    spawn: *lasting
    animation: { loop: true, color: "#c8cee0" }
    merge: { outline: { width: 1.5, color: "#2c3050" }, shadow: { width: 5 } }

  - name: foam
    emitter: { y: 3 }
    spawn: { rate: 3, prewarm: 1, essential: true }
    animation: { duration: 0.9, color: "#d8f6ff" }
    arc: { radius: { start: 22, end: 60, easing: OutQuad }, width: { start: 12, end: 0 }, aspect: 0.26, start: -40deg, end: 220deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }] } }
