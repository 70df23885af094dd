name: water-jet
description: A jet of water that is aimed at the target and curls back in sheets there.
target: { x: 260, y: -20 }
params:
  - { name: pressure, value: 1, description: From a garden hose to a fire hose. }
cues:
  - { name: hit, time: 0.3, every: 0.2 }
drive: { size: { by: pressure, start: 0.4, end: 1 } }
layers:
  # `aim` turns the emitter, so the sheets curl back along the jet wherever the target is.
  - name: far-fan
    image: { path: "M-30-8C10-20 10-50-4-76C-12-90-28-90-26-98C-4-104 16-80 22-66C28-60 30-80 32-90C36-100 46-94 43-85C36-66 36-48 44-46C52-46 58-62 68-60C76-54 68-48 63-46C52-36 48-22 54-16C60-12 76-20 80-12C80-4 68-6 60-2C50 6 54 18 62 22C76 28 78 38 68 38C60 34 50 26 44 32C38 44 46 58 52 68C54 78 44 80 41 70C38 60 30 54 26 62C18 82 0 100-20 96C-24 88-8 86 0 72C12 46 6 20-30 8z", size: 196, pivot: { x: 0.273, y: 0.506 }, align: velocity }
    emitter: &hit { at: target, aim: true }
    spawn: &sheets { delay: 0.28, rate: 8, essential: true }
    animation: &sheet
      duration: 0.16
      position: { type: polar, angle: [-7deg, 7deg], speed: 20 }
      scale: { start: 0.8, end: 1.1, easing: OutQuad }
      scale_y: -1
      color: "#2f9cf0"
    material: { noise: { size: 120 }, erode: { keys: [{ at: 0.8, value: 0 }, { at: 1, value: 1 }] } }
    merge: { outline: { width: 1.5, color: "#1257b4" }, shine: { width: 1.5, color: "#bdf0ff" } }

  - name: fan
    image: { path: "M-50-12C-10-14 4-34-6-54C-12-64-26-66-38-60C-32-78-10-80 2-72Q2-86-10-98C14-92 24-72 24-58Q32-62 36-78C46-58 38-40 36-30Q46-30 56-40C54-20 42-10 42-2Q48 6 62 6Q50 18 38 18Q40 34 52 46Q36 46 30 40C30 56 26 72 14 88Q14 74 8 68C-4 82-28 78-36 62C-20 68-8 62-4 50C0 30-14 14-50 12z", size: 186, pivot: { x: 0.446, y: 0.527 }, align: velocity }
    emitter: *hit
    spawn: *sheets
    animation: &near { <<: *sheet, duration: 0.14, scale: { start: 0.85, end: 1.02 }, scale_y: 1, color: "#3fb0f8" }
    merge: { outline: { width: 1.5, color: "#1257b4" }, shadow: { width: 4, color: "#a0c8f0" }, shine: { width: 2.5 } }

  # Gulps of water lead the way, until the jet takes over.
  - name: gulps
    image: { sprite: dot, width: 56, height: 22, align: velocity }
    spawn: { rate: 90, duration: 0.28, essential: true }
    animation: { duration: 0.3, position: { type: attractor, easing: Linear }, scale: { start: 0.4, end: [1.2, 1.8] }, color: "#3fb0f8" }
    merge: { join: true }

  - name: jet
    spawn: &lasting { bursts: [{ count: 1 }], delay: 0.28, essential: true }
    animation: { loop: true, color: "#3fb0f8" }
    beam: { width: 36, taper: &swell { keys: [{ at: 0, value: 0.1 }, { at: 0.06, value: 0.4, easing: OutQuad }, { at: 1, value: 1 }] }, wave: { amount: 6, length: 120, speed: 700 } }
    merge: { join: true }

  - name: threads
    spawn: { rate: 16, delay: 0.28, essential: true }
    animation: { duration: 0.3, color: { palette: [white, "#bdf0ff", "#86dcff"] } }
    beam: { width: [3, 8], start: { start: 0, end: 0.95, easing: InQuad }, end: { start: 0.1, end: 1, easing: OutQuad }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }, wave: { amount: 7, length: 120, speed: 700 } }

  - name: foam
    image: { path: "M-44-3C-4-6 18-26 8-58Q24-40 20-22Q28-26 32-36Q34-16 24-4Q30 2 40 4Q30 10 22 10Q26 20 32 28Q22 26 18 22Q20 44 4 60C14 28-4 8-44 3Q-14 0-44-3z", size: 118, pivot: { x: 0.524, y: 0.492 }, align: velocity }
    emitter: *hit
    spawn: *sheets
    animation: { <<: *near, color: white }
    merge: { outline: { width: 4, color: "#86dcff" } }

  - name: drips
    image: { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", size: 20, pivot: { x: 0.5, y: 0.5 }, align: velocity }
    spawn: { rate: 36 }
    animation: { duration: 0.36, position: { type: attractor, easing: Linear, control_x: 0, control_y: [-80, 80] }, scale: { start: 0.2, end: [0.5, 0.8] }, color: "#86dcff" }

  - name: spray
    image: { path: "M-10 0Q0-1 4-4C12-7 12 7 4 4Q0 1-10 0z", size: 20, pivot: { x: 0.5, y: 0.5 }, align: velocity }
    emitter: { at: target, aim: true, space: world }
    spawn: { delay: 0.28, rate: 80 }
    animation:
      duration: [0.25, 0.4]
      position: { type: polar, angle: [-140deg, 140deg], speed: [150, 260], distance: 66 }
      scale: { start: [0.4, 0.95], end: 0, easing: InCubic }
      color: "#86dcff"
    physics: { gravity: { y: 400 }, drag: 3, wind: 0.3 }
    merge: { outline: { width: 1, color: "#1257b4" }, shine: { width: 1.2 } }
