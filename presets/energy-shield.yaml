name: energy-shield
description: A bubble of glowing hexagons that flashes on the trigger hit, and shatters when it is stopped.
params:
  - { name: health, description: Holes open in it as this falls., value: 1 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shatter, start_on: stop }
target: { x: 150, y: -70 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: lens
    image: { sprite: dot, size: 190 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.05, loop: true }
    distort: 4

  # Clear in the middle, so that the character shows, and brighter toward the edge.
  - name: film
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.05, loop: true, alpha: 0.55, color: "#1f5cff" }
    arc: { radius: 75, width: 52 }

  - { name: tint, image: { sprite: disc, size: 160 }, spawn: *lasting, animation: { duration: 0.05, loop: true, alpha: 0.16, color: "#1f5cff" } }

  # Hexagons drawn as if on a ball, in three bands. As `health` falls they erode.
  - &band
    name: inner
    blend: additive
    image: { path: "M-142 24l-37 24-35-25 0-46 35-25 37 24zM-96 105l-39 20-38-25-3-46 37-23 42 25zM-48 179l-39 18-40-23-4-43 39-20 42 24zM-97-56l-42 25-37-23 3-46 38-25 39 20zM-51 25l-43 25-41-25 0-50 41-25 43 25zM-4 106l-42 23-43-24-1-49 42-24 44 25zM41 179l-41 21-41-21-1-44 42-22 42 22zM-50-135l-42 24-39-20 4-43 40-23 39 18zM-4-57l-44 25-42-24 1-49 43-24 42 23zM44 25l-44 26-44-26 0-50 44-26 44 26zM89 105l-43 24-42-23 0-49 44-25 42 24zM127 174l-40 23-39-18 2-44 42-24 39 20zM42-135l-42 22-42-22 1-44 41-21 41 21zM90-56l-42 24-44-25 0-49 42-23 43 24zM135 25l-41 25-43-25 0-50 43-25 41 25zM173 100l-38 25-39-20 1-49 42-25 37 23zM131-131l-39 20-42-24-2-44 39-18 40 23zM176-54l-37 23-42-25-1-49 39-20 38 25zM214 23l-35 25-37-24 0-48 37-24 35 25z", size: 107, stroke: 0.7 }
    spawn: *lasting
    animation: &lit { duration: 0.05, loop: true, color: "#2a8cff", alpha: 0.5 }
    material: { noise: { size: 160 }, erode: 0 }
    drive: { erode: { by: health, start: 0.6, end: 0 } }
  - { <<: *band, name: middle, animation: { <<: *lit, color: "#35c8ff", alpha: 0.7 }, image: { path: &middle "M-220 23l-28 21-26-23 0-42 26-23 28 21zM-180 100l-30 18-32-26-4-42 29-21 35 25zM-134 173l-32 15-35-25-6-40 31-17 38 25zM-86 237l-33 10-36-21-7-33 32-14 40 23zM-182-54l-35 25-29-21 4-42 32-26 30 18zM-3 241l-38 15-39-18-3-36 38-17 41 20zM-138-131l-38 25-31-17 6-40 35-25 32 15zM80 238l-39 18-38-15 1-36 41-20 38 17zM-90-202l-40 23-32-14 7-33 36-21 33 10zM155 226l-36 21-33-10 4-35 40-23 32 14zM-4-205l-41 20-38-17 3-36 39-18 38 15zM201 163l-35 25-32-15 4-42 38-25 31 17zM83-202l-38 17-41-20-1-36 38-15 39 18zM242 92l-32 26-30-18 2-46 35-25 29 21zM162-193l-32 14-40-23-4-35 33-10 36 21zM207-123l-31 17-38-25-4-42 32-15 35 25zM246-50l-29 21-35-25-2-46 30-18 32 26zM274 21l-26 23-28-21 0-46 28-21 26 23z", size: 137, stroke: 0.8 } }
  - { <<: *band, name: outer, animation: { <<: *lit, color: "#8cecff", alpha: 0.85 }, image: { path: &outer "M-260 146l-11 7-16-24-10-31 8-11 21 24zM-219 207l-14 1-22-24-13-26 11-6 27 24zM-277 21l-18 18-13-21 0-36 13-21 18 18zM-246 92l-21 15-21-25-5-38 18-18 25 23zM-206 162l-23 11-27-25-8-36 20-15 32 26zM-160 225l-25 6-30-23-11-30 23-10 35 24zM-113 275l-25 1-32-18-11-23 24-5 36 21zM-268-111l-21 24-8-11 10-31 16-24 11 7zM-250-49l-25 23-18-18 5-38 21-25 21 15zM-41 284l-32 7-35-15-7-24 33-11 38 18zM-3 311l-29 2-32-7-5-13 31-6 35 11zM-230-176l-27 24-11-6 13-26 22-24 14 1zM-212-123l-32 26-20-15 8-36 27-25 23 11zM35 285l-35 11-35-11-2-25 37-15 37 15zM64 306l-32 7-29-2 0-13 35-11 31 6zM-168-192l-35 24-23-10 11-30 30-23 25 6zM108 276l-35 15-32-7 3-25 38-18 33 11zM-121-251l-36 21-24-5 11-23 32-18 25 1zM170 258l-32 18-25-1 8-24 36-21 24 5zM-44-259l-38 18-33-11 7-24 35-15 32 7zM215 208l-30 23-25-6 8-33 35-24 23 10zM-3-298l-35 11-31-6 5-13 32-7 29 2zM37-260l-37 15-37-15 2-25 35-11 35 11zM256 148l-27 25-23-11 6-39 32-26 20 15zM255 184l-22 24-14-1 11-31 27-24 11 6zM69-293l-31 6-35-11 0-13 29-2 32 7zM115-252l-33 11-38-18-3-25 32-7 35 15zM288 82l-21 25-21-15 4-43 25-23 18 18zM287 129l-16 24-11-7 8-35 21-24 8 11zM181-235l-24 5-36-21-8-24 25-1 32 18zM226-178l-23 10-35-24-8-33 25-6 30 23zM264-112l-20 15-32-26-6-39 23-11 27 25zM293-44l-18 18-25-23-4-43 21-15 21 25zM308 18l-13 21-18-18 0-42 18-18 13 21zM268-158l-11 6-27-24-11-31 14-1 22 24zM297-98l-8 11-21-24-8-35 11-7 16 24z", size: 156.5, stroke: 0.8 } }
  - { <<: *band, name: cells, blend: normal, animation: { <<: *lit, color: "#2aa8ff", alpha: 0.42 }, image: { path: *outer, size: 156.5 } }
  - { <<: *band, name: panes, blend: normal, animation: { <<: *lit, color: "#1f7cff", alpha: 0.18 }, image: { path: *middle, size: 137 } }

  # A few cells flare. Each sixth of a turn lays the same drawing on other cells.
  - name: flares
    image: { path: "M-134 173l-32 15-35-25-6-40 31-17 38 25zM-138-131l-38 25-31-17 6-40 35-25 32 15zM242 92l-32 26-30-18 2-46 35-25 29 21zM-206 162l-23 11-27-25-8-36 20-15 32 26zM-113 275l-25 1-32-18-11-23 24-5 36 21zM293-44l-18 18-25-23-4-43 21-15 21 25zM288 82l-21 25-21-15 4-43 25-23 18 18z", size: 139.2, pivot: { x: 0.474, y: 0.405 } }
    blend: additive
    spawn: { bursts: [{ time: 0.25, cycles: 3, every: 0.5 }], duration: 1.5, is_loop: true, prewarm: 1.5 }
    animation: { duration: 0.7, color: "#35c8ff", alpha: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 0.45 }, { at: 1, value: 0 }] } }
    drive:
      alpha: { by: health }
      angle: { by: time, keys: [{ at: 0, value: 0 }, { at: 0.33, value: 60deg, easing: Step }, { at: 0.67, value: 240deg, easing: Step }] }

  - name: rim
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.05, loop: true }
    arc: { radius: 79, width: 10 }
    material: { ramp: { keys: [{ at: 0, value: "#1f5cff" }, { at: 0.7, value: "#35c8ff" }, { at: 1, value: "#e0faff" }] } }

  - name: wisps
    spawn: { rate: 4.5, prewarm: 2 }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: -110deg, color: "#35c8ff" }
    arc: { radius: { start: 80, end: 91, easing: OutQuad }, width: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1.8 }, { at: 1, value: 0 }] }, end: [50deg, 100deg], taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  - name: currents
    image: { sprite: band }
    blend: additive
    spawn: { rate: 4.5, prewarm: 2 }
    animation: { duration: 0.7, rotation: [0, 360deg], spin: 90deg, color: "#8ce4ff" }
    arc: { radius: 78, width: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 18 }, { at: 1, value: 0 }] }, end: [70deg, 120deg], taper: *needle }

  # Set the target to the attacker before firing `hit`: `aim` turns these to face it.
  - name: dent
    emitter: { aim: true }
    spawn: { start_on: hit, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.35 }
    arc: { radius: 80, width: { start: 34, end: 8 }, start: { start: -25deg, end: -100deg, easing: OutCubic }, end: { start: 25deg, end: 100deg, easing: OutCubic }, taper: *needle }
    material: { noise: { type: streaks, size: 150 }, erode: { start: 0, end: 1, easing: InQuad }, ramp: { keys: [{ at: 0, value: "#35c8ff" }, { at: 0.25, value: white, easing: Step }] } }

  - name: ricochet
    image: { sprite: shard, width: 22, height: 6, align: velocity }
    emitter: { aim: true, x: 82 }
    spawn: { start_on: hit, bursts: [{ count: 14 }] }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [-80deg, 80deg], speed: [200, 560] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: &ice { palette: [white, "#35c8ff", "#1f5cff"] }
    physics: { drag: 6 }

  - name: burst
    use: shock-wave.yaml
    scale: 0.75
    spawn: { start_on: stop }
    with: { hue: 0 }

  - name: pieces
    image: { sprite: hexagon, size: 24 }
    emitter: { shape: { type: circle, radius: [20, 76], outward: true } }
    spawn: { start_on: stop, bursts: [{ count: 36 }] }
    animation:
      duration: [0.4, 0.7]
      position: { type: polar, angle: 0, speed: [120, 380] }
      rotation: [0, 360deg]
      scale: [0.5, 1.1]
      scale_y: { start: 1, end: [-1, 0.2] }
      color: *ice
    material: { erode: { start: 0, end: 1, easing: InQuad }, edge: { width: 1.5, color: white } }
    physics: { drag: 4, gravity: { y: 400 } }
