# mistake: stroke: 3 => stroke: 3.5
# mistake: text: "127" => text: "121"
# mistake: sprite: rock => sprite: hexagon
layers:
  - image: { path: M13 2L3 14h9l-1 8 10-12h-9z, size: 30 }
    emitter: { y: -50, shape: { type: line, length: 100 } }
    spawn: { bursts: [{ count: 3 }] }
    animation: { duration: 2, color: gold, rotation: [0, 1], scale: { start: 1.5, end: 0.5 } }
  - image: { path: M0 0a5 5 0 1 1 5 5q3 3 8-5, stroke: 3, size: 44 }
    emitter: { x: -45 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 2, color: cyan }
  - image: { text: "127", size: 36, stroke: 2 }
    emitter: { x: 30 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 2, color: tomato }
  - image: { sprite: rock, size: 24 }
    emitter: { y: 50, shape: { type: line, length: 120 } }
    spawn: { bursts: [{ count: 6 }] }
    animation: { duration: 2, spin: [1, 2] }
