description: Each way to place and emit, among moving colliders and in the wind.
layers:
  - name: fan
    emitter: { aim: true, plane: 0.6, space: world }
    spawn: { bursts: [{ count: 9 }], duration: 0.4, is_loop: true }
    animation: { duration: 1.5, scale: [0.5, 2], spin: 2, position: { type: polar, even: true, angle: [-60deg, 60deg], speed: 160 } }
    physics: { gravity: { y: 300 }, wind: 0.5, collision: { floor: 60, floor_spread: 30, bounce: 0.4, friction: 0.2 } }
  - name: motes
    emitter: { at: between, plane: 0.5 }
    spawn: { rate: 20 }
    animation: { position: { type: attractor, control_y: [-60, 60] } }
  - name: sparks
    spawn: { from: { layer: motes, event: arrival, inherit_scale: true, inherit_rotation: true } }
    physics: { wind: 1 }
  - name: glow
    emitter: { at: target, space: world }
    spawn: { per_distance: 0.2 }
