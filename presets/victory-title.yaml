name: victory-title
description: The word WIN! slams down in gold on a ribbon before a sunburst, then burns away into sparks.
cues:
  - { name: shake, time: 0.2, value: 5 }
layers:
  - name: glow
    image: { sprite: glow, width: 520, height: 440 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 2.3, color: "#2864ff", alpha: &stay { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.75, value: 1 }, { at: 1, value: 0 }] } }

  # Each ray is a short, very wide arc, so `band` fades it outward and leaves its sides crisp.
  - name: rays
    image: { sprite: band, align: velocity }
    spawn: { bursts: [{ time: 0.15, count: 14 }], essential: true }
    animation:
      duration: 2.1
      position: { type: polar, angle: [0, 360deg], even: true, speed: 0.1 }
      spin: 12deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1, easing: OutCubic }] }
      alpha: *stay
      color: "#3ca0ff"
    arc: { radius: 108, width: 216, end: 12deg }

  - name: confetti
    image: { path: "M0 0Q6-3 12 0V6Q6 3 0 6z", size: 12 }
    emitter: { shape: { type: ellipse, width: 200, height: 70, from_edge: true, outward: true } }
    spawn: { bursts: [{ time: 0.2, count: 54 }] }
    animation:
      duration: [1.3, 1.9]
      position: { type: polar, angle: [-50deg, 50deg], speed: [260, 620] }
      scale: { start: [0.6, 1.1], end: 0, easing: InQuint }
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.3 }, { at: 1, value: 1 }], repeat: [3, 5], phase: [0, 1] }
      rotation: [0, 360deg]
      spin: [-200deg, 200deg]
      color: { palette: ["#ff4664", "#64e6ff", white, "#ffdc32"] }
    physics: { drag: 5, gravity: { y: 90 } }

  # Each star hands its flight, size and turn to its facets.
  - name: stars
    image: { path: "M-50-50h.1M50 50h.1M0-50L16-22L48-15L26 8L29 40L0 27L-29 40L-26 8L-48-15L-16-22z", size: 54 }
    emitter: { vector: { polyline: { points: [{ x: -70, y: 0 }, { x: 70, y: 0 }] } } }
    spawn: { bursts: [{ time: 0.2, count: 5 }, { time: 0.24, count: 5 }], essential: true }
    animation:
      duration: 0.05
      position: { type: polar, angle: [-124deg, -56deg], even: true, speed: [470, 720] }
      scale: [0.35, 1.25]
      rotation: [-40deg, 40deg]
      color: white
    # The first burst is turned round, and flies downward.
    drive: { angle: { by: time, over: [0.22, 0.23], start: 180deg, end: 0 } }
  - name: star-shade
    image: { path: "M-50-50h.1M50 50h.1M0-50L16-22L48-15L26 8L29 40L0 27L-29 40L-26 8L-48-15L-16-22z", size: 54 }
    spawn: &thrown { from: { layer: stars, event: birth, inherit_velocity: 1, inherit_scale: true, inherit_rotation: true }, essential: true }
    animation: &tumble { duration: 1.7, scale: { start: 1, end: 0, easing: InQuint }, spin: 40deg, color: "#ffb414" }
    physics: &slow { drag: 4.6, gravity: { y: 20 } }
  - { name: star-facets, image: { path: "M-50-50h.1M50 50h.1M0 0L0-50L-16-22zM0 0L48-15L16-22zM0 0L29 40L26 8zM0 0L-29 40L0 27zM0 0L-48-15L-26 8z", size: 54 }, spawn: *thrown, animation: { <<: *tumble, color: "#fff28c" }, physics: *slow }

  - name: ribbon-tails
    image: { path: "M-200-80h.1M200 80h.1M-120-22Q-160-26-200-8L-176 22-190 66Q-152 52-110 62zM120-22Q160-26 200-8L176 22 190 66Q152 52 110 62z", width: 404, height: 190 }
    emitter: &low { y: 11 }
    spawn: &unroll { bursts: [{ time: 0.14, count: 1 }], essential: true }
    animation: &open
      duration: 1.9
      scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.16, value: 1, easing: OutBack }] }
      scale_y: { keys: [{ at: 0.86, value: 1 }, { at: 1, value: 0, easing: InBack }] }
      color: "#b4143c"
    merge: { outline: { width: 2, color: "#dc8c1e" }, shadow: { width: 8 } }
  - name: ribbon-folds
    image: { path: "M-200-80h.1M200 80h.1M-148 47L-110 62V20zM148 47L110 62V20z", width: 404, height: 190 }
    emitter: *low
    spawn: *unroll
    animation: { <<: *open, color: "#5a0a32" }
  # `merge` trims the ribbon in gold, and shades it.
  - name: ribbon
    image: { path: "M-200-80h.1M200 80h.1M-156-42Q0-66 156-42L148 48Q0 28-148 48z", width: 404, height: 190 }
    emitter: *low
    spawn: *unroll
    animation: { <<: *open, color: "#f02846" }
    merge: { outline: { width: 2.5, color: "#ffc83c" }, shadow: { width: 9, color: "#d2a0d2" }, shine: { width: 2, color: "#ff7878" } }

  # Copies of the word, each a little lower, merge into one solid side. SetText changes them all.
  - name: shadow
    image: &word { text: WIN!, size: 114 }
    emitter: { vector: { polyline: { points: [{ x: 0, y: -1 }, { x: 0, y: 11 }] } } }
    spawn: { bursts: [{ count: 6 }], essential: true }
    animation:
      duration: 2.2
      scale: &slam { keys: [{ at: 0, value: 2.6 }, { at: 0.09, value: 0.92, easing: InCubic }, { at: 0.2, value: 1, easing: OutBack }] }
      color: "#d2500a"
    material: { noise: { size: 200 }, erode: { keys: [{ at: 0, value: 1 }, { at: 0.04, value: 0 }, { at: 0.72, value: 0 }, { at: 0.85, value: 1 }] } }
    merge: { outline: { width: 5, color: "#46082d" } }

  # The gleam is too faint to show alone. It adds to the word's alpha, and the ramp turns the sum to gold.
  - name: word
    image: *word
    spawn: *once
    animation: { duration: 2.2, scale: *slam, alpha: 0.88 }
    material: { noise: { size: 200 }, erode: { keys: [{ at: 0, value: 1 }, { at: 0.03, value: 0 }, { at: 0.75, value: 0 }, { at: 1, value: 1 }] } }
    merge:
      ramp: { keys: [{ at: 0.76, value: "#ffa514" }, { at: 0.87, value: "#ffdc32" }, { at: 1, value: "#fff8be" }] }
      shine: { width: 1.5, color: white }
  - name: gleam
    image: { sprite: band, width: 600, height: 160 }
    emitter: { y: -34 }
    spawn: *once
    animation: { duration: 2.2, scale: *slam, alpha: 0.12 }
    merge: { join: true }

  # Births fall on the opaque pixels of a mask. Any PNG with transparency will do.
  - name: letters
    image: { sprite: glow, size: 13 }
    blend: additive
    emitter: { shape: { type: mask, file: win.png } }
    drive: { spread: 0.88 }
    spawn: { delay: 1.65, duration: 0.45, rate: 400 }
    animation:
      duration: [0.2, 0.5]
      position: { end_y: [-30, -6], easing: OutQuad }
      color: { min: "#ff8214", max: "#ffd25a" }

  - name: twinkles
    image: { path: "M0-12Q1-1 10 0Q1 1 0 12Q-1 1-10 0Q-1-1 0-12z", size: 26 }
    emitter: { shape: { type: mask, file: win.png } }
    drive: { spread: 0.88 }
    spawn: { delay: 0.3, duration: 1.2, rate: 7 }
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
