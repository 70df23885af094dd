name: dissolve
description: A hooded ghost that burns away along a glowing edge and blows off as flakes and dust.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: gone, time: 0.9 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
render: { bloom: { threshold: 0.6, intensity: 1.2 } }
layers:
  - name: glow
    image: { sprite: glow, width: 190, height: 220 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.1, position: { start_x: 45, end_x: -35 }, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.6 }, { at: 0.6, value: 0.6 }, { at: 1, value: 0 }] }, color: "#1478ff" }

  # A mask gives births on the opaque pixels of an image. These start behind the figure.
  - name: dust
    image: { path: &chip "M0 3 5 0 12 2 4 6Z", size: 3.5, align: velocity }
    emitter: { space: world, shape: { type: mask, file: ghost.png } }
    spawn: { delay: 0.1, duration: 0.55, rate: 500 }
    animation:
      duration: [0.5, 1]
      position: { type: polar, angle: [-45deg, -20deg], speed: [40, 170], flow: &wisps { strength: [300, 360], scale: 22, time_scale: 1, coherent: true } }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.5, 1.2] }
      color: { min: "#5a46dc", max: "#a096ff" }
    physics: &wind { gravity: { x: 160, y: -260 }, drag: 1, wind: 1 }
    drive: { x: { by: time, start: 62, end: -20, easing: OutSine }, spread: 0.9 }

  # The drives keep the emitter on the rim, and as tall as the figure is there.
  - name: sparks
    image: { path: *chip, size: 4, align: velocity }
    emitter: &front { space: world, shape: { type: ellipse, width: 10, height: 112, rotation: 5deg } }
    spawn: { delay: 0.09, duration: 0.68, rate: { keys: [{ at: 0, value: 200 }, { at: 0.4, value: 750 }, { at: 1, value: 100 }] } }
    animation:
      duration: [0.2, 0.6]
      position: &blown { type: polar, angle: [-45deg, -15deg], speed: [0, 150], flow: *wisps }
      scale: { start: [0.5, 1.3], end: 0, easing: InQuad }
      color: { keys: [{ at: 0, value: white }, { at: 0.25, value: "#50f0ff" }, { at: 1, value: "#6446ff" }] }
    physics: *wind
    drive: &follow
      x: { by: time, start: 69, end: -57 }
      y: { by: time, keys: [{ at: 0, value: -30 }, { at: 0.3, value: 8 }, { at: 0.6, value: 0 }, { at: 1, value: -28 }] }
      spread: { by: time, keys: [{ at: 0, value: 0.3 }, { at: 0.45, value: 1.1 }, { at: 0.6, value: 1 }, { at: 1, value: 0.3 }] }

  - name: flakes
    image: { path: "M0 5 4 1 8 2 14 0 11 6 7 7 4 10Z", size: 10 }
    emitter: *front
    spawn: { delay: 0.09, duration: 0.68, rate: { keys: [{ at: 0, value: 110 }, { at: 0.4, value: 380 }, { at: 1, value: 40 }] }, essential: true }
    animation:
      duration: [0.35, 0.8]
      position: *blown
      rotation: [0, 360deg]
      spin: [-400deg, 400deg]
      scale: { start: [0.4, 1.4], end: 0.3 }
      color: { palette: ["#7064c8", "#7064c8", "#b4aff5", "#3c3282"] }
    material: { noise: { size: 40 }, erode: { start: 0.05, end: 1 }, edge: { width: 1, color: "#78faff" } }
    physics: *wind
    drive: *follow

  # `merge` shows only where alphas add up to its threshold: where a wipe (0.2) lies under the figure
  # (0.8). So the figure ends at the wipe's ragged edge. This bright copy goes a little later than
  # the next, and is the burning rim. For your own sprite, put it in `embers`, `figure` and the
  # mask, and delete the three layers after `figure`.
  - name: late-wipe
    image: &sheet { sprite: square, width: 200, height: 220, pivot: { x: 1, y: 0.5 } }
    emitter: { x: 6 }
    spawn: *once
    animation: &wipe { duration: 0.9, position: { start_x: 76, end_x: -92 }, rotation: 5deg, alpha: 0.2 }
    material: &ragged { noise: { size: 38, scroll: { x: 1 } }, warp: 4.5 }
    merge: { threshold: 0.89 }
  - name: embers
    image: { size: 140, path: "M-130-140h1M130 140h1M30-136Q18-130 18-118 28-108 34-92 44-66 32-48 58-34 82-52L98-36Q96-6 108 24 92 16 84 0 80 22 88 46 70 32 62 8L60 32Q50 16 40 4 40 70 90 102 54 106 32 82 34 108 58 128 20 122 4 90-2 112 16 138-22 118-24 76-32 90-30 110-50 84-44 50-38 24-44 2-54 12-52 30-62 22-65 8-72 24-68 50-86 26-86-4-94 6-94 28-110-6-102-40L-84-56Q-62-34-40-46-47-52-50-62-56-84-40-106-16-138 30-136ZM-97-44L-109-55-127-63-130-82-123-68-111-64-122-78-119-100-116-80-106-69-109-83-100-104-103-82-99-68-95-74-94-86-90-74-94-62-88-52ZM86-48L92-58 88-70 92-82 93-70 97-64 101-78 98-100 107-79 104-65 114-76 117-96 120-74 109-60 121-64 128-78 125-59 107-51 94-40Z" }
    spawn: *once
    animation: &part { duration: 0.9, position: { end_y: -5, easing: OutCubic }, rotation: { start: 0, end: -7deg, easing: OutCubic }, alpha: 0.8, color: "#78f5ff" }
    merge: &join { join: true }

  # The four colours must not overlap, so each is cut out of the first. The two dots that begin each
  # path give them all one frame.
  - name: wipe
    image: *sheet
    spawn: *once
    animation: { <<: *wipe, color: "#281e78" }
    material: *ragged
    merge: { threshold: 0.86 }
  - name: figure
    image: { size: 140, path: "M-130-140h1M130 140h1M30-136Q18-130 18-118 28-108 34-92 44-66 32-48 58-34 82-52L98-36Q96-6 108 24 92 16 84 0 80 22 88 46 70 32 62 8L60 32Q50 16 40 4 40 70 90 102 54 106 32 82 34 108 58 128 20 122 4 90-2 112 16 138-22 118-24 76-32 90-30 110-50 84-44 50-38 24-44 2-54 12-52 30-62 22-65 8-72 24-68 50-86 26-86-4-94 6-94 28-110-6-102-40L-84-56Q-62-34-40-46-47-52-50-62-56-84-40-106-16-138 30-136ZM-38-40Q-30-24-12-14 14-20 36-41L27-47Q44-70 22-102 32-80 28-60 14-40-12-32-26-34-38-40ZM-42-28Q-48-16-58-10L-66-22Q-70-14-74-4-76-12-82-22-82 12-73 32-72 12-64-4-62 8-56 16-54 4-44-3-39 4-37 16-34-10-42-28ZM-19-8Q-16 36-31 82L-23 70Q-12 30-19-8ZM2-10Q8 40 0 90L5 82Q16 106 42 118 30 100 28 80 6 50 2-10ZM36-30Q30-20 20-14 20 80 78 99 36 66 37-4L57 20 60 0 80 34Q78 14 82-8L96 10 88-30Q78-20 64-22 52-14 36-30ZM14-132Q-18-130-37-104-51-84-47-64-43-48-24-40-43-58-43-75-39-100-14-114 6-104 16-92 8-110-6-118 2-128 14-132ZM-42-41Q-64-31-84-51L-98-39Q-104-20-100-2-98-26-88-36-64-22-42-41ZM-32-20Q-30 20-38 52-44 76-36 94-36 70-28 48-20 16-32-20ZM-10-8Q-8 30-16 64-18 100 0 122-12 94-6 62 0 24-10-8ZM-14-108Q-36-96-39-74-38-54-12-38 16-52 17-74 12-96-14-108Z" }
    spawn: *once
    animation: { <<: *part, color: "#7064c8" }
    merge: *join
  - name: folds
    image: { size: 140, path: "M-130-140h1M130 140h1M-38-40Q-26-34-12-32 14-40 28-60 32-80 22-102 44-70 27-47L36-41Q14-20-12-14-30-24-38-40ZM-42-28Q-34-10-37 16-39 4-44-3-54 4-56 16-62 8-64-4-72 12-73 32-82 12-82-22-76-12-74-4-70-14-66-22L-58-10Q-48-16-42-28ZM-19-8Q-12 30-23 70L-31 82Q-16 36-19-8ZM2-10Q6 50 28 80 30 100 42 118 16 106 5 82L0 90Q8 40 2-10ZM36-30Q52-14 64-22 78-20 88-30L96 10 82-8Q78 14 80 34L60 0 57 20 37-4Q36 66 78 99 20 80 20-14 30-20 36-30Z" }
    spawn: *once
    animation: { <<: *part, color: "#3c3282" }
    merge: *join
  - name: lights
    image: { size: 140, path: "M-130-140h1M130 140h1M14-132Q2-128-6-118 8-110 16-92 6-104-14-114-39-100-43-75-43-58-24-40-43-48-47-64-51-84-37-104-18-130 14-132ZM-42-41Q-64-22-88-36-98-26-100-2-104-20-98-39L-84-51Q-64-31-42-41ZM-32-20Q-20 16-28 48-36 70-36 94-44 76-38 52-30 20-32-20ZM-10-8Q0 24-6 62-12 94 0 122-18 100-16 64-8 30-10-8ZM-97-44L-109-55-127-63-130-82-123-68-111-64-122-78-119-100-116-80-106-69-109-83-100-104-103-82-99-68-95-74-94-86-90-74-94-62-88-52ZM86-48L92-58 88-70 92-82 93-70 97-64 101-78 98-100 107-79 104-65 114-76 117-96 120-74 109-60 121-64 128-78 125-59 107-51 94-40Z" }
    spawn: *once
    animation: { <<: *part, color: "#b4aff5" }
    merge: *join
  - name: face
    image: { size: 140, path: "M-130-140h1M130 140h1M-14-108Q12-96 17-74 16-52-12-38-38-54-39-74-36-96-14-108ZM-34-85Q-33-60-16-73L-34-85ZM11-86L-8-73Q10-60 11-86Z" }
    spawn: *once
    animation: { <<: *part, color: "#0a0620" }
    merge: *join
