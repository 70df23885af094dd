name: dissolve
description: A ghost that crumbles to dust and blows away.
layers:
  - name: figure
    image: { file: ghost.png }
    spawn: { bursts: [{ count: 1 }] }
    animation:
      duration: 0.7
      alpha: { keys: [{ at: 0.3, value: 0.8 }, { at: 1, value: 0 }] }
      color: "#dcebff"

  # A mask gives births on the opaque pixels of an image: use your own character's sprite.
  - name: dust
    image: { sprite: dot, size: 3.5 }
    emitter: { shape: { type: mask, file: ghost.png } }
    spawn: { delay: 0.05, duration: 0.5, rate: 1900 }
    animation:
      duration: [0.9, 1.7]
      # A coherent flow moves neighbours together, so the dust leaves in wisps.
      position: { flow: { type: curl, strength: [130, 160], scale: 30, time_scale: 1, coherent: true } }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      color: { keys: [{ at: 0, value: "#dcebff" }, { at: 0.5, value: "#64b4ff" }, { at: 1, value: "#8246ff" }] }
    physics: { gravity: { x: 190, y: -70 }, drag: [0, 4] }
