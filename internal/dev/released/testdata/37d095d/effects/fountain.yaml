name: fountain
description: A jet of water that fans out, falls back and ripples the pool.
layers:
  - name: pool
    image: { sprite: dot, width: 290, height: 50 }
    emitter: { y: 2 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, alpha: 0.45, color: "#1e64b4" }

  - name: ripples
    image: { sprite: ring, width: 46, height: 12 }
    spawn: { from: { layer: spray, event: collision, count: 1, chance: 0.15 } }
    animation:
      duration: 0.6
      scale: { start: 0.2, end: 1, easing: OutQuad }
      alpha: { start: 0.7, end: 0 }
      color: "#aadcff"

  # A launch at speed v under gravity g peaks at v² ÷ 2g: about 180 px here.
  - name: jet
    image: { sprite: streak, width: 16, height: 13, align: velocity, stretch: 0.06 }
    blend: screen
    emitter: { y: -14 }
    spawn: { rate: 90, prewarm: 2 }
    animation:
      duration: [0.8, 1.1]
      position: { type: polar, angle: [-92.5deg, -87.5deg], speed: [440, 490] }
      alpha: { start: 0.6, end: 0, easing: InQuad }
      color: { start: "#50a5f0", end: "#dcf5ff" }
    physics: { gravity: { y: 600 } }

  - name: spray
    image: { sprite: streak, width: 6, height: 5, align: velocity, stretch: 0.035 }
    blend: screen
    emitter: { y: -10 }
    spawn: { rate: 210, prewarm: 2 }
    animation:
      duration: 2
      position: { type: polar, angle: [-100deg, -80deg], speed: [380, 470] }
      scale: [0.5, 1.1]
      alpha: [0.4, 0.9]
      color: { min: "#5ab4ff", max: "#e1f5ff" }
    physics: { gravity: { y: 600 }, collision: { floor: 0, kill: true } }

  - name: splashes
    image: { sprite: dot, size: 3 }
    spawn: { from: { layer: spray, event: collision, count: 1, chance: 0.6 } }
    animation:
      duration: 0.3
      position: { type: polar, angle: [-130deg, -50deg], speed: [50, 110] }
      alpha: { start: 0.9, end: 0 }
      color: "#dcf0ff"
    physics: { gravity: { y: 600 } }
