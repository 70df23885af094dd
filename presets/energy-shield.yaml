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

  - name: film
    image: { sprite: disc, size: 164 }
    spawn: *lasting
    animation: { duration: 0.05, loop: true, alpha: 0.3, color: "#2a1ab0" }

  # Hexagons drawn as if on a ball. Noise drifts through the ramp and lights them in turn.
  - name: cells
    image: { path: &cells "M-74 41L-82 46 -91 35 -94 19 -88 12 -77 23ZM-54 70L-64 72 -76 61 -81 48 -72 44 -58 55ZM-77 -23L-88 -12 -94 -19 -91 -35 -82 -46 -74 -41ZM-62 10L-76 20 -87 9 -87 -9 -76 -20 -62 -10ZM-42 45L-57 53 -72 41 -74 23 -60 14 -44 25ZM-21 75L-35 80 -51 71 -55 56 -40 49 -22 59ZM-2 94L-15 96 -30 91 -33 82 -19 78 -2 85ZM-58 -55L-72 -44 -81 -48 -76 -61 -64 -72 -54 -70ZM-44 -25L-60 -14 -74 -23 -72 -41 -57 -53 -42 -45ZM-24 11L-42 22 -59 11 -59 -11 -42 -22 -24 -11ZM-2 47L-20 56 -39 46 -40 25 -22 15 -2 26ZM17 76L0 83 -17 76 -18 59 0 50 18 59ZM30 91L15 96 2 94 2 85 19 78 33 82ZM-22 -59L-40 -49 -55 -56 -51 -71 -35 -80 -21 -75ZM-2 -26L-22 -15 -40 -25 -39 -46 -20 -56 -2 -47ZM19 11L0 22 -19 11 -19 -11 0 -22 19 -11ZM39 46L20 56 2 47 2 26 22 15 40 25ZM51 71L35 80 21 75 22 59 40 49 55 56ZM-2 -85L-19 -78 -33 -82 -30 -91 -15 -96 -2 -94ZM18 -59L0 -50 -18 -59 -17 -76 0 -83 17 -76ZM40 -25L22 -15 2 -26 2 -47 20 -56 39 -46ZM59 11L42 22 24 11 24 -11 42 -22 59 -11ZM72 41L57 53 42 45 44 25 60 14 74 23ZM76 61L64 72 54 70 58 55 72 44 81 48ZM33 -82L19 -78 2 -85 2 -94 15 -96 30 -91ZM55 -56L40 -49 22 -59 21 -75 35 -80 51 -71ZM74 -23L60 -14 44 -25 42 -45 57 -53 72 -41ZM87 9L76 20 62 10 62 -10 76 -20 87 -9ZM91 35L82 46 74 41 77 23 88 12 94 19ZM81 -48L72 -44 58 -55 54 -70 64 -72 76 -61ZM94 -19L88 -12 77 -23 74 -41 82 -46 91 -35Z", size: 156 }
    spawn: *lasting
    animation: { duration: 0.05, loop: true, alpha: 0.55 }
    material:
      noise: { size: 230 }
      erode: 0
      edge: { width: 1.5, color: "#35c8ff" }
      ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.6, value: "#1f5cff" }, { at: 1, value: "#35c8ff" }] }
    drive: { erode: { by: health, start: 0.7, end: 0 } }

  - name: shimmer
    image: { path: *cells, stroke: 1.2, size: 157 }
    blend: additive
    spawn: { rate: 5, prewarm: 1, essential: true }
    animation: { duration: 0.5, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.8 }, { at: 1, value: 0 }] }, color: "#35c8ff" }
    material: { noise: { size: 220, scroll: { y: -0.3 } }, erode: 0.4, softness: 0.5 }

  - name: rim-glow
    image: { sprite: band }
    spawn: *lasting
    animation: { duration: 0.05, loop: true }
    arc: { radius: 80, width: 26 }
    material: { ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.4, value: "#1f5cff" }, { at: 0.8, value: "#35c8ff" }, { at: 1, value: white }] } }

  - name: currents
    spawn: { rate: 6, prewarm: 1 }
    animation: { duration: 0.6, rotation: [0, 360deg], spin: 160deg, color: "#b8eeff" }
    arc: { radius: [84, 93], width: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 3.5 }, { at: 1, value: 0 }] }, end: [50deg, 100deg], taper: &needle { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }

  # `tile` repeats the image round the ring, and `scroll` turns it.
  - name: ticks
    image: { sprite: streak }
    spawn: { rate: 1, prewarm: 2, essential: true }
    animation: { duration: 2, alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }] }, color: "#35c8ff" }
    arc: { radius: 72, width: 4 }
    material: { tile: { x: 12, y: 1 }, scroll: { x: 2 } }

  - name: gleam
    spawn: *lasting
    animation: { duration: 0.05, loop: true, alpha: 0.9 }
    arc: { radius: 64, width: 8, start: -165deg, end: -100deg, taper: *needle }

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
