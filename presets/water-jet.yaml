name: water-jet
description: A jet of water that is aimed at the target and fans out in sheets there.
target: { x: 260, y: -20 }
params:
  - { name: pressure, value: 1, description: From a garden hose to a fire hose. }
cues:
  - { name: hit, time: 0.3, every: 0.2 }
drive: { size: { by: pressure, start: 0.4, end: 1 } }
layers:
  # `aim` turns the emitter, so the sheets fan across the jet wherever the target is.
  - name: fan
    image: &wing { path: "M-6 -10Q22 -10 40 -20Q52 -28 58 -44C62 -54 71 -49 66 -41Q54 -20 62 -18Q72 -18 84 -28C93 -35 98 -26 90 -22Q68 -10 70 -4Q74 0 86 0C95 1 93 9 85 8Q36 8 -6 12z", size: 100, pivot: { x: 0.06, y: 0.805 }, align: velocity }
    emitter: &hit { at: target, aim: true }
    spawn: &sheets { delay: 0.28, rate: 17, essential: true }
    animation: &sheet
      duration: 0.26
      position: { type: polar, angle: [-105deg, -25deg], speed: 30 }
      scale: { start: 0.35, end: [0.9, 1.25], easing: OutQuad }
      color: { start: "#6fd0ff", end: "#2389e8", easing: OutSine }
    material: &tear { noise: { type: streaks, size: 150 }, erode: { keys: [{ at: 0.7, value: 0 }, { at: 1, value: 1 }] } }
    merge: { outline: { width: 1.5, color: "#1257b4" }, shadow: { width: 3, color: "#a0c8f0" }, shine: { width: 1.5 } }

  - name: other-fan
    image: *wing
    emitter: *hit
    spawn: *sheets
    animation: { <<: *sheet, position: { type: polar, angle: [25deg, 105deg], speed: 30 }, scale_y: -1 }
    material: *tear
    merge: { join: true }

  # Gulps of water travel the way, and make the jet surge.
  - name: gulps
    image: { sprite: dot, width: 56, height: 30, align: velocity }
    spawn: { rate: 120, essential: true }
    animation:
      duration: 0.3
      position: { type: attractor, easing: Linear }
      scale: { start: 0.3, end: [1, 1.4] }
      color: "#2389e8"
    merge: { join: true }

  - name: jet
    image: { sprite: band }
    spawn: { bursts: [{ count: 1 }], delay: 0.28, essential: true }
    animation: { loop: true, duration: 0.25 }
    beam: { width: 54, taper: { start: 0.25, end: 1 }, wave: { amount: 4, length: 130, speed: 880 } }
    material:
      noise: { type: streaks, size: 90, strength: 0.85, scroll: { x: 4 } }
      erode: 0.14
      ramp: { keys: [{ at: 0, value: "#3fb0f8" }, { at: 0.3, value: "#86dcff", easing: Step }, { at: 0.66, value: white, easing: Step }] }

  - name: foam
    image: { path: "M-10 -9Q18 -6 42 -26Q30 -8 36 -6Q46 -5 62 -8Q38 2 36 7Q38 12 46 20Q20 6 -10 9z", size: 72, pivot: { x: 0.139, y: 0.565 }, align: velocity }
    emitter: *hit
    spawn: { delay: 0.28, bursts: [{ count: 3 }], duration: 0.05, is_loop: true, essential: true }
    animation:
      duration: 0.15
      position: { type: polar, angle: [-135deg, 135deg], even: true, speed: 20 }
      scale: { start: 0.4, end: [0.65, 0.9], easing: OutQuad }
      rotation: [-25deg, 25deg]
    merge: { outline: { width: 3, color: "#86dcff" }, shadow: { width: 3, color: "#c8ecff" } }

  - name: drips
    image: { sprite: drop, size: 7, align: velocity, stretch: 0.015 }
    emitter: { space: world }
    spawn: { from: { layer: gulps, event: life, count: 4.5, inherit_velocity: 0.5 } }
    animation: &drops
      duration: [0.2, 0.36]
      position: { type: polar, angle: [0, 360deg], speed: [110, 190] }
      scale: { start: [0.6, 1.2], end: 0, easing: InCubic }
      color: { min: "#6fd0ff", max: white }
    physics: { gravity: { y: 400 }, drag: 2, wind: 0.3 }

  - name: spray
    image: { sprite: drop, size: 10, align: velocity, stretch: 0.015 }
    emitter: { at: target, aim: true, space: world }
    spawn: { delay: 0.28, rate: 110 }
    animation: { <<: *drops, position: { type: polar, angle: [-140deg, 140deg], speed: [180, 320], distance: 66 } }
    physics: { gravity: { y: 400 }, drag: 3, wind: 0.3 }
