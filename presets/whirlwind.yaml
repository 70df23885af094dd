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
    spawn: { rate: 10, prewarm: 1, essential: true }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: 400deg, color: { palette: ["#2a6ee6", "#46b4f5"] } }
    arc: { radius: { start: 20, end: 100, easing: OutSine }, width: { start: 34, end: 0 }, end: 200deg, taper: &gust { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # The skirt is a whirl of pale gusts that lift from the ground as they spread.
  - name: dust
    emitter: { plane: 0.3 }
    spawn: { rate: 14, prewarm: 1, essential: true }
    animation: { duration: 0.5, position: { end_y: -60, easing: InQuad }, rotation: [0, 360deg], spin: 600deg, color: { palette: ["#aae6ff", white] } }
    arc: { radius: { start: 14, end: [55, 75], easing: OutSine }, width: { start: 24, end: 0 }, end: 170deg, taper: *gust }

  # The funnel is a stack of flat crescents, each of which widens as it climbs.
  - name: body
    emitter: { plane: 0.3 }
    spawn: { rate: 30, prewarm: 1, essential: true }
    animation:
      duration: 0.9
      position: &climb
        x: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 12, easing: InOutSine }, { at: 0.75, value: -8, easing: InOutSine }, { at: 1, value: 2, easing: InSine }] }
        y: { start: 0, end: -600 }
      rotation: [0, 360deg]
      spin: 600deg
      color: { palette: ["#1c46b4", "#2364dc", "#2f8cf0"] }
    arc: { radius: { start: 8, end: 76, easing: InSine }, width: { keys: [{ at: 0, value: 16 }, { at: 0.85, value: 54 }, { at: 1, value: 0, easing: InQuad }] }, end: 340deg, taper: *gust }

  # Only the near side catches the light, which makes the funnel round.
  - name: bands
    emitter: { plane: 0.3 }
    spawn: { rate: 10, prewarm: 1, essential: true }
    animation:
      duration: 0.9
      position: *climb
      rotation: { keys: [{ at: 0, value: -30deg }, { at: 0.5, value: 30deg, easing: InOutSine }, { at: 1, value: -30deg, easing: InOutSine }], repeat: 3, phase: [0, 1] }
      color: "#50c8ff"
    arc: { radius: { start: 12, end: 96, easing: InSine }, width: { keys: [{ at: 0, value: 16 }, { at: 0.85, value: 38 }, { at: 1, value: 0 }] }, start: -25deg, end: 205deg, taper: *gust }

  - name: gusts
    emitter: { plane: 0.3 }
    spawn: { rate: 7, prewarm: 1, essential: true }
    animation: { duration: 0.9, position: *climb, rotation: { start: [-90deg, -30deg], end: [-20deg, 60deg] } }
    arc: { radius: { start: 20, end: 112, easing: InSine }, width: { keys: [{ at: 0, value: 10 }, { at: 0.85, value: 18 }, { at: 1, value: 0 }] }, start: -20deg, end: 230deg, taper: *gust }

  # An unseen particle that faces outward as it circles, so its blade ribbon has a clean outer edge.
  - name: blades
    image: { align: velocity }
    spawn: { rate: 3, prewarm: 1 }
    animation:
      duration: 0.7
      position: { type: orbit, aspect: 0.3, angle: [0, 360deg], angular_speed: 700deg, radius: { start: 40, end: 95 } }
      rotation: -90deg
      alpha: 0
    physics: { gravity: { y: -200 }, drag: 4 }
    trail:
      enabled: true
      mode: particle
      blade: true
      max_points: 30
      min_point_distance: 0
      max_point_age: 0.22
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 2, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: 1
      color: { start: white, end: "#50c8ff" }

  # Each leaf's ribbon takes its colour.
  - name: leaves
    image: { sprite: leaf, size: 17 }
    spawn: { rate: 7, prewarm: 1.2 }
    animation:
      duration: [0.9, 1.2]
      position: { type: orbit, aspect: 0.3, angle: [0, 360deg], angular_speed: [420deg, 560deg], radius: { start: 30, end: [110, 135] } }
      rotation: [0, 360deg]
      spin: 500deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: ["#78e66e", "#c8f078"] }
    physics: { gravity: { y: -800 }, drag: 4 }
    trail: { enabled: true, mode: particle, inherit_color: true, max_point_age: 0.06, max_points: 20, width: { start: 1.5, end: 0 }, alpha: { start: 0.5, end: 0 } }
