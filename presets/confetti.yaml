name: confetti
description: A party popper's worth of paper and streamers that shoots up and flutters down.
params:
  - { name: power, value: 1, description: From a pinch to the whole popper. }
cues:
  - { name: pop }
drive: { emission: { by: power, start: 0.25, end: 1 }, speed: { by: power, start: 0.5, end: 1 } }
layers:
  - name: streamers
    image: { sprite: dot, size: 3 }
    spawn: { bursts: [{ count: 7 }] }
    animation:
      duration: [1, 1.4]
      position:
        type: polar
        angle: [-120deg, -60deg]
        speed: [500, 750]
        flow: { type: curl, strength: 700, scale: 14, octaves: 1, drag: 0.85 }
      color: "#ffd23c"
    physics: { gravity: { y: 200 }, drag: 3.5, wind: 0.5 }
    trail:
      enabled: true
      mode: particle
      max_points: 48
      min_point_distance: 4
      max_point_age: 0.45
      width: { start: 3, end: 1 }
      alpha: { start: 1, end: 0, easing: InCubic }
      color: { palette: ["#ffd23c", "#ff5a8c", "#46c8ff"] }

  # Strong drag stops the paper at the top, and then holds its fall to gravity ÷ drag.
  - name: paper
    image: { sprite: square, width: 11, height: 7 }
    spawn: { bursts: [{ count: 140 }] }
    animation:
      duration: [2, 2.8]
      position:
        type: polar
        angle: [-132deg, -48deg]
        speed: [250, 900]
        flow: { type: curl, strength: [30, 70], scale: 40, time_scale: 2 }
      # Flipping one axis back and forth makes flat paper tumble.
      scale_y:
        keys: [{ at: 0, value: 1 }, { at: 0.5, value: -1, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }]
        repeat: [3, 7]
        phase: [0, 1]
      rotation: [0, 360deg]
      spin: [-280deg, 280deg]
      alpha: { keys: [{ at: 0.8, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: ["#ff466e", "#ffd23c", "#3cdc8c", "#3cb4ff", "#b478ff", white] }
    physics: { gravity: { y: 260 }, drag: [3.2, 4.5], wind: 1 }
