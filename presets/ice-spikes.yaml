name: ice-spikes
description: A row of ice crystals that bursts from the ground, each taller than the last, and then shatters.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: hit, time: 0.3 }
  - { name: shake, time: 0.3, value: 5 }
  - { name: shatter, time: 1 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # `depth` puts the sheet of ice under the game's characters.
  - &frost
    name: frost
    image: { path: "M-19 8l9-2-10-1 64-11 16 4 52-8 14 5 58-8 12 6 40-2 40 1-6 3 7 0-13 6 34 5-9 1 10 2-29 4 18 11-4 0 5 3-42-2 6 13-38-8-18 6-28-9-18 5-28-8-22 3-28-8-22 2-24-7zM98 28l0 2-8 2 0-6zM114 34l-10-4 0-2 12-2 18 5 0 3zM284 38l-16-2-6-6 0-2 14 1 8 6zM300 38l-10-6 0-2 8 1zM236 42l-30-2 0-3 16-4 14 6z", size: 320, pivot: { x: 0.062, y: 0.236 } }
    depth: -1
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1.5
      scale: { keys: [{ at: 0, value: 0.1 }, { at: 0.18, value: 1 }] }
      alpha: { keys: [{ at: 0.75, value: 1 }, { at: 1, value: 0 }] }
    drive: { color: "#2268d8" }
  - { <<: *frost, name: rime, drive: { color: "#a8e8ff" }, image: { path: "M167-10l-18 20-11 0-12-14zM116 10l-32-15 28-4 9 3 14 16zM39-4l5-1 16 4 14-2-8 13-7-1-18-2zM4 2l32-6 2 11-16 2zM111 10l-42 0 9-14 3 0zM-15 5l16-3 17 7zM57 11l-2 6-5 0-23-7-3 0 16-2zM60 11l6 0 6 4-14 2zM78 17l-8-6 43 1-8 10-5 1zM122 20l-13 2 7-10 21-1 1 0 5 15zM98 28l-8 2 0-4zM114 32l-10-4 12-2 18 5zM152 10l19-20 12-2 10 22-31 2zM195-6l26-2 11 15-14 4-17 0-5-1-9-20zM262-3l-7 3 11 2 6 7-6 1-31-3-11-15 12 0 22 0zM293 6l-19 3-5-7zM265 12l3 2-11 8-13-1 0 1-23-10 14-4zM270 15l14 8-24-1zM150 28l-3-1-6-16 9 1 10 1 18 13-10-3zM164 13l31-1 5 1 9 15-13 4-12-4zM245 24l5 10-36-8-2 1-9-14 15-1zM262 28l14 1 8 6-16-1zM298 31l2 4-10-5zM222 33l14 6-30-2z", size: 315, pivot: { x: 0.048, y: 0.235 } } }

  - name: shards
    image: { path: "M0 5L6 0 22 4 8 8z", size: 19 }
    emitter: { y: -20 }
    spawn: { duration: 0.3, rate: 100 }
    animation: &tumble
      duration: [0.45, 0.7]
      position: { type: polar, angle: [-100deg, -45deg], speed: [300, 580] }
      rotation: [0, 360deg]
      spin: [-500deg, 500deg]
      scale: { start: [0.4, 1.1], end: 0, easing: InCubic }
    physics: { gravity: { y: 900 } }
    material: &facets
      noise: { type: streaks, size: 150, strength: 0.9 }
      ramp: { keys: [{ at: 0, value: "#2f96f0" }, { at: 0.4, value: "#8ee0ff", easing: Step }, { at: 0.7, value: white, easing: Step }] }
    drive: { x: { by: time, start: 0, end: 230 } }

  # A cluster is one drawing in four flat tones, which share a pivot on the ground.
  - &tall
    name: tall
    image: { path: "M-36 9l3-8-1-1 2-3-5-2 20-83 19-36 2 57-2 11 25-40 61-70-19 69-20 46 9-5-6 13 46-27-50 55 37-8-19 16-26 14-3 1-1 8-11 3-12-4 4-3-8 2-10 0 2 3-10 3-4-2-2-7-2 0-4 1-9 0zM44 13l5-5 8-4-2 10-5 1z", size: 186, pivot: { x: 0.274, y: 0.892 } }
    emitter: { x: 196 }
    spawn: { bursts: [{ time: 0.22 }], essential: true }
    animation:
      duration: 0.92
      scale_x: { keys: [{ at: 0, value: 0.3 }, { at: 0.13, value: 1, easing: OutBack }] }
      scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.13, value: 1, easing: OutBack }] }
    material:
      noise: { type: cells, size: 110 }
      erode: { keys: [{ at: 0.9, value: 0 }, { at: 1, value: 1 }] }
    drive: { color: "#1c48c0" }
  - { <<: *tall, name: tall-sides, drive: { color: "#2f96f0" }, image: { path: "M191-136l-107 95 18-42zM57-77l-19 20 4-10-69 78 8-84 75-117 117-135-36 131-39 38zM50 9l20-26 26-12 68-15-33 30-25 4-32 17 2-11zM77-91l47-74-29 64zM17 27l22-39-45 37-3-4-16-9 90-96 47-25-34 80-3-22zM103 21l-4 8-9-3 9-9 13-6zM30 30l19-19 26-13-16 20-9 18zM52-9l20-12-22 29zM-47-47l-1-38-20 55 36-146 34-65-12 101-11 59-1 1 4-22-6-27zM-21 25l-12-16 23 13 10 12-18 4zM-57-19l37-62-4 53-14 21-5 30-1-15-13 15-14-5z", size: 181.5, pivot: { x: 0.271, y: 0.895 } } }
  - { <<: *tall, name: tall-faces, drive: { color: "#8ee0ff" }, image: { path: "M102-83l89-53-97 71zM56-190l117-135-75 169-41 79-1 2 14-31 0-39-78 113 8-14 9-48-29 35 1-14zM84-41l2-5 81-70 1 1zM96-29l68-15-74 42 6-10-42 17 16-22zM-21 8l86-92 47-25-37 58-29 38 11-17 2-20-48 50 7-25zM103 21l-4 8-9-3 8-9 14-6zM30 30l19-19 26-13-16 20-9 18zM-47-49l25-127-10 0 34-65-20 65zM0-228l-10 88-12 60zM-10 22l-11 3-12-16zM-55 11l-3-12-11 15 12-33 37-62-19 82-6-10z", size: 180.5, pivot: { x: 0.265, y: 0.9 } } }
  - { <<: *tall, name: tall-lights, drive: { color: "#f4fdff" }, image: { path: "M56-190l117-135-73 117-108 176 97-172zM98-156l-42 81 109-232zM50 5l63-32-17-2 68-15-45 18zM76-81l-11-3 47-25-32 29-69 79zM103 21l-5-4 14-6zM46-13l30-44 32-45-33 51zM49 11l26-13-16 20zM-10 22l-11 3-12-16zM-56 14l10-36-11 3 37-62z", size: 175, pivot: { x: 0.248, y: 0.929 } } }

  - &middle
    <<: *tall
    name: middle
    image: { path: "M-20-1l-6-2 2-23 11-51 7 53 31-59 29-25-9 52-18 42 32-17-24 29-8 12-10 2-7 0 0 3-9 2-10-3 6-4-2-1 4-2-4 0 0 3-6 2-12-2zM22 17l4-4 8-4-3 9-4 1z", size: 127, pivot: { x: 0.306, y: 0.85 } }
    emitter: { x: 122 }
    spawn: { bursts: [{ time: 0.15 }], essential: true }
  - { <<: *middle, name: middle-sides, drive: { color: "#2f96f0" }, image: { path: "M40-19l72-39-44 53-14 3-20 25 3-11-16 8 3-22-28 20-2 0zM-14-41l66-123 53-48-17 101-18-10-50 117-2 1 16-52-45 64 0-30zM50-25l0-29 30-40zM56 30l-3 6-7-2 7-7 12-5zM-14 28l15-13 21-15-13 18-7 15zM-22 22l-22-4 9-37 19-30 4 28-12-6zM-37-19l-5-15-7 21 4-39 19-96 2 110-1 1-6-10z", size: 124, pivot: { x: 0.304, y: 0.855 } } }
  - { <<: *middle, name: middle-faces, drive: { color: "#8ee0ff" }, image: { path: "M23 12l1-14-24 16 40-33 72-39-58 56-7 8 0-12zM2-27l3-6 5-36-23 33-1-5 66-123 53-48-35 91-30 67 10-26 0-32zM56 30l-3 6-7-2 7-7 12-5zM2 33l-16-5 15-13 21-15-13 18zM-22 22l-22-4 9-37 19-30-8 22zM-26-148l-12 131 2-45-9 10z", size: 124, pivot: { x: 0.287, y: 0.855 } } }
  - { <<: *middle, name: middle-lights, drive: { color: "#f4fdff" }, image: { path: "M21 13l34-33-15 1 72-39-52 38zM64-160l-12-4 53-48-37 53-65 130zM40-54l28-72 34-78-32 83zM53 27l12-5-9 8zM9 18l-8-3 21-14zM-16-49l-8 22-11 8z", size: 121, pivot: { x: 0.238, y: 0.876 } } }

  # The emitter steps along the ground, and `at_birth` lets each copy keep its size.
  - &short
    <<: *tall
    name: short
    image: { path: "M-10-25l2 14 5-10 30-47-6 41-3 10 10-8 16-7-10 21-12 12-1 0-3 9-8 2-9-3 5-4-11 0 0 2-5 1-9-1 1-10z", size: 80, pivot: { x: 0.302, y: 0.85 } }
    emitter: { x: 0 }
    spawn: { bursts: [{ cycles: 3, every: 0.05 }], essential: true }
    drive:
      <<: &steps
        x: { by: time, over: [0.016, 0.1], start: 6, end: 78 }
        size: { by: time, over: [0.016, 0.1], start: 0.3, end: 1.1, at_birth: true }
      color: "#1c48c0"
  - { <<: *short, name: short-sides, drive: { <<: *steps, color: "#2f96f0" }, image: { path: "M35-31l22-18 27-11-20 15-30 42-6 3zM9 10l-1-16-17 15-2 0-4-26 11-24 55-90-11 77-18 19zM27 9l-7 13-14-4 14-13 24-12zM-36 12l2-18 14-38 4 32-10-1 6 28z", size: 76.5, pivot: { x: 0.3, y: 0.856 } } }
  - { <<: *short, name: short-faces, drive: { <<: *steps, color: "#8ee0ff" }, image: { path: "M57-49l27-11-20 15zM-5-5l1-3-2-16-9 12 0-5 11-24 55-90-33 109-4-15zM27 9l-7 13-14-4 14-13 24-12zM-20 15l-16-3 2-18 14-38-6 31z", size: 76.5, pivot: { x: 0.3, y: 0.856 } } }
  - { <<: *short, name: short-lights, drive: { <<: *steps, color: "#f4fdff" }, image: { path: "M-4-41l55-90-56 127 18-50zM27 9l-7-4 24-12zM-20-44l-6 31-8 7z", size: 70, pivot: { x: 0.4, y: 0.936 } } }

  - name: splinters
    image: { path: "M0 7L8 0 32 5 11 12z", size: 32 }
    emitter: { y: -12, shape: { type: box, width: 40, height: 30 } }
    spawn: { delay: 0.82, duration: 0.28, rate: { start: 40, end: 380 } }
    animation: { <<: *tumble, position: { type: polar, angle: [-150deg, 10deg], speed: [40, 220] }, duration: [0.3, 0.55] }
    physics: { gravity: { y: 900 }, collision: { floor: 10, floor_spread: 10, bounce: 0.3 } }
    material: *facets
    drive:
      x: { by: time, start: 0, end: 240 }
      y: { by: time, start: 0, end: -60 }
      spread: { by: time, start: 0.4, end: 3.4 }
      size: { by: time, start: 0.4, end: 1.2, at_birth: true }

  - name: glints
    image: { sprite: spark, size: 16 }
    emitter: { x: 160, y: -100, shape: { type: box, width: 250, height: 40, rotation: -30deg } }
    spawn: { delay: 0.25, duration: 0.6, rate: 14 }
    animation: { duration: 0.3, scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.1] } }
