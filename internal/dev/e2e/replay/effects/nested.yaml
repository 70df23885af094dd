description: Copies that follow a drive, and copies that start where particles die.
layers:
  - { use: placed.yaml, scale: 0.7, drive: { angle: { by: distance, over: [0, 300], start: 0, end: 40deg } } }
  - { name: shell, emitter: { space: world }, spawn: { rate: 2 }, animation: { duration: 0.6, position: { type: polar, angle: [0, 360deg], speed: 120 } } }
  - { use: driven.yaml, spawn: { from: { layer: shell }, max_particles: 3 } }
