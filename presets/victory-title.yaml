name: victory-title
description: The word WIN! slams down in gold before a sunburst, then burns away into sparks.
cues:
  - { name: shake, time: 0.2, value: 5 }
layers:
  - name: glow
    image: { sprite: glow, width: 520, height: 320 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { duration: 2.3, color: "#ff7a14", alpha: &stay { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.9 }, { at: 0.75, value: 0.9 }, { at: 1, value: 0 }] } }

  # `even` spaces the rays, and `align` turns each one outward.
  - name: rays
    image: { sprite: glow, width: 520, height: 40, align: velocity }
    blend: additive
    spawn: { bursts: [{ time: 0.15, count: 11 }], essential: true }
    animation:
      duration: 2.1
      position: { type: polar, angle: [0, 180deg], even: true, speed: 1 }
      spin: 12deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1, easing: OutCubic }], vary: [0.65, 1] }
      alpha: { <<: *stay, vary: 0.7 }
      color: "#ffb43c"

  # The same word twice: a dark copy a little lower gives it depth. SetText changes both.
  - name: shadow
    image: &word { text: WIN!, size: 124, stroke: 4 }
    emitter: { y: 8 }
    spawn: *once
    animation:
      duration: 2.2
      scale: &slam { keys: [{ at: 0, value: 2.6 }, { at: 0.09, value: 0.92, easing: InCubic }, { at: 0.2, value: 1, easing: OutBack }] }
      alpha: &arrive { keys: [{ at: 0, value: 0 }, { at: 0.06, value: 1 }] }
      color: "#b8480a"
    material: { noise: { size: 200 }, erode: &burn { keys: [{ at: 0.75, value: 0 }, { at: 1, value: 1 }] } }

  - name: word
    image: *word
    spawn: *once
    animation:
      duration: 2.2
      scale: *slam
      alpha: *arrive
      color: { keys: [{ at: 0.09, value: white }, { at: 0.25, value: "#ffd23c" }] }
    material: { noise: { size: 200 }, erode: *burn, edge: { width: 3, color: "#fff6d0" } }

  # Births fall on the opaque pixels of a mask. Any PNG with transparency will do.
  - name: letters
    image: { sprite: glow, size: 13 }
    blend: additive
    emitter: { shape: { type: mask, file: win.png } }
    spawn: { delay: 1.65, duration: 0.45, rate: 400 }
    animation:
      duration: [0.2, 0.5]
      position: { end_y: [-30, -6], easing: OutQuad }
      color: { min: "#ff8214", max: "#ffd25a" }

  - name: stars
    image: { sprite: star, size: 26 }
    emitter: { shape: { type: ellipse, width: 240, height: 90, from_edge: true, outward: true } }
    spawn: { bursts: [{ time: 0.2, count: 22 }] }
    animation:
      duration: [1, 1.6]
      position: { type: polar, angle: [-20deg, 20deg], speed: [120, 380] }
      scale: { start: [0.4, 1.2], end: 0, easing: InCubic }
      rotation: [0, 72deg]
      spin: [-200deg, 200deg]
      color: { palette: ["#ffe14a", "#fff6d0", "#ff9a28"] }
    physics: { drag: 4, gravity: { y: 90 } }

  - name: twinkles
    image: { sprite: flare, size: 64 }
    blend: additive
    emitter: { shape: { type: mask, file: win.png } }
    spawn: { delay: 0.3, duration: 1.2, rate: 11 }
    animation:
      duration: 0.4
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }] }

  - name: fallout
    image: { sprite: glow, size: 10 }
    blend: additive
    spawn: { from: { layer: letters, event: death, count: 1, inherit_color: true } }
    animation:
      duration: [0.4, 0.8]
      position: { type: polar, angle: [0, 360deg], speed: [0, 50] }
      scale: { start: 1, end: 0 }
    physics: { gravity: { y: 300 } }
