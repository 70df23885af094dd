name: target-lock
description: A sci-fi reticle that spins around a target, and snaps shut when it locks.
params:
  - { name: lock, value: 0.7, description: From searching to locked. }
drive:
  color: { by: lock, keys: [{ at: 0, value: "#3cf0ff" }, { at: 0.75, value: "#3cf0ff" }, { at: 1, value: "#ff3c32" }] }
render: { bloom: { threshold: 0.3, intensity: 0.9 } }
layers:
  # A lasting particle repeats its curves, so a whole turn of rotation makes it spin.
  - name: segments
    spawn: { bursts: [{ count: 1, cycles: 3, every: 1 }], prewarm: 3, essential: true }
    animation: { loop: true, duration: 3, rotation: { start: 0, end: 360deg } }
    arc: { radius: 52, width: 6, start: 0, end: 84deg }

  - name: ticks
    image: { sprite: square, width: 7, height: 1.6, align: velocity }
    spawn: { bursts: [{ count: 36 }], essential: true }
    animation: { loop: true, duration: 9, alpha: 0.7, rotation: 90deg, position: { type: orbit, radius: 40, angle: [0, 360deg], even: true, angular_speed: -40deg } }

  - name: halo
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { loop: true, alpha: 0.5 }
    arc: { radius: 61, width: 1.2 }

  - name: brackets
    image: { path: "M0 22V0H22M78 0H100V22M100 78V100H78M22 100H0V78", stroke: 3.5, size: 136 }
    spawn: *once
    animation: { loop: true, duration: 0.8, scale: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 1.04, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }] } }
    drive: { size: { by: lock, start: 1.5, end: 0.95, easing: OutQuad } }

  - name: cross
    image: { path: "M30 0V20M30 40V60M0 30H20M40 30H60M29.5 30H30.5", stroke: 2.4, size: 60 }
    spawn: *once
    animation: { loop: true }
    drive: { saturation: 0.3 }

  - name: pulse
    spawn: { rate: 1.25, prewarm: 1, stop_on: locked, essential: true }
    animation: { duration: 0.8, alpha: { start: 0, end: 0.5 } }
    arc: { radius: { start: 58, end: 8, easing: InQuad }, width: 1.5 }

  - name: confirm
    spawn: { start_on: locked, bursts: [{ count: 1 }] }
    animation: { duration: 0.3 }
    arc: { radius: { start: 50, end: 110, easing: OutCubic }, width: { start: 12, end: 0 } }
