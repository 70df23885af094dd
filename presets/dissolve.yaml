name: dissolve
description: A ghost that burns away along a glowing edge and blows off as dust.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: gone, time: 0.9 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: glow
    image: { sprite: glow, size: 210 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.1, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.45 }, { at: 1, value: 0 }] }, color: "#4632ff" }

  # A mask gives births on the opaque pixels of an image. They start hidden behind the figure.
  - name: dust
    image: { sprite: dot, size: 2.6 }
    blend: additive
    emitter: { space: world, shape: { type: mask, file: ghost.png } }
    spawn: { delay: 0.08, duration: 0.75, rate: 900 }
    animation:
      duration: [0.6, 1.3]
      # A coherent flow moves neighbours together, so the dust leaves in wisps.
      position: { type: polar, angle: [-50deg, -25deg], speed: [40, 190], flow: { strength: [200, 260], scale: 36, time_scale: 1, coherent: true } }
      scale: { start: [0.6, 1.3], end: 0, easing: InQuad }
      color: &cooling { keys: [{ at: 0, value: "#b4f0ff" }, { at: 0.35, value: "#3ca0ff" }, { at: 1, value: "#8246ff" }] }
    physics: { gravity: { x: 260, y: -160 }, drag: [0, 2], wind: 1 }

  - name: flakes
    image: { sprite: shard, width: 8, height: 5 }
    emitter: { space: world, shape: { type: mask, file: ghost.png } }
    spawn: { delay: 0.1, duration: 0.7, rate: 90 }
    animation:
      duration: [0.5, 1]
      position: { type: polar, angle: [-60deg, -20deg], speed: [60, 150] }
      rotation: [0, 360deg]
      spin: [-400deg, 400deg]
      scale: { start: [0.6, 1.3], end: 0, easing: InQuad }
      color: *cooling
    physics: { gravity: { x: 160, y: -110 }, drag: 1, wind: 1 }

  # Put your character's sprite here and in the masks. `erode` eats it, and `edge` lights the bite.
  - name: figure
    image: { file: ghost.png }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.9, color: "#dce4ff" }
    material:
      noise: { size: 190 }
      erode: { start: 0, end: 1, easing: InSine }
      edge: { width: 3, color: "#1ea0ff" }
