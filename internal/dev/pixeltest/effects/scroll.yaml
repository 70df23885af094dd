# mistake: y: 0.7 => y: 0.75
# mistake: tile_length: 22 => tile_length: 23
# mistake: warp: 5 => warp: 4
# mistake: warp: 3 => warp: 2
layers:
  - spawn: { bursts: [{ count: 1 }] }
    emitter: { x: -30, y: -35 }
    image: { sprite: heart, size: 56 }
    material: { tile: { x: 3, y: 2 }, scroll: { x: 0.3, y: 0.7 } }
  - spawn: { bursts: [{ count: 1 }] }
    emitter: { x: 35, y: -35 }
    image: { sprite: hoop, size: 50 }
    material: { warp: 5, noise: { size: 90 } }
  - spawn: { bursts: [{ count: 1 }] }
    emitter: { x: -60, y: 20 }
    image: { sprite: disc }
    beam: { to: { x: 120, y: 0 }, width: 16 }
    material: { tile_length: 22, scroll: { x: 1.3 } }
  - spawn: { bursts: [{ count: 1 }] }
    emitter: { x: -60, y: 50 }
    beam: { to: { x: 120, y: 0 }, width: 14 }
    material: { warp: 3 }
