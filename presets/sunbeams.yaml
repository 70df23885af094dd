name: sunbeams
description: Shafts of warm light from a high window, with dust hanging in them.
params:
  - { name: brightness, value: 1, description: Lower it as a cloud passes. }
  - { name: color, color: white, description: "Tints the light, as for dusk or stained glass." }
drive: { alpha: { by: brightness }, color: { by: color } }
layers:
  # `screen` lightens like `additive`, but never burns out to white on a bright scene.
  # Lasting rays hold the shape, and each swells at its own pace.
  - name: rays
    image: { sprite: streak, width: 380, height: 64, pivot: { x: 1, y: 0.5 } }
    blend: screen
    emitter: { x: -90, y: -150, vector: { type: polyline, polyline: { points: [{ x: -70, y: 24 }, { x: 70, y: -24 }] } } }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: [3, 4]
      loop: true
      rotation: [-123deg, -119deg]
      scale_y: [0.7, 1.2]
      alpha: { keys: [{ at: 0, value: 0.3 }, { at: 0.5, value: 0.55, easing: InOutSine }, { at: 1, value: 0.3, easing: InOutSine }], phase: [0, 1] }
      color: "#ffc464"

  - name: shafts
    image: { sprite: streak, width: 360, height: 60, pivot: { x: 1, y: 0.5 } }
    blend: screen
    emitter: { x: -90, y: -150, shape: { type: line, length: 130, rotation: -20deg } }
    spawn: { rate: 4, prewarm: 4, essential: true }
    animation:
      duration: [3, 4]
      rotation: [-126deg, -116deg]
      scale_y: [0.25, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.42, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#ffe6aa"

  - name: dust
    image: { sprite: dot, size: 5 }
    blend: screen
    emitter: { x: -10, y: -15, shape: { type: box, width: 250, height: 130, rotation: 59deg } }
    spawn: { rate: 18, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { end_y: [0, 16], flow: { type: curl, strength: [6, 16], scale: 30 } }
      scale: [0.4, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.9 }, { at: 1, value: 0 }] }
      color: "#fff0cd"
    physics: { wind: 0.1 }
