# mistake: at: 0.25 => at: 0.28
# mistake: hue: 40deg => hue: 50deg
# mistake: "#2040ff" => "#2060ff"
layers:
  - spawn: { bursts: [{ count: 1 }] }
    image: { sprite: dot, size: 90 }
    drive: { hue: 40deg, saturation: 0.8 }
    material:
      noise: { type: cells, strength: 0.6 }
      erode: 0.1
      ramp: { keys: [{ at: 0, value: red }, { at: 0.25, value: orange, easing: Step }, { at: 0.5, value: white, easing: Step }] }
  - spawn: { bursts: [{ count: 1 }] }
    arc: { radius: 55, width: 24, start: -140deg, end: 110deg, taper: { start: 0, end: 1 } }
    material: { noise: { type: streaks, size: 200 }, erode: 0.3, ramp: { start: "#2040ff", end: white } }
