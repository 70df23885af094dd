name: galaxy
description: A two-armed spiral galaxy whose stars stream out from a golden core.
layers:
  - name: disc
    image: { sprite: dot, width: 420, height: 235 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.55, color: "#282078" }

  - name: wisps
    image: { sprite: band }
    blend: additive
    emitter: { plane: 0.55 }
    spawn: { rate: 6, prewarm: 6 }
    animation:
      duration: 6
      rotation: [0, 360deg]
      spin: 14deg
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 0.16 }, { at: 1, value: 0 }] }
      color: { min: "#4678ff", max: "#a05aff" }
    arc: { radius: [50, 165], width: [8, 26], end: [60deg, 130deg], taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # An arm is a stream of long, faint clouds that all follow one widening orbit, and thin toward its tip.
  - &arm
    name: first-arm
    image: { sprite: puff, width: 64, height: 36, align: velocity }
    blend: additive
    emitter: { shape: { type: circle, radius: 7 } }
    spawn: { rate: 22, prewarm: 6, essential: true }
    animation: &cloud
      duration: 6
      position: &first { type: orbit, aspect: 0.55, angle: { start: 0, end: 440deg }, radius: &out { start: 20, end: [160, 200], easing: [0.4, 0.2, 0.7, 0.6] } }
      scale_x: { start: 0.5, end: 1.5 }
      scale_y: { keys: [{ at: 0, value: 0.6 }, { at: 0.45, value: 1 }, { at: 1, value: 0.25 }], vary: [0.4, 1.2] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 0.11 }, { at: 0.6, value: 0.22 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0.1, value: "#ffb478" }, { at: 0.35, value: "#d26edc" }, { at: 0.65, value: "#5a8cff" }] }

  - <<: *arm
    name: second-arm
    animation:
      <<: *cloud
      position: &second { type: orbit, aspect: 0.55, angle: { start: 180deg, end: 620deg }, radius: *out }

  # Dark lanes of dust line the inner edge of each arm.
  - &dust
    name: first-dust
    image: { sprite: puff, width: 36, height: 7, align: velocity }
    emitter: { shape: { type: circle, radius: 4 } }
    spawn: { rate: 11, prewarm: 6 }
    animation: &lane
      duration: 6
      position: { <<: *first, angle: { start: 16deg, end: 452deg } }
      scale: [0.5, 1.2]
      alpha: { keys: [{ at: 0.1, value: 0 }, { at: 0.3, value: 0.4 }, { at: 0.6, value: 0.45 }, { at: 0.85, value: 0 }] }
      color: "#280f46"

  - <<: *dust
    name: second-dust
    animation: { <<: *lane, position: { <<: *second, angle: { start: 196deg, end: 632deg } } }

  # Stars take the same orbits from a wider patch, so they spill beyond the clouds.
  - &stars
    name: first-stars
    image: { sprite: dot, size: 2.6 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 38, height: 24 } }
    spawn: { rate: 40, prewarm: 6 }
    animation: &star
      duration: 6
      position: *first
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0, easing: InQuint }], vary: [0.4, 1.1] }
      color: { palette: ["#a0beff", "#dce6ff", "#ffbedc"] }

  - <<: *stars
    name: second-stars
    animation: { <<: *star, position: *second }

  - name: giants
    image: { sprite: flare, size: 16 }
    blend: additive
    emitter: { plane: 0.55, shape: { type: circle, radius: [70, 180] } }
    spawn: { rate: 4, prewarm: 3 }
    animation: { duration: 3, scale: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.1] }, color: "#d2e1ff" }

  - name: bulge
    image: { sprite: glow, width: 230, height: 135 }
    blend: screen
    spawn: *lasting
    animation: { loop: true, color: "#ffaa5a" }

  - name: core
    image: { sprite: glow, width: 130, height: 78 }
    blend: screen
    spawn: *lasting
    animation: { loop: true, color: "#fffaeb" }
