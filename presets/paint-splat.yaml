name: paint-splat
description: A ball of wet paint that bursts on a wall, runs down it and is wiped away.
params:
  - { name: color, color: "#ff2e93", description: "The paint's colour, such as a team's." }
cues:
  - { name: splat }
drive: { color: { by: color } }
layers:
  - name: blot
    image: { sprite: splat, size: 170 }
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation:
      duration: 2.2
      rotation: [0, 360deg]
      scale: &stick { keys: [{ at: 0, value: 0.2 }, { at: 0.07, value: 1, easing: OutBack }, { at: 0.85, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
    merge: { shadow: { width: 3.5, color: "#a898b4" }, shine: { width: 2, color: "#fff0f8" } }

  # Under drag alone, a run stops after speed ÷ drag px. Its ribbon is the wet track.
  - name: runs
    image: { sprite: dot, width: 15, height: 18 }
    emitter: { y: 20, vector: { type: polyline, polyline: { points: [{ x: -50, y: -6 }, { x: 0, y: 8 }, { x: 50, y: -6 }] } } }
    spawn: { delay: 0.1, bursts: [{ count: 4 }], essential: true }
    animation:
      duration: 2.05
      position: { type: polar, angle: 90deg, speed: [90, 200] }
      scale: { keys: [{ at: 0.8, value: 1 }, { at: 1, value: 0 }] }
      alpha: { keys: [{ at: 0.8, value: 1 }, { at: 1, value: 0.2 }] }
    physics: { drag: 1.3 }
    trail: { enabled: true, mode: particle, space: local, image: { sprite: band }, max_point_age: 2, max_points: 40, min_point_distance: 4, width: { start: 10, end: 14 }, alpha: 1, inherit_color: true }
    merge: { join: true }

  - name: flung
    image: { sprite: drop, size: 24, align: velocity }
    spawn: { bursts: [{ count: 11 }] }
    animation:
      duration: [0.08, 0.16]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [88, 128], easing: OutSine }
      scale: [0.35, 1.3]
    merge: { join: true }

  # Each drop sticks where it lands, as a small blot of its own size.
  - name: spots
    image: { sprite: splat, size: 26 }
    spawn: { from: { layer: flung, event: death, count: 1, inherit_scale: true } }
    animation: { duration: [1.7, 2], rotation: [0, 360deg], scale: *stick }
    merge: { join: true }

  - name: specks
    image: { sprite: disc, size: 4 }
    emitter: { shape: { type: circle, radius: [65, 125] } }
    spawn: { delay: 0.04, bursts: [{ count: 30 }] }
    animation: { duration: [1.6, 2.1], scale: { <<: *stick, vary: [0.4, 1.4] } }
