image: { sprite: square, size: 1, filter: nearest }
emitter: { shape: { type: mask, file: ghost.png, tint: true, every_pixel: true } }
spawn: { bursts: [{ count: 1 }] }
animation:
  duration: [0.5, 1.2]
  position: { type: polar, angle: [-140deg, -40deg], distance: [4, 24], easing: InQuad }
  scale: { start: 1, end: 0, easing: InQuart }
