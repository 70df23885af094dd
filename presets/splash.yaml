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
    image: { path: "M-9 0A9 9 0 0 0 9 0A9 9 0 0 0-9 0z", width: 216, height: 58 }
    emitter: { y: 3 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.2, scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.4, value: 1, easing: OutCubic }, { at: 1, value: 1.25 }] }, alpha: { keys: [{ at: 0.6, value: 1 }, { at: 1, value: 0, easing: InOutSine }] }, color: "#1c7ade" }

  - name: rings
    spawn: { bursts: [{ count: 1, cycles: 4, every: 0.06 }, { time: 0.36, count: 1, cycles: 3, every: 0.16 }], essential: true }
    emitter: { y: 3, plane: 0.26 }
    animation: { duration: 0.8, rotation: [-130deg, -50deg], color: { start: "#c8f2ff", end: "#2fa2f4", easing: OutCubic } }
    arc:
      radius: { start: 24, end: 140, easing: OutCubic }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 8 }, { at: 1, value: 0, easing: OutSine }] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }], repeat: 3 }

  # A large drop leaves a large ripple.
  - name: ripples
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation: { duration: 0.45, color: "#74d2ff" }
    arc: { radius: { start: 2, end: 20, easing: OutQuad }, width: { start: 8, end: 0 }, aspect: 0.28 }

  - name: drops
    image: { path: "M-10 0Q-2-1 3-5C13-9 13 9 3 5Q-2 1-10 0z", size: 15, align: velocity }
    emitter: { y: -22 }
    spawn: { bursts: [{ count: 11 }], essential: true }
    animation:
      duration: 1.3
      position: { type: polar, angle: [-150deg, -30deg], even: true, distance: 20, speed: [640, 790] }
      scale: { start: [0.5, 1.3], end: 0.35 }
      color: "#56bcfa"
    physics: { gravity: { y: 900 }, drag: 3.4, collision: { floor: 2, floor_spread: 16, kill: true } }
    merge: &wet { shadow: { width: 1.6, color: "#90d0f8" }, shine: { width: 1.4 } }

  - name: beads
    image: { sprite: disc, size: 4, align: velocity, stretch: 0.005 }
    emitter: { y: -22 }
    spawn: { bursts: [{ count: 20 }] }
    animation:
      duration: [0.5, 0.8]
      position: { type: polar, angle: [-155deg, -25deg], even: true, distance: 20, speed: [480, 740] }
      scale: { start: [0.5, 1.2], end: 0, easing: InCubic }
      color: { palette: ["#2fa2f4", "#c8f2ff"] }
    physics: { gravity: { y: 900 }, drag: 3.4 }

  # The crown is one sheet of flat tones. The two specks in each path give them all the same frame.
  - name: far-rim
    image: &frame { path: "M-300-300h.1M300 60h.1M-220-121c-10 4-22 6-18 19 5 11 18 10 24 1 30-24 76-5 99 20 24 23 42 73-1 88 22 17 53 18 80 22 47 2 99 3 143-16 3-2 15-6 6-8-52-30 1-103 33-127 21-17 52-27 74-5 24 12 30-27 4-25-26-8-52-2-76 9-25-2-14-35 4-39 15-9-3-26-12-11-15 13-33 46-56 28-15-22-3-56 18-71 12-18-18-31-23-9-15 20-18 45-27 68-12 40-54 29-51-10 10-21-24-19-11 0 14 45-39 54-53 14-7-17-6-37-15-54 0-10-10-18-19-9-6 9 6 20 9 29 20 31 3 78-38 49-17-12-28-32-47-43-17-20-35 13-9 17 20 8 49 28 46 53-4 13-18 14-28 8-18-6-39-8-56 2z", size: 300, pivot: { x: 0.5, y: 0.833 } }
    spawn: *once
    animation: &wall
      duration: 0.66
      scale_x: { keys: [{ at: 0, value: 0.5 }, { at: 0.7, value: 1.1, easing: OutQuad }, { at: 1, value: 0.8, easing: InQuad }] }
      scale_y: { keys: [{ at: 0, value: 0.2 }, { at: 0.4, value: 0.94, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }] }
      color: "#e0f8ff"
  - { name: far-wall, spawn: *once, animation: { <<: *wall, color: "#48b4f8" }, image: { <<: *frame, path: "M-300-300h.1M300 60h.1M86-42c5 9 7-14 9-16 16-38 47-75 88-84 3-8-16 1-19 2-38 18-68 57-78 98zM-206-111c1 4 11-3 15-2 45-6 90 30 102 72 9 4-2-16-3-19-6-11-14-21-23-30-2-1 5 1 5 1 8 0 15-4 18-12 9 24 36 55 61 31 3-4 4-8 5-13 4 24 29 42 51 24 14-16 16-40 24-59-1-7 8-13 9-3-5 6-10 10-13 18-11 33 25 41 45 20 17-18 32-38 54-50 8-4-8-6-9-11-5-11-4-23 4-32 4-7 15-5 17-13-9-12-20 7-26 12-14 22-46 38-53 2-5-24 5-48 24-62 9-15-19-19-21-4-7 12-14 23-17 36-7 22-15 73-50 56-10-8-16-27-13-40 6-10-18-9-9 1 9 24-6 57-36 43-23-14-23-46-30-69-5-8-4-24-18-19-10 3 2 14 4 20 13 18 17 49-1 66-5 4-12 4-19 4-4 1 8 18 3 12-3-5-15-6-9-12 1-4-8-5-10-8-18-13-29-34-49-44-4-7-16-9-19 0 1 11 18 9 25 16 18 10 42 32 32 55-4 10-17 13-25 8-15-3-30-3-44 2-1 0-1 2-1 3zM-31-102c-2-3-7-10 1-8 1 2 0 6-1 8z" } }
  - { name: hollow, spawn: *once, animation: { <<: *wall, color: "#1c7ade" }, image: { <<: *frame, path: "M-300-300h.1M300 60h.1M-146-110c0 4 7 4 9 7 23 13 43 36 50 62 3 3-2-10-3-11-6-16-17-30-30-41 11 5 26 3 28-11 8 23 33 56 59 34 9-10 7-27-2-37-1-8 9-5 6 3 1 14 5 31 15 43 20 19 45 3 50-21 4-14 11-28 13-42 7-9 15 4 5 8-27 31 6 61 35 32 9-7 15-17 23-25 4-17 9-35 15-52 1-5-8 7-9 7-20 26-52 35-51-10 0-12 2-25 5-37-1-3-4 7-5 8-11 22-15 51-36 66-21 12-32-11-34-28-2-5-3 9-4 10-9 36-41 30-54 1-6-10-10-21-14-31-3 4-1 11-1 15 2 25-6 51-35 31-8-6-15-13-22-20-3 0 2 7 1 9 2 10-2 25-14 27-1 1 0 2 0 3zM87-41c2 3 2-8 3-9 4-14 11-26 19-38 0-4-6 7-6 7-8 13-14 26-16 40z" } }

  # The hole closes a moment later and throws up a thin column.
  - name: rebound
    image: { path: "M-26 0Q-6-6-4-60C-3-76-10-80-8-90C-6-100 6-100 8-90C10-80 3-76 4-60Q6-6 26 0Q0 10-26 0z", size: 102, pivot: { x: 0.5, y: 0.951 } }
    spawn: { delay: 0.4, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.56, scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, scale_x: { start: 1.2, end: 0.7 }, color: "#56bcfa" }
    merge: *wet

  - { name: crown, spawn: *once, animation: { <<: *wall, color: "#f0fcff" }, image: { <<: *frame, path: "M-300-300h.1M300 60h.1M-220-121c-10 4-22 6-18 19 5 11 18 10 24 1 30-24 76-5 99 20 24 23 42 73-1 88 22 17 53 18 80 22 47 2 99 3 144-16 2-2 14-6 5-8-52-30 1-103 33-127 21-17 52-27 74-5 24 12 30-27 4-25-53-16-103 21-134 61-14 18-49 22-39-11 3-10 23-18 7-29-16-6-13 15-19 24-7 22-16 65-48 44-10-11-13-27-15-41 4-21-28-11-12 4 17 35-25 43-40 15-12-16-15-37-26-54-7-26-36 1-10 10 13 8 26 36-1 33-17-6-30-20-47-26-19-7-42-9-60 1z" } }
  - { name: near-wall, spawn: *once, animation: { <<: *wall, color: "#74d2ff" }, image: { <<: *frame, path: "M-300-300h.1M300 60h.1M-238-103c3 12 18 12 24 2 32-25 79-4 102 23 23 24 37 71-4 85 23 17 56 19 84 22 46 2 96 2 140-16 3-1 6-3 8-5 3-2-6-4-7-5-18-11-22-33-15-51 14-42 50-89 98-92 11 1 21 6 30 14 14 6 28-12 9-19-15-2-31-7-47-4-39 7-70 34-94 64-13 15-43 24-41-7 0-11 7-18 14-25 1-9-13-12-17-5-3 8-4 16-8 23-6 22-16 63-47 42-10-10-13-26-15-39 2-10-4-19-14-12-5 5 6 10 5 16 4 17-3 35-24 29-28-11-30-47-46-70-1-11-14-15-19-4 2 7 13 8 17 15 8 7 10 19 6 28-15 15-34-11-49-16-23-12-52-18-76-3-6 1-12 3-14 10z" } }
  - { name: folds, spawn: *once, animation: { <<: *wall, color: "#2fa2f4" }, image: { <<: *frame, path: "M-300-300h.1M300 60h.1M115 6c-22-9-29-34-21-55 6-20 17-38 31-54 3-5-10 6-11 7-20 15-35 38-56 54-21 11-21-23-20-36-2-3-4 8-4 9-6 24-27 67-50 27-4-7-6-16-9-24-2-2-1 7-2 8-9 49-45 6-53-17-3-5 0 9 0 10 0 15-1 24-15 10-4-2 3 9 3 11 8 22-2 43-24 51 23 17 56 19 84 22 46 2 96 2 140-16 3-1 6-3 8-5 2-1 0-2-1-2zM66-32c2-8 5-19 12-23-5 17-12 35-8 54-4-8-6-20-4-31zM-80-44c12 11 11 29 6 43-1 4 1-6 1-6 1-13-4-25-7-37zM26-22c1-6 2-13 6-18 1 3 0 8 0 11-1 12-2 25-2 37-2-10-4-20-4-30zM-28-36c10 12 7 30 4 44 1-15-5-29-4-44z" } }
  - { name: foam, spawn: *once, animation: { <<: *wall, color: "#f0fcff" }, image: { <<: *frame, path: "M-300-300h.1M300 60h.1M92-250c-13 2-6 17 1 2 1-1 0-2-1-2zM-88-234c-11-1-6 10 1 1-1 0-1-1-1-1zM-181-199c-10-8-14 5-1 2 0-1 0-1 1-2zM149-194c-9 1-3 9 1 1 0-1-1-1-1-1zM55-55c-3 4 10-1 11-2 6-5 10-12 15-18 2-2-5 4-6 5-6 5-13 11-20 15zM-62-60c3 8 12 11 19 12-6-3-12-9-19-12zM-12-50c0 11 15 11 21 8-8 1-15-3-21-8zM-123-1c-6 12 8 13 13 20 5 5 12 3 17 6 59 15 124 15 183 0 10 3 14-7 23-9 7-2 8-10 11-16 1-6-4-7-9-8-3-2-8-4-2 1 1 6-8 2-10 7-3 1-7-4-11-2-6 0-12 5-13 11-1 3-7-2-11 1-4 2-6 7-5 12-2 7-4-7-9-5-5 0-7 4-7 8-5 2-11 1-16 2-2-4-7-7-11-3-2 6-6 5-7-1-3-8-15-5-15 4-6 5-2-9-7-11-6-6-17-2-18 6-2 5-6-7-11-3-7 1-3 9-11 7-3-2-14 0-13-5-2-5-8-6-11-2-3 0-1-6-4-8-3-2-6-3-10-2-2-1-1-6-4-8-3-4-9-6-14-4-1 0-10-4-6-6 3-3-4 2-5 0-5-2-9 3-7 8z" } }
