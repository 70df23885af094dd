# 1,000,000 particles in a view of 1920×1080.
name: field
image: { sprite: dot, size: 2 }
blend: additive
field: { density: 4823, velocity: { x: -15, y: 70 }, planes: 8, far: 0.5 }
animation:
  duration: [2, 4]
  color: { start: "#c8dcff", end: "#ffe0c0" }
  alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.6 }, { at: 1, value: 0 }] }
