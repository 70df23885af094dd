name: hit-spark
description: The impact of a blow, over in a third of a second.
layers:
  - name: halo
    image: { sprite: glow, size: 190 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.25
      alpha: { start: 0.8, end: 0, easing: OutQuad }
      color: "#ff7828"

  - name: ring
    image: { sprite: ring, size: 130 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.25
      scale: { start: 0.2, end: 1, easing: OutCubic }
      alpha: { start: 1, end: 0 }
      color: "#ffb464"

  # `stretch` adds length in proportion to speed, so drag shortens the rays as they slow.
  - name: rays
    image: { sprite: streak, width: 14, height: 9, align: velocity, stretch: 0.07 }
    blend: additive
    emitter: { shape: { type: circle, radius: 20, from_edge: true, outward: true } }
    spawn: { bursts: [{ count: 14 }] }
    animation:
      duration: [0.2, 0.34]
      position: { type: polar, angle: 0, speed: [350, 800] }
      scale_y: { start: 1, end: 0, easing: InQuad }
      color: { start: "#ffffff", end: "#ffaa28", easing: OutQuad }
    physics: { drag: 8 }

  # A single sprite that grows longer as it grows thinner reads as a cut.
  - name: cut
    image: { sprite: flare, width: 260, height: 80 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.26
      rotation: [-50deg, -20deg]
      scale_x: { start: 0.5, end: 1.1, easing: OutExpo }
      scale_y: { start: 1.3, end: 0, easing: OutQuad }
      color: "#fff5dc"
