name: dust
description: A block lands.
image: { sprite: smoke, size: 20 }
emitter: { shape: { type: line, length: 48, outward: true } }
spawn: { bursts: [{ count: 6 }] }
animation:
  duration: [0.3, 0.5]
  position: { type: polar, angle: [-14deg, 14deg], speed: [50, 120] }
  color: "#c8ccff"
  alpha: { start: 0.45, end: 0 }
  scale: { start: 0.5, end: 1.3, easing: OutQuad }
  rotation: [0, 360deg]
physics: { drag: 5, gravity: { y: -60 } }
