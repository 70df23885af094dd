description: 10,000 puffs of 16 to 32 px that erode, with a rim.
image: { sprite: disc, size: 32 }
emitter: { shape: { type: box, width: 1200, height: 640 } }
spawn: { rate: 10000, max_particles: 11000 }
animation:
  duration: 1
  position: { type: polar, angle: [0, 360deg], speed: 30 }
  scale: { start: 0.5, end: 1 }
  color: gray
material: { erode: { start: 0, end: 1 }, edge: { color: orange } }
