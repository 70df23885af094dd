name: muzzle-flash
description: Three rounds fired to the right, with tracers, smoke and spent cases.
layers:
  - name: smoke
    image: { sprite: smoke, size: 34 }
    emitter: { x: 20, space: world }
    # `cycles` repeats a burst. For one shot per trigger, remove it everywhere and call Fire.
    spawn: { bursts: [{ count: 4, cycles: 3, every: 0.12 }] }
    animation:
      duration: [0.5, 0.9]
      position: { type: polar, angle: [-14deg, 14deg], speed: [40, 300] }
      scale: { start: 0.4, end: 1.4, easing: OutQuad }
      rotation: [0, 360deg]
      alpha: { start: 0.35, end: 0 }
      color: "#b4b4b9"
    physics: { gravity: { y: -90 }, drag: 4, wind: 1 }

  - name: cases
    image: { sprite: square, width: 9, height: 4 }
    emitter: { x: -30, space: world }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.12 }] }
    animation:
      duration: 1
      position: { type: polar, angle: [-120deg, -100deg], speed: [170, 230] }
      spin: [-1100deg, -600deg]
      alpha: { start: 1, end: 0, easing: InQuint }
      color: "#e6b446"
    physics: { gravity: { y: 1100 }, collision: { floor: 56, bounce: 0.4, friction: 0.3 } }

  - name: light
    image: { sprite: glow, width: 200, height: 140 }
    blend: additive
    emitter: { x: 36 }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.12 }], essential: true }
    animation:
      duration: 0.11
      alpha: { start: 0.6, end: 0.1 }
      color: "#ff8228"

  # The pivot pins the base of each flame to the muzzle.
  - name: blast
    image: { sprite: flame, width: 120, height: 56, pivot: { x: 0.08, y: 0.5 } }
    blend: additive
    spawn: { bursts: [{ count: 3, cycles: 3, every: 0.12 }], essential: true }
    animation:
      duration: 0.09
      rotation: [-6deg, 6deg]
      scale: { start: [0.7, 1.1], end: 0.5, easing: InQuad }
      color: { start: "#ffc864", end: "#ff6e1e" }

  - name: star
    image: { sprite: flare, width: 70, height: 110 }
    blend: additive
    emitter: { x: 10 }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.12 }], essential: true }
    animation:
      duration: 0.07
      rotation: [-15deg, 15deg]
      color: "#ffe6aa"

  - name: tracers
    image: { sprite: streak, width: 70, height: 6, align: velocity }
    blend: additive
    emitter: { x: 60, space: world }
    spawn: { bursts: [{ count: 1, cycles: 3, every: 0.12 }], essential: true }
    animation:
      duration: 0.15
      position: { type: polar, angle: [-2deg, 2deg], speed: 1200 }
      color: "#ffeba0"
