name: pixel-slash
description: A pixel-art sword swing that tears away in streaks.
render:
  pixel: { size: 1, fps: 24, outline: "#29234a", palette: ["#29234a", "#3b5dc9", "#41a6f6", "#73eff7", white, "#ffec60"] }
cues:
  - { name: hit, time: 0.08 }
layers:
  # Three arcs share one tip. Each is shorter and brighter than the last, so the smear cools behind the blade.
  - name: smear
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.36, rotation: &tilt -22deg, color: "#3b5dc9" }
    arc:
      radius: 33
      width: { start: 19, end: 8, easing: InQuad }
      aspect: 0.52
      start: { start: -200deg, end: -40deg, easing: InCubic }
      end: &tip { start: -110deg, end: 135deg, easing: OutExpo }
      taper: &taper { keys: [{ at: 0, value: 0 }, { at: 0.62, value: 1, easing: InQuad }, { at: 1, value: 0, easing: [0.4, 0, 0.6, 0.8] }] }
    material:
      noise: { type: streaks, size: 90 }
      erode: { start: 0.2, end: 0.9, easing: InQuad }

  - name: blade
    spawn: *once
    animation: { duration: 0.33, rotation: *tilt, color: "#41a6f6" }
    arc:
      radius: 36
      width: { start: 17, end: 2, easing: InCubic }
      aspect: 0.52
      start: { start: -190deg, end: 10deg, easing: InCubic }
      end: *tip
      taper: *taper

  - name: edge
    spawn: *once
    animation: { duration: 0.3, rotation: *tilt }
    arc:
      radius: 39
      width: { start: 12, end: 1, easing: InCubic }
      aspect: 0.52
      start: { start: -150deg, end: 50deg, easing: InCubic }
      end: *tip
      taper: *taper

  - name: speed-line
    spawn: *once
    animation: { duration: 0.26, rotation: *tilt, color: "#73eff7" }
    arc:
      radius: 46
      width: 1.8
      aspect: 0.54
      start: { start: -170deg, end: 0, easing: InQuad }
      end: { start: -130deg, end: 0, easing: OutCubic }
      taper: { start: 0.5, end: 1 }

  - name: sparks
    image: { sprite: square, width: 2, height: 0.8, align: velocity, stretch: 0.08 }
    emitter: { x: 31, y: -8 }
    spawn: { bursts: [{ time: 0.04, count: 4 }] }
    animation:
      duration: [0.2, 0.28]
      position: { type: polar, angle: [-60deg, 50deg], even: true, distance: 9, speed: [110, 170] }
      color: "#ffec60"
    physics: { drag: 9 }

  # A sheet at its own size keeps every pixel of the glint in place.
  - name: glints
    image: { file: pixel-twinkle.png, filter: nearest, snap: true, sheet: { columns: 6, mode: life } }
    emitter: { vector: { type: polyline, polyline: { points: [{ x: -36, y: -4 }, { x: 28, y: 32 }] } } }
    spawn: { bursts: [{ time: 0.02, count: 2 }] }
    animation: { duration: [0.26, 0.34], color: "#ffec60" }
