name: rocket-thrust
description: An engine firing downwards, with shock diamonds and a trail of smoke.
layers:
  # SetEmission is the throttle. Smoke is in world space, so it stays where it was made.
  - name: smoke
    image: { sprite: smoke, size: 46 }
    emitter: { y: 90, space: world }
    spawn: { rate: 40 }
    animation:
      duration: [0.8, 1.2]
      position: { type: polar, angle: [78deg, 102deg], speed: [170, 290] }
      scale: { start: 0.4, end: [1.3, 1.8] }
      rotation: [0, 360deg]
      spin: [-80deg, 80deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 0.55 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#ff8c3c" }, { at: 0.35, value: "#a09b9b" }, { at: 1, value: "#73737d" }] }
    physics: { drag: 1.8, inherit_velocity: 0.2, wind: 1 }

  # The flame is in local space, so it stays on the nozzle however fast the ship flies.
  - name: plume
    image: { sprite: flame, width: 70, height: 52, align: velocity, pivot: { x: 0.15, y: 0.5 } }
    blend: additive
    spawn: { rate: 90 }
    animation:
      duration: [0.2, 0.3]
      position: { type: polar, angle: [87deg, 93deg], speed: [380, 480] }
      scale: { keys: [{ at: 0, value: 0.6 }, { at: 0.4, value: 1 }, { at: 1, value: 0.5 }] }
      alpha: { start: 0.36, end: 0, easing: InQuad }
      color: { keys: [{ at: 0, value: "#3264ff" }, { at: 0.35, value: "#ff7828" }, { at: 1, value: "#e6320a" }] }

  # A vector emitter spaces the births of one burst evenly along a line.
  - name: diamonds
    image: { sprite: glow, width: 24, height: 40 }
    blend: additive
    emitter: { vector: { type: polyline, polyline: { points: [{ x: 0, y: 0 }, { x: 0, y: 92 }] } } }
    spawn: { bursts: [{ count: 4 }] }
    animation:
      duration: 0.1
      loop: true
      scale: { start: 0.8, end: 1.1, phase: [0, 1] }
      color: "#c8e1ff"

  - name: sparks
    image: { sprite: streak, width: 6, height: 3, align: velocity, stretch: 0.03 }
    blend: additive
    emitter: { y: 30, space: world }
    spawn: { rate: 26 }
    animation:
      duration: [0.25, 0.45]
      position: { type: polar, angle: [76deg, 104deg], speed: [300, 500] }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: "#ffcd78"
