# mistake: start: 9 => start: 9.6
# mistake: sprite: streak => sprite: glow
layers:
  - spawn: { bursts: [{ count: 6 }] }
    animation: { duration: 2, alpha: 0, position: { type: polar, angle: [-170deg, -10deg], speed: [80, 160] } }
    physics: { gravity: { y: 1200 }, collision: { floor: 40, bounce: 0.8 } }
    trail: { enabled: true, mode: particle, max_point_age: 0.4, width: { start: 9, end: 0 }, alpha: 0.6, color: { start: white, end: red } }
  - blend: additive
    spawn: { bursts: [{ count: 2 }] }
    animation: { duration: 2, alpha: 0, position: { type: orbit, radius: [30, 60], angle: [0, 6], angular_speed: 9 } }
    trail: { enabled: true, mode: particle, max_point_age: 0.4, width: 14, image: { sprite: streak }, color: cyan }
