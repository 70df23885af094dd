name: victory-title
description: The word WIN! slams down in gold before a sunburst, then burns away into sparks.
cues:
  - { name: shake, time: 0.2, value: 5 }
layers:
  - name: glow
    image: { sprite: glow, width: 520, height: 440 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { duration: 2.3, color: "#2864ff", alpha: &stay { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.9 }, { at: 0.75, value: 0.9 }, { at: 1, value: 0 }] } }

  - name: badge
    image: { path: "M100 0L70 19L87 50L51 51L50 87L19 70L0 100L-19 70L-50 87L-51 51L-87 50L-70 19L-100 0L-70 -19L-87 -50L-51 -51L-50 -87L-19 -70L0 -100L19 -70L50 -87L51 -51L87 -50L70 -19Z", size: 276 }
    spawn: { bursts: [{ time: 0.15, count: 1 }], essential: true }
    animation:
      duration: 2.1
      spin: 12deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1, easing: OutBack }] }
      alpha: *stay
      color: "#2850e6"

  # `even` spaces the rays, and `align` turns each one outward.
  - name: rays
    image: { path: "M0 0L60 -4L100 0L60 4ZM0 0L-60 -4L-100 0L-60 4Z", size: 350, align: velocity }
    blend: additive
    spawn: { bursts: [{ time: 0.15, count: 12 }], essential: true }
    animation:
      duration: 2.1
      position: { type: polar, angle: [0, 165deg], even: true, speed: 1 }
      spin: 12deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1, easing: OutCubic }], vary: [0.8, 1] }
      alpha: *stay
      color: "#2890e6"

  - name: stars
    image: { sprite: star, size: 34 }
    spawn: { bursts: [{ time: 0.2, count: 22 }] }
    animation:
      duration: [1.3, 1.9]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 110, speed: [110, 270] }
      scale: { start: [0.55, 1.2], end: 0, easing: InCubic }
      rotation: [0, 72deg]
      spin: [-200deg, 200deg]
      color: { palette: ["#ffe14a", "#fff6d0", "#ff9a28"] }
    physics: { drag: 4, gravity: { y: 40 } }

  # Copies of the word, each a little lower, merge into one solid side. SetText changes them all.
  - name: shadow
    image: &word { text: WIN!, size: 124 }
    emitter: { y: 4, shape: { type: ellipse, width: 4, height: 13, from_edge: true } }
    spawn: { bursts: [{ count: 24 }], essential: true }
    animation:
      duration: 2.2
      scale: &slam { keys: [{ at: 0, value: 2.6 }, { at: 0.09, value: 0.92, easing: InCubic }, { at: 0.2, value: 1, easing: OutBack }] }
      alpha: &arrive { keys: [{ at: 0, value: 0 }, { at: 0.06, value: 1 }] }
      color: "#e05a0a"
    material: { noise: { size: 200 }, erode: { keys: [{ at: 0.72, value: 0 }, { at: 0.85, value: 1 }] } }
    merge: { outline: { width: 4, color: "#141450" } }

  # `shine` and `shadow` bevel the face.
  - name: word
    image: *word
    spawn: *once
    animation:
      duration: 2.2
      scale: *slam
      alpha: *arrive
      color: { keys: [{ at: 0.09, value: white }, { at: 0.25, value: "#ffdc32" }] }
    material: { noise: { size: 200 }, erode: { keys: [{ at: 0.75, value: 0 }, { at: 1, value: 1 }] } }
    merge: { outline: { width: 1, color: "#fff6c0" }, shadow: { width: 4, color: "#ffb450" }, shine: { width: 2.5, color: "#fffff0" } }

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

  - name: twinkles
    image: { sprite: flare, size: 30 }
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
