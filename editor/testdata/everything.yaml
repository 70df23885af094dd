# Between them, these layers make every field of the format apply.
version: 1
name: everything
target: { x: 120, y: -60 }
render: { bloom: { threshold: 0.5 }, afterimage: { decay: 0.6 } }
layers:
  - name: fountain
    image: { sprite: glow, size: 20, align: velocity, sheet: { columns: 1, mode: loop } }
    blend: additive
    emitter: { shape: { type: circle, radius: [6, 30] } }
    spawn: { rate: 30, duration: 1, is_loop: true, bursts: [{ time: 0.3, count: 5, cycles: 2, every: 0.2 }] }
    animation:
      duration: [0.8, 1.2]
      position: { type: polar, angle: [-110deg, -70deg], speed: [200, 300] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      scale: { start: [1, 1.5], end: 0.2, easing: [0.2, 0, 0.4, 1] }
      color: { keys: [{ at: 0, value: "#fff3c0" }, { at: 0.5, value: "#ff8030" }, { at: 1, value: "#802010" }] }
    physics: { gravity: { y: 600 }, attract: { strength: 100 }, collision: { floor: 60, bounce: 0.4 } }
    trail: { enabled: true, mode: particle }
  - name: splash
    emitter: { shape: { type: box, width: 10, height: 4 } }
    spawn: { from: { layer: fountain, event: collision, count: 3 } }
    animation:
      duration: 0.4
      position: { end_x: [-20, 20], end_y: -30, flow: { type: curl, strength: 100, respawn_on_escape: true } }
      color: { start: { min: red, max: orange }, end: white }
  - name: ring
    emitter: { shape: { type: line, length: 20 } }
    spawn: { rate: 10 }
    animation:
      position: { type: orbit, radius: 70, angle: [0, 360deg], angular_speed: 90deg }
      color: { palette: [gold, skyblue] }
  - name: grid
    emitter: { vector: { type: rect, rect: { width: 120, height: 40 } } }
    spawn: { particles_per_spawn: 6, interval: 20, life_time: 200 }
    image: { image_from: sheet, image_id: 1 }
    animation:
      position: { type: attractor, control_x: [-40, 40] }
      scale: { type: sequence, steps: [{ from: 0, to: 1, duration: 0.3 }] }
  - name: arch
    emitter:
      vector:
        type: polyline
        polyline: { interpolation: quadratic, points: [{ x: -90, y: 20 }, { x: 0, y: -140 }, { x: 90, y: 20 }] }
    spawn: { bursts: [{ count: 12 }] }
  - name: stencil
    image: { file: spot.png }
    emitter: { shape: { type: mask, file: spot.png } }
    spawn: { rate: 10 }
