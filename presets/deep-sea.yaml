name: deep-sea
description: Under water, with shafts of light, drifting plankton and wobbling bubbles.
params:
  - { name: water, color: "#3fb8e0", description: The colour of the light. }
layers:
  - name: murk
    image: { sprite: glow, size: 700 }
    field: { density: 0.3, velocity: { x: 5 } }
    spawn: { essential: true }
    animation:
      duration: [6, 9]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.5, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
      color: "#2a6a9a"
    drive: { color: { by: water } }

  - name: shafts
    image: { sprite: glow, width: 900, height: 90 }
    blend: additive
    field: { density: 0.4, velocity: { x: 6 }, planes: 2, far: 0.6 }
    spawn: { essential: true }
    animation:
      duration: [4, 7]
      rotation: 72deg
      scale_y: [0.4, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.42, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
    drive: { color: { by: water } }

  - name: plankton
    image: { sprite: dot, size: 3.4 }
    blend: additive
    field: { density: 20, velocity: { x: 9, y: 3 }, planes: 4, far: 0.45, sway: 7 }
    animation:
      duration: [3, 6]
      scale: [0.6, 1.2]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.9, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] }
    physics: { wind: 0.3 }
    drive: { color: { by: water } }

  # Width and height pulse on their own cycles, which makes a bubble wobble.
  - name: bubbles
    depth: 1
    image: { sprite: bubble, size: 17 }
    field: { density: 2.2, velocity: { y: -58 }, planes: 3, far: 0.4, sway: 7 }
    animation:
      duration: [4, 6]
      scale: [0.5, 1.3]
      scale_x: &wobble { keys: [{ at: 0, value: 1.07 }, { at: 0.5, value: 0.93, easing: InOutSine }, { at: 1, value: 1.07, easing: InOutSine }], repeat: [5, 8] }
      scale_y: *wobble
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.9 }, { at: 0.9, value: 0.9 }, { at: 1, value: 0 }] }
      color: "#cdf3ff"
    physics: { wind: 0.4 }
