name: whirlwind
description: A funnel of cutting wind that spins on the spot and carries leaves aloft.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # `plane` lays arcs and paths flat, as seen from the side.
  - name: floor
    emitter: { plane: 0.3 }
    depth: -1
    spawn: { rate: 5, prewarm: 1, essential: true }
    animation: { duration: 0.6, rotation: [0, 360deg], spin: 400deg }
    arc: { radius: { start: 26, end: 105, easing: OutQuad }, width: { start: 26, end: 10 }, end: 260deg, taper: &gust { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] } }
    material: { noise: { type: streaks, size: 170 }, erode: { start: 0.1, end: 1 }, ramp: &cool { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }

  # The funnel is a stack of flat crescents, each of which widens as it climbs.
  - name: body
    emitter: { plane: 0.3 }
    spawn: { rate: 22, prewarm: 1, essential: true }
    animation:
      duration: 0.9
      position: &climb
        x: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 12, easing: InOutSine }, { at: 0.75, value: -8, easing: InOutSine }, { at: 1, value: 2, easing: InSine }] }
        y: { start: 0, end: -620 }
      rotation: [0, 360deg]
      spin: 600deg
    arc: { radius: { start: 9, end: 80, easing: InSine }, width: { start: 16, end: 64 }, end: 330deg, taper: *gust }
    material:
      noise: { type: streaks, size: 170 }
      erode: { start: 0.1, end: 1, easing: InQuint }
      ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.4, value: "#1f5cff", easing: Step }] }

  - name: gusts
    emitter: { plane: 0.3 }
    spawn: { rate: 17, prewarm: 1, essential: true }
    animation: { duration: 0.9, position: *climb, rotation: [0, 360deg], spin: 900deg }
    arc: { radius: { start: 12, end: [85, 105], easing: InSine }, width: { start: 12, end: 36 }, end: [190deg, 270deg], taper: *gust }
    material: { noise: { type: streaks, size: 170 }, erode: { start: 0.05, end: 1, easing: InQuint }, ramp: { keys: [{ at: 0, value: "#35c8ff" }, { at: 0.45, value: white, easing: Step }] } }

  # An unseen particle that points up. As it circles, its blade ribbon sweeps an upright band.
  - name: blades
    spawn: { rate: 3, prewarm: 1 }
    animation:
      duration: 0.9
      position: { type: orbit, aspect: 0.3, angle: [0, 360deg], angular_speed: 760deg, radius: { start: 40, end: 120 } }
      rotation: -90deg
      alpha: 0
    physics: { gravity: { y: -760 }, drag: 4 }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_points: 30
      min_point_distance: 0
      max_point_age: 0.25
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 4.5, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: 1
      color: { start: white, end: "#35c8ff" }

  - name: dust
    image: { sprite: cloud, size: 26 }
    emitter: { plane: 0.3 }
    spawn: { rate: 44, prewarm: 1 }
    animation:
      duration: [0.4, 0.6]
      position: { type: polar, angle: [0, 360deg], distance: 14, speed: [50, 110], angular_speed: 200deg }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.3, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.1] }
    merge: { shadow: { width: 4, color: "#96c8f0" } }

  # Each leaf's ribbon takes its colour.
  - name: leaves
    image: { sprite: leaf, size: 17 }
    spawn: { rate: 9, prewarm: 1.2 }
    animation:
      duration: [0.9, 1.2]
      position: { type: orbit, aspect: 0.3, angle: [0, 360deg], angular_speed: [420deg, 560deg], radius: { start: 30, end: [110, 135] } }
      rotation: [0, 360deg]
      spin: 500deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: ["#78e66e", "#c8f078"] }
    physics: { gravity: { y: -800 }, drag: 4 }
    trail: { enabled: true, mode: particle, inherit_color: true, max_point_age: 0.16, max_points: 20, width: { start: 1.5, end: 0 }, alpha: { start: 0.35, end: 0 } }
