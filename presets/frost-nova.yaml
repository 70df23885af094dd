name: frost-nova
description: A star of ice crystals that bursts out behind a ring of frost, holds, and crumbles into snow.
cues:
  - { name: crack }
  - { name: shake, value: 3 }
layers:
  - name: chill
    image: { sprite: dot, size: 320 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 1, color: "#1048a8", scale: { start: 0.2, end: 1, easing: OutExpo }, alpha: { start: 0.7, end: 0, easing: InQuad } }

  # Fronds of frost on the ground. `even` and `align` fan them out from the centre.
  - name: mist
    image: { path: "M46-2l9 0 16-12-11 13 8 0 15-12-11 12 8 0 12-9-8 9 6 0 8-5-4 5 10 1-10 1 4 5-8-5-6 0 8 9-12-9-8 0 11 12-15-12-8 0 11 13-16-12-9 0 7 8-12-8-31 0 0-4 31 0 12-8zM0 0h.1", size: 104, pivot: { x: 0, y: 0.5 }, align: velocity }
    spawn: { bursts: [{ count: 13 }], essential: true }
    animation:
      duration: [1.1, 1.3]
      position: &fan { type: polar, angle: [0, 360deg], even: true, speed: 0.1 }
      scale: { keys: [{ at: 0, value: 0.1 }, { at: 0.25, value: 1, easing: OutQuart }], vary: [0.85, 1] }
      alpha: { start: 1, end: 0, easing: InQuart }
      color: "#2264d4"

  - name: wave
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.8, rotation: [0, 360deg] }
    arc: { radius: &reach { keys: [{ at: 0, value: 10 }, { at: 0.35, value: 114, easing: OutQuart }, { at: 1, value: 130 }] }, width: { start: 14, end: 3 } }
    material:
      noise: { type: streaks, size: 260 }
      erode: { start: 0.3, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#1c48c0" }, { at: 0.6, value: "#2272e0", easing: Step }] }

  # `tile` repeats a strip of ice round the ring. Two corner marks give its three tones one frame.
  - &ring
    name: ring
    image: { path: "M18 2l-7 12-8-14-3 0 3 0 4-19 11 16 4-18 9 14 5-17 8 18 10-35 7 26 5-16 8 22 12-36 5 25 6-16 7 28 7-16 4 13 11-24 5 30 8-11 4 16 7 0-7 1-8 12-5-10-9 18-7-13-5 8-6-11-9 16-5-10-6 14-9-19-7 13-6-10-7 14-10-19-6 12-7-11-5 10zM179 18l-8-14-7 13-9-17-2 0 2 0 8-25 8 19 6-22 8 21 6-20 9 22 2 0 6-20 9 21 9-22 7 22 9-16 5 20 5 0-5 1-8 13-7-11-7 14-7-13-2 0-7 13-6-11-4 0-6 11-7-12zM0-50h.1M252 50h.1", size: 252 }
    spawn: *once
    animation: { duration: 0.8, rotation: 20deg }
    arc:
      radius: *reach
      width: { keys: [{ at: 0, value: 16 }, { at: 0.3, value: 92, easing: OutQuart }, { at: 1, value: 0, easing: InQuint }] }
    material: { tile: { x: 3, y: 1 } }
    drive: { color: "#1c4cc4" }
  - { <<: *ring, name: ring-sides, drive: { color: "#2c88ec" }, image: { path: "M83 25l-9-19 3-6-3-9 12-36 0 39 11-30 0 34-3 23-11-21 2 3zM54-41l3 39 9-29 3 29-2 21-10-18-3 22-10-19 3-4-3-6zM115-11l11-24-5 56-7-13 4-8zM111-24l0 22-2 18-9-16zM31 5l3-5-3-7 5-17 4 22-2 18zM22-21l6 19-2 17-8-13 1-2-1-3zM7-19l6 17-2 16-8-14zM177-28l4 26-2 20-8-14 2-4-2-6zM191-27l4 25-2 19-10-17zM217-4l9-22 1 24-2 19-8-14 2-3zM166-2l-2 19-9-17 8-25zM209 17l-9-17 8-25 4 23zM231 0l11-20-1 18-2 16zM135 13l-8-13 12-16-2 14zM0-50h.1M252 50h.1", size: 252 } }
  - { <<: *ring, name: ring-faces, drive: { color: "#7cd4ff" }, image: { path: "M83 7l-6-8 9-44 0 39-3 6 1 2zM54 6l-5-7 5-40 3 39zM94 5l-5-6 8-35 0 34zM62-1l4-30 3 29-2 7zM109 4l-4-5 6-23 0 22zM40-2l-2 6-5-6 3-22zM28-2l-2 5-4-4 0-20zM11 3l-4-4 0-18 6 17zM126-35l-3 33-2 7-4-4 1-1-1-4zM174-1l3-27 4 26-2 6zM191-27l4 25-2 6-5-5zM226-26l1 24-2 6-5-5zM166-2l-2 6-4-5 3-24zM209 4l-4-5 3-24 4 23zM235-1l7-19-1 18-2 5zM137-2l-2 4-3-3 7-15zM0-50h.1M252 50h.1", size: 252 } }

  # Each crystal picks a direction and a size, and its three lighter facets inherit them.
  - name: spikes
    image: { path: "M151-43l-27 21 6-1 98 23-104 23-6-1 17 16-40-5-25-17-60-7 0-18 54-6 41-24zM0 0h.1", size: 114, pivot: { x: 0, y: 0.531 }, align: velocity }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      duration: 0.85
      position: *fan
      scale: [1.1, 1.4]
      <<: &grow
        scale_x: { keys: [{ at: 0, value: 0.05 }, { at: 0.22, value: 1, easing: OutBack }] }
        scale_y: { keys: [{ at: 0, value: 0.3 }, { at: 0.15, value: 1, easing: OutCubic }, { at: 0.75, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
    drive: { color: "#1c48c0" }
  - &facet
    name: sides
    image: { path: "M120-22l-52 6 38-21 39-3zM124 21l5-11-117-7 0-10 118-14 90 21zM115 22l15 13-35-4 4-4-17-9zM0 0h.1", size: 110, pivot: { x: 0, y: 0.533 } }
    spawn: { from: { layer: spikes, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: { <<: *grow, duration: 0.85 }
    drive: { color: "#2f96f0" }
  - { <<: *facet, name: faces, drive: { color: "#8ee0ff" }, image: { path: "M110-20l-27 3 32-15 30-8zM115-32l-33 15-14 1 38-21zM12-7l118-14 15 15-133 4zM145-6l75 6-91 10-65-13zM110 23l-8-3 7 1zM130 35l-31-8-10-9 13 2 8 3zM0 0h.1", size: 110, pivot: { x: 0, y: 0.533 } } }
  - { <<: *facet, name: lights, drive: { color: "#f4fdff" }, image: { path: "M145-40l-30 8-9-5zM79-17l29-15 7 0zM145-6l-15-15 90 21zM145-6l-112 3 97-7zM107 21l3 2-8-3zM109 21l6 1 15 13-20-12zM0 0h.1", size: 110, pivot: { x: 0, y: 0.533 } } }

  - name: heart
    image: { path: "M-2-8l85-12 45 20-39 20-91-12z", size: 65, pivot: { x: 0.015, y: 0.5 }, align: velocity }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation: { <<: *grow, duration: 0.75, position: *fan, scale: [0.7, 1.15] }
    drive: { color: "#2272e0" }
  - &inner
    name: heart-sides
    image: { path: "M0 3l0-9 83-12 41 18-35 18 2-9z", size: 62, pivot: { x: 0, y: 0.5 } }
    spawn: { from: { layer: heart, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: { <<: *grow, duration: 0.75 }
    drive: { color: "#62c4fc" }
  - { <<: *inner, name: heart-faces, drive: { color: "#c4f2ff" }, image: { path: "M92-5l-92 3 0-4 83-12zM124 0l-33 9-60-12 61-2z", size: 62, pivot: { x: 0, y: 0.667 } } }

  - name: core
    image: { path: "M42 0l-29 3 12 13-16-8 16 38-22-36-1 20-5-20-22 31 16-32-15 5 13-11-35-1 33-5-12-10 15 4-13-27 19 24 5-18 2 20 21-33-16 36 17-8-12 11z", size: 89, pivot: { x: 0.523, y: 0.483 } }
    spawn: *once
    animation:
      duration: 0.7
      rotation: [0, 360deg]
      scale: { keys: [{ at: 0, value: 0.8 }, { at: 0.06, value: 2.2, easing: OutQuad }, { at: 0.3, value: 1.1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }

  # A second burst, timed for the moment when the spikes go.
  - name: snow
    image: { path: "M0 4L6 0 20 3 8 8z", size: 15, align: velocity }
    emitter: { shape: { type: circle, radius: [60, 110], outward: true } }
    spawn: { bursts: [{ time: 0.05, count: 22 }, { time: 0.66, count: 64 }] }
    animation:
      duration: [0.45, 0.8]
      position: { type: polar, angle: 0, speed: [160, 380] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 1, value: 0, easing: InCubic }], vary: [0.3, 1.1] }
      color: { palette: ["#f4fdff", "#8ee0ff", "#2f96f0"] }
    physics: { drag: 6 }
