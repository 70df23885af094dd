description: 100,000 dots from one emitter, with every property eased.
blend: additive
spawn: { particles_per_spawn: 1667, max_particles: 110000, is_loop: true }
animation:
  duration: [0.8, 1.2]
  position:
    type: polar
    angle: [0, 360deg]
    distance: [50, 350]
    easing: OutCubic
  alpha: { start: 1, end: 0, easing: InQuad }
  scale: { start: 0.3, end: 0.1, easing: InOutSine }
  rotation: { start: 0, end: 360deg }
  color: { start: [1, 0.9, 0.5], end: [1, 0.2, 0], easing: OutQuad }
