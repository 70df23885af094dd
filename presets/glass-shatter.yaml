name: glass-shatter
description: A window pane that cracks from its middle and bursts into glinting splinters.
cues:
  - { name: crack, time: 0 }
  - { name: shatter, time: 0.12, value: 3 }
layers:
  - name: pane
    image: { sprite: square, width: 112, height: 140 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.13, alpha: { start: 0.25, end: 0.55 }, color: "#62ccf5" }

  - name: light
    image: { sprite: glow, size: 200 }
    spawn: *once
    animation: { duration: 0.45, color: "#48b4ff", alpha: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 0.7 }, { at: 1, value: 0 }] } }

  - name: cracks
    image: { path: "M-15-137l-1-4 2 0 6 44 0 11 54-48 3-7 1 0-14 32-2 44 54-73 3-3 1 0-2 4-14 93 37-7 0 1-41 10-27 10-20 18 48 3 40 6 0 1-46-4 40 77 6 4 0 1-77-50 31 68 33 40 3 7-1 0-4-5-100-36 7 41-1 0-15-69 1-35-40 32-29 72-2 0 20-49-48 15-4 4 0-1 45-47 27-65-48 11-24 10 0-1 23-12 25-6-37-27-11-2 41-45-41-35 0-1 51 42-16-41-16-32 1 0 22 40zM-49 68l39-34 0-38-32 55zM-7-44l1 22 5-10zM-8-83l1 34 6 16 46-99zM-23-13l-76-14 37 26 34-8zM-40-46l-14-17-18-36 14 35zM-20-29l10-10-1-57-4-40-55 37 18 34zM-10-37l-8 10 8 9zM-31-18l-7-21-34-34-37 43 24 3zM-14-15l-22-23 7 20zM-64 59l3-3 48-65-27 7zM-60 90l16-40 20-37-34 45-49 48zM24-12l16-16-38 14zM33-64l1-40-35 80 26-29zM14-22l62-21 11-91-60 83-20 24zM6-25l-7 8 14-5zM36 23l69 47-41-76-54-3-5 5zM23 39l41 52-32-68-33-26zM4-4l4-5-10 0zM96 133l-76-92-7-13-19-19-2 62 5 28zM10 22l-16-26 0 12z", size: 141, pivot: { x: 0.465, y: 0.457 } }
    emitter: &blow { x: -4, y: -6 }
    spawn: *once
    animation: { duration: 0.13, scale: { start: 0.3, end: 1, easing: OutQuart } }

  # Each part of the pane leaves from its own place. Scrolling streaks are the glare on it, and
  # `softness` turns their dark bands clear. A second drawing, in the same flight, lights its edges.
  - &part
    name: west
    image: { path: "M-129-49l58-14 9 46-8 27zM-59-130l17-16 9 10-23 56zM-134-77l48-63 12 52zM-66 36l-11 0-30-15-13-48z", size: 91, pivot: { x: 0.535, y: 0.473 } }
    emitter: { x: -40, y: -30 }
    spawn: { bursts: [{ time: 0.12 }], essential: true }
    animation:
      <<: &tumble
        rotation: -40deg
        scale: { start: 0.75, end: 1.1, easing: OutQuint }
        scale_y: { keys: [{ at: 0.15, value: 1 }, { at: 1, value: 0, easing: InSine }] }
        alpha: { start: 1, end: 0, easing: InQuint }
      position: { type: polar, angle: -146deg, speed: 360 }
      spin: -80deg
      duration: 0.65
    material: &glare
      noise: { type: streaks, size: 640, strength: 0.66, scroll: { y: 0.15 } }
      erode: 0.01
      softness: 1
      ramp: { keys: [{ at: 0.25, value: "#2c8ce0" }, { at: 0.7, value: "#50b8f0" }, { at: 0.72, value: "#90dcfc", easing: Step }, { at: 1, value: "#c8f4ff" }] }
    physics: { gravity: { y: 620 }, drag: 3.5 }
  - { <<: *part, name: west-edges, image: { path: "M-70 10l-59-59 58-14-54 15zM-42-146l9 10-23 56 21-55zM-134-77l48-63 12 52-13-46zM-107 21l-13-48 54 63-49-53z", size: 91, pivot: { x: 0.535, y: 0.473 } }, material: {} }

  - &north
    <<: *part
    name: north
    image: { path: "M-66-126l68 11-62 75-18 3zM21-123l53 36-80 15zM-20-62l75-13-96 62 4-22zM-51-212l55 56-2 2-67-14z", size: 99.5, pivot: { x: 0.382, y: 0.573 } }
    emitter: { x: -10, y: -49 }
    animation: { <<: *tumble, position: { type: polar, angle: -98deg, speed: 280 }, spin: 56deg, duration: 0.75 }
  - { <<: *north, name: north-edges, image: { path: "M-78-37l12-89 68 11-66-9zM-6-72l27-51 53 36-52-31zM-20-62l75-13-96 62 82-56zM-65-168l14-44 55 56-54-52z", size: 99.5, pivot: { x: 0.382, y: 0.573 } }, material: {} }

  - &north-east
    <<: *part
    name: north-east
    image: { path: "M95-114l-66 69-61-17-6-12zM179-82l15 18-74 49-27-25zM125-152l36 21-89 38 25-39zM35-124l-33 32-65 8z", size: 128.5, pivot: { x: 0.494, y: 0.511 } }
    emitter: { x: 32, y: -41 }
    animation: { <<: *tumble, position: { type: polar, angle: -44deg, speed: 350 }, spin: 112deg, duration: 0.6 }
  - { <<: *north-east, name: north-east-edges, image: { path: "M-38-74l133-40-66 69 55-63zM93-40l86-42 15 18-16-14zM125-152l36 21-89 38 83-39zM-63-84l98-40-33 32 24-26z", size: 128.5, pivot: { x: 0.494, y: 0.625 } }, material: {} }

  - &east
    <<: *part
    name: east
    image: { path: "M75 171l-56 34 14-61 47-68zM82-24l-29 86-18-126 11-1zM177-18l-32 36-62-66 32 0zM141 43l-56 54-1-6 28-85z", size: 135, pivot: { x: 0.361, y: 0.352 } }
    emitter: { x: 38, y: 15 }
    animation: { <<: *tumble, position: { type: polar, angle: 27deg, speed: 370 }, spin: -64deg, duration: 0.7 }
  - { <<: *east, name: east-edges, image: { path: "M33 144l47-68-5 95 1-84zM53 62l-18-126 11-1-8 3zM145 18l-62-66 32 0-24 4zM84 91l28-85 29 37-28-32z", size: 118, pivot: { x: 0.384, y: 0.403 } }, material: {} }

  - &south
    <<: *part
    name: south
    image: { path: "M-39 126l-74-39 58-48 55-12zM69 176l-62-89 11-25 38-52zM60 233l-93-30 5-42 85 66zM39 15l-56-1 87-34z", size: 126.5, pivot: { x: 0.628, y: 0.443 } }
    emitter: { x: 1, y: 46 }
    animation: { <<: *tumble, position: { type: polar, angle: 85deg, speed: 170 }, spin: 88deg, duration: 0.55 }
  - { <<: *south, name: south-edges, image: { path: "M-55 39l55-12-39 99 35-96zM18 62l38-52 13 166-15-158zM-33 203l5-42 85 66-83-62zM-17 14l87-34-31 35 22-29z", size: 123.5, pivot: { x: 0.456, y: 0.453 } }, material: {} }

  - &south-west
    <<: *part
    name: south-west
    image: { path: "M-146 72l60-69 69 31-66 33zM-144 135l-23-5 4-21 40-6zM-71 108l-49-19 71-7 67-14zM-37-46l10 50-49-23 33-34z", size: 94, pivot: { x: 0.449, y: 0.569 } }
    emitter: { x: -42, y: 27 }
    animation: { <<: *tumble, position: { type: polar, angle: 139deg, speed: 280 }, spin: -120deg, duration: 0.6 }
  - { <<: *south-west, name: south-west-edges, image: { path: "M-146 72l60-69 69 31-68-27zM-163 109l40-6-21 32 14-28zM-49 82l67-14-89 40 62-31zM-27 4l-49-23 33-34-27 33z", size: 94, pivot: { x: 0.436, y: 0.569 } }, material: {} }

  - name: slivers
    image: { path: "M0 9L19 0 40 13 15 14z", size: 22 }
    spawn: { bursts: [{ time: 0.12, count: 12 }], essential: true }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [6, 50], speed: [60, 1000] }
      scale: { start: [0.5, 1.1], end: 0, easing: InQuart }
      scale_y: &flip { keys: [{ at: 0, value: 1 }, { at: 0.5, value: -1, easing: InOutSine }, { at: 1, value: 1, easing: InOutSine }], repeat: [1, 3], phase: [0, 1], vary: [1, 1.8] }
      rotation: [0, 360deg]
      spin: [-400deg, 400deg]
    material: *glare
    physics: { gravity: { y: 620 }, drag: 4, collision: &floor { floor: 130, floor_spread: 10, bounce: 0.25, friction: 0.4 } }

  - name: splinters
    image: { path: "M0 4L30 0 22 7z", size: 15, align: velocity }
    spawn: { bursts: [{ time: 0.12, count: 56 }] }
    animation:
      duration: [1.1, 1.6]
      position: { type: polar, angle: [0, 360deg], distance: [6, 40], speed: [60, 1000] }
      scale: { start: [0.25, 1], end: 0, easing: InQuint }
      scale_y: *flip
      color: { min: "#62ccf5", max: white }
    physics: { gravity: { y: 700 }, drag: 3, collision: *floor }

  - name: chips
    image: { path: "M0 5L26 0 34 10z", size: 24, align: velocity }
    emitter: *blow
    spawn: { bursts: [{ time: 0.12, count: 11 }] }
    animation:
      duration: [0.4, 0.7]
      position: { type: polar, angle: [0, 360deg], even: true, distance: [8, 16], speed: [70, 220] }
      scale: { start: [0.5, 1.1], end: 0, easing: InQuart }
      scale_y: *flip
    material: *glare
    physics: { gravity: { y: 400 }, drag: 2 }

  - name: flash
    image: { path: "M-7-8l-17-32-1 2-34-21 34 19-13-27-23-27 25 26 31 54 1-4 3 3 1-18 4-15-2 15 0 21 2 2 48-67 33-27-31 29-20 30 44-18-43 20-1-2-25 36 9-1-2 3 15-5 13-7-12 9-19 7-1 3 26 4 0-1 31-11-29 13 23 4 29-1-29 3-53-7 2 7 18 22 9 18-11-17-22-24-3-1 3 17-1 12-1-12-4-18-5 4-19 29 1 0-2 42 0-41-17 25-14 34 12-35 35-57 1-4-16 7-12 2 12-4 15-7-1-2-45-7-24-9 25 7 20 2-21-17 23 16-1 1 19 2 4-2-12-12-12-6 13 5z", size: 102.5, pivot: { x: 0.462, y: 0.507 } }
    emitter: *blow
    spawn: { bursts: [{ time: 0.1 }], essential: true }
    animation: { duration: 0.24, scale: { start: 0.6, end: 1.1, easing: OutQuart }, alpha: { start: 1, end: 0, easing: InQuint } }

  - name: glints
    image: { sprite: flare, size: 30 }
    blend: additive
    spawn: { from: { layer: slivers, event: life, count: 3, inherit_velocity: 0.7 } }
    animation:
      duration: 0.14
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0 }] }

  - name: grit
    image: { sprite: triangle, size: 3 }
    spawn: { from: { layer: splinters, event: collision, count: 2, chance: 0.5 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [-150deg, -30deg], speed: [60, 150] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#dcf5ff"
    physics: { gravity: { y: 700 } }
