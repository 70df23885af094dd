name: cartoon-explosion
description: A cartoon blast whose fireball swells in flat bands, cools to smoke and throws sparks and rocks.
params:
  - { name: power, value: 0.7, description: From a firecracker to a powder keg. }
cues:
  - { name: boom }
  - { name: shake, value: 8 }
drive: { size: &power { by: power, start: 0.5, end: 1.2 }, speed: *power }
layers:
  - name: flash
    image: { path: "M100 -4Q29 7 73 33Q21 20 52 72Q8 27 -6 69Q-8 27 -50 75Q-21 20 -68 37Q-29 7 -99 4Q-29 -7 -67 -31Q-21 -20 -53 -72Q-8 -27 -1 -77Q8 -27 45 -75Q21 -20 72 -42Q29 -7 100 -4z", size: 300 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.16
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0.4, easing: InQuart }] }
      color: { start: white, end: "#ffc828", easing: OutCubic }
    merge: { outline: { width: 3, color: "#3a3260" } }

  - name: dust
    image: { sprite: cloud, size: 40 }
    emitter: { y: 46, plane: 0.1 }
    spawn: { bursts: [{ count: 40 }], essential: true }
    animation:
      duration: [0.5, 0.8]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [300, 950] }
      scale: { start: [0.6, 1.1], end: 0, easing: InSine }
      color: "#a8a0cc"
    physics: { drag: 7 }
    merge: { outline: { width: 2, color: "#2a2248" }, shadow: { width: 5, color: "#b4b0e0" } }

  # Unseen particles under heavy gravity draw the arcs, with ribbons that are pointed at both ends.
  - name: tails
    spawn: { bursts: [{ count: 7 }], essential: true }
    animation:
      duration: [0.34, 0.44]
      position: { type: polar, angle: [-168deg, -12deg], even: true, speed: [880, 1120], distance: 30 }
      scale: 0
    physics: { gravity: { y: 2000 }, drag: 4 }
    trail:
      enabled: true
      mode: particle
      max_point_age: 0.25
      max_points: 30
      min_point_distance: 2
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 8, easing: OutSine }, { at: 1, value: 1 }] }
      alpha: 1
      color: { keys: [{ at: 0, value: "#fffbe0" }, { at: 0.25, value: "#ffd030" }, { at: 0.7, value: "#ff6414" }] }

  - name: smoke
    image: { sprite: cloud, size: 62 }
    spawn: { bursts: [{ time: 0.02, count: 9 }, { time: 0.04, count: 7 }], essential: true }
    animation:
      duration: [0.8, 1.15]
      position: { type: polar, angle: [-205deg, 25deg], even: true, speed: [200, 760] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 0.45, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.7, 1.25] }
      color: { start: "#6a5c94", end: "#a8a0cc" }
    physics: &rise { gravity: { y: -200 }, drag: 7, wind: 1 }
    merge: { outline: { width: 3, color: "#2a2248" }, shadow: { width: 6, color: "#b4b0e0" } }

  # Each lobe of fire carries its own hotter band, so the bands follow its ragged shape.
  - name: fire
    image: { sprite: cloud, size: 56 }
    spawn: { bursts: [{ count: 8 }, { time: 0.02, count: 11 }], essential: true }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: [-230deg, 50deg], even: true, speed: [140, 580] }
      scale: &swell { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 0.45, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.7, 1.25] }
      color: { keys: [{ at: 0, value: "#ffc828" }, { at: 0.15, value: "#ff7a14" }, { at: 0.4, value: "#ff6414" }, { at: 0.8, value: "#e02818" }] }
    physics: *rise
    merge: { outline: { width: 2.5, color: "#a01428" }, shadow: { width: 7, color: "#f07060" } }

  - name: heat
    image: { sprite: cloud, size: 44 }
    spawn: { from: { layer: fire, event: birth, count: 1, inherit_velocity: 0.68 }, essential: true }
    animation: { duration: [0.38, 0.5], scale: *swell, color: "#ffd030" }
    physics: *rise
    merge: { shadow: { width: 5, color: "#ffc870" } }

  - name: core
    image: { path: "M0 -58Q5 -18 30 -40Q16 -10 56 -14Q20 2 42 22Q14 12 8 32Q0 14 -24 28Q-14 6 -56 2Q-18 -6 -36 -36Q-8 -16 0 -58z", size: 112, pivot: { x: 0.5, y: 0.644 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.38, scale: *swell, rotation: [-20deg, 20deg], color: "#fffbe0" }
    physics: *rise

  - name: rocks
    image: { sprite: rock, size: 13 }
    spawn: { bursts: [{ count: 7 }] }
    animation:
      duration: [0.7, 0.95]
      position: { type: polar, angle: [-185deg, 5deg], speed: [600, 850], distance: 40 }
      scale: { start: [0.5, 1.2], end: 0, easing: InCubic }
      spin: [-500deg, 500deg]
      color: "#a8a0cc"
    physics: { gravity: { y: 900 }, drag: 4.5, collision: { floor: 70, floor_spread: 25, bounce: 0.4, friction: 0.3 } }

  - name: sparks
    image: { sprite: drop, width: 8, height: 5, align: velocity, stretch: 0.04 }
    spawn: { bursts: [{ count: 12 }] }
    animation: { duration: [0.3, 0.55], position: { type: polar, angle: [-200deg, 20deg], speed: [550, 850], distance: 40 }, scale: { start: 1, end: 0, easing: InCubic }, color: "#ffd030" }
    physics: { gravity: { y: 500 }, drag: 5 }
