name: energy-beam
description: A roaring wave of energy that pours from a blazing flare to the target until it is stopped.
target: { x: 320, y: 0 }
params:
  - { name: power, description: The beam's thickness., value: 1, min: 0.3, max: 1.6 }
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: shake, value: 3, every: 0.2 }
drive:
  size: { by: power }
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: haze
    image: { sprite: glow, width: 340, height: 380 }
    emitter: { at: target, aim: true }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.1, loop: true, alpha: { start: 0.7, end: 0.55 }, color: "#1f3cff" }

  # The blue parts of the beam and of both its ends come first, then the cyan, then the white,
  # so the three are one body. Each band of the beam is a drawing that repeats and scrolls.
  - name: sheath
    image: { path: "M0-50h.1M0 50h.1M0 0V-33L32-35 4-45Q49-45 82-33L129-35 87-45Q152-45 200-33V0ZM0 0V33L45 35 5 41Q67 41 113 33L147 35 117 39Q165 39 200 33V0ZM70-47q73-3 110 0q-36 3-110 0zM5 47q60-3 90 0q-30 3-90 0z", size: 300 }
    spawn: *lasting
    animation: { duration: 0.1, loop: true, color: "#2428c8" }
    beam: &wave { width: 140, taper: { keys: [{ at: 0, value: 0.45 }, { at: 0.3, value: 0.68 }, { at: 0.9, value: 1.1, easing: InSine }, { at: 1, value: 0.7 }] } }
    material: { tile_length: 230, scroll: { x: 3 } }
    drive: &open { size: { by: time, over: [0, 0.2], start: 0.1, end: 1, easing: OutBack } }

  # New thorns stab out every three frames. The other colours are born from them, and nest inside.
  - name: blast-rim
    image: &thorn { path: "M0 0Q0-14 18-14Q30-11 54-18L38-7Q60-2 100 0Q56 4 42 8L64 15Q34 11 18 14Q0 14 0 0Z", width: 150, height: 92, pivot: { x: 0.08, y: 0.5 }, align: velocity }
    emitter: { at: target, aim: true }
    spawn: { bursts: [{ count: 6 }, { time: 0.05, count: 7 }], duration: 0.1, is_loop: true, essential: true }
    animation:
      duration: 0.1
      position: { type: polar, angle: [-135deg, 135deg], even: true, speed: 10 }
      scale: [0.68, 1.1]
      scale_x: &grow { start: 0.8, end: 1.1, easing: OutQuad }
      rotation: [-10deg, 10deg]
      color: "#2428c8"

  # The flare is one drawing at four sizes, which flips over every three frames.
  - &flare
    name: flare-rim
    image: { path: "M-72 0Q-46-6-40-14L-58-30-34-29Q-32-44-42-70L-20-48Q-6-84 34-116Q12-80 12-58L34-76 28-52Q64-76 122-84Q76-62 62-42L104-50 82-32Q120-38 168-36L100-20 190 0 100 20 150 34Q110 36 78 32L116 54 58 42Q70 62 102 84Q56 72 28 52L38 82 10 58Q8 80 20 110Q-10 82-22 46L-46 66Q-34 42-35 29L-62 26-41 13Q-48 5-72 0Z", size: 214, pivot: { x: 0.275, y: 0.513 } }
    emitter: { aim: true }
    spawn: *lasting
    animation: &flicker
      duration: 0.1
      loop: true
      scale_x: { start: 0.92, end: 1.06, repeat: 2 }
      scale_y: { keys: [{ at: 0, value: 0.92 }, { at: 0.49, value: 1.02 }, { at: 0.5, value: -0.86, easing: Step }, { at: 1, value: -1 }] }
      color: "#2428c8"

  - { name: beam-blue, image: { path: "M0-50h.1M0 50h.1M0 0V-25L28-27 3-37Q42-37 71-25L99-27 74-36Q113-36 141-25L164-27 143-37Q176-37 200-25V0ZM0 0V25L30 27 3 31Q45 31 75 25L103 27 78 37Q118 37 147 25L168 27 149 34Q178 34 200 25V0Z", size: 300 }, spawn: *lasting, animation: { duration: 0.1, loop: true, color: "#1f6cff" }, beam: *wave, material: { tile_length: 310, scroll: { x: 2.7 } }, drive: *open }
  - { <<: *flare, name: flare-blue, animation: { <<: *flicker, scale: 0.87, color: "#1f6cff" } }
  - name: blast-blue
    image: { <<: *thorn, width: 130, height: 78 }
    spawn: &nested { from: { layer: blast-rim, event: birth, inherit_rotation: true, inherit_scale: true }, essential: true }
    animation: &stab { duration: 0.1, scale_x: *grow, color: "#1f6cff" }

  - { name: beam, image: { path: "M0-50h.1M0 50h.1M0 0V-19L34-21 4-28Q52-28 87-19L132-21 92-25Q154-25 200-19V0ZM0 0V19L37 21 4 28Q55 28 93 19L135 21 98 27Q157 27 200 19V0ZM60-33q66-3 100 0q-33 3-100 0zM100 34q60-3 90 0q-30 3-90 0z", size: 300 }, spawn: *lasting, animation: { duration: 0.1, loop: true, color: "#35d0ff" }, beam: *wave, material: { tile_length: 200, scroll: { x: 5 } }, drive: *open }
  - { name: blast, image: { <<: *thorn, width: 110, height: 62 }, spawn: *nested, animation: { <<: *stab, color: "#35d0ff" } }
  - { <<: *flare, name: flare, animation: { <<: *flicker, scale: 0.72, color: "#35d0ff" } }
  - { name: core, image: { path: "M0-50h.1M0 50h.1M0 0V-11L34-13 4-18Q51-18 86-11L131-13 91-16Q154-16 200-11V0ZM0 0V11L34 13 4 15Q51 15 85 11L131 13 90 15Q154 15 200 11V0ZM50-23q73-3 110 0q-36 3-110 0zM10 24q53-2 80 0q-26 2-80 0z", size: 300 }, spawn: *lasting, animation: { duration: 0.1, loop: true }, beam: *wave, material: { tile_length: 260, scroll: { x: 4.5 } }, drive: *open }
  - { <<: *flare, name: flare-core, animation: { <<: *flicker, scale: 0.54, color: white } }
  - { name: blast-core, image: { <<: *thorn, width: 86, height: 44 }, spawn: *nested, animation: { <<: *stab, color: white } }

  - name: splash
    image: { path: "M0 0L72-6 100 0 72 6Z", width: 20, height: 3.5, align: velocity, stretch: 0.04 }
    emitter: { at: target, aim: true }
    spawn: { rate: 60 }
    animation:
      duration: [0.16, 0.26]
      position: { type: polar, angle: [-135deg, 135deg], distance: 95, speed: [300, 520] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: { palette: [white, "#35d0ff"] }
    physics: { drag: 4 }

  # Stopping the effect fires `stop`, which leaves a thread that frays away.
  - name: afterglow
    spawn: { start_on: stop, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.45 }
    beam: { width: { start: 70, end: 6, easing: OutQuad }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] } }
    material: { noise: { type: streaks, size: 200 }, erode: { start: 0, end: 1 }, ramp: { keys: [{ at: 0, value: "#1f6cff" }, { at: 0.2, value: "#35d0ff", easing: Step }, { at: 0.55, value: white, easing: Step }] } }
