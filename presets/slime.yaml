name: slime
description: Thick slime that sags from a ceiling in lumps and strings, and piles up in a bubbling pool.
params:
  - { name: flow, value: 1, description: From a dribble to a thick pour. }
  - { name: color, color: "#74e03c", description: The colour of the slime. }
layers:
  # Layers that `join` make one body, and soft sprites grow necks where they meet it.
  - name: mass
    image: { path: "M48-8a532 532 0 0 0-49-146 43 43 0 0 0-23-21 15 15 0 0 0-14 13 259 259 0 0 0-3 25 13 13 0 0 1-24 5 38 38 0 0 1-2-24 32 32 0 0 0-10-27 15 15 0 0 0-19 8 84 84 0 0 0-12 35l-16 0a132 132 0 0 0-16-57 15 15 0 0 0-17-8 30 30 0 0 0-9 28 14 14 0 0 1-15 18 17 17 0 0 1-9-21 47 47 0 0 0-15-46 93 93 0 0 0-39-14 52 52 0 0 1 28-12 786 786 0 0 1 140-8l259 1a304 304 0 0 1 75 11 21 21 0 0 1 10 6 40 40 0 0 0-37 38 15 15 0 0 1-14 14 17 17 0 0 1-9-18 10 10 0 0 0-10-11 13 13 0 0 0-11 10 91 91 0 0 0-4 58 30 30 0 0 1-3 26 15 15 0 0 1-26-8 106 106 0 0 1 2-26 53 53 0 0 0-6-34 11 11 0 0 0-17 2 114 114 0 0 0-23 44 321 321 0 0 1-35 73 269 269 0 0 0-27 66zM80-128a6 6 0 0 0 7-5 139 139 0 0 0 15-38 10 10 0 0 0-11-13 23 23 0 0 0-15 23 87 87 0 0 0 4 33zM48 80a87 87 0 0 0 32 58 59 59 0 0 0 22 9 106 106 0 0 1 30 24 30 30 0 0 0 19 9 652 652 0 0 1 26 8 104 104 0 0 1 53 14 11 11 0 0 1 5 14 46 46 0 0 1-29 16 294 294 0 0 1-36 5 25 25 0 0 0-10 10 89 89 0 0 1-45 12 143 143 0 0 1-65-9 45 45 0 0 0-27 4 265 265 0 0 1-131-1 28 28 0 0 1-19-15 32 32 0 0 0-20-5 110 110 0 0 1-51-15 11 11 0 0 1-5-13 41 41 0 0 1 26-17 238 238 0 0 1 73-6 454 454 0 0 1 60-13 242 242 0 0 1 39-15 114 114 0 0 0 31-24 126 126 0 0 0 22-50zM-158 254a15 15 0 0 1-13 8 39 39 0 0 1-30-5 4 4 0 0 1 0-6 41 41 0 0 1 34-4 11 11 0 0 1 9 7zM196 256a14 14 0 0 1 14-7 22 22 0 0 1 18 6 4 4 0 0 1-2 4 26 26 0 0 1-29-1l-1-2z", size: 261.6, pivot: { x: 0.477, y: 0.497 } }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 2, color: &deep "#d0e8d8" }
    drive: &tint { color: { by: color } }
    material: { noise: { size: 180, scroll: { y: 0.5 } }, warp: 1 }
    merge: { outline: { width: 1.5, color: "#10401e" }, shadow: { width: 5.5, color: "#58a8a8" }, shine: { width: 2.2, color: "#f4ffd8" } }

  # The stream thins as it speeds up, and `drive.x` makes it wander.
  - &pour
    name: pour
    image: { sprite: dot, size: 30 }
    emitter: { x: 24, y: -50, space: world }
    spawn: { rate: 40, prewarm: 3, essential: true, is_loop: true, duration: 1.4 }
    animation: &sag
      duration: 1.5
      position: { type: polar, angle: 90deg, speed: 48 }
      scale: { keys: [{ at: 0, value: 0.6 }, { at: 0.15, value: 0.8 }, { at: 0.65, value: 0.64, easing: InOutSine }, { at: 0.9, value: 0.8, easing: InQuad }, { at: 1, value: 0.6 }] }
      color: *deep
    physics: { gravity: { y: 52 } }
    merge: { join: true }
    drive:
      color: { by: color }
      size: { by: flow, start: 0.5, end: 1 }
      x: { by: time, keys: [{ at: 0, value: -2 }, { at: 0.5, value: 2, easing: InOutSine }, { at: 1, value: -2, easing: InOutSine }] }

  - <<: *pour
    name: gobs
    image: { path: "M0 -62C6 -30 13 -24 13 -10C13 2 6 8 3 40C-2 20 -19 20 -19 2C-19 -12 -6 -22 0 -62z", size: 92 }
    spawn: &each { bursts: [{ count: 1 }], prewarm: 3.65, essential: true, is_loop: true, duration: 1.4 }
    animation: { <<: *sag, scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.4, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0.3 }] } }

  # A string stretches, lets its drop go, and springs back.
  - name: string
    image: { path: "M-15 0L15 0C1 18 2 40 5 52C8 66 -8 66 -5 52C-2 40 -1 18 -15 0z", size: 84, pivot: { x: 0.5, y: 0 } }
    emitter: { x: -58, y: -104 }
    spawn: *lasting
    animation: { loop: true, duration: 2, color: *deep, scale_y: { keys: [{ at: 0, value: 0.66 }, { at: 0.7, value: 1.26, easing: InQuad }, { at: 1, value: 0.66, easing: OutBack }] } }
    merge: { join: true }
    drive: *tint

  - name: drips
    image: { sprite: dot, width: 30, height: 38 }
    emitter: { x: -58, y: -52, space: world }
    spawn: { bursts: [{ count: 1 }], is_loop: true, duration: 2, prewarm: 4, essential: true }
    animation:
      duration: 1.9
      position: { type: cartesian, y: { keys: [{ at: 0, value: 0 }, { at: 0.737, value: 52, easing: InQuad }, { at: 1, value: 158, easing: [0.4, 0.2, 0.8, 0.6] }] } }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.6, value: 1, easing: OutSine }] }
      color: *deep
    merge: { join: true }
    drive: *tint

  - name: drops
    image: { path: "M0 -16C1 -6 6 -3 6 3C6 11 -6 11 -6 3C-6 -3 -1 -6 0 -16z", size: 26 }
    emitter: { x: 84, y: -70, space: world }
    spawn: { rate: 0.8, prewarm: 3.5, essential: true }
    animation: { duration: 1.5, position: { type: cartesian, y: { start: 0, end: 174, easing: InCubic } }, scale: [0.8, 1.15], color: *deep }
    merge: { join: true }
    drive: *tint

  # Flat tones lie over the body, and `warp` keeps them creeping.
  - { name: folds, drive: *tint, spawn: *lasting, animation: { loop: true, duration: 2, color: "#489890" }, material: &ooze { noise: { size: 160, scroll: { y: 0.5 } }, warp: 1 }, image: { path: "M-211-334a7 7 0 0 1-7 1 7 7 0 0 1-5-5 7 7 0 0 1 3-6 7 7 0 0 1 7-1 7 7 0 0 1 4 6 7 7 0 0 1-2 5zM252-330a8 8 0 0 1-10 1 8 8 0 0 1-4-9 8 8 0 0 1 8-6 8 8 0 0 1 8 6 8 8 0 0 1-2 8zM-173-305a9 9 0 0 1-3-11 9 9 0 0 1 12-4 9 9 0 0 1 4 11 9 9 0 0 1-11 6l-2-2zM-24-326a14 14 0 0 1 10 23 14 14 0 0 1-23-7 14 14 0 0 1 13-16zM0 234a108 108 0 0 0 115 16 221 221 0 0 0 41-22 129 129 0 0 1-68 42 94 94 0 0 1-76-25 291 291 0 0 1-12-11zM-84 282a152 152 0 0 0 67 33 347 347 0 0 0 196-11 189 189 0 0 0 49-28 111 111 0 0 1-59 45 306 306 0 0 1-157 11 181 181 0 0 1-77-30 72 72 0 0 1-19-20zM-252 312a190 190 0 0 0 132 12 122 122 0 0 1-128-9l-4-3z", size: 227.8, pivot: { x: 0.498, y: 0.506 } } }
  - { name: light, drive: *tint, blend: screen, spawn: *lasting, animation: { loop: true, duration: 2, color: "#ffb0a0" }, material: *ooze, image: { path: "M-252-351l444 0a58 58 0 0 1-34 28 256 256 0 0 0-53 26 43 43 0 0 0-16 34 5912 5912 0 0 0-4 83 143 143 0 0 1-10 42 638 638 0 0 0-31-97 173 173 0 0 1-9-51 55 55 0 0 0-73-44 70 70 0 0 0-38 29 10 10 0 0 1-16-4 47 47 0 0 0-25-21 92 92 0 0 0-46-4 2749 2749 0 0 0-89-21zM66 168a86 86 0 0 0 48 63 68 68 0 0 1-85 3l-5-3a112 112 0 0 0 42-63zM96 297a192 192 0 0 1-117 1 140 140 0 0 1-39-22 53 53 0 0 1 48-18 122 122 0 0 0 94 39 239 239 0 0 0 14 0zM-264 300a231 231 0 0 1 115-13 232 232 0 0 1 30 5 8 8 0 0 1 1 12 108 108 0 0 1-38 10 197 197 0 0 1-108-14zM24 360a305 305 0 0 1-151 2 215 215 0 0 1-23-8 105 105 0 0 1 101-6 230 230 0 0 0 73 12z", size: 240.6, pivot: { x: 0.579, y: 0.486 } } }

  - { name: gloss, spawn: *lasting, animation: { loop: true, duration: 2, color: "#f4ffd8" }, image: { path: "M45-198a215 215 0 0 1-33-90 9 9 0 0 1 12-6 14 14 0 0 1 7 14 540 540 0 0 0 14 82zM63 186a69 69 0 0 1-9 47 14 14 0 0 1-22 5 11 11 0 0 1-2-4 91 91 0 0 0 33-48zM-54 351a130 130 0 0 1-72 3 98 98 0 0 1 72-3z", size: 217.8, pivot: { x: 0.665, y: 0.452 } } }

  - <<: *pour
    name: gob-light
    blend: screen
    image: { path: "M2 -34C4 -18 8 -6 2 6C-2 16 -13 14 -12 4C-11 -8 -2 -16 2 -34z", size: 36 }
    emitter: { x: 20, y: -54, space: world }
    spawn: *each
    animation: { <<: *sag, color: "#ffb0a0", scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 0.7, value: 1 }, { at: 0.9, value: 0 }] } }
    merge: {}

  - name: bubbles
    image: { path: "M-11 0C-11 -17 11 -17 11 0Q0 6 -11 0z", size: 24, pivot: { x: 0.5, y: 0.8 } }
    emitter: { x: 14, y: 111, shape: { type: ellipse, width: 150, height: 14, from_edge: true } }
    spawn: { rate: 2, prewarm: 2 }
    animation: { duration: [1, 1.6], scale: { keys: [{ at: 0, value: 0 }, { at: 0.9, value: 1, easing: OutCubic }, { at: 1, value: 0 }], vary: [0.5, 1.1] } }
    drive: *tint
    merge: { outline: { width: 1, color: "#1e7a26" }, shadow: { width: 3, color: "#70b0a8" }, shine: { width: 1.8, color: "#f4ffd8" } }
