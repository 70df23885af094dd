name: blood-splat
description: A wet spray to the right that leaves stains where it falls.
params:
  - { name: power, value: 0.7, description: From a graze to a killing blow. }
  - { name: color, color: "#d8141e", description: "The blood's colour: green for an alien, black for oil." }
cues:
  - { name: hit }
drive: { color: { by: color }, speed: { by: power, start: 0.5, end: 1.2 }, size: { by: power, start: 0.6, end: 1.15 } }
layers:
  # Each stain takes its drop's size. They run together, and then dry up.
  - name: stains
    image: { sprite: splat, width: 36, height: 12 }
    depth: -1
    emitter: { space: world }
    spawn: { from: { layer: drops, event: collision, count: 1, inherit_scale: true } }
    animation:
      duration: [1.1, 1.5]
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.1, value: 1, easing: OutCubic }, { at: 0.7, value: 1.1 }, { at: 1, value: 0, easing: InQuad }] }
      color: "#b4b4b4"
    merge: { shadow: { width: 1.5, color: "#a09090" } }

  - name: mist
    image: { sprite: dot, size: 4, align: velocity, stretch: 0.008 }
    emitter: { space: world }
    spawn: { bursts: [{ count: 46 }] }
    animation:
      duration: [0.3, 0.6]
      position: { type: polar, angle: [-70deg, 25deg], speed: [200, 900] }
      scale: { start: [0.6, 1.3], end: 0, easing: InCubic }
    physics: { drag: 5, gravity: { y: 400 } }

  # Ribbons that thicken toward the wound merge into one torn sheet.
  - name: gush
    image: { sprite: dot, size: 13 }
    emitter: { space: world }
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      duration: [0.36, 0.5]
      position: { type: polar, angle: [-66deg, 12deg], even: true, speed: [420, 900] }
      scale: { start: [0.8, 1.3], end: 0, easing: InQuart }
    physics: { drag: 5, gravity: { y: 620 } }
    trail:
      enabled: true
      mode: particle
      image: { sprite: band }
      max_point_age: 0.24
      max_points: 24
      width: { keys: [{ at: 0, value: 7 }, { at: 0.3, value: 5 }, { at: 0.75, value: 20 }, { at: 1, value: 6 }] }
      alpha: 1
    merge: { threshold: 0.45, shadow: { width: 3, color: "#907880" }, shine: { width: 1.5, color: "#ffb4aa" } }

  - name: wound
    image: { sprite: splat, size: 84 }
    emitter: { x: 8, space: world }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.36
      rotation: [0, 360deg]
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuart }] }
    merge: { join: true }

  - name: drops
    image: { sprite: dot, size: 10, align: velocity, stretch: 0.018 }
    emitter: { space: world }
    spawn: { bursts: [{ count: 20 }, { time: 0.05, count: 5, cycles: 2, every: 0.05 }], essential: true }
    animation:
      duration: 1.2
      position: { type: polar, angle: [-65deg, 35deg], speed: [120, 560] }
      scale: [0.45, 1.3]
    physics: { gravity: { y: 1100 }, drag: 1.6, collision: { floor: 70, floor_spread: 12, kill: true } }
    merge: { join: true }
