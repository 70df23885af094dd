name: tap-burst
description: A glossy heart that pops out of a swirl of rays and little hearts, for a tap or a like.
cues:
  - { name: pop }
layers:
  # `repeat` on the taper breaks the ring into pointed strokes.
  - name: ring
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, rotation: [0, 360deg], spin: 160deg, color: "#ffb4d2" }
    arc:
      radius: { start: 10, end: 68, easing: OutQuart }
      width: { start: 10, end: 0, easing: InSine }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 0 }, { at: 0.75, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InSine }], repeat: 3 }

  - name: rays
    image: { path: "M-100-100h.1M100 100h.1M0-96Q9-30 38-56Q27-17 90-34Q32-1 68 19Q25 20 58 76Q10 30 0 70Q-10 30-54 72Q-26 19-64 22Q-32 0-94-29Q-27-17-42-58Q-9-30 0-96z", size: 176 }
    spawn: *once
    animation: &flash
      duration: 0.5
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.45, value: 1, easing: OutCubic }, { at: 1, value: 0.1, easing: InCubic }] }
      rotation: { start: 14deg, end: 32deg, easing: OutQuad }
      color: "#ff5a96"
  - name: rays-core
    image: { path: "M-100-100h.1M100 100h.1M0-96Q9-30 38-56Q27-17 90-34Q32-1 68 19Q25 20 58 76Q10 30 0 70Q-10 30-54 72Q-26 19-64 22Q-32 0-94-29Q-27-17-42-58Q-9-30 0-96z", size: 146 }
    spawn: *once
    animation: { <<: *flash, color: "#fff0f0" }

  # `even` spaces a burst around the circle.
  - name: dashes
    image: { path: "M0 0 26-3.5a3.5 3.5 0 0 1 0 7z", size: 20, align: velocity }
    spawn: { bursts: [{ time: 0.06, count: 5 }] }
    animation:
      duration: [0.4, 0.55]
      position: { type: polar, angle: [-14deg, 346deg], even: true, distance: 30, speed: [500, 580] }
      scale: { start: [0.7, 1.2], end: 0, easing: InCubic }
      color: { palette: ["#ffc8dc", "#ff8cb4"] }
    physics: { drag: 8 }

  - name: little-hearts
    image: { path: &heart "M0-24C8-48 50-48 50-12C50 14 20 32 4 44Q0 47-4 44C-20 32-50 14-50-12C-50-48-8-48 0-24z", size: 18 }
    spawn: { bursts: [{ time: 0.06, count: 5 }], essential: true }
    animation:
      duration: [0.6, 0.8]
      position: { type: polar, angle: [-50deg, 310deg], even: true, distance: 30, speed: [520, 570] }
      scale: { start: [0.8, 1.3], end: 0, easing: InCubic }
      rotation: [-28deg, 28deg]
      color: { palette: ["#ff3c6e", "#ff6ea0"] }
    physics: { drag: 8, gravity: { y: -90 } }

  - name: sparks
    image: { path: "M0-12Q1-1 10 0Q1 1 0 12Q-1 1-10 0Q-1-1 0-12z", size: 13 }
    spawn: { bursts: [{ time: 0.1, count: 5 }] }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [-2deg, 358deg], even: true, distance: 44, speed: [380, 440] }
      scale: { start: [0.5, 1.1], end: 0, easing: InCubic }
      color: "#ffdc78"
    physics: { drag: 7 }

  # The heart is five drawings in one frame. It stretches and squashes as it lands.
  - name: rim
    image: { path: *heart, size: 78 }
    spawn: *once
    animation: &pop
      duration: 0.86
      scale: { keys: [{ at: 0, value: 0.1 }, { at: 0.3, value: 1, easing: OutBack }, { at: 0.75, value: 0.92, easing: InOutSine }, { at: 1, value: 0, easing: InBack }] }
      scale_y: { keys: [{ at: 0, value: 1.4 }, { at: 0.2, value: 0.9, easing: InOutSine }, { at: 0.34, value: 1.03, easing: InOutSine }, { at: 0.5, value: 1 }] }
      rotation: { start: -24deg, end: -5deg, easing: OutBack }
      color: "#8c0a3c"
  - { name: shade, image: { path: "M-50-42h.1M50 46h.1M0-17C8-44 46-45 46-12C46 12 18 29 0 42C-18 29-46 12-46-12C-46-45-8-44 0-17z", size: 78 }, spawn: *once, animation: { <<: *pop, color: "#e11450" } }
  - { name: heart, image: { path: "M-50-42h.1M50 46h.1M0-17C8-42 40-44 40-17C40 4 14 22-6 30C-24 24-46 9-46-12C-46-45-8-44 0-17z", size: 78 }, spawn: *once, animation: { <<: *pop, color: "#ff3c6e" } }
  - { name: light, image: { path: "M-50-42h.1M50 46h.1M-7-19C-6-8-20 4-32 3C-46-2-46-33-24-33Q-11-32-7-19zM8-20Q16-35 29-31Q38-26 33-19Q22-26 8-20zM41-1Q34 16 8 33Q30 16 41-1z", size: 78 }, spawn: *once, animation: { <<: *pop, color: "#ff82a5" } }
  - { name: shine, image: { path: "M-50-42h.1M50 46h.1M-38-15Q-37-28-25-29C-18-29-18-22-24-21Q-29-20-31-14C-32-9-38-10-38-15zM-37-4a3 3 0 1 1 0 .1z", size: 78 }, spawn: *once, animation: { <<: *pop, color: white } }
