name: firework
description: Rockets that climb, burst into coloured stars and crackle out.
render: { bloom: { threshold: 0.3, intensity: 1.3 } }
layers:
  - name: rocket
    image: { sprite: glow, size: 14 }
    blend: additive
    emitter: { y: 170 }
    spawn: { rate: 1, essential: true }
    animation:
      duration: [0.85, 1]
      position: { type: polar, angle: [-108deg, -72deg], speed: [370, 430] }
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
    image: { sprite: glow, size: 320 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 1, inherit_color: true }, essential: true }
    animation:
      duration: 0.7
      alpha: { start: 0.55, end: 0, easing: OutCubic }

  # Fast launch and strong drag: the shell snaps open, then hangs and sinks.
  - name: stars
    image: { sprite: streak, width: 16, height: 6, align: velocity, stretch: 0.3, pivot: { x: 0.8, y: 0.5 } }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 100, inherit_color: true } }
    animation:
      duration: [1.2, 1.7]
      position: { type: polar, angle: [0, 360deg], speed: [150, 300] }
      scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }] }
      alpha: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 1 }, { at: 0.65, value: 1 }, { at: 1, value: 0 }] }
    physics: { gravity: { y: 50 }, drag: 2 }

  # A slower golden shell inside the first. Its ribbons droop like a willow.
  - name: heart
    image: { sprite: glow, size: 10 }
    blend: additive
    spawn: { from: { layer: rocket, event: death, count: 30 } }
    animation:
      duration: [0.7, 1.2]
      position: { type: polar, angle: [0, 360deg], speed: [70, 190] }
      scale: { start: 1.2, end: 0, easing: InQuad }
      color: { start: white, end: "#ffc060" }
    physics: { gravity: { y: 90 }, drag: 2.2 }
    trail:
      enabled: true
      mode: particle
      max_points: 16
      max_point_age: 0.6
      width: 2.5
      alpha: { start: 0.8, end: 0 }
      color: "#ffbe6e"
      image: { sprite: streak }

  # Children can have children: some stars end in a twinkle.
  - name: crackle
    image: { sprite: flare, size: 20 }
    blend: additive
    spawn: { from: { layer: stars, event: death, count: 1, chance: 0.5 } }
    animation:
      duration: [0.12, 0.25]
      scale: { start: [0.6, 1.2], end: 0 }
      color: "#fff0d0"
