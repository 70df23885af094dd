# mistake: erode: 0.4 => erode: 0.45
# upright
spawn: { bursts: [{ count: 1 }] }
image: { sprite: disc, size: 128, filter: nearest }
material: { erode: 0.4, edge: { width: 2, color: red } }
