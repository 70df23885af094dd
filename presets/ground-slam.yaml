name: ground-slam
description: A heavy landing that cracks the ground, sends a ring of dust along it and throws up rocks.
cues:
  - { name: hit }
  - { name: shake, value: 10 }
layers:
  # `depth` puts the marks on the ground under the game's characters.
  - name: crater
    image: { sprite: splat, width: 190, height: 58 }
    depth: -1
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.6, alpha: { start: 0.85, end: 0, easing: InCubic }, color: "#2e1e18" }

  # A drawing of cracks, lit by a rim as it erodes.
  - name: cracks
    image:
      path: "M0 -12L22 -9 40 -22 58 -17 100 -36 60 -11 41 -14 27 -1 48 8 66 3 112 16 67 10 48 17 20 10 27 34 42 48 46 88 34 52 17 38 4 17 -12 40 -8 58 -34 92 -17 57 -22 38 -13 13 -38 22 -52 38 -96 50 -57 31 -42 14 -25 3 -50 -6 -68 1 -114 -14 -68 -6 -50 -15 -20 -9 -30 -34 -48 -44 -62 -80 -42 -50 -22 -39 -8 -19 4 -40 0 -58 24 -92 9 -57 13 -39Z"
      width: 250
      height: 76
    depth: -1
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1.4
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.08, value: 1, easing: OutQuad }] }
      color: { keys: [{ at: 0.1, value: "#fff0a0" }, { at: 0.35, value: "#ff8a1e" }, { at: 0.8, value: "#501c10" }] }
    material: { erode: { start: 0, end: 1, easing: InQuint }, edge: { width: 1.2, color: "#e0460f" } }

  - name: tremor
    image: { sprite: ring, width: 380, height: 114 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.45, scale: { start: 0.1, end: 1, easing: OutCubic } }
    distort: { start: 10, end: 0 }

  # `plane` lays arcs and paths on the ground, and leaves sprites upright.
  - name: wave
    emitter: { plane: 0.3 }
    depth: -1
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5 }
    arc: { radius: { start: 20, end: 185, easing: OutQuart }, width: { start: 40, end: 8 } }
    material:
      noise: { type: streaks, size: 240 }
      erode: { start: 0, end: 1 }
      ramp: { keys: [{ at: 0, value: "#e0781e" }, { at: 0.25, value: "#ffc864", easing: Step }, { at: 0.6, value: "#fff6dc", easing: Step }] }

  - name: dust
    image: { sprite: cloud, size: 40, pivot: { x: 0.5, y: 0.75 } }
    emitter: { plane: 0.3 }
    spawn: { bursts: [{ count: 60 }], essential: true }
    animation:
      duration: [0.45, 0.85]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 30, speed: [800, 1050] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }], vary: [0.4, 1.1] }
      rotation: [-20deg, 20deg]
      color: "#d2b48c"
    physics: { gravity: { y: -90 }, drag: 8, wind: 1 }
    merge: { outline: { width: 1.5, color: "#4a3426" }, shadow: { width: 6, color: "#b49c90" } }

  - name: spikes
    image: { path: "M0 0L25 -9 100 0 25 9Z", size: 130, align: velocity, pivot: { x: 0, y: 0.5 } }
    spawn: { bursts: [{ count: 11 }], essential: true }
    animation:
      duration: [0.28, 0.4]
      position: { type: polar, angle: [-160deg, -20deg], even: true, speed: [20, 90] }
      color: { palette: ["#fff6dc", "#ffd878", "#ffa83c"] }
      scale_x: { start: 0.3, end: [0.55, 1.2], easing: OutExpo }
      scale_y: { start: 1, end: 0, easing: InQuad }

  - name: rocks
    image: { sprite: rock, size: 22 }
    emitter: { y: -4, shape: { type: line, length: 90 } }
    spawn: { bursts: [{ count: 18 }] }
    animation:
      duration: [1.3, 1.7]
      position: { type: polar, angle: [-128deg, -52deg], speed: [340, 760] }
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.3, 1.3] }
      rotation: [0, 360deg]
      spin: [-300deg, 300deg]
      color: { min: "#a8845c", max: "#dcbc90" }
    physics: { gravity: { y: 1300 }, collision: { floor: 6, floor_spread: 22, bounce: 0.3, friction: 0.5 } }
