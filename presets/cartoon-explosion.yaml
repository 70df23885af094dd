name: cartoon-explosion
description: A cartoon blast whose fireball swells in flat bands, cools to smoke and throws rocks.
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
      duration: 0.36
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0.4, easing: InQuart }] }
      color: { start: white, end: "#ffc828", easing: OutCubic }
    merge: { outline: { width: 3, color: "#3a3260" } }

  # Each rock sheds puffs of its own size, which merge into a tail.
  - name: tails
    image: { sprite: cloud, size: 24 }
    emitter: { shape: { type: circle, radius: 3 } }
    spawn: { from: { layer: rocks, event: life, count: 45, inherit_scale: true } }
    animation: { duration: [0.2, 0.3], scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.5, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.8, 1.5] }, color: "#e4e0fa" }
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 4, color: "#b4b0e0" } }

  - name: smoke
    image: { sprite: cloud, size: 68 }
    spawn: { bursts: [{ time: 0.03, count: 9 }], essential: true }
    animation:
      duration: [0.8, 1.15]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [420, 580] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 1, easing: OutCubic }, { at: 0.4, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.75, 1.2] }
      color: { start: "#6a5c94", end: "#a8a0cc" }
    physics: &rise { gravity: { y: -200 }, drag: 7, wind: 1 }
    merge: { join: true }

  # Three sizes of cloud make the bands. The hottest is the smallest, and goes first.
  - name: fire
    image: { sprite: cloud, size: 70 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.55, 0.7]
      position: { type: polar, angle: [20deg, 380deg], even: true, speed: [270, 420] }
      scale: &swell { keys: [{ at: 0, value: 0.4 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 0.45, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.8, 1.15] }
      color: { keys: [{ at: 0, value: "#ffc828" }, { at: 0.15, value: "#ff7a14" }, { at: 0.4, value: "#ff7a14" }, { at: 0.8, value: "#e02818" }] }
    physics: *rise
    merge: { outline: { width: 3, color: "#b41c28" }, shadow: { width: 8, color: "#f07060" } }

  - name: heat
    image: { sprite: cloud, size: 56 }
    spawn: { bursts: [{ count: 6 }], essential: true }
    animation:
      duration: [0.45, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [170, 290] }
      scale: *swell
      color: "#ffd030"
    physics: *rise
    merge: { shadow: { width: 6, color: "#ffc870" } }

  - name: core
    image: { sprite: cloud, size: 62 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.42, scale: *swell, color: "#fffbe0" }
    physics: *rise
    merge: { shadow: { width: 5, color: "#fff0a0" } }

  - name: rocks
    image: { sprite: rock, size: 20 }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.7, 0.95]
      position: { type: polar, angle: [-160deg, -28deg], even: true, speed: [560, 780], distance: 40 }
      scale: { start: [0.7, 1.2], end: 0, easing: InCubic }
      spin: [-500deg, 500deg]
      color: "#c88c64"
    physics: { gravity: { y: 900 }, drag: 3.5, collision: { floor: 70, floor_spread: 25, bounce: 0.4, friction: 0.3 } }
    merge: { outline: { width: 2, color: "#3a3260" } }
