name: cartoon-puff
description: A cartoon poof of smoke, whose curling lobes burst apart and thin away.
params:
  - { name: color, color: white, description: The colour of the smoke. }
cues:
  - { name: poof }
  - { name: covered, time: 0.12 } # The moment to hide or swap what is behind it.
drive: { color: { by: color } }
layers:
  - name: lines
    image: { path: "M0 0 32-2Q37 0 32 2z", size: 34, align: velocity }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 6 }] }
    animation:
      duration: [0.34, 0.42]
      color: &mid "#c4bcec"
      position: { type: polar, angle: [-82deg, 278deg], even: true, speed: [1420, 1500] }
      scale: { start: [0.9, 1.4], end: 0, easing: InQuart }
    physics: { drag: 9 }

  - name: bits
    image: { sprite: disc, size: 10 }
    emitter: { plane: 0.8 }
    spawn: { bursts: [{ count: 6 }] }
    animation:
      duration: [0.55, 0.8]
      position: { type: polar, angle: [-112deg, 248deg], even: true, speed: [1230, 1330] }
      scale: { start: [0.6, 1.3], end: 0, easing: InQuad }
    physics: &air { drag: 8, gravity: { y: -110 }, wind: 1 }
    merge: { outline: { width: 1, color: &dark "#7468b4" }, shadow: { width: 2, color: *mid } }

  # This hides the spot, and clears first.
  - name: cover
    image: &back { path: "M-104-129h.1M146 115h.1M80-18a31 31 0 0 1 43 14 18 18 0 0 1 12 34l-8 2a20 20 0 0 1-31 22 35 35 0 0 1-42 8 82 82 0 0 1-15 11 23 23 0 0 1-29 25 27 27 0 0 1-48 1 28 28 0 0 1-36-10 18 18 0 0 1-19-30 19 19 0 0 1 23-1l7-5a85 85 0 0 1-16-77 30 30 0 0 1-4-28 21 21 0 0 1-2-41 57 57 0 0 1 10-1 33 33 0 0 1 36-22 16 16 0 0 1 32 4 25 25 0 0 1 23 31 83 83 0 0 1 64 63z", size: 179, pivot: { x: 0.42, y: 0.53 } }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &clear
      duration: 0.52
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.6, value: 1.04, easing: OutQuart }, { at: 1, value: 0, easing: InQuad }] }
      color: *dark
  - { name: cover-shade, image: { <<: *back, path: "M-104-129h.1M146 115h.1M-59-56a2 2 0 0 0-2-4l-5-4a20 20 0 0 1-34-4 19 19 0 0 1 25-23 31 31 0 0 1 36-23 15 15 0 0 1 30 1 4 4 0 0 0 5 3 21 21 0 0 1 8 39l-7 4a9 9 0 0 0 10-2 39 39 0 0 0 8-11 77 77 0 0 1 55 40 83 83 0 0 1-4 37 6 6 0 0 0 4-4 30 30 0 0 1 53 5 15 15 0 0 1 13 27 18 18 0 0 1-11 4 19 19 0 0 1-32 20 34 34 0 0 1-55-7l-1-5a82 82 0 0 1-115-16 90 90 0 0 1 0-46 26 26 0 0 1-3-28 24 24 0 0 0 16-8l6 5zM18-52a23 23 0 0 1-40 19 24 24 0 0 1-35-3 24 24 0 0 0 37 6 22 22 0 0 0 38-22zM-8-67a22 22 0 0 1-14-2l-2 1a26 26 0 0 0 9 4l7-3zM-27 65a27 27 0 0 1 26-1 21 21 0 0 1 38 10 22 22 0 0 1-29 19 26 26 0 0 1-47 1 26 26 0 0 1-35-9 15 15 0 0 1-22-20 17 17 0 0 1 26-5 25 25 0 0 1 43 5z" }, spawn: *once, animation: { <<: *clear, color: "#9c90d8" } }
  - { name: cover-light, image: { <<: *back, path: "M-104-129h.1M146 115h.1M-75-91a31 31 0 0 1 36-23 16 16 0 0 1 31 2 2 2 0 0 0 3 2 20 20 0 0 1 15 9 24 24 0 0 1-38 21 8 8 0 0 1-9 1 34 34 0 0 0-20 9 54 54 0 0 1-11-3 20 20 0 0 1-33 2 20 20 0 0 1 26-20zM-25-43a23 23 0 0 1-35-3 24 24 0 0 1 43-16 22 22 0 0 1 32 4 22 22 0 0 1-40 15zM88 36a33 33 0 0 1-51-2 34 34 0 0 1 31-37 30 30 0 0 1 55 1 14 14 0 0 1 16 7 16 16 0 0 1-17 17 19 19 0 0 1-30 21 16 16 0 0 1-4-7zM-27 65a27 27 0 0 1 26-1 20 20 0 0 1 34-1 21 21 0 0 1-30 21 25 25 0 0 1-46 0 25 25 0 0 1-33-6 15 15 0 0 1-22-4 17 17 0 0 1 28-14 25 25 0 0 1 43 5z" }, spawn: *once, animation: { <<: *clear, color: *mid } }

  # Each lobe is three bands in one frame. The lighter two take the flight of the first.
  - name: right
    image: &a { path: "M-91-103h.1M93 102h.1M-48-44a34 34 0 0 1 51-44l4 4a32 32 0 0 1 59 20 3 3 0 0 0 0 3 25 25 0 0 1 8 48 4 4 0 0 0-3 5 54 54 0 0 1-102 21 966 966 0 0 0-55 86 3 3 0 0 1-2-5 1008 1008 0 0 1 26-82 29 29 0 0 1 3-57 31 31 0 0 1 11 1z", size: 114, pivot: { x: 0.49, y: 0.50 } }
    spawn: *once
    animation: &roll
      duration: 0.8
      position: { type: polar, angle: [-38deg, -28deg], speed: [580, 630] }
      scale: { keys: [{ at: 0, value: 0.25 }, { at: 0.36, value: 1.04, easing: OutQuart }, { at: 1, value: 0, easing: InQuad }] }
      rotation: { start: -22deg, end: 50deg }
      color: *dark
    physics: *air
  - &a-band
    name: right-shade
    image: { <<: *a, path: "M-91-103h.1M93 102h.1M-43-40a32 32 0 0 1 40-50 56 56 0 0 1 11 9 29 29 0 0 1 55 6 80 80 0 0 1-1 11 2 2 0 0 1 1 3 2 2 0 0 0 3 1 21 21 0 0 1 11 40 41 41 0 0 1-12 4 41 41 0 0 1-64 34 26 26 0 0 1 11-47 13 13 0 0 1 14 13 6 6 0 0 1-11 0 9 9 0 0 0-5 15 16 16 0 0 0 28-12 24 24 0 0 0-47-10 1103 1103 0 0 0-75 116 2 2 0 0 1-1-3 1569 1569 0 0 1 25-79 3 3 0 0 1 0-4 24 24 0 0 1-11-45 27 27 0 0 1 28-2z" }
    spawn: { from: { layer: right, event: birth, inherit_velocity: 1 }, essential: true }
    animation: &a-life { <<: *roll, position: {}, color: *mid }
    physics: *air
  - { <<: *a-band, name: right-light, image: { <<: *a, path: "M-91-103h.1M93 102h.1M-43-40a32 32 0 0 1 40-50 32 32 0 0 1 10 9 30 30 0 0 1 51-7 63 63 0 0 1-2 14 6 6 0 0 1 9 3 34 34 0 0 1-2 12 21 21 0 0 1 21 9 24 24 0 0 1-21 24 42 42 0 0 1-57 43 24 24 0 0 1 6-46 14 14 0 0 1 14 10 7 7 0 0 1-12 1 7 7 0 0 0-6 12 15 15 0 0 0 29-1 23 23 0 0 0-4-22 25 25 0 0 0-47 0 1425 1425 0 0 0-64 108 3 3 0 0 1-2-6 1066 1066 0 0 1 20-62 4 4 0 0 1-3-7 24 24 0 0 0 1-8 25 25 0 0 1-21-9 27 27 0 0 1 40-27z" }, animation: { <<: *a-life, color: white } }

  - name: left
    image: &b { path: "M-102-79h.1M101 55h.1M-8-53a27 27 0 0 1 49 23 27 27 0 0 1-7 12 14690 14690 0 0 1 65 46 3 3 0 0 1-6 2 2337 2337 0 0 0-76-28 47 47 0 0 1-79 38 20 20 0 0 1-24-31l2-2a26 26 0 0 1 11-50 11 11 0 0 0 4 0 31 31 0 0 1 58-17l3 7z", size: 113, pivot: { x: 0.50, y: 0.59 } }
    spawn: *once
    animation: &unroll { <<: *roll, duration: 0.75, position: { type: polar, angle: [174deg, 186deg], speed: [540, 590] }, rotation: { start: 18deg, end: -40deg } }
    physics: *air
  - &b-band
    name: left-shade
    image: { <<: *b, path: "M-102-79h.1M101 55h.1M-9-47a25 25 0 0 1 48 6 26 26 0 0 1-10 20 3 3 0 0 1 3 3 3051 3051 0 0 1 61 44 9 9 0 0 1-8-1 29813 29813 0 0 0-110-42 20 20 0 0 0-9 39 12 12 0 0 0 12-20 5 5 0 0 0-9 4 5 5 0 0 1-8-5 18 18 0 0 1 33-3 29 29 0 0 1-25 43 38 38 0 0 1-28-8 18 18 0 0 1-31-7 19 19 0 0 1 9-19 3 3 0 0 1-3-3 1 1 0 0 0 0-1 22 22 0 0 1-6-39 28 28 0 0 1 23-5 29 29 0 0 1 54-20 34 34 0 0 1 4 14z" }
    spawn: { from: { layer: left, event: birth, inherit_velocity: 1 }, essential: true }
    animation: &b-life { <<: *unroll, position: {}, color: *mid }
    physics: *air
  - { <<: *b-band, name: left-light, image: { <<: *b, path: "M-102-79h.1M101 55h.1M-9-47a25 25 0 0 1 44-6 26 26 0 0 1-13 22 48 48 0 0 1 11 10l-2 3a1589 1589 0 0 1 51 36 3 3 0 0 1-6 2 9771 9771 0 0 0-103-44 21 21 0 0 0-20 33 14 14 0 0 0 28 3 16 16 0 0 0-7-14 6 6 0 0 0-6 6 4 4 0 0 1-7-1 17 17 0 0 1 29-9 22 22 0 0 1 0 31 38 38 0 0 1-54 1 18 18 0 0 1-26-2 21 21 0 0 1 8-18 13 13 0 0 1-9-7 15 15 0 0 1 8-5 21 21 0 0 1-16-9 25 25 0 0 1 32-26 29 29 0 0 1 54-20 30 30 0 0 1 4 14z" }, animation: { <<: *b-life, color: white } }

  - name: middle
    image: &c { path: "M-115-99h.1M119 87h.1M39 12a23 23 0 0 1 45-9 190 190 0 0 1 2 6 20 20 0 0 1 26 29 17 17 0 0 1-9 6 35 35 0 0 1-65 23 35 35 0 0 1-4-22 36 36 0 0 1-31-15 5 5 0 0 0-3-2 25 25 0 0 1-42-3 36 36 0 0 1-40-5 20 20 0 0 1-27-29 20 20 0 0 1 17-7 44 44 0 0 1 11-20 26 26 0 0 1 28-43 43 43 0 0 1 78 24 26 26 0 0 1 2 52 5 5 0 0 0-3 5l-1 3a18 18 0 0 1 16 7z", size: 130, pivot: { x: 0.49, y: 0.53 } }
    spawn: *once
    animation: &sink { <<: *roll, duration: 0.66, position: { type: polar, angle: [64deg, 80deg], speed: [300, 340] }, rotation: { start: -10deg, end: 16deg } }
    physics: *air
  - &c-band
    name: middle-shade
    image: { <<: *c, path: "M-115-99h.1M119 87h.1M2 5a24 24 0 0 1-44 17 3 3 0 0 0-5-2 35 35 0 0 1-35-6 17 17 0 0 1-29-9 17 17 0 0 1 20-19 36 36 0 0 1 16-23 12 12 0 0 1-9-6 25 25 0 0 1 32-34 41 41 0 0 1 74 14 50 50 0 0 0 1 8 28 28 0 0 1 22 17 26 26 0 0 1-22 31 27 27 0 0 1-19 19l-2-7zM83 14a17 17 0 0 1 31 11 19 19 0 0 1-14 16 28 28 0 0 1-45 27 17 17 0 0 1 12-30 7 7 0 0 1 6 11 4 4 0 0 1-6-3 7 7 0 0 0-2 13 12 12 0 0 0 14-20 18 18 0 0 0-26-2 39 39 0 0 1-52-13l3-7a2 2 0 0 1 3 2 19 19 0 0 1 9-8 13 13 0 0 1 18-2 19 19 0 0 1 7 11 4 4 0 0 0 0-5 22 22 0 0 1 40-15 60 60 0 0 1 2 14z" }
    spawn: { from: { layer: middle, event: birth, inherit_velocity: 1 }, essential: true }
    animation: &c-life { <<: *sink, position: {}, color: *mid }
    physics: *air
  - { <<: *c-band, name: middle-light, image: { <<: *c, path: "M-115-99h.1M119 87h.1M13-67a7 7 0 0 1 10 6l0 7a23 23 0 0 1 18 10 26 26 0 0 1-24 28 23 23 0 0 1-11 13 32 32 0 0 0-22-15 41 41 0 0 0-63-27 12 12 0 0 1-5-19 25 25 0 0 1 32-13 41 41 0 0 1 66-2l-1 12zM-48 5a35 35 0 0 1-35 0 17 17 0 0 1-29 0 20 20 0 0 1 21-20 34 34 0 0 1 60-13l0 6a4 4 0 0 1 6 3l1 9a22 22 0 0 1 22 9 23 23 0 0 1-45 10l-1-4zM83 14a18 18 0 0 1 28 1 18 18 0 0 1-13 18 29 29 0 0 1-40 35 16 16 0 0 1 11-29 5 5 0 0 1 3 9 5 5 0 0 1-6-3 5 5 0 0 0-5 9 11 11 0 0 0 21-8 26 26 0 0 0-14-18 20 20 0 0 0-19 5 36 36 0 0 1-45-6 14 14 0 0 1 9-9 48 48 0 0 0 14-11 17 17 0 0 1 14 13 7 7 0 0 0 0-7 21 21 0 0 1 38-15l0 3a5 5 0 0 1 4 7l0 6z" }, animation: { <<: *c-life, color: white } }
