name: pixel-slash
description: A pixel-art sword swing that tears away in streaks.
render:
  pixel: { size: 1, fps: 24, outline: "#29234a", palette: ["#29234a", "#3b5dc9", "#41a6f6", "#73eff7", white, "#ffec60"] }
cues:
  - { name: hit, time: 0.08 }
layers:
  # Step keys in the ramp keep each band to one colour of the palette.
  - name: blade
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.38, rotation: { start: 0, end: 18deg, easing: OutCubic } }
    arc:
      radius: { start: 23, end: 26 }
      width: 17
      aspect: 0.8
      start: -165deg
      end: { start: -120deg, end: 110deg, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
    material:
      noise: { type: streaks, size: 70 }
      erode: { start: 0, end: 1, easing: InCubic }
      ramp: { keys: [{ at: 0, value: "#3b5dc9" }, { at: 0.25, value: "#41a6f6", easing: Step }, { at: 0.55, value: "#73eff7", easing: Step }] }

  - name: edge
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.26, rotation: { start: 0, end: 18deg, easing: OutCubic } }
    arc:
      radius: { start: 27, end: 31 }
      width: { start: 10, end: 2, easing: InQuad }
      aspect: 0.8
      start: { start: -150deg, end: -70deg, easing: InQuad }
      end: { start: -110deg, end: 100deg, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.65, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }

  - name: sparks
    image: { sprite: spark, size: 9 }
    emitter: { plane: 0.8, shape: { type: circle, radius: [32, 36], start_angle: -50deg, end_angle: 70deg, outward: true } }
    spawn: { bursts: [{ time: 0.05, count: 4 }] }
    animation:
      duration: [0.2, 0.36]
      position: { type: polar, angle: [0, 40deg], speed: [50, 110] }
      scale: { start: 1.2, end: 0.3 }
      color: "#ffec60"
    physics: { drag: 6 }
