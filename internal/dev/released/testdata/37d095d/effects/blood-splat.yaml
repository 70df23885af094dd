name: blood-splat
description: A wet spray to the right that leaves stains where it falls.
layers:
  # Stains are born at the point of contact, and spread as they soak in.
  - name: stains
    image: { sprite: disc, width: 14, height: 4 }
    spawn: { from: { layer: drops, event: collision, count: 1 } }
    animation:
      duration: [1, 1.3]
      position: { type: polar, angle: 90deg, distance: [0, 14], easing: OutExpo }
      scale: { start: 0.3, end: [0.5, 1.4], easing: OutExpo }
      alpha: { start: 1, end: 0, easing: InQuint }
      color: "#8c0a14"

  - name: mist
    image: { sprite: smoke, size: 46 }
    spawn: { bursts: [{ count: 7 }] }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [-50deg, 15deg], speed: [60, 460] }
      scale: { start: 0.4, end: 1.2, easing: OutCubic }
      rotation: [0, 360deg]
      alpha: { start: 0.85, end: 0 }
      color: "#aa0f19"
    physics: { drag: 6 }

  - name: drops
    image: { sprite: drop, width: 8, height: 9, align: velocity, stretch: 0.025 }
    spawn: { bursts: [{ count: 40 }, { time: 0.05, count: 8, cycles: 2, every: 0.05 }] }
    animation:
      duration: 1.2
      position: { type: polar, angle: [-70deg, 5deg], speed: [70, 480] }
      scale: [0.3, 1.3]
      color: { min: "#a00a14", max: "#e61e28" }
    physics: { gravity: { y: 1000 }, drag: 1, collision: { floor: 70, kill: true } }
