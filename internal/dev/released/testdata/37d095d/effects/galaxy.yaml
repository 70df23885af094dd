name: galaxy
description: A two-armed spiral galaxy whose stars stream out from a golden core.
layers:
  - name: disc
    image: { sprite: glow, width: 420, height: 240 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, alpha: 0.55, color: "#463cc8" }

  # An arm is a stream of clouds that all follow one widening orbit.
  - &arm
    name: first-arm
    image: { sprite: smoke, width: 62, height: 46 }
    blend: additive
    emitter: { shape: { type: circle, radius: 6 } }
    spawn: { rate: 13, prewarm: 6 }
    animation: &cloud
      duration: 6
      position: &first { type: orbit, aspect: 0.55, angle: { start: 0, end: 420deg, easing: OutSine }, radius: { start: 14, end: [170, 190] } }
      scale: { start: 0.45, end: 1.2 }
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.25 }, { at: 0.5, value: 0.2 }, { at: 1, value: 0 }] }
      color: { keys: [{ at: 0, value: "#ffc88c" }, { at: 0.35, value: "#c864dc" }, { at: 0.7, value: "#466eff" }] }

  - <<: *arm
    name: second-arm
    animation:
      <<: *cloud
      position: &second { type: orbit, aspect: 0.55, angle: { start: 180deg, end: 600deg, easing: OutSine }, radius: { start: 14, end: [170, 190] } }

  # Stars take the same orbits from a wider patch, so they spill beyond the clouds.
  - &stars
    name: first-stars
    image: { sprite: glow, size: 6 }
    blend: additive
    emitter: { shape: { type: circle, radius: 24 } }
    spawn: { rate: 28, prewarm: 6 }
    animation: &star
      duration: 6
      position: *first
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0, easing: InCubic }], vary: [0.4, 1.2] }
      color: { min: "#a0b4ff", max: white, per_channel: true }

  - <<: *stars
    name: second-stars
    animation: { <<: *star, position: *second }

  - name: core
    image: { sprite: glow, width: 130, height: 80 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, color: "#ffdca0" }
