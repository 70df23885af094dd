name: flamethrower
description: A jet that leaves the nozzle blue, billows into fire and curls up as soot.
params:
  - { name: reach, value: 1, description: From a short flare to the full jet. }
drive: { speed: { by: reach, start: 0.3, end: 1 } }
layers:
  # Soot is born where a flame dies, and keeps a share of its speed.
  - name: soot
    image: { sprite: smoke, size: 60 }
    spawn: { from: { layer: fire, event: death, count: 1, chance: 0.45, inherit_velocity: 0.6 } }
    animation:
      duration: [0.5, 0.9]
      scale: { start: 1, end: 1.4 }
      rotation: [0, 360deg]
      spin: [-60deg, 60deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.4 }, { at: 1, value: 0 }] }
      color: { start: "#6e3723", end: "#46464b" }
    physics: { gravity: { y: -140 }, drag: 2, wind: 1 }

  # World space leaves the fire in the air, so the jet bends as the game turns the entity.
  - name: fire
    image: { sprite: puff, size: 72 }
    emitter: { space: world }
    spawn: { rate: 90, stop_on: cutoff, essential: true }
    animation:
      duration: [0.55, 0.8]
      position: { type: polar, angle: [-6deg, 7deg], distance: 24, speed: [480, 620] }
      scale: { start: 0.08, end: [0.9, 1.5] }
      rotation: [0, 360deg]
      spin: [-240deg, 240deg]
      color: { keys: [{ at: 0.4, value: white }, { at: 0.75, value: "#ffa070" }, { at: 1, value: "#903820" }] }
    material:
      noise: { size: 80, strength: 0.6, scroll: { y: 0.6 } }
      warp: 4
      erode: { start: 0.04, end: 0.8, easing: InQuad }
      softness: 0.28
      ramp: { keys: [{ at: 0, value: "#b4200a" }, { at: 0.25, value: "#f0500a" }, { at: 0.55, value: "#ff9a18" }, { at: 0.9, value: "#ffe070" }] }
    physics: { gravity: { y: -170 }, drag: 2.2 }

  # Warp bends each tongue, and erosion tears it off as it cools.
  - name: tongues
    image: { sprite: flame, width: 120, height: 38, align: velocity }
    emitter: { space: world }
    spawn: { rate: 70, stop_on: cutoff, essential: true }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: [-12deg, 11deg], distance: 30, speed: [480, 620] }
      scale: { start: 0.15, end: [0.9, 1.4], easing: OutQuad }
    material:
      noise: { size: 170, strength: 0.4, scroll: { x: 1.5 } }
      warp: 9
      erode: { start: 0.05, end: 0.8, easing: InCubic }
      softness: 0.25
      ramp: { keys: [{ at: 0, value: "#e63c0a" }, { at: 0.3, value: "#ff8a14" }, { at: 0.6, value: "#ffd040" }, { at: 1, value: "#fff6c8" }] }
    physics: { gravity: { y: -260 }, drag: 2.6 }

  # Long streaks overlap into one unbroken jet, blue at the nozzle.
  - name: jet
    image: { sprite: glow, width: 70, height: 26, align: velocity }
    blend: additive
    emitter: { space: world }
    spawn: { rate: 140, stop_on: cutoff, essential: true }
    animation:
      duration: [0.22, 0.34]
      position: { type: polar, angle: [-2deg, 2deg], distance: 10, speed: [500, 600] }
      scale: { start: 0.55, end: 1.5 }
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.35, value: 0.3 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#2864ff" }, { at: 0.14, value: "#5a96ff" }, { at: 0.35, value: "#ffe0b0" }, { at: 1, value: "#ffb446" }] }
    physics: { drag: 2.2 }

  - name: sparks
    image: { sprite: streak, width: 6, height: 4, align: velocity, stretch: 0.03 }
    blend: additive
    emitter: { space: world }
    spawn: { rate: 30, stop_on: cutoff }
    animation:
      duration: [0.5, 0.9]
      position: { type: polar, angle: [-14deg, 10deg], speed: [400, 650] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: "#ffcd6e"
    physics: { gravity: { y: 160 }, drag: 1.8 }
