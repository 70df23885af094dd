name: whirlwind
description: A funnel of cutting wind that spins on the spot and carries leaves aloft.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # `plane` lays arcs flat, as seen from the side.
  - name: floor
    emitter: { plane: 0.28 }
    spawn: { rate: 12, prewarm: 1, essential: true }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: -400deg, alpha: 0.7 }
    arc: { radius: { start: 12, end: 88, easing: OutSine }, width: { start: 22, end: 34 }, end: 190deg, taper: &gust { keys: [{ at: 0, value: 0 }, { at: 0.55, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InOutSine }] } }
    material:
      noise: &streaks { type: streaks, size: 300, scroll: { x: -1.6 } }
      erode: { start: 0.1, end: 1 }
      ramp: { keys: [{ at: 0, value: "#12707c" }, { at: 0.5, value: "#28b4a8", easing: Step }] }

  # The skirt is thrown out and up from where the funnel meets the ground.
  - name: skirt
    emitter: { plane: 0.3 }
    spawn: { rate: 10, prewarm: 1, essential: true }
    animation: { duration: 0.5, position: { end_y: [-90, -30], easing: InQuad }, rotation: [0, 360deg], spin: -600deg }
    arc: { radius: { start: 12, end: [60, 84], easing: OutSine }, width: { start: 20, end: 12 }, end: 170deg, taper: *gust }
    material: { noise: *streaks, erode: { start: 0.1, end: 1, easing: InQuad }, ramp: { keys: [{ at: 0, value: "#64e8cc" }, { at: 0.55, value: white, easing: Step }] } }

  # Faint arcs, which widen as they climb one bent path, add up to a funnel that can be seen through.
  - name: body
    spawn: { rate: 22, prewarm: 1.2, essential: true }
    animation: &climb
      duration: 1.1
      position:
        x: { keys: [{ at: 0, value: 0 }, { at: 0.42, value: -15, easing: InOutSine }, { at: 0.9, value: 12, easing: InOutSine }, { at: 1, value: 10 }] }
        y: { start: 0, end: -186, easing: [0.4, 0.22, 0.7, 0.7] }
      rotation: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: -12deg }, { at: 1, value: -6deg }], vary: [0.6, 1.4] }
      alpha: 0.62
    arc: { radius: { start: 8, end: 84, easing: &flare [0.6, 0.1, 0.8, 0.5] }, width: { start: 14, end: 56, easing: InSine }, aspect: 0.3, start: [20deg, 130deg], end: [400deg, 480deg], taper: *gust }
    material:
      noise: *streaks
      erode: { keys: [{ at: 0, value: 0 }, { at: 0.88, value: 0.25 }, { at: 1, value: 1, easing: InQuad }] }
      ramp: { keys: [{ at: 0, value: "#0f6074" }, { at: 0.5, value: "#1aa0a0", easing: Step }, { at: 0.88, value: "#64e8cc", easing: Step }] }

  # Only the near side catches the light. The noise scrolls along each arc, which makes it spin.
  - name: bands
    spawn: { rate: 13, prewarm: 1.2, essential: true }
    animation: { <<: *climb, alpha: 0.8 }
    arc: { radius: { start: 11, end: 98, easing: *flare }, width: { start: 14, end: 50, easing: InSine }, aspect: 0.3, start: [-70deg, 0], end: [170deg, 240deg], taper: *gust }
    material:
      noise: *streaks
      erode: { keys: [{ at: 0, value: 0.15 }, { at: 0.85, value: 0.5 }, { at: 1, value: 1, easing: InQuad }] }
      ramp: { keys: [{ at: 0, value: "#20a8a4" }, { at: 0.45, value: "#64e8cc", easing: Step }] }

  - name: gusts
    spawn: { rate: 8, prewarm: 1.2, essential: true }
    animation: { <<: *climb, alpha: 1, rotation: [-15deg, -7deg] }
    arc: { radius: { start: 16, end: [112, 130], easing: *flare }, width: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 10 }, { at: 0.85, value: 32 }, { at: 1, value: 0 }] }, aspect: 0.3, start: [-90deg, -20deg], end: [170deg, 260deg], taper: *gust }
    material:
      noise: *streaks
      erode: { start: 0.12, end: 0.42 }
      ramp: { keys: [{ at: 0, value: "#8cf8dc" }, { at: 0.35, value: white, easing: Step }] }

  # An unseen particle faces outward as it circles, so its blade ribbon has a clean outer edge.
  - name: blades
    image: { align: velocity }
    spawn: { rate: 7, prewarm: 1 }
    animation:
      duration: [0.4, 0.5]
      position: { type: orbit, aspect: 0.3, angle: { start: [140deg, 220deg], end: [-30deg, 20deg], easing: OutCubic }, radius: { start: 24, end: [60, 95], easing: OutCubic } }
      rotation: 90deg
      alpha: 0
    trail:
      enabled: true
      mode: particle
      blade: true
      max_points: 30
      min_point_distance: 0
      max_point_age: 0.13
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1.8, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: 1
      color: { start: "#dcfff4", end: "#28b4a8" }

  - name: spray
    image: { path: "M-20 2Q6-4 20 0Q6 1-20 2z", size: 18, align: velocity }
    spawn: { rate: 36, prewarm: 1 }
    animation:
      duration: [0.3, 0.55]
      position: { type: orbit, aspect: 0.28, angle: [0, 360deg], angular_speed: -260deg, radius: { start: 24, end: [70, 110], easing: OutSine } }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.3] }
      color: { palette: [white, "#64e8cc"] }
    physics: { gravity: { y: -420 } }

  # Gravity against strong drag gives a steady climb.
  - name: leaves
    image: { path: "M-14 4Q-9-10 14-5Q6-3 2 2Q-4 6-14 4z", size: 15, align: velocity }
    spawn: { rate: 11, prewarm: 1.2 }
    animation:
      duration: [0.9, 1.2]
      position: { type: orbit, aspect: 0.25, angle: [0, 360deg], angular_speed: [-500deg, -380deg], radius: { start: 50, end: [115, 135] } }
      rotation: [-40deg, 40deg]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.6, 1.1] }
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.5 }, { at: 1, value: 1 }], repeat: 3, phase: [0, 1] }
      color: { palette: ["#3cd096", "#96f8b4"] }
    physics: { gravity: { y: -1300 }, drag: 8 }
