name: combo-counter
description: A combo count that slams onto a brush stroke and catches fire. The game gives its text.
params:
  - { name: heat, value: 1, description: How fiercely it burns. }
layers:
  - name: flames
    image: { sprite: flame, size: 96 }
    emitter: { y: -12, shape: { type: line, length: 130, rotation: -7deg } }
    spawn: { rate: 26, duration: 0.8, bursts: [{ count: 8 }] }
    animation:
      duration: [0.35, 0.5]
      position: { type: polar, angle: [-86deg, -74deg], speed: [60, 120] }
      rotation: [-90deg, -70deg]
    material:
      noise: { type: cells, size: 130, strength: 0.6, scroll: { x: 0.6 } }
      erode: { start: 0.1, end: 0.9, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#e02818" }, { at: 0.2, value: "#ff7a14", easing: Step }, { at: 0.5, value: "#ffc828", easing: Step }] }
    drive: { emission: { by: heat } }

  # Streaky noise frays a beam's ends into a brush stroke.
  - name: stroke
    image: { sprite: streak }
    emitter: { x: -150, y: 24 }
    spawn: &once { bursts: [{ count: 1 }] }
    animation: { duration: 1.2 }
    beam: { to: { x: 285, y: -34 }, width: 104, end: { start: 0, end: 1, easing: OutExpo } }
    material:
      noise: { type: streaks, size: 260, strength: 0.8 }
      erode: { keys: [{ at: 0.7, value: 0.08 }, { at: 1, value: 1 }] }
      ramp: { keys: [{ at: 0, value: "#c01428" }, { at: 0.15, value: "#780a28", easing: Step }] }

  - name: count
    image: { text: 12 HITS, size: 50, stroke: 4 }
    spawn: *once
    animation:
      duration: 1.15
      rotation: -7deg
      scale: { keys: [{ at: 0, value: 2.2 }, { at: 0.08, value: 0.92, easing: InCubic }, { at: 0.22, value: 1, easing: OutBack }] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.05, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { start: white, end: "#ffe96a", easing: OutExpo }

  - name: sparks
    image: { sprite: streak, width: 10, height: 5, align: velocity, stretch: 0.04 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 160, height: 50, from_edge: true, outward: true } }
    spawn: { bursts: [{ time: 0.09, count: 24 }] }
    animation:
      duration: [0.3, 0.6]
      position: { type: polar, angle: 0, speed: [160, 460] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { start: "#fff5c8", end: "#ff781e" }
    physics: { drag: 5 }
