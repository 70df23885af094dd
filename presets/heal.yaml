name: heal
description: Green crosses and sparkles that rise in shafts of light from a bright ring.
render: { bloom: { threshold: 0.6, intensity: 0.6 } }
cues:
  - { name: chime }
layers:
  - name: light
    image: { sprite: glow, width: 190, height: 240 }
    emitter: { y: -45 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1.6
      alpha: &swell { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1 }, { at: 0.6, value: 1 }, { at: 1, value: 0 }] }
      color: "#0f9650"

  - name: pool
    image: { sprite: dot, width: 160, height: 48 }
    spawn: *once
    animation: { duration: 1.6, alpha: *swell, color: "#46f08c" }

  # Each shaft stands on the ring: its pivot is at the streak's bright end.
  - name: shafts
    image: { sprite: streak, width: 150, height: 26, pivot: { x: 0.88, y: 0.5 } }
    blend: additive
    emitter: { shape: { type: ellipse, width: 112, height: 30, from_edge: true } }
    spawn: { bursts: [{ count: 8 }], duration: 0.8, rate: 30, essential: true }
    animation:
      duration: [0.6, 0.8]
      rotation: 90deg
      scale_x: { start: 0.2, end: [0.7, 1.2], easing: OutCubic }
      scale_y: [0.3, 1]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.4 }, { at: 1, value: 0 }] }
      color: "#32dc82"

  - name: rings
    emitter: { plane: 0.3 }
    spawn: *once
    animation: { duration: 1.6, color: "#dcffe1" }
    arc:
      radius: { start: 20, end: 66, easing: [0, 1, 0, 1] }
      width: { keys: [{ at: 0, value: 14 }, { at: 0.2, value: 7 }, { at: 0.7, value: 6 }, { at: 1, value: 0 }] }

  - name: swirls
    emitter: { plane: 0.3 }
    spawn: { duration: 0.9, rate: 7 }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: 240deg, color: "#46f08c" }
    arc:
      radius: { start: 64, end: 88, easing: OutQuad }
      width: { start: 9, end: 0 }
      end: 200deg
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # The crosses take turns between three lanes, so that they never overlap.
  - name: bars
    image: { path: &plus "M-4 -9Q-4 -12 -1 -12H1Q4 -12 4 -9V-4H9Q12 -4 12 -1V1Q12 4 9 4H4V9Q4 12 1 12H-1Q-4 12 -4 9V4H-9Q-12 4 -12 1V-1Q-12 -4 -9 -4H-4Z", size: 30 }
    emitter: { y: -22, shape: { type: line, length: 14 } }
    spawn: { bursts: [{ count: 1, cycles: 2, every: 0.5 }], essential: true }
    animation: &cross
      duration: 1
      position: { end_y: -125, easing: OutSine }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1, easing: OutBack }, { at: 1, value: 0, easing: InQuint }] }
      color: { start: white, end: "#78ffa0" }

  - name: uprights
    image: { path: *plus, size: 21 }
    emitter: { x: -42, y: -14, shape: { type: line, length: 22 } }
    spawn: { bursts: [{ time: 0.12, count: 1, cycles: 3, every: 0.32 }], essential: true }
    animation: { <<: *cross, duration: 0.85 }

  - name: crosses
    image: { path: *plus, size: 18 }
    emitter: { x: 42, y: -10, shape: { type: line, length: 22 } }
    spawn: { bursts: [{ time: 0.24, count: 1, cycles: 2, every: 0.32 }], essential: true }
    animation: { <<: *cross, duration: 0.9 }

  - name: sparkles
    image: { sprite: flare, size: 18 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 140, height: 36 } }
    spawn: { duration: 0.9, rate: 32 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: -90deg, speed: [70, 190] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      color: "#e6ffb4"
