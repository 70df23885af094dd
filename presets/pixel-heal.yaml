name: pixel-heal
description: Pixel-art crosses and a spiral of light that rise from a ring on the ground.
render:
  pixel: { size: 1, fps: 15, outline: "#14393c", palette: ["#14393c", "#257953", "#38b764", "#a7f070", white] }
layers:
  # `plane` lays the ring on the ground. `depth` puts it behind the character.
  - name: ring
    depth: -1
    emitter: { plane: 0.38 }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.3 }], essential: true }
    animation: { duration: 0.7, color: { keys: [{ at: 0, value: white }, { at: 0.3, value: "#a7f070" }, { at: 1, value: "#257953" }] } }
    arc: { radius: { start: 8, end: 27, easing: OutCubic }, width: { start: 4, end: 1.2 } }

  - name: spiral
    image: { sprite: spark, size: 8 }
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation:
      duration: 1
      position: { type: orbit, radius: { start: 19, end: 16 }, aspect: 0.35, angle: [0, 360deg], even: true, angular_speed: 560deg }
    physics: { gravity: { y: -900 }, drag: 18 }
    trail: { enabled: true, mode: particle, max_points: 50, min_point_distance: 2, max_point_age: 0.45, alpha: 1, width: { start: 2.5, end: 0.5 }, color: { start: "#a7f070", end: "#257953" } }

  - name: crosses
    image: { path: "M3 0h3v3h3v3H6v3H3V6H0V3h3z", size: 9, filter: nearest, snap: true }
    emitter: { y: -8, shape: { type: line, length: 58 } }
    spawn: { rate: 8, duration: 0.8, essential: true }
    animation:
      duration: [0.6, 0.8]
      position: { end_y: [-56, -36] }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.1, value: 1, easing: Step }, { at: 0.85, value: 0.4, easing: Step }] }
      color: { keys: [{ at: 0, value: white }, { at: 0.6, value: "#a7f070" }, { at: 1, value: "#38b764" }] }
