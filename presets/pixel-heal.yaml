name: pixel-heal
description: Pixel-art crosses and a spiral of light that rise from a ring on the ground.
render:
  pixel: { size: 1, fps: 15, outline: "#14393c", palette: ["#14393c", "#257953", "#38b764", "#a7f070", white] }
layers:
  - name: pool
    depth: -1
    image: { sprite: disc, width: 42, height: 12 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.2, scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 0.8, value: 1 }, { at: 1, value: 0 }] }, color: "#257953" }

  # `plane` lays the ring on the ground. `depth` puts it behind the character.
  - name: ring
    depth: -1
    emitter: { plane: 0.32 }
    spawn: *once
    animation: { duration: 1.2, color: { keys: [{ at: 0, value: white }, { at: 0.1, value: "#a7f070", easing: Step }, { at: 0.3, value: "#38b764", easing: Step }] } }
    arc: { radius: { start: 8, end: 27, easing: OutExpo }, width: { start: 3.2, end: 0, easing: InQuint } }

  # With drag, gravity settles to a steady climb, which draws the orbit out into a spiral.
  # A darker copy just below it makes the line a ribbon.
  - name: spiral-shade
    image: { sprite: square, size: 1 }
    emitter: { y: -1 }
    spawn: *once
    animation: &coil
      duration: 0.95
      position: { type: orbit, radius: { start: 20, end: 13 }, aspect: 0.4, angle: 150deg, angular_speed: -1380deg }
    physics: &climb { gravity: { y: -1800 }, drag: 30 }
    trail:
      enabled: true
      mode: particle
      max_points: 70
      min_point_distance: 1
      max_point_age: 0.66
      alpha: 1
      width: { start: 2.4, end: 0.4, easing: InQuart }
      color: { keys: [{ at: 0, value: "#38b764" }, { at: 0.7, value: "#257953", easing: Step }] }

  - name: spiral
    image: { file: pixel-twinkle.png, filter: nearest, snap: true, sheet: { columns: 6, first: 2, frames: 1 } }
    emitter: { y: -3 }
    spawn: *once
    animation: *coil
    physics: *climb
    trail:
      enabled: true
      mode: particle
      max_points: 70
      min_point_distance: 1
      max_point_age: 0.7
      alpha: 1
      width: { start: 1.6, end: 0.6, easing: InQuart }
      color: { keys: [{ at: 0, value: white }, { at: 0.3, value: "#a7f070", easing: Step }, { at: 0.85, value: "#38b764", easing: Step }] }

  # One cross at a time leaves each side, so they never overlap.
  - name: crosses
    image: &cross { path: "M3 0h3v3h3v3H6v3H3V6H0V3h3z", size: 9, filter: nearest, snap: true }
    emitter: { x: -29, y: -8 }
    spawn: { bursts: [{ time: 0.05, count: 1, cycles: 3, every: 0.36 }], essential: true }
    animation: &rise
      duration: 0.75
      position: { end_y: -44, end_x: [-4, 4] }
      scale: { keys: [{ at: 0, value: 0.34 }, { at: 0.08, value: 1, easing: Step }, { at: 0.88, value: 0.34, easing: Step }] }
    merge: &rim { outline: { width: 1, color: "#38b764" }, shadow: { width: 1, color: "#a7f070" } }

  - name: more-crosses
    image: *cross
    emitter: { x: 29, y: -8 }
    spawn: { bursts: [{ time: 0.2, count: 1, cycles: 2, every: 0.36 }], essential: true }
    animation: *rise
    merge: *rim
