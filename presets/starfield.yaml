name: starfield
description: An endless sky of twinkling stars and glowing nebulae, with depth as the camera scrolls.
params:
  - { name: drift, value: 1, min: 0, max: 60, description: How fast the sky drifts. }
drive: { speed: { by: drift } }
layers:
  # With loop, a particle keeps its place from one life to the next.
  - name: nebula
    image: { sprite: puff, width: 600, height: 300 }
    blend: additive
    field: { density: 0.22, velocity: { x: -2 }, planes: 2, far: 0.8 }
    spawn: { essential: true }
    animation: { loop: true, rotation: [-45deg, -15deg], scale: [0.9, 1.3], alpha: [0.18, 0.32], color: { palette: ["#2820b4", "#1446c8", "#4a1eb4"] } }

  - name: gas
    image: { sprite: glow, width: 520, height: 240 }
    blend: additive
    field: { density: 0.14, velocity: { x: -2 }, planes: 2, far: 0.8 }
    spawn: { essential: true }
    animation: { loop: true, rotation: [-50deg, -15deg], scale: [0.6, 1.2], alpha: [0.85, 1], color: { palette: ["#f064c8", "#32c8f0", "#b464f0"] } }

  # Dark dust, first soft and then ragged, carves the smooth light into clouds.
  - name: lanes
    image: { sprite: puff, width: 240, height: 80 }
    field: { density: 1, velocity: { x: -2 }, planes: 2, far: 0.8 }
    animation: { loop: true, rotation: [-60deg, -5deg], scale: [0.5, 1.2], alpha: [0.25, 0.5], color: "#0a0828" }

  - name: wisps
    image: { path: "m0 0 5 2 6-1 0 7 5 4 2-6 6-2 6-2 4 5 1-7 7-2-1-6-5-4 6 0 4-3 4-5-2-6-2 5 3 3 2 5 5 0 6 2 3-4 0 5 5 3 5-4-3-6 2-4 4-3 5 2 3 5 5-2 5 0 4-7 7-2-4-6 1-7 4 6 8-1 9 0 1-9 6 0 4 5 0 6 4 4 4 5 5 1 6 2 5-2 1 6-6 2-1 4 2 4-6-1-3 5 0 4-3 5 1 6-5 4-5-4-6 4-6 0-2-6-5 0-4 2-8-1-2 8-3 6 4 5-6 3-5-5-6-1-4 5-4-6-7-2-2-7 7-5-2-7-6-2-5 5-7-1-1 5-5 1-4-1-4 2-5-1-2-5-5-2-3 6-5 1-3-4-5 0-3 4-3-5 2-6-5 3z", size: 150 }
    field: { density: 7, velocity: { x: -2 }, planes: 2, far: 0.8 }
    animation: { loop: true, rotation: [-65deg, 5deg], scale: [0.3, 1.3], alpha: [0.06, 0.18], color: "#0c0a32" }

  # One path of many dots is a whole cluster for the price of one star.
  - name: clusters
    image: { path: "M-7 11h.1m13.0-6h.1m-30.0-9h.1m27.0 13h.1m8.0-41h.1m5.0 71h.1m19.0-93h.1m-30.0 59h.1m101.0-20h.1m-70.0 27h.1m-68.0 4h.1m27.0-15h.1m9.0-4h.1m-61.0-13h.1m77.0 48h.1m-37.0-28h.1m14.0 27h.1m20.0-28h.1m-61.0-6h.1m-62.0 95h.1m131.0-86h.1m-55.0-25h.1m-8.0 28h.1m-75.0-34h.1m124.0 15h.1m-7.0-14h.1m17.0 36h.1m-30.0-11h.1m135.0 40h.1m-133.0-85h.1m2.0 50h.1m7.0-13h.1m-12.0-5h.1m32.0 44h.1m-22.0-22h.1m-1.0-9h.1m-11.0 1h.1m52.0-2h.1m-8.0-2h.1m-29.0 4h.1m38.0 40h.1m-53.0-48h.1m13.0 117h.1m4.0-116h.1", stroke: 1.2, size: 170 }
    blend: additive
    field: { density: 0.55, velocity: { x: -2 } }
    animation: { loop: true, rotation: [0, 360deg], scale: [0.7, 1.2], alpha: [0.5, 1], color: "#dce6ff" }

  - name: dust
    image: { sprite: dot, size: 2.6 }
    blend: additive
    field: { density: 11, velocity: { x: -4 }, planes: 4, far: 0.4 }
    animation:
      duration: [2, 5]
      loop: true
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.55, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], vary: [0.35, 1] }
      color: &heat { palette: [white, "#bcd2ff", "#9db9ff", "#fff1d0", "#ffd2a8"] }

  - name: stars
    image: { sprite: glow, size: 13 }
    blend: additive
    field: { density: 2.4, velocity: { x: -6 }, planes: 3, far: 0.55 }
    animation:
      duration: [1, 3]
      loop: true
      scale: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.75, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], vary: [0.6, 1.2] }
      color: *heat

  - name: bright
    image: { sprite: flare, size: 44 }
    blend: additive
    field: { density: 0.6, velocity: { x: -8 }, planes: 2, far: 0.7 }
    spawn: { essential: true }
    animation:
      duration: [1.5, 4]
      loop: true
      scale: { keys: [{ at: 0, value: 0.55 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0.55, easing: InOutSine }], vary: [0.6, 1.2] }
      color: *heat
