name: firework
description: Rockets that climb, burst into coloured stars and crackle out.
render: { bloom: { threshold: 0.5, intensity: 0.9 } }
layers:
  - name: rocket
    image: { sprite: glow, size: 14 }
    blend: additive
    emitter: { y: 170 }
    spawn: { rate: 1 }
    animation:
      duration: [0.85, 1]
      position: { type: polar, angle: [-105deg, -75deg], speed: [370, 430] }
      # Each rocket picks a colour, and hands it down to its stars.
      color: { palette: ["#ff5a6e", "#ffc850", "#5ad2ff", "#8cff78", "#d282ff"] }
    physics: { gravity: { y: 320 } }

  # With `event: life`, count is births a second from each living parent.
  - name: tail
    image: { sprite: glow, size: 8 }
    blend: additive
    spawn: { from: { layer: rocket, event: life, count: 90 } }
    animation:
      duration: [0.2, 0.55]
      position: { type: polar, angle: [0, 360deg], speed: [0, 22] }
      scale: { start: 1, end: 0 }
      color: { start: "#fff0c0", end: "#ff7828" }

  - name: flash
    image: { sprite: glow, size: 220 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 1, inherit_color: true } }
    animation:
      duration: 0.4
      alpha: { start: 0.8, end: 0, easing: OutCubic }

  # Fast launch and strong drag: the shell snaps open, then hangs and sinks.
  - name: stars
    image: { sprite: streak, width: 10, height: 6, align: velocity, stretch: 0.16 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 70, inherit_color: true } }
    animation:
      duration: [1, 1.4]
      position: { type: polar, angle: [0, 360deg], speed: [150, 270] }
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.6, value: 1 }, { at: 1, value: 0 }] }
    physics: { gravity: { y: 60 }, drag: 2.2 }

  - name: heart
    image: { sprite: glow, size: 9 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 36 } }
    animation:
      duration: [0.6, 1.1]
      position: { type: polar, angle: [0, 360deg], speed: [20, 130] }
      scale: { start: 1.2, end: 0, easing: InQuad }
      color: { start: "#ffffff", end: "#ffc060" }
    physics: { gravity: { y: 60 }, drag: 2.2 }

  # Children can have children: some stars end in a twinkle.
  - name: crackle
    image: { sprite: flare, size: 20 }
    blend: additive
    spawn: { from: { layer: stars, event: death, count: 1, chance: 0.5 } }
    animation:
      duration: [0.12, 0.25]
      scale: { start: [0.6, 1.2], end: 0 }
      color: "#fff0d0"
