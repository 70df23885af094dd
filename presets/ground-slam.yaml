name: ground-slam
description: A heavy landing that cracks the ground, heaves up slabs and sends dust and rocks flying outward.
cues:
  - { name: hit }
  - { name: shake, value: 10 }
layers:
  - name: tremor
    image: { sprite: ring, width: 380, height: 114 }
    depth: -1
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.45, scale: { start: 0.1, end: 1, easing: OutCubic } }
    distort: { start: 10, end: 0 }

  # `depth` puts the marks on the ground under the game's characters.
  - name: crater
    image: { path: "M-128 11l-6-6 84-31 100 0 50 18 32 11 2 9 26 8-42 9 8 7-22 6-22-2-2 8-24 3-24-4-4 8-26 2-10-4-32 3-14-13-6 4-24 1-6-14-6 3-26-3-4-9-32-3zM-94 47l-14 2-4-6 14-2zM112 49l-20 3-4-6 20-1zM58 56l-4 4-12-5z", size: 318, pivot: { x: 0.497, y: 0.302 } }
    depth: -1
    spawn: *once
    animation:
      duration: 1.6
      scale: &open { keys: [{ at: 0, value: 0.3 }, { at: 0.1, value: 1, easing: OutCubic }] }
      alpha: { start: 1, end: 0, easing: InQuint }
      color: "#5e362e"

  - name: cracks
    image: { path: "M76 24l2-4-25 7 26 21-8 15 38 12 27 19-29-13-42-8 0-13-36-22 4-6-33 8-6-1-11 19 27 13 0 16 18 21-22-19 0-12-32-10-22 7 2 11-22 19 18-21-6-17 22-12 8-20-36-9 7 13-52 21 2 9-34 8-17 14 15-18 30-12-2-5-31-4-32 7 32-9 28 0-1-4 45-23-27-7 1 5-78 14-15 14-37 14 35-18 9-12-19-4-33 10-48 4 48-8 31-14 28 2 71-17 26-29 160 0 32 36-13 3 43 21 27 2 47-11 24 10 52 1-52 1-24-6-41 11 10 12 43 16-45-12-17-14-28 2z", size: 288, pivot: { x: 0.493, y: 0.182 } }
    depth: -1
    spawn: *once
    animation:
      duration: 1.5
      scale: *open
      alpha: { start: 1, end: 0, easing: InQuint }
      color: { keys: [{ at: 0.05, value: "#ffd84a" }, { at: 0.25, value: "#ff8a1e" }, { at: 0.5, value: "#d03c14" }, { at: 0.7, value: "#2a161e" }] }

  # `plane` lays arcs and paths on the ground, and leaves sprites upright.
  - name: wave
    emitter: { plane: 0.34 }
    depth: -1
    spawn: *once
    animation: { duration: 0.16 }
    arc: { radius: { start: 30, end: 190, easing: OutQuad }, width: { start: 50, end: 14 } }
    material:
      noise: { type: streaks, size: 240 }
      erode: { start: 0.1, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#ff6a14" }, { at: 0.35, value: "#ffc83c", easing: Step }] }

  # Drawings that share a pivot and a motion stack up as flat tones, from dark to light.
  - &dust
    name: dust
    image: { path: "M186-8l-78 9 -1 0 -64 1a179 179 0 0 0 56-23 8 8 0 0 1-9-7 16 16 0 0 1 15-16l3 1a18 18 0 0 1 22-16 23 23 0 0 1 23-22 16 16 0 0 1 20-12 9 9 0 0 1 4 12l0 2a10 10 0 0 1 12 8 19 19 0 0 1-8 17 7 7 0 0 1 5 11 12 12 0 0 1-14 7l-1 1a13 13 0 0 1-3 18 15 15 0 0 1-13 4 52 52 0 0 1-8 4l39 1zM-190-6l42-2 -2-1a17 17 0 0 1-19-15 10 10 0 0 1 1-4 6 6 0 0 1-7 6 10 10 0 0 1-8-15l3-1a13 13 0 0 1 3-19 7 7 0 0 1 4-12 10 10 0 0 1 5 1 11 11 0 0 1 10-12 22 22 0 0 1 20 15 19 19 0 0 1 20 16 14 14 0 0 1 17 9 13 13 0 0 1 1 4 12 12 0 0 1 16 12 7 7 0 0 1-12 5l-2-1a177 177 0 0 0 55 22l-65-1 0 1 -82-8z", size: 379, pivot: { x: 0.501, y: 0.971 } }
    spawn: *once
    animation:
      duration: 0.75
      alpha: { start: 1, end: 0, easing: InQuart }
      scale_x: { start: 0.3, end: 1.1, easing: [0.05, 0.8, 0.3, 0.9] }
      scale_y: { start: 0.1, end: 1.3, easing: [0.05, 0.7, 0.3, 0.8] }
    material:
      noise: { type: cells, size: 260 }
      erode: { keys: [{ at: 0.35, value: 0 }, { at: 1, value: 1, easing: InSine }] }
    drive: { color: "#b88c74" }
  - { <<: *dust, name: dust-light, drive: { color: "#f8deb0" }, image: { path: "M155-80a15 15 0 0 1 8-12 9 9 0 0 1 10 0 8 8 0 0 1 2 9 15 15 0 0 1-3 6l1 0a11 11 0 0 1 10-1 7 7 0 0 1 4 6 15 15 0 0 1-8 13 9 9 0 0 1-10-1l-1-1 -2 1a20 20 0 0 0-26 7 14 14 0 0 1-4 6 26 26 0 0 0-13 8 10 10 0 0 1-11 0 9 9 0 0 1-2-10 16 16 0 0 1 13-11 9 9 0 0 1 7 2l2-2a19 19 0 0 1 11-19 15 15 0 0 1 12-1zM-165-65a12 12 0 0 1 1-11 9 9 0 0 1 8-4 19 19 0 0 1 17 14l0 1a14 14 0 0 1 13 4 15 15 0 0 1 5 11l2 1a8 8 0 0 1 8 0 13 13 0 0 1 9 12 6 6 0 0 1-4 5 11 11 0 0 1-11-3l-1 0 -2 1 0-1a22 22 0 0 0-9-5l-1-3a14 14 0 0 1-6-2l0 1 0-1a16 16 0 0 0-19-2 17 17 0 0 1-4 5 9 9 0 0 1-4-1 6 6 0 0 1-3 4 11 11 0 0 1-12-4 10 10 0 0 1-2-11 6 6 0 0 1 5-3l1 0a9 9 0 0 1-3-7l2-3a6 6 0 0 1 4-2 10 10 0 0 1 6 4zM-163-61l0 4 0 1a9 9 0 0 1 7 2l1 1 0-2a21 21 0 0 1-8-6zM125-35a13 13 0 0 1 12-9l2 1a20 20 0 0 1 18-15 10 10 0 0 1 9 5 11 11 0 0 1 1 6 7 7 0 0 1 6 0 6 6 0 0 1 3 4 10 10 0 0 1-3 8l-1 0 0-1a6 6 0 0 0-4-1 310 310 0 0 1-8 3 9 9 0 0 0-7-3 27 27 0 0 0-15 8 10 10 0 0 0-11 1l-1 1a14 14 0 0 1-4 3 6 6 0 0 0-5-2 10 10 0 0 0-6 2l0 1 -1 0 0-1a9 9 0 0 1 2-8 11 11 0 0 1 10-4l3 1zM109-42a8 8 0 0 1 1 9 13 13 0 0 1-13 8 6 6 0 0 1-5-3 11 11 0 0 1 4-12 11 11 0 0 1 11-3l2 1zM-119-28l2-2a8 8 0 0 1 7 1 10 10 0 0 1 5 8l0 1 -1 0a9 9 0 0 0-8-1l-3 2a9 9 0 0 1-3-4l0 1 -1 0a10 10 0 0 0-9-1l-1 0 -1 0 -1 0 0 1 -1 0 0-1a13 13 0 0 0-13-4 42 42 0 0 1-5 5 8 8 0 0 0-7-2l-2 2 -1 0 0-1a9 9 0 0 1-2-6l2-3a6 6 0 0 1 5-1l2 0a10 10 0 0 1 1-9 10 10 0 0 1 11-2 18 18 0 0 1 10 8 8 8 0 0 1 8 1 12 12 0 0 1 6 7zM-100-35l3-1a10 10 0 0 1 9 5 8 8 0 0 1 1 6 5 5 0 0 1-3 3 7 7 0 0 1-6-1 10 10 0 0 1-6-8 5 5 0 0 1 2-4zM0 0h.1", size: 368.4, pivot: { x: 0.492, y: 1 } } }

  - &far
    name: far-slabs
    image: { path: "M-55-63l20 6 22 42-20 6 5 6-30 8-31-29-10-33 27 4 14 13zM55-57l3 19 16-7 29-23-6 38-16 15-21 20-32-8 5-7-20-5 20-36z", size: 202, pivot: { x: 0.49, y: 0.932 } }
    spawn: *once
    animation:
      duration: 1.3
      scale_x: { keys: [{ at: 0, value: 0.5 }, { at: 0.1, value: 1, easing: OutCubic }] }
      scale_y: { keys: [{ at: 0, value: 0.2 }, { at: 0.12, value: 1, easing: OutBack }, { at: 0.6, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
    drive: { color: "#3a2028" }
  - { <<: *far, name: far-sides, drive: { color: "#8c5238" }, image: { path: "M-58-39l4-23 18 6 22 40-18 6-1 0-16-21zM32-11l0 1-18-6 20-34 20-6 3 18-2 1-21 27zM-88-24l-10-32 26 4 22 22 20 26-20 6-28-30zM82-30l-30 32-22-6 26-32 18-8 28-22-6 36z", size: 200, pivot: { x: 0.49, y: 0.971 } } }
  - { <<: *far, name: far-faces, drive: { color: "#f0a858" }, image: { path: "M-14-16l-18 6-15-32-7-20 18 6zM34-50l20-6-8 20-14 26-18-6zM-72-52l22 22 20 26-10 2-20-20-6 0-10-16-22-18zM40-2l-10-2 26-32 18-8 28-22-22 30-12 8-6 8zM0 0h.1", size: 200, pivot: { x: 0.49, y: 1 } } }

  - name: rocks
    image: { path: "M0 9L8 0 20 2 28 13 9 17z", size: 22 }
    spawn: { bursts: [{ count: 16 }] }
    animation:
      duration: [1.1, 1.4]
      position: { type: polar, angle: [-142deg, -38deg], even: true, distance: [10, 80], speed: [400, 1100] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.06, value: 1 }, { at: 1, value: 0, easing: InQuint }], vary: [0.35, 1.2] }
      scale_y: [0.7, 1.3]
      rotation: [0, 360deg]
      spin: [-300deg, 300deg]
      color: "#f0a858"
    physics: { gravity: { y: 1300 }, drag: 3, collision: { floor: 0, floor_spread: 22, bounce: 0.3, friction: 0.5 } }
    merge: { outline: { width: 1, color: "#3a2028" }, shadow: { width: 4, color: "#957da2" } }

  - &flash
    name: spikes
    image: { path: "M-30 6Q-38-8-68-51-41-32-35-31Q-43-48-74-110-40-62-31-52Q-31-57-38-90-23-62-20-60Q-21-77-29-148-10-83-4-70Q1-93 14-186 12-94 13-71Q16-74 28-109 23-65 24-57Q33-71 65-133 38-61 31-42Q35-43 55-66 38-35 35-29Q45-35 82-65 41-12 30 6Q0 18 -30 6z", size: 198, pivot: { x: 0.474, y: 0.939 } }
    spawn: *once
    animation:
      duration: 0.42
      scale_x: { keys: [{ at: 0, value: 0.6 }, { at: 0.4, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }
      scale_y: { keys: [{ at: 0, value: 0.4 }, { at: 0.4, value: 1, easing: OutQuart }, { at: 1, value: 0.7, easing: InQuad }] }
    drive: { color: "#ff6a14" }
  - { <<: *flash, name: flash, drive: { color: "#ffc83c" }, image: { path: "M-25 6Q-30-4-51-37-32-24-28-24Q-34-37-59-88-32-49-25-41Q-24-42-28-65-18-46-16-47Q-17-61-23-121-9-66-4-55Q1-77 12-160 10-77 10-56Q12-56 21-79 18-48 19-45Q26-56 53-107 30-48 25-33Q26-32 39-45 29-25 28-22Q35-26 62-48 33-7 26 6Q0 18 -25 6z", size: 172, pivot: { x: 0.488, y: 0.93 } } }
  - { <<: *flash, name: core, drive: { color: "#fffbe8" }, image: { path: "M-19 6Q-21 0-31-20-21-15-20-17Q-23-24-38-55-19-32-14-29Q-14-40-17-86-6-46-2-37Q1-56 9-126 10-56 12-37Q17-42 36-72 23-31 21-21Q23-19 37-27 23-2 20 6Q0 18 -19 6z", size: 138, pivot: { x: 0.507, y: 0.913 } } }

  - { <<: *far, name: near-slabs, image: { path: "M-85 5l-15-22 28 0 23 11 7-1 21 12 6 11 2-8 17-3 12 7 14-13 13 0 23-16 16 4 14-5-11 23-27 11-6-2-1 4-23 6-12-9-1 8-17 3-15-4 1-5-10 6-25-3-3-6-2 1z", size: 196, pivot: { x: 0.51, y: 0.409 } } }
  - { <<: *far, name: near-sides, drive: { color: "#8c5238" }, image: { path: "M-58 6l-16-9-10 7-14-20 26 0 22 11-13 2zM72 0l-18 9 3-11-12 1 21-15 16 4 12-4-10 20zM-16 16l-10 6-12-14-12 11-12-21 20-4 20 12zM30 0l26-1-6 18-10-8-14 12-9-7 0-1zM1 15l-3 10-14-4 4-12 16-3 12 7z", size: 192, pivot: { x: 0.51, y: 0.39 } } }
  - { <<: *far, name: near-faces, drive: { color: "#f0a858" }, image: { path: "M-98-16l26 0 22 11-13 2zM45-1l21-15 16 4 12-4-24 12-14 6 1-4zM-18 13l-20-9-24-6 20-4 20 12zM30 0l26-1-20 8-19 7 0-1zM-1 13l-11-4 16-3 12 7z", size: 192, pivot: { x: 0.51, y: 0.533 } } }

