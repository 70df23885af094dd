name: splash
description: "Something falls into water: a crown of drops, a rebounding jet and spreading rings."
params:
  - { name: power, value: 1, description: From a pebble to a boulder. }
cues:
  - { name: splash }
  - { name: plop, time: 0.4 }
drive: { speed: { by: power, start: 0.55, end: 1 }, size: { by: power, start: 0.6, end: 1 } }
layers:
  - name: pool
    image: { path: "M-84 2C-104-10-60-20 0-21C50-24 100-14 84-2C110 8 76 20 52 19C30 30-24 28-40 21C-80 24-108 12-84 2z", size: 186, pivot: { x: 0.499, y: 0.446 } }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1, scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.35, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuart }] }, color: "#1c7ade" }

  - name: rings
    spawn: { bursts: [{ count: 1, cycles: 6, every: 0.06 }], essential: true }
    emitter: { y: 2, plane: 0.26 }
    animation: { duration: 0.8, rotation: [0, 360deg], color: { start: "#e0f8ff", end: "#3fb0f8", easing: OutQuad } }
    arc: { radius: { start: 40, end: [120, 150], easing: OutCubic }, width: { start: 14, end: 0 }, end: 150deg, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # The crown is two drawn walls, pivoted on the surface, that shoot up, spread and sink back.
  - name: far-crest
    image: { path: "M-38 0C-30-50-50-96-80-112C-50-112-42-84-32-88C-26-92-30-116-40-134C-16-120-16-92-4-94C6-96 6-126 18-146C16-120 18-92 28-92C38-92 48-116 72-122C44-96 30-50 38 0z", size: 152, pivot: { x: 0.526, y: 1 } }
    spawn: *once
    animation: &wall
      duration: 0.66
      scale_x: { start: 0.55, end: 1.2, easing: OutQuad }
      scale_y: { keys: [{ at: 0, value: 0.2 }, { at: 0.4, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }
      color: "#86dcff"
    merge: &line { outline: { width: 1.5, color: "#1257b4" } }

  - name: far-wall
    image: { path: "M-38 0C-30-50-50-96-80-112C-50-112-42-84-32-88C-26-92-30-116-40-134C-16-120-16-92-4-94C6-96 6-126 18-146C16-120 18-92 28-92C38-92 48-116 72-122C44-96 30-50 38 0z", size: 137, pivot: { x: 0.526, y: 1 } }
    spawn: *once
    animation: { <<: *wall, color: "#2389e8" }

  - name: hollow
    image: { path: "M-38 0C-30-50-50-96-80-112C-50-112-42-84-32-88C-26-92-30-116-40-134C-16-120-16-92-4-94C6-96 6-126 18-146C16-120 18-92 28-92C38-92 48-116 72-122C44-96 30-50 38 0z", size: 106, pivot: { x: 0.526, y: 1 } }
    spawn: *once
    animation: { <<: *wall, color: "#1565c8" }

  # The hole closes a moment later and throws up a thin column.
  - name: rebound
    image: { path: "M-26 0Q-6-6-4-60C-3-76-10-80-8-90C-6-100 6-100 8-90C10-80 3-76 4-60Q6-6 26 0Q0 10-26 0z", size: 102, pivot: { x: 0.5, y: 0.951 } }
    spawn: { delay: 0.4, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.56, scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, scale_x: { start: 1.2, end: 0.7 }, color: "#6fd0ff" }
    merge: &wet { outline: { width: 1.5, color: "#1257b4" }, shadow: { width: 2.5, color: "#90c8f8" }, shine: { width: 1.5 } }

  - name: crest
    image: { path: "M-44 0C-36-30-62-66-108-58C-88-78-58-62-50-52C-44-48-48-68-66-84C-40-78-34-46-24-46C-16-46-16-58-22-72C-4-60-8-40 4-40C14-40 14-62 30-76C22-58 26-46 34-48C42-50 50-80 76-86C58-72 50-50 58-54C70-66 94-76 112-54C70-62 38-34 44 0C24 14-24 14-44 0z", size: 220, pivot: { x: 0.491, y: 0.891 } }
    spawn: *once
    animation: { <<: *wall, color: white }
    merge: *line

  - name: crown
    image: { path: "M-42 0C-35-30-58-62-88-63C-66-66-54-48-46-44C-38-42-42-58-50-72C-36-62-34-38-23-38C-12-38-12-50-14-58C-6-48-6-32 4-32C16-32 16-48 21-60C20-46 24-38 34-40C46-42 48-62 58-74C50-58 46-44 57-47C68-56 78-66 94-61C64-60 37-32 42 0C24 13-24 13-42 0z", size: 182, pivot: { x: 0.484, y: 0.884 } }
    spawn: *once
    animation: { <<: *wall, color: "#6fd0ff" }

  - name: folds
    image: { path: "M-39 0Q-36-30-60-48Q-36-38-28-16Q-26-30-36-48Q-18-34-15-12Q-10-24-12-40Q-2-26 0-10Q6-30 16-44Q10-26 14-14Q24-34 42-48Q28-30 28-16Q40-40 62-48Q34-28 39 0Q0 16-39 0z", size: 122, pivot: { x: 0.492, y: 0.857 } }
    spawn: *once
    animation: { <<: *wall, color: "#35a5f5" }

  - name: foam
    image: { path: "M-56 0Q-62-12-80-14Q-60-24-46-8Q-44-16-50-26Q-34-20-28-4Q-22-8-22-18Q-10-12-6 0Q2-6 4-18Q12-10 14-2Q22-6 30-20Q32-10 34-5Q42-18 56-24Q48-14 50-7Q62-22 82-13Q62-10 56 2C34 20-34 20-56 0z", size: 138, pivot: { x: 0.494, y: 0.63 } }
    emitter: { y: 3 }
    spawn: *once
    animation: { duration: 0.72, scale_x: { start: 0.55, end: 1.2, easing: OutQuad }, scale_y: { keys: [{ at: 0, value: 0.4 }, { at: 0.3, value: 0.9 }, { at: 1, value: 0, easing: InCubic }] } }
    merge: { shadow: { width: 3, color: "#b4e4ff" } }

  - name: drops
    image: { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", size: 20, pivot: { x: 0.5, y: 0.5 }, align: velocity }
    emitter: { y: -22 }
    spawn: { bursts: [{ count: 15 }], essential: true }
    animation:
      duration: 1.3
      position: { type: polar, angle: [-146deg, -34deg], even: true, distance: 20, speed: [600, 780] }
      scale: { start: [0.45, 1.1], end: 0.35 }
      color: "#86dcff"
    physics: { gravity: { y: 900 }, drag: 3.4, collision: { floor: 2, floor_spread: 16, kill: true } }
    merge: *wet

  # A large drop leaves a large ripple.
  - name: ripples
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation: { duration: 0.45, color: "#86dcff" }
    arc: { radius: { start: 2, end: 20, easing: OutQuad }, width: { start: 8, end: 0 }, aspect: 0.28 }
