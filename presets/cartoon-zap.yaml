name: cartoon-zap
description: A cartoon electric shock, with a fat bolt that strikes and small ones that jump off it.
params:
  - { name: color, color: "#ffd828", description: The colour of the bolts. }
cues:
  - { name: zap }
  - { name: shake, time: 0.05, value: 3 }
layers:
  # The burst snaps between a few angles instead of turning, as drawn frames would.
  - name: burst
    image: { path: "M99 8 46 14 64 35 31 36 35 91 7 48 -13 75 -20 44 -65 72 -40 26 -71 20 -48 0 -92 -26 -40 -26 -53 -66 -20 -44 -6 -96 7 -48 31 -69 31 -36 73 -56 46 -14z", size: 150 }
    spawn: { delay: 0.04, bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.52
      rotation: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 50deg, easing: Step }, { at: 0.6, value: 130deg, easing: Step }, { at: 1, value: 0, easing: Step }], repeat: 3 }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.18, value: 1, easing: OutBack }, { at: 0.65, value: 0.95 }, { at: 1, value: 0, easing: InCubic }] }
      color: "#38b8ff"
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 5, color: "#90a0e8" } }

  - name: core
    image: { path: "M93 -6 37 15 54 51 15 37 10 95 -15 37 -64 52 -37 15 -94 -6 -37 -15 -53 -54 -15 -37 -7 -93 15 -37 55 -63 37 -15z", size: 92 }
    spawn: { delay: 0.04, rate: 15, duration: 0.42, essential: true }
    animation: { duration: 0.08, rotation: [0, 360deg], scale: [0.8, 1.1] }

  - name: crackle
    emitter: { shape: { type: circle, radius: 6 } }
    spawn: { delay: 0.05, bursts: [{ count: 3, cycles: 5, every: 0.08 }], essential: true }
    animation: { duration: 0.12, rotation: [0, 360deg], scale: [0.8, 1.1] }
    beam: { to: { x: 118, y: 0 }, start: 0.4, width: 6, taper: { start: 1, end: 0 }, loose: true, jag: { amount: 14, length: 16, rate: 0 } }
    merge: { outline: { width: 2, color: "#3a3260" } }

  - name: bolt
    image: { path: &bolt "M30 0H66L46 34H64L36 68H50L8 120L22 80H6L26 46H10z", size: 170, pivot: { x: 0.05, y: 1 } }
    emitter: { y: 6 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.52
      position: { start_x: 18, start_y: -60, easing: [0, 1, 0, 1] }
      scale_x: { keys: [{ at: 0, value: 0.4 }, { at: 0.15, value: 1, easing: OutBack }, { at: 0.7, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
      rotation: { keys: [{ at: 0, value: -2deg }, { at: 0.5, value: 2deg, easing: Step }, { at: 1, value: -2deg, easing: Step }], repeat: 5 }
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 6, color: "#ffb060" }, shine: { width: 2.5 } }
    drive: &tint { color: { by: color } }

  - name: sparks
    image: { path: *bolt, size: 36, align: velocity }
    spawn: { delay: 0.05, bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.42, 0.55]
      position: { type: polar, angle: [-25deg, 235deg], even: true, speed: [640, 760] }
      rotation: -112deg
      scale: { start: [0.9, 1.2], end: 0, easing: InQuart }
    physics: { drag: 7 }
    merge: { outline: { width: 2, color: "#3a3260" } }
    drive: *tint
