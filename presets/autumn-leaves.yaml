name: autumn-leaves
description: Red and gold leaves that tumble and sway on a breeze.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of leaves." }
layers:
  - name: distant
    image: { sprite: leaf, size: 18 }
    emitter: { x: -40, y: -70, shape: { type: box, width: 400, height: 160 } }
    spawn: { rate: 5, prewarm: 4 }
    animation:
      <<: &turn
        duration: 4
        position:
          x: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 70, easing: &e InOutSine }, { at: 0.55, value: 40, easing: *e }, { at: 1, value: 130, easing: *e }] }
          end_y: 240
        scale_x: { keys: [{ at: 0, value: 0 }, { at: 0.06, value: 1 }, { at: 0.94, value: 1 }, { at: 1, value: 0 }] }
        # Swinging one axis through zero turns a flat sprite over.
        scale_y: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 1, easing: OutQuart }, { at: 0.75, value: -1, easing: InOutQuint }, { at: 1, value: 0, easing: InQuart }] }
        spin: 70deg
      position: { end_x: [40, 120], end_y: 140, flow: { strength: 40, scale: 60 } }
      rotation: [0, 360deg]
      color: { min: "#d2461e", max: "#f0aa28" }
    physics: &wind { wind: 1 }
    drive: &amount { emission: { by: amount } }

  # Noise through a ramp gives each leaf its own blush.
  - &leaf
    name: elm
    image: { path: "M0-50h.1M99 50h.1M18 0C18-34 62-36 99-4C70 30 22 34 18 0zM19-1Q8-1 0 4l1 3Q8 2 19 2z", size: 48 }
    emitter: { y: -120, shape: { type: box, width: 10, height: 30 } }
    spawn: &drop { rate: 1.7, duration: 1.54, is_loop: true, prewarm: 4, essential: true }
    animation: { <<: *turn, scale: [0.6, 1.05], rotation: [0, 360deg] }
    material: { <<: &blush { noise: { size: 200, strength: 0.7 }, erode: 0.2 }, ramp: { start: "#ff9614", end: "#ffe146" } }
    physics: *wind
    # Sweeping the emitter keeps them apart.
    drive: { <<: *amount, x: { by: time, start: 130, end: -260 } }
  # A child with its parent's path, size and angle stays on it.
  - &veins
    name: elm-veins
    image: { path: "M0-50h.1M99 50h.1M18 0Q60 4 99-4C70 30 22 34 18 0zM26 1 40-21 29 1zM41 2 58-21 44 2zM58 1 73-16 61 1z", size: 48 }
    spawn: { from: &on { layer: elm, event: birth, inherit_scale: true, inherit_rotation: true }, essential: true }
    animation: { <<: *turn, color: "#8c1400", alpha: 0.42 }
    physics: *wind
  - <<: *leaf
    name: oak
    spawn: { <<: *drop, prewarm: 4.98 }
    image: { path: "M0-50h.1M99 50h.1M16 0Q20-19 32-9 36-33 48-22 50-17 50-12 60-35 70-24 71-17 68-11 90-25 84-7 99-8 99 0 99 7 84 6 90 23 68 10 71 16 70 22 60 32 50 11 50 16 48 20 36 30 32 8 20 17 16 0zM17-1Q8-1 0-5v3Q8 2 17 2z", size: 56 }
    material: { <<: *blush, ramp: { start: "#dc5a14", end: "#ffb432" } }
  - <<: *veins
    name: oak-veins
    image: { path: "M0-50h.1M99 50h.1M16 0H99Q99 7 84 6Q90 23 68 10Q71 16 70 22Q60 32 50 11Q50 16 48 20Q36 30 32 8Q20 17 16 0zM30 0 44-22 33 0zM48 0 66-23 51 0zM68 0 82-14 71 0z", size: 56 }
    spawn: { from: { <<: *on, layer: oak }, essential: true }
  - <<: *leaf
    name: leaves
    spawn: { <<: *drop, prewarm: 5.96 }
    image: { path: "M0-50h.1M99 50h.1M26 0Q20-12 12-27 24-25 34-20 33-28 32-36 38-33 42-34 48-44 60-50 58-40 60-35 65-34 71-34 50-8 78-21 76-14 78-10 86-3 99 0 86 3 78 9 76 13 78 19 50 7 71 31 65 31 60 32 58 37 60 46 48 40 42 31 38 30 32 33 33 26 34 18 24 23 12 25 20 11 26 0zM27-1Q12-2 0 5l1 3Q12 1 27 2z", size: 66 }
    material: { <<: *blush, ramp: { start: "#e6231e", end: "#ff9628" } }
  - <<: *veins
    name: veins
    image: { path: "M0-50h.1M99 50h.1M26 0 99 0 78 9 78 19 62 15zM26 0 60 46 42 31 32 33 34 18zM26 0 60-50 60-35 71-34 62-16zM26 0 12-27 34-20zM26 0 13 24 27 2z", size: 66 }
    spawn: { from: { <<: *on, layer: leaves }, essential: true }
