name: landing-dust
description: Two puffs of dust that roll out from under a character's feet.
params:
  - { name: power, value: 0.7, description: From a hop to a long fall. }
  - { name: color, color: "#f0e0c0", description: The colour of the ground. }
cues:
  - { name: thud }
drive: { color: { by: color }, speed: { by: power, start: 0.45, end: 1.2 }, size: { by: power, start: 0.5, end: 1.2 } }
layers:
  - name: ring
    emitter: { space: world }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.4 }
    arc: { radius: { start: 14, end: 84, easing: OutCubic }, width: { start: 16, end: 4 }, aspect: 0.17 }
    material: { noise: { size: 120 }, erode: { start: 0.1, end: 1 } }

  - name: kick
    image: { path: "M0 3L30 0Q35 3 30 6z", size: 26, align: velocity }
    emitter: { y: -4, space: world }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: 0.32
      position: { type: polar, angle: [-140deg, -40deg], even: true, speed: [360, 440] }
      scale: { start: 1.2, end: 0, easing: InQuad }
    physics: { drag: 8 }

  # The two sides differ only in direction, so the second merges in the first with `<<`.
  - &side
    name: left
    image: { sprite: cloud, size: 36, pivot: { x: 0.5, y: 0.8 } }
    emitter: { space: world }
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation: &puff
      duration: [0.55, 0.75]
      position: { type: polar, angle: [178deg, 192deg], even: true, speed: [470, 600] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InCubic }], vary: [0.75, 1.1] }
    physics: &roll { gravity: { y: -90 }, drag: 7, wind: 0.6 }
    merge: { outline: { width: 1.5, color: "#6a5240" }, shadow: { width: 4, color: "#d8c4b0" } }

  - <<: *side
    name: right
    animation:
      <<: *puff
      position: { type: polar, angle: [-12deg, 2deg], even: true, speed: [470, 600] }
    merge: { join: true }

  # Puffs that are shed on the way take the size that their parent has reached, which makes a wedge.
  - &wake
    name: left-wake
    image: { sprite: cloud, size: 32, pivot: { x: 0.5, y: 0.8 } }
    emitter: { space: world }
    spawn: { from: { layer: left, event: life, count: 13, inherit_scale: true }, essential: true }
    animation: { duration: [0.25, 0.36], scale: { start: 1, end: 0, easing: InCubic } }
    merge: { join: true }

  - <<: *wake
    name: right-wake
    spawn: { from: { layer: right, event: life, count: 13, inherit_scale: true }, essential: true }

  - name: grit
    image: { sprite: rock, size: 8 }
    emitter: { y: -3, space: world, shape: { type: line, length: 24 } }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.5, 0.75]
      position: { type: polar, angle: [-150deg, -30deg], speed: [170, 300] }
      scale: { start: [0.5, 1.2], end: 0, easing: InQuint }
      spin: [-600deg, 600deg]
      color: "#e6d2be"
    physics: { gravity: { y: 900 }, collision: { floor: 0, floor_spread: 6, bounce: 0.35, friction: 0.4 } }
