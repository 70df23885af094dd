name: poison-cloud
description: A low bank of sickly gas with bubbles that swell and pop.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: haze
    image: { sprite: smoke, size: 96 }
    emitter: { shape: { type: ellipse, width: 160, height: 24 } }
    spawn: { rate: 6, prewarm: 3 }
    animation:
      duration: [2.2, 3]
      position: { type: polar, angle: [-130deg, -50deg], speed: [8, 24] }
      scale: { start: 0.7, end: 1.2 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.4 }, { at: 1, value: 0 }] }
      color: "#46a01e"
    physics: { wind: 0.5 }

  # The ramp shades each billow from a dark rim to a bright heart, and erosion frays it as it rises.
  - name: gas
    image: { sprite: puff, size: 66 }
    emitter: { y: 6, shape: { type: ellipse, width: 165, height: 26 } }
    spawn: { rate: 17, prewarm: 3, essential: true }
    animation:
      duration: [2.2, 3]
      position: { type: polar, angle: [-125deg, -55deg], speed: [4, 32] }
      scale: { start: 0.35, end: [0.9, 1.3], easing: OutCubic }
      rotation: [-30deg, 30deg]
      spin: [-20deg, 20deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.12, value: 0.8 }, { at: 0.55, value: 0.6 }, { at: 1, value: 0 }] }
      color: { start: "#e6ff5a", end: "#50be50" }
    material:
      noise: { size: 110, strength: 0.2, scroll: { y: 0.08 } }
      erode: { start: 0.08, end: 0.45, easing: InQuad }
      softness: 0.5
      ramp: { keys: [{ at: 0, value: "#3c7864" }, { at: 0.45, value: "#6eb45a" }, { at: 1, value: "#dcffd2" }] }
    physics: { wind: 0.5 }

  # Warped streaks curl off the top.
  - name: wisps
    image: { sprite: glow, width: 30, height: 96 }
    emitter: { y: -18, shape: { type: ellipse, width: 160, height: 16 } }
    spawn: { rate: 5, prewarm: 3 }
    animation:
      duration: [1.6, 2.2]
      position: { type: polar, angle: [-105deg, -75deg], speed: [18, 30] }
      scale: { start: 0.6, end: 1.1 }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 0.75 }, { at: 1, value: 0 }] }
      color: "#a0e63c"
    material: { noise: { size: 130, scroll: { y: -0.15 } }, warp: 12 }
    physics: { wind: 0.5 }

  - name: bubbles
    image: { sprite: bubble, size: 18 }
    emitter: { shape: { type: ellipse, width: 170, height: 30 } }
    spawn: { rate: 10, prewarm: 3 }
    animation:
      duration: [0.9, 1.7]
      position: { type: polar, angle: [-100deg, -80deg], speed: [30, 60] }
      scale: { start: 0.1, end: [0.5, 1.1], easing: OutQuad }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }] }
    material: { ramp: { keys: [{ at: 0, value: "#3c961e" }, { at: 0.4, value: "#8cdc28" }, { at: 1, value: "#ecff96" }] }, noise: { strength: 0 }, erode: 0.01, softness: 0.12 }
    physics: { wind: 0.5 }

  # Thin fumes drift in front, so the bubbles sit inside the gas.
  - name: fumes
    image: { sprite: smoke, size: 56 }
    emitter: { y: 14, shape: { type: ellipse, width: 190, height: 16 } }
    spawn: { rate: 6, prewarm: 3 }
    animation:
      duration: [1.8, 2.4]
      position: { type: polar, angle: [-170deg, -10deg], speed: [4, 14] }
      scale: { start: 0.6, end: 1.1 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.3 }, { at: 1, value: 0 }] }
      color: "#a0e632"
    physics: { wind: 0.5 }

  - name: pops
    image: { sprite: dot, size: 3 }
    spawn: { from: { layer: bubbles, event: death, count: 7 } }
    animation:
      duration: 0.3
      position: { type: polar, angle: [0, 360deg], distance: [7, 12], easing: OutExpo }
      scale: { start: 1, end: 0 }
      color: "#d7ff78"
