name: homing-missiles
description: A salvo that fans out, curves to the target on billowing smoke trails and explodes there.
# The game can move the target with SetTarget, even while the missiles are in flight.
target: { x: 280, y: 0 }
cues:
  - { name: launch }
layers:
  # Puffs are left along each flight. They swell, and then wear away from their edges.
  - name: smoke
    image: { sprite: puff, size: 26 }
    emitter: { space: world }
    spawn: { from: { layer: missiles, event: life, count: 90 }, essential: true }
    animation:
      duration: [0.7, 1]
      position: { type: polar, angle: [0, 360deg], speed: [2, 13] }
      scale: { start: 0.16, end: [0.8, 1.5], easing: OutQuad }
      rotation: [0, 360deg]
      spin: [-50deg, 50deg]
      alpha: { start: 1, end: 0, easing: InCubic }
      color: { keys: [{ at: 0.04, value: "#ff9a3c" }, { at: 0.2, value: "#fff4ea" }, { at: 1, value: "#7c849c" }] }
    physics: { gravity: { y: -12 }, wind: 1 }
    material: { noise: { size: 50, strength: 0.4 }, erode: { start: 0.06, end: 0.7, easing: InQuad }, softness: 0.35, ramp: { start: "#767a90", end: white } }

  # An attractor path is a curve from the birth point to the target, bent by the control point.
  # `drive.angle` turns that point for each launch, so every missile has a lane of its own.
  - name: glow
    image: { sprite: glow, width: 76, height: 46, pivot: { x: 0.58, y: 0.5 }, align: velocity }
    blend: additive
    emitter: &aimed { space: world, aim: true }
    spawn: &salvo { bursts: [{ count: 1 }, { time: 0.36, count: 1, cycles: 4, every: 0.11 }], essential: true }
    drive: &lanes { angle: { by: time, over: [0.25, 0.69], keys: [{ at: 0, value: -4deg }, { at: 0.25, value: -80deg }, { at: 0.5, value: 70deg }, { at: 0.75, value: -28deg }, { at: 1, value: 30deg }] } }
    animation:
      <<: &flight { duration: 0.9, position: { type: attractor, control_x: 270, easing: [0.3, 0.3, 0.7, 0.55] }, scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.12, value: 1 }] } }
      color: "#ff6a14"
  - &part
    name: exhaust
    emitter: *aimed
    spawn: *salvo
    drive: *lanes
    image: { sprite: streak, width: 56, height: 15, pivot: { x: 0.9, y: 0.5 }, align: velocity }
    animation: { <<: *flight, scale_x: &flicker { start: 0.8, end: 1.15, repeat: 12, phase: [0, 1] }, color: "#ff8c1e" }
  - <<: *part
    name: exhaust-core
    image: { sprite: streak, width: 32, height: 9, pivot: { x: 0.9, y: 0.5 }, align: velocity }
    blend: additive
    animation: { <<: *flight, scale_x: *flicker, color: "#fff4d2" }

  # The parts of a missile fly the same path. Marks in two corners give their drawings one frame.
  - <<: *part
    name: missiles
    image: &hull { path: "M-2-9h.1M44 9h-.1M0-2H3V-3.4H33Q40-3 44 0Q40 3 33 3.4H3V2H0z", size: 40, pivot: { x: 0.04, y: 0.5 }, align: velocity }
    # `notify` reports each death in World.Events, so the game can deal damage on arrival.
    spawn: { <<: *salvo, notify: [death] }
    animation: { <<: *flight, color: "#e4e8f0" }
  - <<: *part
    name: paint
    image: { <<: *hull, path: "M-2-9h.1M44 9h-.1M13-3.4 4-8.5H0L3-3.4zM13 3.4 4 8.5H0L3 3.4zM30-3.4 26-6H24.5V-3.4zM30 3.4 26 6H24.5V3.4zM35-3.2Q40.5-2.6 44 0Q40.5 2.6 35 3.2zM2-.7 13 0 2 .7z" }
    animation: { <<: *flight, color: "#d8402c" }
  - <<: *part
    name: shade
    image: { <<: *hull, path: "M-2-9h.1M44 9h-.1M0-2H3V.6H35L44 0Q40 3 33 3.4H13L4 8.5H0L3 3.4V2H0zM18-3.4h1v4h-1z" }
    animation: { <<: *flight, color: "#1c2440", alpha: 0.5 }

  # Each death plays a whole other file, whose cues reach the game too.
  - name: blasts
    use: explosion.yaml
    scale: 0.5
    spawn: { from: { layer: missiles, event: death } }
    drive: { emission: 0.7 }

  - name: sparks
    image: { sprite: streak, width: 6, height: 3, align: velocity, stretch: 0.05 }
    blend: additive
    spawn: { from: { layer: missiles, event: death, count: 6, inherit_velocity: 0.3 } }
    animation:
      duration: [0.2, 0.4]
      position: { type: polar, angle: [0, 360deg], speed: [200, 450] }
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#ffdc8c"
    physics: { drag: 5 }
