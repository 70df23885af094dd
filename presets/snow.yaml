name: snow
description: Gentle snowfall at three depths, wandering on the air.
layers:
  # Flakes are born all over the area and fade in, so a short life still fills the screen.
  - name: far
    image: { sprite: dot, size: 3.5 }
    emitter: &sky { y: -50, shape: { type: box, width: 480, height: 220 } }
    spawn: { rate: 40, prewarm: 4 }
    animation:
      duration: [3, 4]
      position: { type: polar, angle: [80deg, 95deg], speed: [18, 30] }
      scale: [0.6, 1.1]
      alpha: &fade { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 0.8, value: 1 }, { at: 1, value: 0 }] }
      color: "#8ca0c3"
    physics: { wind: 0.4 }

  # Flow adds a drifting offset on top of the fall.
  - name: middle
    image: { sprite: dot, size: 6.5 }
    emitter: *sky
    spawn: { rate: 18, prewarm: 4 }
    animation:
      duration: [2.5, 3.5]
      position: { type: polar, angle: [78deg, 95deg], speed: [32, 46], flow: { type: curl, strength: 20, scale: 50 } }
      scale: [0.6, 1.1]
      alpha: *fade
      color: "#dce6fa"
    physics: { wind: 0.7 }

  - name: near
    image: { sprite: snowflake, size: 22 }
    emitter: *sky
    spawn: { rate: 6, prewarm: 4 }
    animation:
      duration: [2.2, 2.8]
      position: { type: polar, angle: [76deg, 95deg], speed: [48, 62], flow: { type: curl, strength: 30, scale: 50 } }
      scale: [0.6, 1.15]
      rotation: [0, 60deg]
      spin: [-70deg, 70deg]
      alpha: *fade
    physics: { wind: 1 }
