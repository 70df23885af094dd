name: wind
description: Curling lines of wind that carry leaves and blossom petals.
params:
  - { name: strength, value: 0.5, description: From a breath to a gale. }
drive: { emission: { by: strength, start: 0.3, end: 1.7 }, speed: { by: strength, start: 0.6, end: 1.4 } }
layers:
  # Wide faint strokes give the air some body.
  - name: air
    image: { sprite: dot }
    emitter: { x: -210, shape: { type: box, width: 40, height: 130 } }
    spawn: { rate: 4, prewarm: 2 }
    animation: { duration: 1.6, position: { type: polar, angle: 0, speed: 50 }, color: "#78c8f0", alpha: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 0.4 }, { at: 1, value: 0 }] } }
    beam: { to: { x: 360, y: -14 }, width: 56, wave: { amount: 12, length: 340, speed: 20 }, loose: true }
    material: { noise: { type: streaks, size: 130, scroll: { x: 2.4 } }, erode: 0.35, softness: 0.4 }

  # A beam whose end runs ahead of its start is a stroke that draws itself and is wiped away.
  - name: gusts
    image: { sprite: band }
    emitter: { x: -210, y: 16, shape: { type: box, width: 20, height: 34 } }
    spawn: { rate: 2, prewarm: 2, essential: true }
    animation: { duration: 1.4, position: { type: polar, angle: 0, speed: 30 } }
    beam:
      to: { x: 390, y: -14 }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 12 }, { at: 0.7, value: 12 }, { at: 1, value: 0 }] }
      start: { start: 0, end: 1, easing: InCubic }
      end: { start: 0, end: 1, easing: OutCubic }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InQuad }] }
      wave: { amount: 9, length: 340, speed: 20 }
      loose: true
    # One material on every stroke makes them look drawn with one brush.
    material: &brush
      noise: { type: streaks, size: 110, strength: 0.72 }
      erode: 0.14
      softness: 0.1
      ramp: { keys: [{ at: 0, value: "#78b8d8" }, { at: 0.35, value: "#b8e8f4" }, { at: 0.7, value: white }] }

  # An unseen particle runs ahead and winds inward, and its ribbon draws the curl. Each layer keeps to its own lane.
  - &curls
    name: curls
    image: { sprite: dot, size: 0.1 }
    emitter: { x: -190, y: -40, shape: &lane { type: box, width: 40, height: 8 } }
    spawn: { rate: 0.56, prewarm: 3.08, essential: true }
    animation:
      duration: 1.3
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1 }] }
      position:
        x: { keys: [{ at: 0, value: 0 }, { at: 0.42, value: 250 }, { at: 0.56, value: 298, easing: OutSine }, { at: 0.8, value: 232, easing: InOutSine }, { at: 1, value: 272, easing: InOutSine }] }
        y: { keys: [{ at: 0, value: 6 }, { at: 0.16, value: -4, easing: OutSine }, { at: 0.42, value: 16, easing: InOutSine }, { at: 0.68, value: -64, easing: InOutSine }, { at: 0.9, value: -12, easing: InOutSine }, { at: 1, value: -32, easing: InSine }] }
    trail:
      enabled: true
      mode: particle
      max_points: 80
      min_point_distance: 6
      max_point_age: 1.15
      width: { keys: [{ at: 0, value: 8 }, { at: 0.35, value: 14, easing: OutSine }, { at: 1, value: 8 }] }
      alpha: 1
      inherit_color: true
      image: { sprite: dot }
      material: *brush

  - &eddies
    <<: *curls
    name: eddies
    emitter: { x: -190, y: 54, shape: *lane }
    spawn: { rate: 0.56, prewarm: 3.02, essential: true }
    animation:
      duration: 1.3
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1 }] }
      position:
        x: { keys: [{ at: 0, value: 0 }, { at: 0.42, value: 270 }, { at: 0.56, value: 306, easing: OutSine }, { at: 0.8, value: 260, easing: InOutSine }, { at: 1, value: 288, easing: InOutSine }] }
        y: { keys: [{ at: 0, value: 0 }, { at: 0.14, value: 10, easing: OutSine }, { at: 0.42, value: -8, easing: InOutSine }, { at: 0.68, value: 54, easing: InOutSine }, { at: 0.9, value: 18, easing: InOutSine }, { at: 1, value: 32, easing: InSine }] }

  # `drive.speed` shrinks the same paths, and other rates keep them out of step.
  - <<: *curls
    name: swirls
    emitter: { x: -200, y: -78, shape: *lane }
    spawn: { rate: 0.48, prewarm: 3.4 }
    drive: { speed: 0.58, size: 0.65 }

  - <<: *eddies
    name: flicks
    emitter: { x: -200, y: 88, shape: *lane }
    spawn: { rate: 0.62, prewarm: 2.85 }
    drive: { speed: 0.6, size: 0.65 }

  - &petals
    name: petals
    image: { sprite: petal, size: 15 }
    emitter: { x: -190, shape: { type: box, width: 80, height: 190 } }
    spawn: { rate: 5, prewarm: 3 }
    animation: &tumble
      duration: [1.8, 2.2]
      position: { type: polar, angle: [-6deg, 4deg], speed: [150, 200], flow: { strength: 170, scale: 45, octaves: 1, time_scale: 0.8, coherent: true } }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.7, 1.15] }
      scale_y: { keys: [{ at: 0, value: 0.3 }, { at: 0.5, value: 1 }, { at: 1, value: 0.3 }], repeat: [2, 4], phase: [0, 1] }
      rotation: [0, 360deg]
      spin: [-250deg, 250deg]
      color: { min: "#ff96be", max: "#ffe1eb" }
    physics: { wind: 1 }

  - <<: *petals
    name: leaves
    image: { sprite: leaf, size: 28 }
    spawn: { rate: 4, prewarm: 3 }
    animation: { <<: *tumble, color: { min: "#4cb848", max: "#b4e050" } }
