description: 5,000 drops that bounce on floors of tiles.
emitter: { shape: { type: box, width: 3200, height: 64 } }
spawn: { rate: 2500, max_particles: 5100 }
animation:
  duration: 2
  position: { type: polar, angle: [60deg, 120deg], speed: [50, 300] }
physics:
  gravity: { y: 600 }
  collision: { bounce: 0.6, friction: 0.1 }
