name: tornado
description: A bent funnel of whirling dust that carries debris up into the air.
params:
  - { name: power, value: 1, description: From a low whirl to the full funnel. }
  - { name: color, color: white, description: "Tints it, as for sand or snow." }
cues:
  - { name: rumble, every: 0.5, value: 2 }
drive: { size: &power { by: power, start: 0.7, end: 1 }, speed: *power, gravity: *power, color: { by: color } }
layers:
  - name: sweep
    emitter: { plane: 0.26 }
    spawn: { rate: 12, prewarm: 1 }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: 420deg, color: { palette: ["#8c7660", "#c4ac8a"] } }
    arc: { radius: { start: 30, end: 100, easing: OutQuad }, width: { start: 18, end: 0, easing: InSine }, end: 160deg, taper: &gust { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # Flat rings widen as they climb one bent path. `plane` squashes that path too.
  - name: funnel
    emitter: { plane: 0.26 }
    spawn: { rate: 40, prewarm: 2, essential: true }
    animation:
      duration: 1.3
      position: &climb
        x: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 26, easing: OutSine }, { at: 0.78, value: -14, easing: InOutSine }, { at: 1, value: -2, easing: InSine }] }
        y: { start: 0, end: -780 }
      rotation: [0, 360deg]
      spin: 500deg
      color: { palette: ["#453c40", "#5c504e", "#74645a"] }
    arc: { radius: { start: 7, end: 82, easing: InQuad }, width: { keys: [{ at: 0, value: 16 }, { at: 0.85, value: 66 }, { at: 1, value: 0, easing: InQuad }] }, end: 350deg, taper: *gust }

  # Only the near side catches the light, which makes the funnel round.
  - name: bands
    emitter: { plane: 0.26 }
    spawn: { rate: 24, prewarm: 2, essential: true }
    animation:
      duration: 1.3
      position: *climb
      rotation: { keys: [{ at: 0, value: -35deg }, { at: 0.5, value: 35deg, easing: InOutSine }, { at: 1, value: -35deg, easing: InOutSine }], repeat: 4, phase: [0, 1] }
      color: { palette: ["#7c6c60", "#a89278", "#d4be9c"] }
    arc: { radius: { start: 12, end: 104, easing: InQuad }, width: { keys: [{ at: 0, value: 18 }, { at: 0.88, value: 44 }, { at: 1, value: 0 }], vary: [0.6, 1.2] }, start: -10deg, end: 200deg, taper: *gust }
    material: { noise: { type: streaks, size: 220, scroll: { x: 2 } }, erode: 0.16 }

  - name: gusts
    emitter: { plane: 0.26 }
    spawn: { rate: 9, prewarm: 2, essential: true }
    animation: { duration: 1.3, position: *climb, rotation: [0, 360deg], spin: 800deg, color: "#fbf0d8" }
    arc: { radius: { start: 22, end: [108, 124], easing: InQuad }, width: { keys: [{ at: 0, value: 8 }, { at: 0.85, value: 15 }, { at: 1, value: 0 }] }, end: [130deg, 190deg], taper: *gust }

  - name: skirt
    image: { sprite: cloud, size: 30 }
    emitter: { y: -2 }
    spawn: { rate: 64, prewarm: 2, essential: true }
    animation:
      duration: [0.5, 0.8]
      position: { type: orbit, aspect: 0.18, angle: [0, 360deg], angular_speed: 200deg, radius: { start: 8, end: [44, 84] } }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.25, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InSine }], vary: [0.6, 1.1] }
      color: { palette: ["#c4ac8a", "#e0ccaa"] }
    physics: { gravity: { y: -50 } }
    merge: { shadow: { width: 4, color: "#b4a8a4" } }

  # Gravity against strong drag gives a steady climb: gravity ÷ drag = 130 px/s.
  - name: debris
    image: { sprite: rock, size: 13 }
    spawn: { rate: 13, prewarm: 2 }
    animation:
      duration: [1.1, 1.6]
      position: { type: orbit, aspect: 0.25, angle: [0, 360deg], angular_speed: [280deg, 400deg], radius: { start: 40, end: [100, 140] } }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.45, 1.3] }
      spin: [-600deg, 600deg]
      color: { palette: ["#b07c4c", "#8c6444", "#b4a082"] }
    physics: { gravity: { y: -1040 }, drag: 8 }
