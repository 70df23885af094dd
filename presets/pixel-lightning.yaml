name: pixel-lightning
description: A pixel-art thunderbolt that strikes the ground at the origin.
render:
  pixel: { size: 1, fps: 20, outline: "#29234a", palette: ["#29234a", "#5d3bc9", "#41a6f6", "#73eff7", white, "#ffec60"] }
cues:
  - { name: shake, time: 0.05, value: 3 }
layers:
  # `stroke` draws a path as a line, here one cell wide.
  - name: forks
    image:
      path: >-
        M-6-59-16-57-15-52-25-47-24-42-34-35M-25-47-32-49M8-45 18-44 17-39 27-33 25-29 33-22M27-33 34-35
        M-6-29-14-26-13-23-20-19M2-72 13-69 13-65 22-61
      stroke: 1.1
      size: 62.5
    emitter: { y: -41 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.42
      scale_x: &flip { keys: [{ at: 0, value: 1 }, { at: 0.2, value: -1, easing: Step }, { at: 0.45, value: 1, easing: Step }] }
      color: "#73eff7"
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.8, value: 0, easing: Step }] }

  - name: burst
    image: { path: &burst "M-10 2-30-3-14-5-27-19-10-11-13-28-4-14 1-22 5-13 16-30 11-11 29-16 15-5 31-1 10 2 0 4z", size: 56, pivot: { x: 0.5, y: 0.88 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.42
      scale: &pop { keys: [{ at: 0, value: 0.5 }, { at: 0.25, value: 1, easing: OutCubic }, { at: 0.6, value: 0.95 }, { at: 1, value: 0.2, easing: InQuad }] }
      scale_x: *flip
      color: "#41a6f6"
    merge: { outline: { width: 1, color: "#5d3bc9" } }

  - name: glare
    image: { path: *burst, size: 41, pivot: { x: 0.5, y: 0.88 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.4, scale: *pop, scale_x: *flip, color: "#73eff7" }

  # The bolt is drawn once and mirrored to flicker. Its outline is the blue sheath.
  - name: bolt
    image:
      path: M11-84 1-74 5-70-4-60 4-55 3-52 13-46 3-38 4-36-3-30 7-21 1 0-2 0 0-19-10-30-2-37-3-39 5-45-3-51-2-54-9-59 2-69-2-74z
      size: 76
      pivot: { x: 0.435, y: 1 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.42, scale_x: *flip, color: { keys: [{ at: 0, value: white }, { at: 0.8, value: "#73eff7", easing: Step }] } }
    material: { noise: { size: 30 }, erode: { keys: [{ at: 0.65, value: 0 }, { at: 1, value: 0.9 }] } }
    merge: { threshold: 0.3, outline: { width: 1, color: "#41a6f6" } }

  - name: flash
    image: { path: *burst, size: 26, pivot: { x: 0.5, y: 0.88 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.36, scale: *pop, scale_x: *flip }

  - name: sparks
    image: { sprite: square, width: 1.5, height: 1, align: velocity, stretch: 0.025 }
    spawn: { bursts: [{ count: 6 }] }
    animation: { duration: [0.35, 0.55], position: { type: polar, angle: [-160deg, -20deg], even: true, distance: 14, speed: [150, 200] }, color: "#ffec60" }
    physics: { gravity: { y: 250 }, drag: 4 }
