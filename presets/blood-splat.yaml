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
    spawn: { bursts: [{ count: 60 }] }
    animation:
      duration: [0.3, 0.6]
      position: { type: polar, angle: [-90deg, 45deg], speed: [400, 1100] }
      scale: { start: [0.6, 1.3], end: 0, easing: InCubic }
    physics: { drag: 5, gravity: { y: 400 } }

  # One curved tongue, pivoted at its root, is thrown at several angles and sizes. Then it tears.
  - name: gush
    image: { path: "M-6 -8C30 -8 50 -34 92 -31Q116 -29 132 -18Q110 -24 92 -21Q78 -18 74 -13Q88 -13 100 -5C60 -12 40 14 -6 10zM138 -15Q156 -10 157 -2Q155 3 150 0Q146 -8 138 -15z", size: 163, pivot: { x: 0.037, y: 0.75 }, align: velocity }
    emitter: { space: world }
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation:
      duration: [0.4, 0.5]
      position: { type: polar, angle: [-48deg, 36deg], even: true, speed: [60, 90] }
      scale: { start: 0.15, end: [0.8, 1.25], easing: OutExpo }
      scale_y: 0.85
      spin: 30deg
    material: &tear { noise: { size: 120 }, erode: { keys: [{ at: 0.4, value: 0 }, { at: 1, value: 1 }] } }
    merge: { threshold: 0.45, shadow: { width: 3, color: "#907880" }, shine: { width: 1.5, color: "#ff9c94" } }

  - name: wound
    image: { path: "M-8 -18Q14 -4 48 -7Q22 2 -8 18zM54 -9Q62 -14 65 -11Q66 -6 54 -9z", size: 73, pivot: { x: 0.109, y: 0.5 }, align: velocity }
    emitter: { x: 6, space: world }
    spawn: { bursts: [{ count: 12 }], essential: true }
    animation:
      duration: [0.32, 0.42]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [30, 90] }
      scale: { start: 0.2, end: [0.65, 1.1], easing: OutExpo }
      rotation: [-14deg, 14deg]
    material: *tear
    merge: { join: true }

  - name: drops
    image: { path: "M0 0Q12 -1 20 -4A4.2 4.2 0 1 1 20 4Q12 1 0 0z", size: 19, align: velocity, stretch: 0.012 }
    emitter: { space: world }
    spawn: { bursts: [{ count: 22 }, { time: 0.1, count: 4, cycles: 2, every: 0.06 }], essential: true }
    animation:
      duration: 1.4
      position: { type: polar, angle: [-68deg, 30deg], speed: [380, 900], distance: 44 }
      scale: [0.5, 1.3]
    physics: { gravity: { y: 1100 }, drag: 2.6, collision: { floor: 70, floor_spread: 12, kill: true } }
    merge: { join: true }
