name: slash
description: A crescent that sweeps to the right and tears into streaks. The game turns and flips it.
cues: [{ name: shake, time: 0.03, value: 2 }]
layers:
  - name: crescent
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.36, rotation: { start: 0, end: 22deg, easing: OutCubic } }
    arc:
      radius: { start: 62, end: 76, easing: OutCubic }
      width: 40
      start: -125deg
      end: { start: -105deg, end: 95deg, easing: OutExpo }
      taper: &taper { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InQuad }] }
    material:
      noise: { type: streaks, size: 150 }
      erode: { start: 0, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.2, value: "#35c8ff", easing: Step }, { at: 0.55, value: white, easing: Step }] }

  - name: edge
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.26, rotation: { start: 0, end: 22deg, easing: OutCubic } }
    arc:
      radius: { start: 76, end: 92, easing: OutCubic }
      width: { start: 14, end: 0, easing: InQuad }
      start: { start: -110deg, end: 10deg, easing: InQuad }
      end: { start: -100deg, end: 85deg, easing: OutExpo }
      taper: *taper

  - name: shards
    image: { sprite: shard, width: 15, height: 5, align: velocity }
    emitter: { shape: { type: circle, radius: [70, 90], start_angle: -60deg, end_angle: 60deg, outward: true } }
    spawn: { delay: 0.05, bursts: [{ count: 10 }] }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [35deg, 70deg], speed: [140, 320] }
      color: { palette: ["#35c8ff", "#1f5cff", "#b8eeff"] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
    physics: { drag: 6 }
