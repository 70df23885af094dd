name: hearts
description: Hearts that pop up, beat and float away, for love or a like.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of hearts." }
layers:
  - name: hearts
    image: { sprite: heart, size: 36 }
    emitter: { shape: { type: line, length: 60 } }
    spawn: { rate: 6, prewarm: 2 }
    animation:
      duration: [1.7, 2.3]
      position: { type: polar, angle: [-122deg, -58deg], speed: [65, 100], flow: { type: curl, strength: 40, scale: 40 } }
      # OutElastic overshoots and settles, which gives each heart a springy entrance.
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: OutElastic }, { at: 1, value: 0, easing: InBack }], vary: [0.5, 1.15] }
      rotation:
        keys: [{ at: 0, value: -14deg }, { at: 0.5, value: 14deg, easing: InOutSine }, { at: 1, value: -14deg, easing: InOutSine }]
        repeat: [1, 2]
        phase: [0, 1]
      color: { palette: ["#ff3264", "#ff6496", "#ffa0c3"] }
    physics: { wind: 0.2 }
    drive: { emission: { by: amount } }

  - name: sparkles
    image: { sprite: flare, size: 16 }
    blend: additive
    emitter: { shape: { type: circle, radius: 26 } }
    spawn: { from: { layer: hearts, event: life, count: 1.5 } }
    animation:
      duration: 0.6
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color: "#ffd2e6"
