name: water-jet
description: A torrent of water that is aimed at the target and bursts into foam and spray there.
target: { x: 260, y: -20 }
params:
  - { name: pressure, value: 1, description: From a garden hose to a fire hose. }
cues:
  - { name: hit, time: 0.3, every: 0.2 }
drive: { size: &pressure { by: pressure, start: 0.4, end: 1 } }
layers:
  # `aim` turns the emitter, so the sheets curl back along the jet wherever the target is.
  - &sheets
    name: upper-sheets
    image: { path: "M0 0Q46 4 62-14Q70-24 70-38Q74-42 75-36Q78-22 73-10Q88-12 97-32Q102-36 101-29Q97-10 80 3Q90 5 100-1Q104-1 101 3Q56 32 0 0zM68-46Q64-56 69-56Q73-54 68-46zM103-41Q103-53 108-50Q110-46 103-41zM108-5Q114-13 116-8Q115-4 108-5z", size: 116, pivot: { x: 0, y: 0.77 }, align: velocity }
    emitter: { at: target, aim: true, x: -28 }
    spawn: { delay: 0.26, rate: 32, essential: true }
    animation: &sheet
      duration: 0.3
      position: { type: polar, angle: [-80deg, 10deg], speed: 50 }
      scale: { start: 0.25, end: [0.9, 1.15], easing: OutQuad }
      color: { keys: [{ at: 0, value: white }, { at: 0.22, value: "#8ee0ff", easing: Step }, { at: 0.42, value: "#2fa2f4", easing: Step }, { at: 0.68, value: "#1668d0", easing: Step }] }
    material: { noise: { type: cells, size: 130 }, warp: 1, erode: { start: 0, end: 1, easing: InCubic } }
    merge: { shine: { width: 1.6, color: "#d8f6ff" } }
  - { <<: *sheets, name: lower-sheets, animation: { <<: *sheet, scale_y: -1, position: { type: polar, angle: [-10deg, 80deg], speed: 50 } }, merge: { join: true } }

  # The ramp cuts the scrolling streaks into flat bands, and `erode` frays the soft sides of `band`.
  - name: jet
    image: { sprite: band }
    spawn: { delay: 0.26, bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 0.25 }
    beam: &cone
      width: 104
      end: 0.97
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.06, value: 0.28, easing: OutQuad }, { at: 0.88, value: 1 }, { at: 1, value: 0.1, easing: InCubic }] }
      wave: { amount: 1.5, length: 90, speed: 720 }
    material: &streaks
      noise: { type: streaks, size: 130, strength: 0.78, scroll: { x: 4 } }
      erode: 0.1
      ramp: { keys: [{ at: 0, value: "#1668d0" }, { at: 0.08, value: "#2fa2f4", easing: Step }, { at: 0.36, value: "#8ee0ff", easing: Step }, { at: 0.62, value: white, easing: Step }] }

  # This one shoots out to the target, and the lasting jet takes over from it.
  - name: surge
    image: { sprite: band }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.28 }
    beam: { <<: *cone, width: { start: 30, end: 104 }, end: { start: 0, end: 1 } }
    material: *streaks

  - name: drips
    image: { path: "M-10 0Q2-2 8-2Q12 0 8 2Q2 2-10 0z", width: 22, height: 4.5, align: velocity }
    emitter: { aim: true }
    spawn: { rate: 90 }
    animation: { duration: 0.32, position: { type: attractor, easing: Linear, control_x: 160, control_y: [-120, 120] }, scale: { start: 0.2, end: [0.4, 1.3] }, color: &blues { palette: ["#2fa2f4", "#8ee0ff", white] } }

  # Cell noise eats round holes in soft dots, which makes foam.
  - name: foam
    image: { sprite: dot, width: 104, height: 22, align: velocity }
    emitter: { at: target, aim: true, x: -16, shape: { type: ellipse, width: 50, height: 30 } }
    spawn: { delay: 0.26, rate: 80, essential: true }
    animation:
      duration: [0.22, 0.3]
      position: { type: polar, angle: [-70deg, 70deg], speed: [120, 300] }
      scale: { start: 0.5, end: 1.1, easing: OutQuad }
    physics: { drag: 5, gravity: { x: -300 } }
    material: { noise: { type: cells, size: 70, strength: 0.9 }, erode: { start: 0.1, end: 0.9 }, softness: 0.1, ramp: white }
    merge: { shadow: { width: 3, color: "#8ee0ff" } }

  - name: spray
    image: { sprite: disc, size: 4, align: velocity, stretch: 0.018 }
    emitter: { at: target, aim: true, space: world }
    spawn: { delay: 0.28, rate: 200 }
    animation:
      duration: [0.25, 0.4]
      position: { type: polar, angle: [-135deg, 135deg], speed: [150, 360], distance: 56 }
      scale: { start: [0.3, 1.3], end: 0, easing: InCubic }
      color: *blues
    physics: { gravity: { y: 260 }, drag: 4, wind: 0.3 }
    drive: { speed: *pressure, emission: *pressure }
