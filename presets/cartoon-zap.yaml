name: cartoon-zap
description: A cartoon electric shock, with a forked bolt that strikes and arcs that jump off it.
params:
  - { name: color, color: "#ffd828", description: The colour of the bolts. }
cues:
  - { name: zap }
  - { name: shake, time: 0.05, value: 3 }
layers:
  - name: halo
    image: { sprite: glow, size: 230 }
    emitter: { y: -30 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.52, alpha: { start: 0.4, end: 0, easing: InQuad } }
    drive: &tint { color: { by: color } }

  # The bolt snaps to its mirror image and back, as drawn frames would.
  - name: bolt
    image: { path: "M11 -143 40 -125 -3 -80 25 -62 7 -21 12 -1 -12 1 -11 -23 1 -54 -33 -76 16 -123 -7 -141 34 -184zM28 -128 63 -114 56 -95 88 -70 48 -93 53 -110 24 -120zM-18 -75 -43 -87 -50 -69 -88 -66 -54 -75 -49 -97 -14 -85zM3 -139 -18 -147 -22 -134 -48 -132 -26 -138 -22 -153 5 -145z", size: 185, pivot: { x: 0.500, y: 0.995 } }
    spawn: *once
    animation: &strike
      duration: 0.5
      scale_x: { keys: [{ at: 0, value: 1.2 }, { at: 0.16, value: -0.9, easing: Step }, { at: 0.36, value: 1, easing: Step }, { at: 0.62, value: -0.8, easing: Step }, { at: 0.78, value: 0.6, easing: Step }, { at: 1, value: 0, easing: InQuad }] }
    merge: { outline: { width: 2.5, color: "#3a3260" }, shadow: { width: 3, color: "#ffa850" } }
    drive: *tint

  # `join` puts the bolt, its impact and the arcs inside one outline.
  - name: burst
    image: { path: "M88 4 34 10 54 32 18 19 10 44 -5 21 -38 38 -27 13 -90 10 -35 -5 -62 -34 -22 -16 -26 -44 0 -18 40 -46 25 -14 68 -26 37 -3z", size: 178, pivot: { x: 0.506, y: 0.511 } }
    spawn: *once
    animation: &pop
      duration: 0.54
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.18, value: 1, easing: OutBack }, { at: 0.65, value: 0.92 }, { at: 1, value: 0, easing: InCubic }] }
      rotation: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 180deg, easing: Step }, { at: 0.33, value: 0, easing: Step }, { at: 0.58, value: 180deg, easing: Step }, { at: 0.75, value: 0, easing: Step }] }
    merge: &join { join: true }
    drive: *tint

  - name: crackle
    image: { path: "M-4 -10 1 2 26 -3 -3 10 -8 -2 -26 2z", size: 52, pivot: { x: 0.500, y: 0.500 }, align: velocity }
    emitter: { y: -8 }
    spawn: { delay: 0.03, bursts: [{ count: 4, cycles: 2, every: 0.16 }], essential: true }
    animation:
      duration: 0.17
      position: { type: polar, angle: [-28deg, 208deg], even: true, distance: 84, speed: [150, 260] }
      scale: { start: [0.8, 1.1], end: 0, easing: InQuint }
    merge: *join
    drive: *tint

  - name: sparks
    image: { path: "M0 0 14-2 20 0 14 2z", size: 22, align: velocity }
    spawn: { delay: 0.04, bursts: [{ count: 9 }] }
    animation:
      duration: [0.35, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, distance: 30, speed: [300, 520] }
      scale: { start: [0.7, 1.2], end: 0, easing: InCubic }
    emitter: { plane: 0.7 }
    physics: { drag: 6 }
    merge: *join
    drive: *tint

  - { name: filament, spawn: *once, animation: *strike, image: { path: "M6 -143 33 -124 -12 -79 18 -60 2 -21 6 -1 -6 1 -6 -23 8 -56 -24 -77 23 -124 -2 -141 34 -184zM26 -125 60 -113 53 -94 70 -82 51 -94 56 -111 26 -123zM-17 -79 -45 -90 -51 -71 -70 -69 -53 -73 -47 -94 -15 -81z", size: 185, pivot: { x: 0.500, y: 0.995 } } }
  - { name: core, spawn: *once, animation: *pop, image: { path: "M53 2 20 6 32 19 11 11 6 26 -3 13 -23 23 -16 8 -54 6 -21 -3 -37 -20 -13 -10 -16 -26 0 -11 24 -28 15 -8 41 -16 22 -2z", size: 107, pivot: { x: 0.505, y: 0.519 } } }
