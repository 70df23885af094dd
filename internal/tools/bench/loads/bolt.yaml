description: A bolt of 200 px with three forks, which has about 25 corners in all.
blend: additive
spawn: { bursts: [{ count: 1 }] }
animation: { loop: true, duration: 1, color: "#9fd0ff", rotation: [0, 360deg] }
beam: { to: { x: 200, y: 0 }, width: 4, jag: { amount: 18, length: 16, forks: 3 } }
