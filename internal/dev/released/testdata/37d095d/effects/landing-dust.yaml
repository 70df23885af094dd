name: landing-dust
description: Two puffs of dust that roll out from under a character's feet.
layers:
  # The two sides differ only in direction, so the second merges in the first with `<<`.
  - &side
    name: left
    image: { sprite: smoke, size: 34 }
    emitter: { y: -5, space: world }
    spawn: { bursts: [{ count: 11 }] }
    animation: &puff
      duration: [0.45, 0.8]
      position: { type: polar, angle: [180deg, 192deg], speed: [80, 480] }
      scale: { start: 0.3, end: [0.7, 1.3], easing: OutCubic }
      rotation: [0, 360deg]
      spin: [-200deg, -60deg]
      alpha: { start: 0.9, end: 0, easing: InSine }
      color: { min: "#b4a58c", max: "#ebe1cd" }
    physics: { gravity: { y: -110 }, drag: 6 }

  - <<: *side
    name: right
    animation:
      <<: *puff
      position: { type: polar, angle: [-12deg, 0], speed: [80, 480] }
      spin: [60deg, 200deg]

  - name: grit
    image: { sprite: shard, width: 6, height: 8 }
    emitter: { y: -3, space: world, shape: { type: line, length: 24 } }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.5, 0.75]
      position: { type: polar, angle: [-150deg, -30deg], speed: [110, 230] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuint }
      spin: [-600deg, 600deg]
      color: "#b9a587"
    physics: { gravity: { y: 900 }, collision: { floor: 0, bounce: 0.35, friction: 0.4 } }
