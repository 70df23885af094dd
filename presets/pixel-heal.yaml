name: pixel-heal
description: Pixel-art crosses and twinkles that rise in a pillar of light from a ring on the ground.
render:
  pixel: { size: 1, fps: 15, palette: ["#14946c", "#34d27c", "#a7f59a", white] }
cues:
  - { name: chime }
layers:
  # `plane` lays a layer on the ground. `depth` puts it behind the character.
  - name: ring
    depth: -1
    emitter: { plane: 0.3 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.1, color: "#34d27c" }
    arc: { radius: { start: 10, end: 33, easing: OutExpo }, width: { start: 4, end: 0, easing: InQuint } }

  # The pillar is one drawing in three bands, whose teeth stand in for a fade.
  # Marks in two corners give them one frame.
  - &band
    name: pillar
    depth: -1
    image: &frame { path: "M-30-64h.1M30 10h-.1M-23 0V-32h1V-18h1V-24h1V-22h1V-44h1V-23h1V-30h1V-17h1V-24h1V-20h1V-37h1V-21h1V-28h1V-17h1V-23h1V-18h1V-32h1V-19h1V-25h1V-20h1V-35h1V-20h1V-28h1V-17h1V-23h1V-18h1V-33h1V-19h1V-26h1V-21h1V-39h1V-21h1V-25h1V-18h1V-30h1V-25h1V-48h1V-24h1V-28h1V-17h1V-24h1V-19h1V-35h1V-20h1V-28h1V0z", size: 74, pivot: { x: 0.5, y: 0.865 } }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: &surge
      duration: 1.1
      scale_x: { keys: [{ at: 0, value: 0.4 }, { at: 0.12, value: 1, easing: OutCubic }, { at: 0.9, value: 1 }, { at: 1, value: 0.7 }] }
      scale_y: { keys: [{ at: 0, value: 0.1 }, { at: 0.25, value: 1.1, easing: OutCubic }, { at: 0.6, value: 0.95 }, { at: 1, value: 0, easing: InQuad }] }
      color: "#14946c"
  - { <<: *band, name: pillar-mid, image: { <<: *frame, path: "M-30-64h.1M30 10h-.1M-23 0V-20h1V-11h1V-15h1V-13h1V-26h1V-14h1V-19h1V-11h1V-15h1V-12h1V-23h1V-13h1V-18h1V-11h1V-15h1V-11h1V-20h1V-12h1V-16h1V-13h1V-22h1V-13h1V-17h1V-11h1V-15h1V-12h1V-20h1V-12h1V-17h1V-13h1V-24h1V-13h1V-16h1V-12h1V-19h1V-16h1V-29h1V-15h1V-17h1V-11h1V-15h1V-12h1V-21h1V-12h1V-17h1V0z" }, animation: { <<: *surge, color: "#34d27c" } }
  - { <<: *band, name: pillar-low, image: { <<: *frame, path: "M-30-64h.1M30 10h-.1M-23 0V-11h1V-7h1V-9h1V-8h1V-15h1V-9h1V-11h1V-7h1V-9h1V-8h1V-13h1V-8h1V-11h1V-7h1V-9h1V-8h1V-12h1V-8h1V-10h1V-8h1V-13h1V-9h1V-11h1V-7h1V-9h1V-8h1V-12h1V-8h1V-10h1V-9h1V-14h1V-9h1V-10h1V-8h1V-11h1V-10h1V-16h1V-9h1V-10h1V-7h1V-9h1V-8h1V-12h1V-8h1V-10h1V0z" }, animation: { <<: *surge, color: "#a7f59a" } }

  - name: streaks
    image: { sprite: square, width: 1, height: 9, filter: nearest, snap: true }
    depth: -1
    emitter: { y: -12, shape: { type: line, length: 42 } }
    spawn: { rate: 14, delay: 0.1, duration: 0.6 }
    animation:
      duration: [0.4, 0.55]
      position: { end_y: [-46, -34] }
      scale_y: { start: 1.3, end: 0.2, easing: InQuad }
      color: { keys: [{ at: 0, value: white }, { at: 0.3, value: "#a7f59a", easing: Step }, { at: 0.7, value: "#34d27c", easing: Step }] }

  - name: pool
    depth: -1
    image: { sprite: dot, width: 56, height: 15 }
    spawn: *once
    animation: { duration: 1.2, scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.15, value: 1, easing: OutCubic }, { at: 0.8, value: 1 }, { at: 1, value: 0 }] } }
    material: { noise: { strength: 0 }, erode: 0.05, ramp: { keys: [{ at: 0, value: "#34d27c" }, { at: 0.12, value: "#a7f59a", easing: Step }, { at: 0.6, value: white, easing: Step }] } }

  - name: cross
    image: { path: "M5 0h6v5h5v6h-5v5H5v-5H0V5h5z", size: 16, filter: nearest, snap: true }
    spawn: *once
    animation: { duration: 1.15, position: { start_y: -14, end_y: -56, easing: OutCubic }, scale: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: OutBack }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] } }
    merge: { outline: { width: 1, color: "#34d27c" }, shadow: { width: 2, color: "#a7f59a" } }

  # `drive.x` gives each cross a lane of its own, and whole steps of scale keep it crisp.
  - name: crosses
    image: { path: "M3 0h3v3h3v3H6v3H3V6H0V3h3z", size: 9, filter: nearest, snap: true }
    emitter: { y: -10 }
    spawn: { bursts: [{ time: 0.05, count: 1, cycles: 4, every: 0.14 }], essential: true }
    drive: { x: { by: time, over: [0.05, 0.47], keys: [{ at: 0, value: -31 }, { at: 0.33, value: 35 }, { at: 0.67, value: -37 }, { at: 1, value: 38 }] } }
    animation:
      duration: 0.8
      position: { end_y: [-52, -44] }
      scale: { keys: [{ at: 0, value: 0.34 }, { at: 0.08, value: 0.67, easing: Step }, { at: 0.3, value: 1, easing: Step }, { at: 0.65, value: 0.67, easing: Step }, { at: 0.88, value: 0.34, easing: Step }] }
      color: { keys: [{ at: 0, value: "#34d27c" }, { at: 0.3, value: "#a7f59a", easing: Step }, { at: 0.65, value: "#34d27c", easing: Step }] }

  - name: twinkles
    image: { file: pixel-twinkle.png, filter: nearest, snap: true, sheet: { columns: 6 } }
    emitter: { y: -52, shape: { type: box, width: 2, height: 8 } }
    spawn: { bursts: [{ time: 0.25, count: 1, cycles: 4, every: 0.16 }] }
    drive: { x: { by: time, over: [0.25, 0.73], keys: [{ at: 0, value: -24 }, { at: 0.33, value: 25 }, { at: 0.67, value: -22 }, { at: 1, value: 30 }] } }
    animation: { duration: 0.5, position: { end_y: -6 } }
