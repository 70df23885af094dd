name: anime-slash
description: A crescent that sweeps in three frames, then tears into streaks.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: swing }
  - { name: hit, time: 0.07 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # Three arcs, one over another, make the flat bands. `end` sweeps, and `erode` tears them.
  - name: shadow
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.42, rotation: { start: 0, end: 22deg, easing: OutCubic } }
    arc:
      radius: { start: 90, end: 100, easing: OutCubic }
      width: 68
      aspect: 0.72
      start: -170deg
      end: { start: -150deg, end: 128deg, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
    material:
      noise: { type: streaks, size: 170 }
      erode: { start: 0.05, end: 1, easing: InSine }
      ramp: { keys: [{ at: 0, value: "#120a4a" }, { at: 0.4, value: "#2a1ab0", easing: Step }] }
  - name: slash
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.4, rotation: { start: 0, end: 22deg, easing: OutCubic } }
    arc:
      radius: { start: 92, end: 102, easing: OutCubic }
      width: 46
      aspect: 0.72
      start: -160deg
      end: { start: -140deg, end: 118deg, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
    material:
      noise: { type: streaks, size: 170 }
      erode: { start: 0, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] }
  - name: edge
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.4, rotation: { start: 0, end: 22deg, easing: OutCubic } }
    arc:
      radius: { start: 103, end: 114, easing: OutCubic }
      width: { keys: [{ at: 0, value: 22 }, { at: 0.6, value: 0, easing: InQuad }] }
      aspect: 0.72
      start: { start: -140deg, end: 20deg, easing: InQuad }
      end: { start: -138deg, end: 104deg, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.65, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
  - name: lines
    spawn: { delay: 0.03, bursts: [{ count: 3 }] }
    animation: { duration: [0.2, 0.34], color: "#35a8ff" }
    arc:
      radius: [122, 146]
      width: { start: 4, end: 0 }
      aspect: 0.72
      start: { start: [-140deg, -90deg], end: [30deg, 50deg], easing: OutQuad }
      end: { start: -80deg, end: [60deg, 110deg], easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] }
  # `plane` squashes the circle on which they start, to match the arcs.
  - name: shards
    image: { sprite: shard, width: 20, height: 7, align: velocity }
    emitter: { plane: 0.72, shape: { type: circle, radius: [95, 115], start_angle: -70deg, end_angle: 60deg, outward: true } }
    spawn: { delay: 0.06, bursts: [{ count: 12 }] }
    animation:
      duration: [0.22, 0.42]
      position: { type: polar, angle: [35deg, 70deg], speed: [160, 380] }
      color: { palette: ["#35c8ff", "#1f5cff", "#b8eeff"] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
    physics: { drag: 6 }
