name: chimney-smoke
description: A column of smoke that rolls into sunlit billows, leans with the wind and frays into wisps.
params:
  - { name: intensity, value: 1, description: How thick the smoke is. }
drive: { emission: { by: intensity } }
layers:
  # `prewarm` starts the effect as if it had been running already.
  - name: plume
    image: { sprite: puff, size: 44 }
    emitter: { x: 2, space: world, shape: { type: line, length: 4 } }
    spawn: { rate: 14, prewarm: 5, essential: true }
    animation: &rise
      duration: [4, 5]
      # A coherent flow bends all the layers alike, so the column snakes as one.
      position: &up { type: polar, angle: [-94deg, -78deg], speed: [58, 72], flow: { strength: 34, scale: 45, octaves: 1, time_scale: 0.5, coherent: true } }
      scale: { start: 0.34, end: [2.2, 3.4] }
      rotation: [0, 360deg]
      spin: [-25deg, 25deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.03, value: 1 }, { at: 0.65, value: 0.9 }, { at: 1, value: 0 }] }
      color: { start: "#45444e", end: "#667088" }
    physics: &air { gravity: { x: 14, y: -6 }, drag: 0.35, wind: 1 }
    material: { noise: { size: 90, strength: 0.55 }, warp: 3, erode: { start: 0.06, end: 0.75, easing: InQuad }, softness: 0.3, ramp: { start: "#909098", end: white } }

  # Noise bends crescents into curls, which show as the billows thin.
  - name: wisps
    image: { sprite: crescent, width: 20, height: 36 }
    emitter: { space: world }
    spawn: { rate: 12, prewarm: 5 }
    animation:
      <<: *rise
      position: { <<: *up, angle: [-104deg, -74deg], speed: [66, 86] }
      spin: [20deg, 50deg]
      alpha: { keys: [{ at: 0.25, value: 0 }, { at: 0.65, value: 0.4 }, { at: 1, value: 0 }] }
      color: "#9aa0b2"
    physics: *air
    material: { noise: { size: 80 }, warp: 5, erode: { start: 0.05, end: 0.25 }, softness: 1 }

  # Paler puffs keep to the left, and the plume behind is their shadow.
  - name: billows
    image: { sprite: puff, size: 36 }
    emitter: { space: world, shape: { type: line, length: 4 } }
    spawn: { rate: 10, prewarm: 5, essential: true }
    animation:
      <<: *rise
      position: { <<: *up, angle: [-100deg, -84deg] }
      scale: { start: 0.3, end: [1.8, 3.8] }
      color: { start: "#7c7880", end: "#c4c6d0" }
    physics: *air
    material: &lit { noise: { size: 70, strength: 0.35, scroll: { y: 0.08 } }, warp: 1.6, erode: { start: 0.08, end: 0.8, easing: InCubic }, softness: 0.3, ramp: { start: "#646880", end: white } }

  - name: sunlit
    image: { sprite: puff, size: 28 }
    emitter: { x: -3, space: world }
    spawn: { rate: 6, prewarm: 5 }
    animation:
      <<: *rise
      duration: [4.2, 5]
      position: { <<: *up, angle: [-104deg, -90deg] }
      scale: { start: 0.26, end: [1.8, 4] }
      color: { start: "#b4aca8", end: "#fffaf0", easing: OutQuad }
    physics: *air
    material: { <<: *lit, softness: 0.55, ramp: { start: "#7c8098", end: white } }
