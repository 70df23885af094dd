# Between them, these layers use every random number that the release has.
name: every-random-number
target: { x: 120, y: -60 }
layers:
  - name: fountain
    image: { sprite: glow, sheet: { columns: 2, rows: 2, mode: random } }
    emitter: { shape: { type: circle, radius: [6, 30] } }
    spawn: { rate: { start: [20, 40], end: [50, 90] }, duration: 1, is_loop: true, bursts: [{ time: 0.1, count: [3, 30] }] }
    animation:
      duration: [0.5, 1.2]
      position: { type: polar, angle: [-110deg, -70deg], speed: [100, 300], distance: [0, 20] }
      alpha: { start: [0.5, 1], end: [0, 0.4], repeat: [1, 3], phase: [0, 1] }
      scale: { start: [1, 1.5], end: 0.2, vary: [0.5, 2] }
      scale_x: [0.5, 2]
      scale_y: [0.5, 2]
      rotation: [0, 360deg]
      spin: [-90deg, 90deg]
      color: { start: { min: red, max: skyblue, per_channel: true }, end: white }
    physics: { gravity: { y: 600 }, drag: [0, 2], radial_accel: [0, 90], tangential_accel: [-90, 90], collision: { floor: 60, bounce: 0.4 } }
    trail: { enabled: true, mode: particle, width: [4, 30], alpha: [0.2, 1], color: { min: red, max: blue } }
  - name: splash
    emitter: { shape: { type: box, width: 10, height: 4, from_edge: true } }
    spawn: { from: { layer: fountain, event: death, count: [1, 4], chance: 0.6, inherit_velocity: 0.3, inherit_color: true } }
    animation:
      duration: 0.6
      position: { start_x: [-9, 9], start_y: [-9, 9], end_x: [-20, 20], end_y: [-60, -30], flow: { type: curl, strength: [50, 200] } }
  - name: ring
    emitter: { space: world, shape: { type: line, length: 20 } }
    spawn: { rate: 20, per_distance: 0.1 }
    animation:
      position: { type: orbit, radius: [40, 70], angle: { start: [0, 90deg], end: [180deg, 360deg] }, angular_speed: [30deg, 90deg] }
      color: { palette: [gold, skyblue, lime] }
  - name: homing
    emitter: { shape: { type: ellipse, width: 120, height: 40 } }
    spawn: { particles_per_spawn: 6, interval: 10, life_time: 200 }
    animation: { position: { type: attractor, control_x: [-40, 40], control_y: [-90, 0] } }
  - name: stencil
    emitter: { shape: { type: mask, file: ghost.png } }
    spawn: { rate: 30 }
    animation: { position: { x: { start: 0, end: [10, 50] }, y: { start: [0, 9], end: 40 } } }
  - name: spiral
    spawn: { rate: 30 }
    animation: { position: { type: polar, angle: [0, 360deg], speed: 60, angular_speed: [90deg, 300deg] } }
