name: emp-blast
description: An electromagnetic pulse that tears the picture and scatters dead pixels.
# Glitch shifts bands of the effect sideways and splits red from blue. The game's scene is untouched.
render: { glitch_intensity: 0.03, bloom: { threshold: 0.5, intensity: 0.6 } }
cues:
  - { name: pulse }
  - { name: shake, value: 5 }
layers:
  - name: shell
    image: { sprite: dot, size: 310 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.6
      scale: { start: 0.05, end: 1, easing: OutQuart }
      alpha: { start: 0.4, end: 0, easing: InQuad }
      color: "#1423c8"

  # On an upright sprite, streak noise lies level, and shreds the wave into scan lines.
  - name: tears
    image: { sprite: ring, size: 300 }
    spawn: *once
    animation: { duration: 0.7, scale: { start: 0.05, end: 1, easing: OutQuart } }
    material:
      noise: { type: streaks, size: 130, scroll: { x: 1.5 } }
      warp: { start: 6, end: 28 }
      erode: { start: 0.05, end: 0.9, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#1e32dc" }, { at: 0.25, value: "#1e78ff" }, { at: 0.6, value: "#3cdcff" }] }

  # On an arc, the same noise follows the curve.
  - name: rings
    image: { sprite: band }
    spawn: { bursts: [{ count: 1, cycles: 2, every: 0.14 }], essential: true }
    animation: { duration: 0.6, rotation: [0, 360deg] }
    arc: { radius: { start: 6, end: 128, easing: OutQuart }, width: { start: 22, end: 44 } }
    material:
      noise: { type: streaks, size: 110, strength: 0.9 }
      erode: { start: 0.05, end: 1, easing: InSine }
      softness: 0.15
      ramp: &volts { keys: [{ at: 0, value: "#2a28e6" }, { at: 0.25, value: "#1e78ff" }, { at: 0.5, value: "#3cdcff" }, { at: 0.8, value: white }] }

  # The pivot puts the foot of each bolt on the centre, so rotation fans them out.
  - name: arcs
    image: { file: bolt.png, width: 56, height: 126, pivot: { x: 0.5, y: 1 }, sheet: { columns: 4, mode: random } }
    spawn: { duration: 0.5, rate: { start: 70, end: 20 } }
    animation: { duration: 0.09, scale: [0.8, 1], rotation: [0, 360deg], color: "#3c8cff" }
    material: { noise: { strength: 0 }, erode: 0.4, softness: 0.3, ramp: white }
    drive: { size: { by: time, over: [0, 0.7], start: 0.1, end: 1, easing: OutQuart } }

  # `even` and `align` share the bolts out around the circle.
  - name: bolts
    image: { sprite: band, align: velocity }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.42, 0.55]
      position: { type: polar, angle: [0, 360deg], even: true, speed: 1 }
      rotation: [-20deg, 20deg]
      scale: { start: 0.2, end: 1, easing: OutQuint }
    beam: { to: { x: 140, y: 0 }, width: { start: [18, 28], end: 3, easing: InQuad }, taper: { start: 1, end: 0.2 }, jag: { amount: 16, length: 13, rate: 20, forks: 3 } }
    material: { noise: { strength: 0 }, erode: 0.05, softness: 0.2, ramp: *volts }

  - name: pixels
    image: { sprite: square, size: 4 }
    spawn: { bursts: [{ count: 50 }] }
    animation:
      duration: [0.6, 1.1]
      position: { type: polar, angle: [0, 360deg], distance: [125, 160], easing: OutExpo }
      scale: { start: [0.4, 1.3], end: 0, easing: InQuad }
      # Step easing holds each value until the next key, so this blinks.
      alpha: { keys: [{ at: 0, value: 1 }, { at: 0.7, value: 0, easing: Step }], repeat: [3, 6] }
      color: { palette: ["#3cdcff", "#1e78ff", "#c8f5ff"] }

  - name: flash
    image: { sprite: flare, width: 190, height: 150 }
    spawn: *once
    animation: { duration: 0.55, scale: { start: 1.2, end: 0 } }
    material: { noise: { strength: 0 }, erode: 0.05, softness: 0.4, ramp: *volts }
