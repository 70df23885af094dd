name: flamethrower
description: A jet that leaves the nozzle blue, billows into fire and curls up as soot.
layers:
  # Soot is born where a flame dies, and keeps a share of its speed.
  - name: soot
    image: { sprite: smoke, size: 60 }
    spawn: { from: { layer: fire, event: death, count: 1, chance: 0.25, inherit_velocity: 0.6 } }
    animation:
      duration: [0.5, 0.9]
      scale: { start: 0.8, end: 1.4 }
      rotation: [0, 360deg]
      spin: [-60deg, 60deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 0.4 }, { at: 1, value: 0 }] }
      color: { start: "#6e3723", end: "#46464b" }
    physics: { gravity: { y: -140 }, drag: 2, wind: 1 }

  # World space leaves the fire in the air, so the jet bends as the game turns the entity.
  - name: fire
    image: { sprite: smoke, size: 70 }
    blend: additive
    emitter: { space: world }
    spawn: { rate: 130, stop_on: cutoff }
    animation:
      duration: [0.55, 0.8]
      position: { type: polar, angle: [-5deg, 6deg], speed: [500, 620] }
      scale: { start: 0.16, end: [0.8, 1.3] }
      rotation: [0, 360deg]
      spin: [-240deg, 240deg]
      alpha: { keys: [{ at: 0, value: 0.9 }, { at: 0.3, value: 0.5 }, { at: 0.7, value: 0.35 }, { at: 1, value: 0 }] }
      color:
        keys:
          - { at: 0, value: "#2850ff" }
          - { at: 0.07, value: "#96a0dc" }
          - { at: 0.18, value: "#ffb446" }
          - { at: 0.5, value: "#ff5f0f" }
          - { at: 1, value: "#8c1400" }
    physics: { gravity: { y: -170 }, drag: 2.2 }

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
