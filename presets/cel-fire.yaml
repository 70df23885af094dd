name: cel-fire
description: A cartoon flame in flat bands, whose tongues tear off and rise.
params:
  - { name: power, value: 1, description: From a small flame to a blaze. }
  - { name: hue, value: 0, description: "Turns the colours once round the wheel: 0.25 is green and 0.5 is blue." }
drive: { size: &power { by: power, start: 0.3, end: 1 }, spread: *power, speed: *power, hue: { by: hue, start: 0, end: 360deg } }
layers:
  - name: glow
    image: { sprite: glow, size: 230 }
    emitter: { y: -30 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 0.5, color: "#ff5a10", alpha: { keys: [{ at: 0, value: 0.4 }, { at: 0.5, value: 0.5 }, { at: 1, value: 0.4 }] } }

  - name: tongues
    image: { sprite: flame, width: 80, height: 50 }
    emitter: { shape: { type: box, width: 60, height: 30 } }
    drive: { y: { by: power, start: -24, end: -80 } }
    spawn: { rate: 8, prewarm: 1, essential: true }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: [-98deg, -82deg], speed: [130, 170] }
      rotation: [-100deg, -80deg]
      scale: { start: 1.1, end: 0.4 }
    material:
      noise: { type: cells, size: 150, strength: 0.45, scroll: { x: 0.3 } }
      erode: { start: 0.2, end: 0.9, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#e02818" }, { at: 0.35, value: "#ff7a14", easing: Step }] }
    merge: { outline: { width: 3, color: "#3a3260" } }

  # Two small flames lean outward and widen the foot. All three layers share one outline.
  - &side
    name: left
    image: { sprite: flame, width: 120, height: 96, pivot: { x: 0.22, y: 0.5 } }
    emitter: { y: 8 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 0.5, rotation: -110deg }
    drive: { x: { by: power, start: -7, end: -24 } }
    material:
      noise: { type: cells, size: 150, strength: 0.62, scroll: { x: 1 } }
      erode: 0.14
      ramp: { keys: [{ at: 0, value: "#e02818" }, { at: 0.2, value: "#ff7a14", easing: Step }] }
    merge: { join: true }

  - <<: *side
    name: right
    animation: { loop: true, duration: 0.5, rotation: -70deg }
    drive: { x: { by: power, start: 7, end: 24 } }

  # The flame stands still. Noise scrolls up through it, and `Step` keys cut it into bands.
  - name: body
    image: { sprite: flame, width: 200, height: 165, pivot: { x: 0.22, y: 0.5 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 0.5, rotation: -90deg }
    material:
      noise: { type: cells, size: 210, strength: 0.62, scroll: { x: 1 } }
      erode: 0.14
      ramp: { keys: [{ at: 0, value: "#e02818" }, { at: 0.16, value: "#ff7a14", easing: Step }, { at: 0.38, value: "#ffc828", easing: Step }, { at: 0.62, value: "#fff6c0", easing: Step }] }
    merge: { join: true }

  - name: embers
    image: { sprite: shard, width: 8, height: 4, align: velocity }
    emitter: { y: -50, shape: { type: box, width: 70, height: 40 } }
    spawn: { rate: 6, prewarm: 1 }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: [-110deg, -70deg], speed: [90, 160] }
      color: { start: "#ffc828", end: "#ff5a14" }
      scale: { start: 1, end: 0, easing: InQuad }
    physics: { wind: 1 }
