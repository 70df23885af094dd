name: comic-pow
description: A comic-book punch, with an inked burst, a cloud of dust and a big word that the game can change.
params:
  - { name: power, value: 0.7, description: From a jab to a knockout. }
cues:
  - { name: hit }
  - { name: shake, value: 5 }
drive: { size: &power { by: power, start: 0.55, end: 1.2 }, speed: *power }
layers:
  - name: lines
    image: { path: "M0 0 40-2 52 0 40 2z", size: 70, align: velocity }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 14 }] }
    animation:
      duration: [0.15, 0.2]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 70, speed: [650, 850] }
      scale_y: { start: 1.5, end: 0, easing: InQuad }
      color: "#ffd828"
    physics: { drag: 12 }

  - name: puffs
    image: { sprite: disc, size: 11 }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.42, 0.56]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [1650, 1800] }
      scale: { start: [0.7, 1.3], end: 0, easing: InQuart }
      color: "#e4f6ff"
    physics: { drag: 10 }
    merge: { outline: {}, shadow: { width: 2.5, color: "#50acf8" } }

  - name: dust
    image: { path: "M-130-96h.1M131 94h.1M75-69a12 12 0 0 1 13 3 54 54 0 0 1 11-2 19 19 0 0 1 16 25 10 10 0 0 0 5 4 14 14 0 0 1-12 24 3 3 0 0 0-4 4 167 167 0 0 1 1 15 5 5 0 0 0 6 0 10 10 0 0 1 6 19 5 5 0 0 0 2 6 15 15 0 0 1-13 22 5 5 0 0 0-1 6 20 20 0 0 1-27 17 12 12 0 0 0-4 6 16 16 0 0 1-23 1 14 14 0 0 0-6 3 14 14 0 0 1-19-19 3 3 0 0 0-5-2 85 85 0 0 1-25 3 7 7 0 0 0 0 7 14 14 0 0 1-24 11 23 23 0 0 0-7 4 18 18 0 0 1-24-13 4 4 0 0 0-6 0 14 14 0 0 1-19-9 4 4 0 0 0-5 1 19 19 0 0 1-24-23 12 12 0 0 0-6-3 13 13 0 0 1 10-24 4 4 0 0 0 6-1l-2-11a81 81 0 0 0-8-2 12 12 0 0 1-2-21 17 17 0 0 0-3-7 13 13 0 0 1 11-18 15 15 0 0 0 0-8 15 15 0 0 1 16-14 33 33 0 0 0 4-8 22 22 0 0 1 26-7 19 19 0 0 1 12-7 17 17 0 0 1 14 7 23 23 0 0 1 10-1 14 14 0 0 1 10 15 11 11 0 0 0 9 0 430 430 0 0 1 13 0 4 4 0 0 0 0-6 14 14 0 0 1 22-15 53 53 0 0 0 8-3 18 18 0 0 1 22 12 22 22 0 0 1 10 2 28 28 0 0 1 5 7l1 0z", size: 261, pivot: { x: 0.50, y: 0.51 } }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &swell
      duration: 0.56
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.7, value: 1.1, easing: OutExpo }, { at: 1, value: 0, easing: InCubic }] }
      color: "#48a8f8"
    merge: { outline: { width: 2.5 } }
  - name: dust-light
    image: { path: "M-130-96h.1M131 94h.1M68-64a12 12 0 0 1-20-5 17 17 0 0 1-23-3 14 14 0 0 1-19-2 14 14 0 0 1 24-12 16 16 0 0 1 25 2 1 1 0 0 0 1 1l3 5a12 12 0 0 1 13 5l2 5a9 9 0 0 1 14 3 18 18 0 0 1 24 4 18 18 0 0 1-3 12 10 10 0 0 1 7 2l-2 5a12 12 0 0 1 9 6 14 14 0 0 1-25 10l1-6a4 4 0 0 1-4-1 13 13 0 0 1 1-8 17 17 0 0 1-16-7 2 2 0 0 0-2-2l-2-5a10 10 0 0 1-8-9zM-115-25a6 6 0 0 1-3-9 13 13 0 0 1 13-9 15 15 0 0 1 15-22 20 20 0 0 1 29-15 15 15 0 0 1 26 1 13 13 0 0 1 17 3 13 13 0 0 1-24 8 16 16 0 0 1-14 3 20 20 0 0 1-25 12 14 14 0 0 1-16 10 14 14 0 0 1-8 19 8 8 0 0 1 5 5l-1 1a6 6 0 0 1 1 9 12 12 0 0 1-20 2 12 12 0 0 1 7-12 8 8 0 0 1-4-5l2-1zM105 21a10 10 0 0 1 11-16 5 5 0 0 1 3 8 9 9 0 0 1-5 5 7 7 0 0 1 2 5l-1 1a6 6 0 0 1 2 9 16 16 0 0 1-17 10 18 18 0 0 1-26 20 15 15 0 0 1-27 9 14 14 0 0 1-23 1 14 14 0 0 1 25-10 15 15 0 0 1 18-7 19 19 0 0 1 24-18 15 15 0 0 1 14-17zM-59 71a2 2 0 0 1-2 1 18 18 0 0 1-2-8 14 14 0 0 1-24-10 18 18 0 0 1-27-2 19 19 0 0 1 1-9 5 5 0 0 1-5-2l1-5a10 10 0 0 1-8-5 13 13 0 0 1 24-8 10 10 0 0 1 2 9 17 17 0 0 1 17 7l0 5a2 2 0 0 1 2-1 18 18 0 0 1 2 8 14 14 0 0 1 22 11 18 18 0 0 1 29 2 14 14 0 0 1 20 1 14 14 0 0 1-26 9 16 16 0 0 1-26-1l0-2z", size: 261, pivot: { x: 0.50, y: 0.51 } }
    spawn: *once
    animation: { <<: *swell, color: "#e4f6ff" }

  # The burst is printed in four passes. Two tiny marks give their paths one frame.
  - &plate
    name: ink
    image: &frame { path: "M-162-117h.1M159 113h.1M157-19l-66 23 31 22-42 5 54 50-74-25-2 23-27-12-7 44-28-36-22 12-13-24-71 39 38-56-37 1 23-25-74-8 74-21-32-21 37-7-47-51 74 29 4-26 27 15 13-47 22 40 22-13 9 27 77-42-49 60 42-5-27 25z", size: 321, pivot: { x: 0.50, y: 0.51 } }
    spawn: *once
    animation: &pop
      duration: 0.6
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.18, value: 1, easing: OutBack }, { at: 0.75, value: 1.04 }, { at: 1, value: 0, easing: InCubic }] }
      rotation: -6deg
      color: black
  - { <<: *plate, name: burst, image: { <<: *frame, path: "M-162-117h.1M159 113h.1M143-17l-58 21 29 20-41 4 49 46-64-22-2 23-27-12-7 41-25-33-22 12-13-24-63 35 34-51-36 1 23-24-66-7 66-19-31-20 35-7-42-46 66 26 4-25 27 14 12-44 19 37 23-13 8 27 67-37-44 55 41-5-26 23z" }, animation: { <<: *pop, color: "#f42818" } }
  - { <<: *plate, name: flash, image: { <<: *frame, path: "M-162-117h.1M159 113h.1M118-13l-44 15 26 18-38 5 40 37-48-17-2 22-27-12-6 37-21-27-21 12-13-25-50 27 29-42-34 1 21-22-49-5 51-15-30-20 32-6-34-37 52 21 4-25 26 15 10-38 16 30 22-12 8 26 50-27-36 44 38-5-23 22z" }, animation: { <<: *pop, color: { keys: [{ at: 0, value: white }, { at: 0.1, value: "#ffd828", easing: Step }] } } }
  - { <<: *plate, name: halftone, image: { <<: *frame, path: "M-162-117h.1M159 113h.1M-8-86a3 3 0 1 0 .1 0M-4-79a3 3 0 1 0 .1 0M-8-72a3 3 0 1 0 .1 0M0-72a3 3 0 1 0 .1 0M24-72a3 3 0 1 0 .1 0M80-72a3 3 0 1 0 .1 0M-44-65a3 3 0 1 0 .1 0M-36-65a3 3 0 1 0 .1 0M-12-65a2.5 2.5 0 1 0 .1 0M-4-65a2.5 2.5 0 1 0 .1 0M4-65a2.5 2.5 0 1 0 .1 0M12-65a2.5 2.5 0 1 0 .1 0M20-65a3 3 0 1 0 .1 0M28-65a3 3 0 1 0 .1 0M68-65a3 3 0 1 0 .1 0M-88-58a3 3 0 1 0 .1 0M-80-58a3 3 0 1 0 .1 0M-40-58a3 3 0 1 0 .1 0M-32-58a2.5 2.5 0 1 0 .1 0M-24-58a2.5 2.5 0 1 0 .1 0M-16-58a2 2 0 1 0 .1 0M-8-58a2 2 0 1 0 .1 0M0-58a2 2 0 1 0 .1 0M8-58a2 2 0 1 0 .1 0M16-58a2 2 0 1 0 .1 0M24-58a2.5 2.5 0 1 0 .1 0M32-58a2.5 2.5 0 1 0 .1 0M56-58a3 3 0 1 0 .1 0M64-58a3 3 0 1 0 .1 0M-76-51a3 3 0 1 0 .1 0M-68-51a3 3 0 1 0 .1 0M-60-51a3 3 0 1 0 .1 0M-44-51a2.5 2.5 0 1 0 .1 0M-36-51a2 2 0 1 0 .1 0M-28-51a2 2 0 1 0 .1 0M-20-51a1.5 1.5 0 1 0 .1 0M-12-51a1.5 1.5 0 1 0 .1 0M-4-51a1.5 1.5 0 1 0 .1 0M4-51a1.5 1.5 0 1 0 .1 0M12-51a1.5 1.5 0 1 0 .1 0M20-51a1.5 1.5 0 1 0 .1 0M28-51a2 2 0 1 0 .1 0M36-51a2 2 0 1 0 .1 0M44-51a2.5 2.5 0 1 0 .1 0M52-51a3 3 0 1 0 .1 0M60-51a3 3 0 1 0 .1 0M-72-44a3 3 0 1 0 .1 0M-64-44a3 3 0 1 0 .1 0M-56-44a2.5 2.5 0 1 0 .1 0M-48-44a2 2 0 1 0 .1 0M-40-44a2 2 0 1 0 .1 0M-32-44a1.5 1.5 0 1 0 .1 0M-24-44a1 1 0 1 0 .1 0M-16-44a1 1 0 1 0 .1 0M-8-44a1 1 0 1 0 .1 0M8-44a1 1 0 1 0 .1 0M16-44a1 1 0 1 0 .1 0M-68-37a3 3 0 1 0 .1 0M-60-37a2.5 2.5 0 1 0 .1 0M48 40a2 2 0 1 0 .1 0M56 40a2.5 2.5 0 1 0 .1 0M64 40a3 3 0 1 0 .1 0M72 40a3 3 0 1 0 .1 0M-28 47a2 2 0 1 0 .1 0M-20 47a1.5 1.5 0 1 0 .1 0M-12 47a1.5 1.5 0 1 0 .1 0M-4 47a1.5 1.5 0 1 0 .1 0M4 47a1.5 1.5 0 1 0 .1 0M12 47a1.5 1.5 0 1 0 .1 0M20 47a1.5 1.5 0 1 0 .1 0M28 47a2 2 0 1 0 .1 0M36 47a2 2 0 1 0 .1 0M44 47a2.5 2.5 0 1 0 .1 0M52 47a3 3 0 1 0 .1 0M76 47a3 3 0 1 0 .1 0M84 47a3 3 0 1 0 .1 0M-64 54a3 3 0 1 0 .1 0M-56 54a3 3 0 1 0 .1 0M-48 54a3 3 0 1 0 .1 0M-32 54a2.5 2.5 0 1 0 .1 0M-24 54a2.5 2.5 0 1 0 .1 0M-16 54a2 2 0 1 0 .1 0M-8 54a2 2 0 1 0 .1 0M0 54a2 2 0 1 0 .1 0M8 54a2 2 0 1 0 .1 0M16 54a2 2 0 1 0 .1 0M32 54a2.5 2.5 0 1 0 .1 0M40 54a3 3 0 1 0 .1 0M48 54a3 3 0 1 0 .1 0M-68 61a3 3 0 1 0 .1 0M-60 61a3 3 0 1 0 .1 0M-28 61a3 3 0 1 0 .1 0M-20 61a3 3 0 1 0 .1 0M-12 61a2.5 2.5 0 1 0 .1 0M-4 61a2.5 2.5 0 1 0 .1 0M4 61a2.5 2.5 0 1 0 .1 0M12 61a2.5 2.5 0 1 0 .1 0M20 61a3 3 0 1 0 .1 0M-72 68a3 3 0 1 0 .1 0M-24 68a3 3 0 1 0 .1 0M-16 68a3 3 0 1 0 .1 0M8 68a3 3 0 1 0 .1 0M16 68a3 3 0 1 0 .1 0M12 75a3 3 0 1 0 .1 0M20 75a3 3 0 1 0 .1 0M16 82a3 3 0 1 0 .1 0" }, animation: { <<: *pop, color: "#ff8c14" } }

  # Entity.SetText replaces the word: BAM!, ZAP! Copies of it on a thin ellipse make its depth.
  - name: outline
    image: &word { text: "POW!", size: 98, stroke: 8, pivot: { x: 0.5, y: 0.48 } }
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation: &slam
      duration: 0.6
      position: &deep { type: orbit, angle: [0, 360deg], even: true, aspect: 3, radius: { keys: [{ at: 0, value: 1 }, { at: 0.1, value: 2.6 }, { at: 0.77, value: 2.6 }, { at: 1, value: 0, easing: InCubic }] } }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.1, value: 1.25, easing: OutQuad }, { at: 0.28, value: 1, easing: OutBack }, { at: 0.77, value: 1.04 }, { at: 1, value: 0, easing: InCubic }] }
      scale_x: 0.84
      scale_y: 1.12
      rotation: 14deg
      color: black
    drive: { angle: -26deg }
  # Under screen, the black rims vanish, and the copies add up to one fatter letter.
  - name: depth
    image: *word
    blend: screen
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation: { <<: *slam, color: "#ff0402" }
    drive: { angle: -26deg }
  - name: word
    image: { <<: *word, pivot: { x: 0.505, y: 0.53 } }
    blend: screen
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation: { <<: *slam, position: { <<: *deep, aspect: 0.35 }, color: white }
    drive: { angle: -26deg }
