description: A one-shot of 24 dots, of which the benchmark starts many in each tick.
blend: additive
spawn: { bursts: [{ count: 24 }], max_particles: 256 }
animation:
  duration: [0.3, 0.5]
  position: { type: polar, angle: [0, 360deg], distance: [20, 80], easing: OutQuad }
  alpha: { start: 1, end: 0, easing: InQuad }
  scale: { start: 0.4, end: 0.1, easing: OutQuad }
  rotation: { start: 0, end: 180deg }
  color: { start: [1, 1, 0.9], end: [1, 0.6, 0.2] }
