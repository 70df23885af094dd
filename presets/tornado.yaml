name: tornado
description: A bent funnel of whirling dust that carries debris up into the air.
params:
  - { name: power, value: 1, description: From a low whirl to the full funnel. }
  - { name: color, color: white, description: "Tints it, as for sand or snow." }
cues:
  - { name: rumble, every: 0.5, value: 2 }
drive: { size: &power { by: power, start: 0.7, end: 1 }, speed: *power, gravity: *power, color: { by: color } }
layers:
  # Flattened clouds widen as they climb one bent path. Their shaded side makes the funnel round.
  - name: funnel
    image: { sprite: cloud, width: 200, height: 54 }
    spawn: { rate: 34, prewarm: 2, essential: true }
    animation:
      duration: 1.4
      position: &climb
        x: &bend { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 22, easing: OutSine }, { at: 0.8, value: -14, easing: InOutSine }, { at: 1, value: -6, easing: InSine }] }
        y: { start: 0, end: -205 }
      scale_x: &widen { start: 0.16, end: 1.2, easing: InQuad, vary: [0.85, 1.1] }
      scale_y: &thicken { start: 0.4, end: 1, easing: InQuad }
      rotation: [-8deg, 2deg]
      alpha: &rise { keys: [{ at: 0, value: 0 }, { at: 0.05, value: 1 }, { at: 0.85, value: 0.9 }, { at: 1, value: 0 }] }
      color: { min: "#3c322e", max: "#786250" }
    material: { noise: { size: 190, strength: 0.75, scroll: { x: 1.4 } }, warp: 5, erode: { start: 0.05, end: 0.4, easing: InQuart }, softness: 1 }

  # A pivot off the centre keeps the light on the left side at every height.
  - name: bands
    image: { sprite: puff, width: 165, height: 56, pivot: { x: 0.68, y: 0.25 } }
    spawn: { rate: 20, prewarm: 2, essential: true }
    animation: { duration: 1.4, position: *climb, scale_x: *widen, scale_y: *thicken, rotation: [-16deg, -8deg], alpha: { <<: *rise, vary: [0.4, 1] }, color: { min: "#d0a878", max: "#ffe8c0" } }
    material: { noise: { type: streaks, size: 150, strength: 0.95, scroll: { x: 1.4 } }, erode: 0.1, softness: 1 }

  # Near halves of rings. `plane` squashes their climb too.
  - name: gusts
    image: { sprite: puff }
    emitter: { plane: 0.3 }
    spawn: { rate: 5, prewarm: 2, essential: true }
    animation:
      duration: 1.4
      position: { x: *bend, y: { start: 0, end: -690 } }
      rotation: { start: [0, 60deg], end: [-50deg, 0] }
      alpha: { <<: *rise, vary: [0.55, 0.9] }
      color: { min: "#d8b888", max: "#fff0d0" }
    arc: { radius: { start: 19, end: [94, 110], easing: InQuad }, width: { start: 30, end: 84, vary: [0.8, 1.2] }, start: -20deg, end: 190deg }
    material: &streaks { noise: { type: streaks, size: 190, strength: 0.9, scroll: { x: -1 } }, erode: 0.12, softness: 1 }

  # Rags of dust are flung off the wall, which breaks up its outline.
  - name: rags
    image: { sprite: puff, width: 90, height: 24 }
    spawn: { from: { layer: funnel, event: life, count: 1 } }
    animation:
      duration: 0.6
      position: { type: orbit, aspect: 0.25, angle: [0, 360deg], angular_speed: -240deg, radius: { start: 24, end: [40, 76] } }
      scale: { start: 0.5, end: 1.3 }
      rotation: [-20deg, 0]
      alpha: &swell { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.7 }, { at: 1, value: 0, easing: InSine }] }
      color: { min: "#94785a", max: "#e0c498" }
    physics: { gravity: { y: -120 } }
    material: &dust { noise: { size: 110, strength: 0.8, scroll: { x: 0.8 } }, warp: 4, erode: { start: 0.05, end: 0.5 }, softness: 1 }

  - name: skirt
    image: { sprite: puff, width: 96, height: 58 }
    spawn: { rate: 40, prewarm: 2, essential: true }
    animation:
      duration: [0.6, 1]
      position: { type: orbit, aspect: 0.2, angle: [0, 360deg], angular_speed: -260deg, radius: { start: 8, end: [50, 104], easing: OutSine } }
      scale: { start: 0.4, end: [0.8, 1.3] }
      rotation: [-20deg, 20deg]
      alpha: *swell
      color: { min: "#705a46", max: "#f0d4a4" }
    physics: { gravity: { y: -80 } }
    material: *dust

  # Gusts tighten and lift off the ground, so the foot flares into the funnel.
  - name: sweep
    image: { sprite: puff }
    emitter: { plane: 0.3 }
    spawn: { rate: 4, prewarm: 1, essential: true }
    animation: { duration: 0.9, position: { y: { start: 10, end: -90, easing: InCubic }, x: { start: 0, end: 12, easing: InCubic } }, rotation: [0, 360deg], spin: -300deg, color: { min: "#b09068", max: "#f0d8b0" }, alpha: *swell }
    arc: { radius: { start: [84, 104], end: 20 }, width: { start: 90, end: 40 }, end: 190deg }
    material: *streaks

  # Gravity against strong drag gives a steady climb: gravity ÷ drag = 130 px/s.
  - name: debris
    image: { sprite: rock, size: 5, align: velocity, stretch: 0.004 }
    spawn: { rate: 26, prewarm: 2 }
    animation:
      duration: [0.5, 1.5]
      position: { type: orbit, aspect: 0.25, angle: [0, 360deg], angular_speed: [-400deg, -280deg], radius: { start: 26, end: [70, 130] } }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.25, 1.1] }
      color: { palette: ["#5a463c", "#a08464", "#d8bc90"] }
    physics: { gravity: { y: -1040 }, drag: 8 }
