name: wind
description: Curling lines of wind that carry leaves and blossom petals.
params:
  - { name: strength, value: 0.5, description: From a breath to a gale. }
drive: { emission: { by: strength, start: 0.3, end: 1.7 }, speed: { by: strength, start: 0.6, end: 1.4 } }
layers:
  # A beam whose end runs ahead of its start is a stroke that draws itself and is wiped away.
  - name: gusts
    emitter: { x: -190, shape: { type: box, width: 80, height: 190 } }
    spawn: { rate: 5, prewarm: 2, essential: true }
    animation: { duration: [1, 1.4], position: { type: polar, angle: 0, speed: 60 }, scale: [0.7, 1.1], alpha: [0.6, 0.9], color: "#84c8f0" }
    beam:
      to: { x: 340, y: -14 }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 4.5 }, { at: 0.7, value: 4.5 }, { at: 1, value: 0 }] }
      start: { start: 0, end: 1, easing: InCubic }
      end: { start: 0, end: 1, easing: OutCubic }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InQuad }] }
      wave: { amount: 11, length: 230, speed: 80 }
      loose: true

  # The particle is a speck that runs ahead and then winds inward. Its ribbon draws the curl.
  - name: curls
    image: { sprite: dot, size: 1 }
    emitter: { x: -160, shape: { type: box, width: 130, height: 170 } }
    spawn: { rate: 3, prewarm: 2, essential: true }
    animation:
      duration: 1.3
      position:
        x: { keys: [{ at: 0, value: 0 }, { at: 0.42, value: 200 }, { at: 0.56, value: 238, easing: OutSine }, { at: 0.8, value: 188, easing: InOutSine }, { at: 1, value: 218, easing: InOutSine }] }
        y: { keys: [{ at: 0, value: 10 }, { at: 0.16, value: 2, easing: OutSine }, { at: 0.42, value: 22, easing: InOutSine }, { at: 0.68, value: -38, easing: InOutSine }, { at: 0.9, value: 0, easing: InOutSine }, { at: 1, value: -14, easing: InSine }] }
    trail:
      enabled: true
      mode: particle
      max_points: 90
      min_point_distance: 2
      max_point_age: 1
      width: { keys: [{ at: 0, value: 3 }, { at: 0.3, value: 13, easing: OutSine }, { at: 1, value: 4 }] }
      alpha: 1
      image: { sprite: streak }
      color: { start: white, end: "#84c8f0" }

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
