name: fireball
description: A burning projectile that faces right and sheds flames and embers behind it.
layers:
  # World space leaves these behind when the game moves the entity. Births are spread along
  # the way, so the tail bends with its flight.
  - name: smoke
    image: { sprite: smoke, size: 36 }
    emitter: { x: -50, space: world }
    spawn: { rate: 20 }
    animation:
      duration: [0.7, 1]
      position: { type: polar, angle: [174deg, 190deg], speed: [130, 170] }
      scale: { start: 0.7, end: 1.3 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 0.35 }, { at: 1, value: 0 }] }
      color: { start: "#96411e", end: "#50505a" }
    physics: { wind: 1 }

  - name: tail
    image: { sprite: flame, width: 64, height: 52, align: velocity }
    blend: additive
    emitter: { x: -8, space: world, shape: { type: circle, radius: 10 } }
    spawn: { rate: 70 }
    animation:
      duration: [0.35, 0.6]
      position: { type: polar, angle: [174deg, 186deg], speed: [180, 280] }
      scale: { start: 1, end: 0.25 }
      alpha: { keys: [{ at: 0, value: 0.3 }, { at: 0.2, value: 0.7 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#ffaa3c" }, { at: 0.4, value: "#ff5a0f" }, { at: 1, value: "#b41400" }] }

  - name: embers
    image: { sprite: glow, size: 8 }
    blend: additive
    emitter: { space: world, shape: { type: circle, radius: 20 } }
    spawn: { rate: 30 }
    animation:
      duration: [0.5, 0.9]
      position: { type: polar, angle: [160deg, 200deg], speed: [120, 240] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffbe5a"

  # The head stays in local space, so it keeps up with the entity.
  - name: halo
    image: { sprite: glow, size: 150 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.5, color: "#ff500a" }

  - name: head
    image: { sprite: smoke, size: 44 }
    blend: additive
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation: { loop: true, rotation: [0, 360deg], spin: [-500deg, 500deg], color: "#ffb45a" }
