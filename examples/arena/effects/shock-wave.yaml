name: shock-wave
description: A slam whose ring bends the floor. Its cues shake the camera and push the smoke.
cues:
  - { name: shake, value: 11 }
  - { name: push, time: 0.05, value: 7000 }
layers:
  # Not seen: it bends what was drawn before it.
  - name: wave
    depth: -1
    image: { sprite: ring, width: 560, height: 420 }
    spawn: { bursts: [{ count: 1 }] }
    animation: &spread { duration: 0.8, scale: { start: 0.1, end: 1, easing: OutCubic } }
    distort: { keys: [{ at: 0, value: 6 }, { at: 0.25, value: 20 }, { at: 1, value: 0, easing: InOutQuad }] }

  - name: rim
    depth: -1
    image: { sprite: ring, width: 560, height: 420 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { <<: *spread, alpha: { start: 0.9, end: 0, easing: OutQuad }, color: "#ffc878" }

  - name: cracks
    depth: -1
    blend: additive
    image: { align: velocity }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.7, 1]
      position: { type: polar, angle: [0, 360deg], even: true, speed: 4 } # only to point them all around
      scale: [0.75, 1.15]
      color: { start: "#ffc860", end: "#c8320a" }
      alpha: { start: 1, end: 0, easing: InQuad }
    beam: { to: { x: 120 }, width: 5, taper: { start: 1, end: 0 }, loose: true, jag: { amount: 10, length: 16, rate: 0, forks: 1 } }

  - name: rubble
    image: { sprite: rock, size: 13 }
    emitter: { plane: 0.75, shape: { type: circle, radius: [20, 90] } }
    spawn: { bursts: [{ count: 20 }] }
    animation:
      duration: [0.7, 1.1]
      position: { type: polar, angle: [-140deg, -40deg], speed: [180, 420] }
      scale: { keys: [{ at: 0.7, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.3] }
      spin: [-600deg, 600deg]
      color: { start: "#ffd8a0", end: "#8a92b0", easing: OutCubic }
    physics: { gravity: { y: 1100 }, collision: { floor: 40, floor_spread: 60, bounce: 0.3, friction: 0.5 } }

  - name: flash
    image: { sprite: glow, width: 420, height: 320 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.25, alpha: { start: 0.9, end: 0, easing: OutQuad }, color: "#ffc878" }
