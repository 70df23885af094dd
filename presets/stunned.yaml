name: stunned
description: Cartoon stars that circle a dazed character's head.
params:
  - { name: daze, value: 1, description: "Lower it as the stun wears off, and the stars shrink." }
cues:
  - { name: tweet, every: 1.2 }
drive: { size: { by: daze, start: 0.3, end: 1 } }
layers:
  # Four lasting stars, born a quarter of a lap apart. One life is one lap, so the scale curve
  # can make each star larger as it passes in front.
  - name: stars
    image: { sprite: star, size: 26 }
    spawn: { bursts: [{ count: 1, cycles: 4, every: 0.3 }], prewarm: 1.2, essential: true }
    animation:
      duration: 1.2
      loop: true
      position: { type: orbit, radius: 56, aspect: 0.34, angle: 90deg, angular_speed: 300deg }
      scale: { keys: [{ at: 0, value: 1.1 }, { at: 0.5, value: 0.6, easing: InOutSine }, { at: 1, value: 1.1, easing: InOutSine }] }
      spin: 240deg
      color: { keys: [{ at: 0, value: "#ffe646" }, { at: 0.5, value: "#e6a028" }, { at: 1, value: "#ffe646" }] }
    trail:
      enabled: true
      mode: particle
      space: local
      max_points: 32
      min_point_distance: 3
      max_point_age: 0.27
      width: { start: 5, end: 0 }
      alpha: { start: 0.8, end: 0.1 }
      color: "#fff0aa"
