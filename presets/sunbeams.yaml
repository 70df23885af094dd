name: sunbeams
description: Shafts of warm light that fan out from a high gap, with dust hanging in them.
params:
  - { name: brightness, value: 1, description: Lower it as a cloud passes. }
  - { name: color, color: white, description: "Tints the light, as for dusk or stained glass." }
drive: { alpha: { by: brightness }, color: { by: color } }
render: { bloom: { threshold: 0.5, intensity: 0.4, passes: 4 } }
layers:
  # A wide arc over a few degrees is a wedge. Half of a soft image lies across it, so it is bright
  # at the point and fades outward and to each side.
  - name: haze
    image: { sprite: dot }
    blend: screen
    emitter: &sun { x: -120, y: -140 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.24, color: "#8cc4ff" }
    arc: { radius: 215, width: 430, start: -25deg, end: 125deg }
    material: &half { tile: { y: 0.5 } }

  - name: glow
    image: { sprite: dot }
    blend: screen
    emitter: *sun
    spawn: *lasting
    animation: { loop: true, alpha: 0.4, color: "#ffe8b0" }
    arc: { radius: 120, width: 240, start: -50deg, end: 150deg }
    material: *half

  # Lasting rays hold the shape, and each swells at its own pace.
  - name: rays
    image: { sprite: dot, align: velocity }
    blend: additive
    emitter: *sun
    spawn: { bursts: [{ count: 6 }], essential: true }
    animation:
      duration: [3, 5]
      loop: true
      position: { type: polar, angle: [24deg, 76deg], even: true, speed: 0.001 }
      rotation: [-2deg, 2deg]
      scale: [0.9, 1.1]
      alpha: { keys: [{ at: 0, value: 0.36 }, { at: 0.5, value: 0.55, easing: InOutSine }, { at: 1, value: 0.36, easing: InOutSine }], phase: [0, 1] }
      color: "#ffdc90"
    arc: { radius: 200, width: 400, start: [-8deg, -4deg], end: [4deg, 8deg] }
    material: *half

  - name: shafts
    image: { sprite: dot }
    blend: screen
    emitter: *sun
    spawn: { rate: 10, prewarm: 4, essential: true }
    animation: &shimmer
      duration: [3, 4]
      rotation: [10deg, 88deg]
      spin: [-1deg, 1deg]
      scale: [0.55, 1.1]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.17, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#fff4d0"
    arc: { radius: 200, width: 400, end: [2deg, 7deg] }
    material: *half

  - name: glare
    image: { sprite: dot }
    blend: screen
    emitter: *sun
    spawn: { rate: 18, prewarm: 4 }
    animation: { <<: *shimmer, rotation: [0, 360deg], color: "#ffecb4" }
    arc: { radius: 50, width: 100, end: [10deg, 36deg] }
    material: *half

  - name: sun
    image: { sprite: glow, size: 230 }
    blend: screen
    emitter: *sun
    spawn: *lasting
    animation: { loop: true, color: "#ffeab8" }

  - name: dust
    image: { sprite: dot, size: 4.4 }
    blend: screen
    emitter: { <<: *sun, shape: { type: circle, radius: [90, 300], start_angle: 24deg, end_angle: 80deg } }
    spawn: { rate: 24, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { end_y: [0, 16], flow: { strength: [6, 16], scale: 30 } }
      scale: [0.4, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }] }
      color: "#fff6dc"
    physics: { wind: 0.1 }
