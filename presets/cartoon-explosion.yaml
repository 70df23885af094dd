name: cartoon-explosion
description: A cartoon blast whose fireball swells in flat bands, cools to smoke and throws sparks and rocks.
params:
  - { name: power, value: 0.7, description: From a firecracker to a powder keg. }
cues:
  - { name: boom }
  - { name: shake, value: 8 }
drive: { size: &power { by: power, start: 0.5, end: 1.2 }, speed: *power }
layers:
  # These wait behind the fireball, and are what is left when it has burnt away.
  - name: smoke
    image: { sprite: cloud, size: 76 }
    emitter: { y: 30 }
    spawn: { bursts: [{ time: 0.1, count: 7 }, { time: 0.14, count: 9 }], essential: true }
    animation:
      duration: [0.85, 1.1]
      position: { type: polar, angle: [-175deg, -5deg], even: true, speed: [140, 560] }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.45, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InQuad }], vary: [0.7, 1.25] }
      color: { keys: [{ at: 0.45, value: "#6a4264" }, { at: 1, value: "#84749c" }] }
    physics: { gravity: { y: -330 }, drag: 5.5, wind: 1 }

  - name: jets
    image: &jet { path: "M0 0Q30 -16 76 -16L64 -8Q94 -6 130 0Q100 5 82 8L94 14Q36 16 0 0Z", width: 124, height: 46, pivot: { x: 0, y: 0.5 }, align: velocity }
    emitter: { y: 30 }
    spawn: { bursts: [{ count: 6 }], essential: true }
    animation: &thin
      duration: 0.38
      position: { type: polar, angle: [-156deg, -24deg], even: true, speed: [260, 420] }
      scale_x: { start: 0.5, end: 1, easing: OutExpo }
      scale_y: { start: 1, end: 0, easing: InCubic }
      color: { start: "#ffd232", end: "#ff6a14", easing: OutQuart }
    physics: { drag: 6 }
  - name: jets-core
    image: { <<: *jet, width: 106, height: 24 }
    spawn: { from: { layer: jets, event: birth, inherit_velocity: 1 }, essential: true }
    animation: { <<: *thin, position: {}, color: { start: white, end: "#ffd232", easing: OutQuad } }
    physics: { drag: 6 }

  - name: rocks
    image: { sprite: rock, size: 13 }
    emitter: { y: 30 }
    spawn: { bursts: [{ count: 8 }] }
    animation:
      duration: [0.7, 0.95]
      position: { type: polar, angle: [-165deg, -15deg], even: true, speed: [850, 1100], distance: 50 }
      scale: { start: [0.6, 1.2], end: 0, easing: InCubic }
      spin: [-500deg, 500deg]
      color: "#a8647a"
    physics: { gravity: { y: 900 }, drag: 6, collision: { floor: 62, floor_spread: 10, bounce: 0.4, friction: 0.3 } }

  - name: sparks
    image: { path: "M0 0 7 -2 10 0 7 2z", width: 9, height: 3.4, align: velocity, stretch: 0.04 }
    emitter: { y: 30 }
    spawn: { bursts: [{ count: 14 }] }
    animation: { duration: [0.35, 0.6], position: { type: polar, angle: [-175deg, -5deg], even: true, speed: [620, 960], distance: 50 }, scale: { start: 1, end: 0, easing: InCubic }, color: "#ffd232" }
    physics: { gravity: { y: 400 }, drag: 6 }

  # The fireball is one drawing in six bands of heat, which flash, cool to smoke and erode.
  - &band
    name: soot
    image: { path: "M68 61a13 13 0 0 1-14 6 10 10 0 0 1-17-7l-2-2a8 8 0 0 1-10 8 8 8 0 0 1-14 0 4 4 0 0 0-6 2 5 5 0 0 0-5 4 10 10 0 0 1-15-1 7 7 0 0 1-11-7 10 10 0 0 1-18 3 13 13 0 0 1-18-7 15 15 0 0 1-23-2 15 15 0 0 1-11-4 21 21 0 0 0-6 6 7 7 0 0 1-11-4 7 7 0 0 1-9-10 9 9 0 0 1 6-16 8 8 0 0 1 14-4 25 25 0 0 1 9-7 12 12 0 0 1 19-7 3 3 0 0 0-3-3 21 21 0 0 1-6-7 19 19 0 0 0-8 3 12 12 0 0 1-13-15 16 16 0 0 1-1-27 16 16 0 0 1 24-11 5 5 0 0 0 3-3 13 13 0 0 1-10-19 18 18 0 0 1 15-25 16 16 0 0 1 29-2 22 22 0 0 1 14 3 24 24 0 0 1 11 4l2-1a19 19 0 0 1 12-29 22 22 0 0 1 35-14 15 15 0 0 1 18 19 20 20 0 0 1 5 34 26 26 0 0 1 9 7 18 18 0 0 1 12 2 24 24 0 0 0 11-4 15 15 0 0 1 17 12 18 18 0 0 1 6 24 17 17 0 0 1-22 19l-10 2a23 23 0 0 1 6 17 15 15 0 0 1 4 10 11 11 0 0 1 8 8 19 19 0 0 1 10 8 9 9 0 0 1 16 6 8 8 0 0 1 6 13 9 9 0 0 1-11 13 10 10 0 0 1-9 5 9 9 0 0 1-7-6 16 16 0 0 1-7 3 16 16 0 0 1-24 3z", size: 253, pivot: { x: 0.494, y: 0.818 } }
    emitter: { y: 36 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: &swell
      duration: 0.85
      scale: { start: 0.25, end: 1.22, easing: [0.03, 0.75, 0.12, 0.72] }
      color: { keys: [{ at: 0.03, value: "#ffd232" }, { at: 0.1, value: "#f0481a" }, { at: 0.18, value: "#5a3252" }] }
    material: { noise: { type: cells, size: 260, scroll: { y: -0.2 } }, erode: { keys: [{ at: 0.62, value: 0 }, { at: 0.92, value: 1 }] } }
  - <<: *band
    name: crust
    image: { path: "M68 61a13 13 0 0 1-14 6 10 10 0 0 1-17-7l-2-2a8 8 0 0 1-10 8 8 8 0 0 1-14 0 4 4 0 0 0-6 2 5 5 0 0 0-5 4 10 10 0 0 1-15-1 7 7 0 0 1-11-7 10 10 0 0 1-18 3 13 13 0 0 1-18-7 16 16 0 0 1-23-2 15 15 0 0 1-11-4 103 103 0 0 0-5 4 7 7 0 0 1-7-6 6 6 0 0 1-10-4 10 10 0 0 1 7-16 6 6 0 0 1 10-5 15 15 0 0 1 8-8 12 12 0 0 1 19-7 3 3 0 0 0-3-3 21 21 0 0 1-6-7 19 19 0 0 0-8 3 9 9 0 0 1-6-13 13 13 0 0 1-1-23 14 14 0 0 1 21-13 13 13 0 0 1 13-1 14 14 0 0 0-15-6 6 6 0 0 1-3-8 5 5 0 0 0 1-8 15 15 0 0 1 9-16 35 35 0 0 1 22-9l8 3a16 16 0 0 1 22-1 2 2 0 0 0 3-1 17 17 0 0 1 16-19 19 19 0 0 1 26-12 12 12 0 0 1 18 14 29 29 0 0 0 9 9 17 17 0 0 1 1 18 21 21 0 0 1 11 11 30 30 0 0 1 9 4 14 14 0 0 1 24 8 3 3 0 0 0 2 4 15 15 0 0 1 2 19 13 13 0 0 1-10 15 80 80 0 0 0-15 0l1 2a25 25 0 0 1 5 16 15 15 0 0 1 4 10 11 11 0 0 1 7 8 17 17 0 0 1 12 9 7 7 0 0 1 10 5 7 7 0 0 1 5 11 8 8 0 0 1-8 11l-2 0a6 6 0 0 1-8 7 30 30 0 0 1-3-4 16 16 0 0 1-7 3 16 16 0 0 1-24 3z", size: 242, pivot: { x: 0.497, y: 0.805 } }
    animation: { <<: *swell, color: { keys: [{ at: 0.04, value: "#fff0a0" }, { at: 0.1, value: "#ff9214" }, { at: 0.18, value: "#b42630" }, { at: 0.3, value: "#b42630" }, { at: 0.5, value: "#6a4264" }] } }
  - <<: *band
    name: fire
    image: { path: "M104 38a21 21 0 0 0 2-8 5 5 0 0 1 5 8 7 7 0 0 1-6 10l-2 1a16 16 0 0 0 1-11zM-83-28a11 11 0 0 1 11-8 22 22 0 0 1 9-8 13 13 0 0 0-9-7 24 24 0 0 1 3-7 13 13 0 0 1 11-14 10 10 0 0 1 12-6 10 10 0 0 1-1 11 14 14 0 0 1-6 5 13 13 0 0 0 1 19 3 3 0 0 0 1-4 15 15 0 0 1 12-12 15 15 0 0 1 10-26 17 17 0 0 1 13 7 13 13 0 0 1 23 4 3 3 0 0 0 3 3 19 19 0 0 1 12 11l2 0a8 8 0 0 1 6-9 19 19 0 0 1 27 11 19 19 0 0 1 12 26 16 16 0 0 1 2 9 20 20 0 0 1 11 21 14 14 0 0 1 3 15 29 29 0 0 0 8 6 13 13 0 0 1 1 18 14 14 0 0 1-12 18 16 16 0 0 1-13 5 13 13 0 0 1-15 7 10 10 0 0 1-17-7l-2-2a8 8 0 0 1-10 8 8 8 0 0 1-14 0 4 4 0 0 0-6 2 5 5 0 0 0-5 4 10 10 0 0 1-15-1 7 7 0 0 1-11-7 10 10 0 0 1-18 3 13 13 0 0 1-18-9 14 14 0 0 1-16-3 11 11 0 0 1-12-14 12 12 0 0 1 6-22 8 8 0 0 1 8-8l2 1a3 3 0 0 0-3-3 18 18 0 0 1-9-16 12 12 0 0 1 3-21zM81-47a11 11 0 0 1 4 18 7 7 0 0 1-9 8 15 15 0 0 0 2-17 26 26 0 0 0 3-9zM22-103a10 10 0 0 1 13 12 3 3 0 0 0 1 4 15 15 0 0 1 6 5 22 22 0 0 0-16 10 12 12 0 0 1-7-2 21 21 0 0 0-10-6 15 15 0 0 0-8-15 15 15 0 0 1 21-8zM-107 42a7 7 0 0 1 5-12 3 3 0 0 1 0 4 31 31 0 0 0 3 10 27 27 0 0 1 1 8 17 17 0 0 1-3-2 6 6 0 0 1-9-4 6 6 0 0 1 3-4z", size: 222, pivot: { x: 0.495, y: 0.783 } }
    animation: { <<: *swell, color: { keys: [{ at: 0.06, value: "#fff0a0" }, { at: 0.16, value: "#f5501a" }, { at: 0.32, value: "#f5501a" }, { at: 0.46, value: "#b42630" }, { at: 0.6, value: "#6a4264" }] } }
    drive: &sooner { erode: { by: time, over: [0.5, 0.64], start: 0, end: 0.6 } }
  - <<: *band
    name: blaze
    image: { path: "M74 21a5 5 0 0 1 6 6 9 9 0 0 0 1 8 10 10 0 0 1-6 12 13 13 0 0 0-4-11 46 46 0 0 1 2-10 4 4 0 0 1 1-5zM30 44a14 14 0 0 1-5 16 3 3 0 0 0-3 4 7 7 0 0 1-13-2l0-2a8 8 0 0 0-6 0 9 9 0 0 1-13 9 5 5 0 0 0-5-3 7 7 0 0 1-8-7 9 9 0 0 1-5-9 10 10 0 0 0 0 12 10 10 0 0 1-11 0 10 10 0 0 1-15-8 15 15 0 0 1-4-12 11 11 0 0 0 3-10 16 16 0 0 1 5-7 10 10 0 0 0-11 13 11 11 0 0 0-6 11 9 9 0 0 1-8-13 10 10 0 0 1 3-15 12 12 0 0 0 12 6 14 14 0 0 1-4-15 18 18 0 0 1-1-32 15 15 0 0 1 24-14 11 11 0 0 1 10-2 17 17 0 0 0-1 15 19 19 0 0 1 15-15 15 15 0 0 1 25-11 13 13 0 0 1 21 12 14 14 0 0 0-2 6 4 4 0 0 0 5 3 16 16 0 0 1 9 15 18 18 0 0 0 5-14 19 19 0 0 1 13 9 16 16 0 0 1 9 15 12 12 0 0 1 3 22 14 14 0 0 1-8 2l-3 0a8 8 0 0 0-8 1 14 14 0 0 1 10 8 11 11 0 0 1 1 18 11 11 0 0 1-15 11 9 9 0 0 1-14-5 8 8 0 0 0-4-12zM44-29a16 16 0 0 0-9-8 9 9 0 0 1-3-11l0-2a14 14 0 0 1 11 9 12 12 0 0 1 11 11 21 21 0 0 0-10 1zM-30-42l-1-2a11 11 0 0 1 12-17 7 7 0 0 1 5 3 19 19 0 0 0-7 13 37 37 0 0 0-8 5l-1-2z", size: 159, pivot: { x: 0.487, y: 0.739 } }
    animation: { <<: *swell, color: { keys: [{ at: 0.08, value: "#fff0a0" }, { at: 0.16, value: "#ff9214" }, { at: 0.33, value: "#ff9214" }, { at: 0.52, value: "#c82c28" }, { at: 0.66, value: "#745278" }] } }
    drive: *sooner
  - <<: *band
    name: heat
    image: { path: "M-45 26a4 4 0 0 0-2-4 15 15 0 0 0 0-5 14 14 0 0 1 1-25 11 11 0 0 1 13-13 14 14 0 0 0 4 8 23 23 0 0 1 14-6 12 12 0 0 1 21-7 9 9 0 0 1 14 7 65 65 0 0 1 12 12 7 7 0 0 1 5-2 3 3 0 0 1 4-1 10 10 0 0 0 6 3 13 13 0 0 1 8 13 9 9 0 0 1-7 15 3 3 0 0 0 0 4 9 9 0 0 1 4 11 9 9 0 0 1-2 12 9 9 0 0 1-11 8 4 4 0 0 1-5 0 9 9 0 0 0-8-13 5 5 0 0 0-1 3 5 5 0 0 1-2 9 4 4 0 0 0-4 1 6 6 0 0 1-10-1 7 7 0 0 1-4-5 19 19 0 0 0-4 4 7 7 0 0 1-11 2 6 6 0 0 1-8-6 17 17 0 0 1 0-9 35 35 0 0 0-8 7 20 20 0 0 0-5 6 8 8 0 0 1-12-9 12 12 0 0 1-5-6 7 7 0 0 1 5-7 16 16 0 0 1 0-6l-2 0z", size: 112, pivot: { x: 0.485, y: 0.745 } }
    animation: { <<: *swell, color: { keys: [{ at: 0.08, value: "#fffbe0" }, { at: 0.16, value: "#ffd232" }, { at: 0.34, value: "#ffd232" }, { at: 0.54, value: "#f5501a" }, { at: 0.7, value: "#7c628a" }] } }
    drive: *sooner
  - <<: *band
    name: core
    image: { path: "M-22 44a4 4 0 0 1-1-4 20 20 0 0 0-14-13 13 13 0 0 1 7-15 18 18 0 0 1 28-19 17 17 0 0 1 30 13 16 16 0 0 1-1 28 6 6 0 0 0 0 8 14 14 0 0 0-22 8 16 16 0 0 0-27-6z", size: 74, pivot: { x: 0.506, y: 0.773 } }
    animation: { <<: *swell, color: { keys: [{ at: 0.3, value: "#fffbe0" }, { at: 0.42, value: "#ffd232" }, { at: 0.58, value: "#f5501a" }, { at: 0.72, value: "#84749c" }] } }
    drive: *sooner
