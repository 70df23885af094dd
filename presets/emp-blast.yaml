name: emp-blast
description: An electromagnetic pulse that tears the picture and scatters dead pixels.
# Glitch shifts bands of the effect sideways and splits red from blue. The game's scene is untouched.
render: { glitch_intensity: 0.7, bloom: { threshold: 0.4, intensity: 1 } }
layers:
  - name: rings
    image: { sprite: ring, size: 280 }
    blend: additive
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.13 }], essential: true }
    animation:
      duration: 0.7
      scale: { start: 0.05, end: 1, easing: OutCubic }
      alpha: { start: 1, end: 0 }
      color: { start: "#b4f5ff", end: "#2850ff" }

  # The pivot puts the foot of each bolt on the centre, so rotation fans them out.
  - name: arcs
    image: { file: bolt.png, width: 60, height: 130, pivot: { x: 0.5, y: 1 }, sheet: { columns: 4, mode: random } }
    blend: additive
    spawn: { duration: 0.55, rate: { start: 70, end: 15 } }
    animation:
      duration: 0.09
      scale: [0.6, 1.1]
      rotation: [0, 360deg]
      color: "#78d2ff"

  - name: pixels
    image: { sprite: square, width: 12, height: 4 }
    blend: additive
    spawn: { bursts: [{ count: 46 }] }
    animation:
      duration: [0.6, 1.1]
      position: { type: polar, angle: [0, 360deg], distance: [40, 150], easing: OutExpo }
      scale_x: [0.3, 1.8]
      # Step easing holds each value until the next key, so this blinks.
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.6, value: 0, easing: Step }], repeat: [3, 6] }
      color: { palette: ["#28e6ff", "#ff3cc8", "#ffffff"] }

  - name: flash
    image: { sprite: flare, width: 420, height: 170 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.35
      scale_y: { start: 1, end: 0, easing: OutQuad }
      color: "#c8f0ff"
