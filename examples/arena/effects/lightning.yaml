name: lightning
description: A forked bolt that holds on to its target. A chain is one of these for each link.
target: { x: 220, y: 0 }
cues: [{ name: shake, value: 3 }]
layers:
  - name: light
    depth: -1
    image: { sprite: glow, size: 320 }
    blend: additive
    emitter: { at: target }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.6, color: "#3c50ff", alpha: { start: 0.6, end: 0, easing: InQuad } }

  - name: strays
    blend: additive
    spawn: { rate: 20, duration: 0.45 }
    animation: { duration: 0.09, color: "#6a7cff", alpha: { start: 1, end: 0.3 } }
    beam: { to: target, width: 1.5, jag: { amount: 24, length: 11, rate: 0, forks: 1 } }

  - name: bolt
    image: { sprite: band }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.55 }
    beam:
      to: target
      width: { keys: [{ at: 0, value: 24 }, { at: 0.2, value: 14 }, { at: 0.45, value: 20 }, { at: 0.75, value: 12 }, { at: 1, value: 2 }] }
      end: { keys: [{ at: 0, value: 0.1 }, { at: 0.08, value: 1 }] }
      jag: { amount: 18, length: 15, rate: 18, forks: 3 }
    # The band's faint halo becomes a solid blue sheath around a white core.
    material:
      noise: { strength: 0 }
      erode: 0
      softness: 0.4
      ramp: { keys: [{ at: 0.1, value: "#3420ff" }, { at: 0.35, value: "#2f7bff" }, { at: 0.6, value: "#8fe6ff" }, { at: 0.85, value: white }] }

  - name: impact
    image: { sprite: flare, size: 84 }
    blend: additive
    emitter: { at: target }
    spawn: { rate: 24, duration: 0.45 }
    animation: { duration: 0.08, scale: [0.6, 1.1], rotation: [0, 90deg], color: "#8fc8ff" }

  - name: sparks
    image: { sprite: streak, width: 7, height: 3, align: velocity, stretch: 0.04 }
    blend: additive
    emitter: { at: target, space: world }
    spawn: { bursts: [{ count: 10 }], rate: 26, duration: 0.45 }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [0, 360deg], speed: [140, 360] }
      color: { start: "#d8f6ff", end: "#3f62ff" }
      scale: { start: 1, end: 0, easing: InQuad }
    physics: { drag: 4, gravity: { y: 300 } }
