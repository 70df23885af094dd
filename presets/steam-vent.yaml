name: steam-vent
description: A hissing blast of steam every two seconds, which rolls into billows and tears into wisps.
cues:
  - { name: hiss, every: 2 }
layers:
  - name: mist
    image: { sprite: smoke, size: 64 }
    # `rate` as a curve runs over `duration`: a blast, a long sigh, then silence.
    spawn: &blast
      duration: 2
      is_loop: true
      rate: { keys: [{ at: 0, value: 80 }, { at: 0.35, value: 70 }, { at: 0.6, value: 0 }] }
    animation: &rise
      duration: [0.8, 1.3]
      position: { type: polar, angle: [-101deg, -79deg], speed: [380, 580] }
      scale: { start: 0.1, end: [1.1, 1.7], easing: OutSine }
      rotation: [0, 360deg]
      spin: [-120deg, 120deg]
      alpha: { start: 0.2, end: 0 }
      color: "#b8c8dc"
    physics: &air { gravity: { y: -40 }, drag: 3, wind: 1 }
    # The blur shader softens each puff as it ages.
    render: { particle_shader: blur }

  # Noise bends crescents into wisps.
  - name: wisps
    image: { sprite: crescent, width: 40, height: 54 }
    spawn: { <<: *blast, rate: { keys: [{ at: 0.35, value: 30 }, { at: 0.6, value: 0 }] } }
    animation: { <<: *rise, position: { type: polar, angle: [-105deg, -75deg], speed: [320, 600] }, alpha: { keys: [{ at: 0.1, value: 0 }, { at: 0.45, value: 0.55 }, { at: 1, value: 0 }] } }
    physics: *air
    material: { noise: { size: 90 }, warp: 6, erode: { start: 0, end: 0.5 }, softness: 1 }

  # The shaded `cloud` barely turns, so every billow is lit from above. Noise tears it as it cools.
  - name: steam
    image: { sprite: cloud, size: 56 }
    spawn: { <<: *blast, essential: true }
    animation:
      <<: *rise
      scale: { start: 0.08, end: [0.7, 1.5], easing: OutSine }
      rotation: [-25deg, 25deg]
      spin: [-40deg, 40deg]
      alpha: { keys: [{ at: 0.02, value: 0 }, { at: 0.14, value: 0.9 }, { at: 1, value: 0, easing: InQuad }] }
      color: { start: white, end: "#90a4c0" }
    physics: *air
    material: { noise: { size: 70, strength: 0.7, scroll: { y: -0.4 } }, warp: { start: 2, end: 4 }, erode: { start: 0.05, end: 0.9, easing: InQuad }, softness: 1 }

  - name: jet
    image: { sprite: dot, width: 70, height: 20, align: velocity, pivot: { x: 0.1, y: 0.5 } }
    spawn: { <<: *blast, essential: true }
    animation:
      duration: 0.17
      position: { type: polar, angle: [-98deg, -82deg], speed: 300 }
      scale_y: { start: 0.3, end: 1.5 }
      alpha: { start: 1, end: 0 }
    material: { noise: { type: streaks, size: 50 }, erode: 0.05, softness: 0.9 }

  - name: spit
    image: { sprite: dot, width: 8, height: 1.6, align: velocity, stretch: 0.06, pivot: { x: 0, y: 0.5 } }
    spawn: *blast
    animation:
      duration: [0.12, 0.25]
      position: { type: polar, angle: [-102deg, -78deg], speed: [250, 420] }
      alpha: { start: 0.7, end: 0 }
      color: "#d2e6ff"
