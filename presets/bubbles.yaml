name: bubbles
description: Air bubbles that wobble up through water and pop.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of bubbles." }
layers:
  - name: fizz
    image: { sprite: bubble, size: 7 }
    emitter: { shape: { type: line, length: 130 } }
    spawn: { rate: 18, prewarm: 3 }
    animation:
      duration: [2, 3]
      position: { type: polar, angle: [-98deg, -82deg], speed: [40, 75], flow: { type: curl, strength: 40, scale: 25 } }
      scale: [0.5, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.8 }, { at: 0.7, value: 0.8 }, { at: 1, value: 0 }] }
      color: "#82cdff"
    physics: { wind: 0.3 }
    drive: &amount { emission: { by: amount } }

  # Width and height swell in turn, so each bubble seems to keep its volume as it wobbles.
  - name: bubbles
    image: { sprite: bubble, size: 34 }
    emitter: { shape: { type: line, length: 110 } }
    spawn: { rate: 5, prewarm: 3 }
    animation:
      duration: [2, 2.8]
      position: { type: polar, angle: [-104deg, -76deg], speed: [35, 55], flow: { type: curl, strength: 50, scale: 35 } }
      scale: { start: 0.15, end: [0.5, 1.3], easing: OutCubic }
      scale_x: { keys: [{ at: 0, value: 0.93 }, { at: 0.5, value: 1.07, easing: InOutSine }, { at: 1, value: 0.93, easing: InOutSine }], repeat: 4 }
      scale_y: { keys: [{ at: 0, value: 1.07 }, { at: 0.5, value: 0.93, easing: InOutSine }, { at: 1, value: 1.07, easing: InOutSine }], repeat: 4 }
      color: { min: "#a0e1ff", max: "#e6f0ff" }
    physics: { gravity: { y: -24 }, wind: 0.3 }
    drive: *amount

  - name: pops
    image: { sprite: dot, size: 3.5 }
    spawn: { from: { layer: bubbles, event: death, count: 9 } }
    animation:
      duration: 0.25
      position: { type: polar, angle: [0, 360deg], distance: [18, 24], easing: OutExpo }
      scale: { start: 1, end: 0 }
      color: "#d2f0ff"
