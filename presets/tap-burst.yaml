name: tap-burst
description: A heart that pops out of a ring of coloured dashes, for a tap or a like.
layers:
  - name: glow
    image: { sprite: glow, size: 170 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { duration: 0.6, color: "#ff3c78", alpha: { start: 0.8, end: 0 } }

  # An arc as wide as twice its radius is a disc, which then opens into a ring.
  - name: ring
    spawn: *once
    animation: { duration: 0.4, color: { start: "#ff3c78", end: "#c896ff" } }
    arc: { radius: { start: 8, end: 48, easing: OutCubic }, width: { keys: [{ at: 0, value: 16 }, { at: 0.2, value: 26 }, { at: 1, value: 0, easing: OutQuad }] } }

  # `even` spaces a burst around the circle.
  - name: dashes
    image: { path: M0 0H1, stroke: 6, size: 20, align: velocity }
    spawn: { bursts: [{ time: 0.1, count: 9 }], essential: true }
    animation:
      duration: 0.5
      position: { type: polar, angle: [0, 360deg], even: true, distance: 38, speed: 230 }
      scale: { start: 1, end: 0, easing: InCubic }
      color: &candy { palette: ["#ffd23c", "#46dcff", "#ff78b4", "#8cf078", "#b48cff"] }
    physics: { drag: 7 }

  - name: sparks
    image: { sprite: spark, size: 14 }
    spawn: { bursts: [{ time: 0.1, count: 9 }], essential: true }
    animation:
      duration: 0.65
      position: { type: polar, angle: [20deg, 380deg], even: true, distance: 40, speed: 300 }
      scale: { start: 1, end: 0, easing: InCubic }
      color: *candy
    physics: { drag: 6 }

  - name: heart
    image: { sprite: heart, size: 58 }
    spawn: { bursts: [{ time: 0.06, count: 1 }] }
    animation:
      duration: 0.8
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: OutBack }, { at: 0.75, value: 1 }, { at: 1, value: 0, easing: InBack }] }
      color: "#ff3c6e"
