name: pixel-lightning
description: A pixel-art thunderbolt that strikes the ground at the origin.
render:
  pixel: { size: 1, fps: 20, outline: "#29234a", palette: ["#29234a", "#5d3bc9", "#41a6f6", "#73eff7", white, "#ffec60"] }
cues:
  - { name: shake, time: 0.05, value: 3 }
layers:
  - name: ring
    emitter: { plane: 0.35 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.45, color: { start: "#73eff7", end: "#5d3bc9" } }
    arc: { radius: { start: 8, end: 36, easing: OutCubic }, width: { start: 7, end: 0, easing: InQuad } }

  # The ramp turns the band's soft sides into a white core in a blue sheath.
  - name: bolt
    image: { sprite: band }
    emitter: { y: -64 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.4 }
    beam:
      to: { x: 0, y: 64 }
      width: { keys: [{ at: 0, value: 19 }, { at: 0.6, value: 15 }, { at: 1, value: 3 }] }
      taper: { start: 0.55, end: 1 }
      jag: { amount: 12, length: 9, rate: 10, forks: 3 }
    material:
      noise: { strength: 0 }
      erode: 0.22
      ramp: &charge { keys: [{ at: 0, value: "#41a6f6" }, { at: 0.3, value: "#73eff7", easing: Step }, { at: 0.65, value: white, easing: Step }] }

  - name: splash
    image: { sprite: band }
    spawn: { rate: 50, duration: 0.32, essential: true }
    animation: { duration: 0.1, rotation: [-175deg, -5deg], scale: [0.6, 1.1] }
    beam: { to: { x: 30, y: 0 }, width: 8, taper: { start: 1, end: 0.1 }, loose: true, jag: { amount: 3, length: 7 } }
    material: { noise: { strength: 0 }, erode: 0.22, ramp: *charge }

  - name: flash
    image: { sprite: disc, width: 22, height: 11 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { duration: 0.36, scale: { start: 1.2, end: 0.3, easing: InQuad } }

  - name: sparks
    image: { sprite: square, size: 2 }
    spawn: { bursts: [{ count: 12 }] }
    animation: { duration: [0.3, 0.55], position: { type: polar, angle: [-165deg, -15deg], speed: [90, 170] }, color: "#ffec60" }
    physics: { gravity: { y: 400 }, drag: 2 }
