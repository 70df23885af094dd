name: aura
description: Golden ribbons that spiral up around a character, from a ring of light at their feet.
render: { bloom: { threshold: 0.55, intensity: 0.6 } }
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # A `depth` of -1 lets the game draw its character between these layers and the rest.
  - name: halo
    image: { sprite: glow, width: 240, height: 260 }
    depth: -1
    emitter: { y: -45 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.5, color: "#dc6400" }

  - name: pool
    image: { sprite: glow, width: 250, height: 78 }
    blend: additive
    depth: -1
    spawn: *lasting
    animation: { loop: true, color: "#ffb446" }

  - name: ring
    image: { sprite: band }
    depth: -1
    emitter: { plane: 0.3 }
    spawn: *lasting
    animation: { loop: true }
    arc: { radius: 68, width: 16 }
    material:
      ramp: &gold { keys: [{ at: 0, value: "#e66e0a" }, { at: 0.25, value: "#ffb428" }, { at: 0.5, value: "#ffe678" }, { at: 0.8, value: "#fffff0" }] }

  - name: floor
    image: { sprite: band }
    depth: -1
    emitter: { plane: 0.3 }
    spawn: { rate: 4, prewarm: 2, essential: true }
    animation: { duration: 1.3, rotation: [0, 360deg], spin: -200deg, color: { start: white, end: "#ff9614" } }
    arc:
      radius: { start: 66, end: 94 }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 26, easing: OutSine }, { at: 1, value: 0 }] }
      end: 260deg
      taper: &pointed { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
    material: { noise: { type: streaks, size: 130, strength: 0.8 }, erode: 0.1, softness: 0.2, ramp: *gold }

  - name: column
    image: { sprite: streak, width: 150, height: 20, pivot: { x: 0.88, y: 0.5 } }
    blend: additive
    depth: -1
    emitter: { shape: { type: ellipse, width: 120, height: 34, from_edge: true } }
    spawn: { rate: 26, prewarm: 2 }
    animation:
      duration: 1.2
      rotation: 90deg
      scale_x: { start: 0.4, end: [0.7, 1.3], easing: OutQuad }
      scale_y: [0.15, 1]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.22 }, { at: 1, value: 0 }] }
      color: "#ffa01e"

  # The spiral is half rings that rise tip to tip. The far ones lean one way and are dim. The near
  # ones lean the other way, half a beat apart.
  - name: far-ribbons
    image: { sprite: band }
    depth: -1
    spawn: { rate: 1.25, delay: 0.4, prewarm: 3, essential: true }
    animation:
      duration: 2.2
      position: &rise { start_y: -5, end_y: -160 }
      rotation: 13deg
      alpha: { start: 0.9, end: 0, easing: InQuart }
      color: "#ffaf46"
    arc:
      radius: &narrowing { start: 70, end: 54 }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 90, easing: OutSine }, { at: 1, value: 50, easing: InQuad }] }
      aspect: 0.33
      start: 375deg
      end: 165deg
      taper: *pointed
    # Streaks that scroll along the halves make them seem to turn, and `erode` frays them at the top.
    material: &silk
      noise: { type: streaks, size: 250, strength: 0.9, scroll: { x: 1 } }
      erode: { keys: [{ at: 0, value: 0.05 }, { at: 0.6, value: 0.12 }, { at: 1, value: 1, easing: InCubic }] }
      softness: 0.3
      ramp: *gold

  - name: ribbons
    image: { sprite: band }
    spawn: { rate: 1.25, prewarm: 3, essential: true }
    animation: { duration: 2.2, position: *rise, rotation: -13deg, color: { start: white, end: "#ffb432", easing: InQuart } }
    arc:
      radius: *narrowing
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 140, easing: OutSine }, { at: 1, value: 85, easing: InQuad }] }
      aspect: 0.33
      start: 192deg
      end: -12deg
      taper: *pointed
    material: *silk

  - name: threads
    blend: additive
    spawn: { rate: 2.5, prewarm: 2 }
    animation:
      duration: [1.2, 1.7]
      position: { start_y: -15, end_y: [-135, -100] }
      rotation: [-17deg, -9deg]
      alpha: { start: 1, end: 0, easing: InQuad }
      color: "#f09628"
    arc:
      radius: { start: [70, 80], end: [62, 76] }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 4 }, { at: 1, value: 0 }] }
      aspect: 0.33
      start: { start: [260deg, 320deg], end: [20deg, 60deg] }
      end: { start: [100deg, 160deg], end: [-130deg, -80deg] }
      taper: *pointed

  - name: motes
    image: { sprite: flare, size: 19 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 170, height: 40 } }
    spawn: { rate: 18, prewarm: 2 }
    animation:
      duration: [1, 1.5]
      position: { type: polar, angle: -90deg, speed: [70, 135] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }], vary: [0.4, 1.2] }
      color: "#ffe696"
