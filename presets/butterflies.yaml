name: butterflies
description: Glowing butterflies that flit about, fold their wings and face the way they fly.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of butterflies." }
render: { bloom: { threshold: 0.2, intensity: 0.75, passes: 6 } }
layers:
  - name: distant
    image: { file: butterfly.png, size: 13, align: velocity }
    emitter: { y: 30, shape: { type: box, width: 260, height: 130 } }
    spawn: { rate: 0.6, prewarm: 4 }
    animation:
      duration: 4
      position: { type: polar, angle: [-160deg, -20deg], speed: 20, flow: { strength: 40, scale: 40 } }
      scale: &grow { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 1, easing: OutQuad }, { at: 0.9, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
      # One still picture is enough: squeezing it across the body beats the wings.
      scale_y: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.3, easing: InCubic }, { at: 1, value: 1, easing: OutCubic }], repeat: 14 }
      color: { palette: ["#468cdc", "#c88c46"] }
    physics: &wind { wind: 0.15 }
    drive: { emission: { by: amount } }

  - &pollen
    name: pollen
    image: { sprite: flare, size: 14 }
    blend: additive
    emitter: { shape: { type: circle, radius: 12 } }
    spawn: { from: { layer: bodies, event: life, count: 18, inherit_velocity: -0.15, inherit_scale: true } }
    animation: &shimmer { duration: [0.8, 1.4], scale: { keys: [{ at: 0, value: 0 }, { at: 0.35, value: 1 }, { at: 1, value: 0 }], vary: [0.4, 1.2] }, color: "#a0dcff" }
    physics: { gravity: { y: 20 } }
  - { <<: *pollen, name: amber-pollen, spawn: { from: { layer: amber-bodies, event: life, count: 18, inherit_velocity: -0.15, inherit_scale: true } }, animation: { <<: *shimmer, color: "#ffd282" } }

  # The marks in two corners give each part's path the same frame. A coherent flow moves them as one.
  - name: far-wings
    image: &wing { path: "M-100-100h.1M100 100h.1M12 0C40-16 66-56 60-90C58-102 36-98 22-88C8-80-4-72-8-58C-16-70-32-72-40-64C-52-64-58-54-58-46Q-66-42-64-34Q-74-32-84-22Q-80-16-74-22Q-66-28-58-22C-48-6-20 0-4 0z", size: 76, align: velocity }
    spawn: &blue { from: { layer: glints, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation: &far
      duration: 4
      position: &drift { flow: { strength: 22, scale: 30, time_scale: 2.6, coherent: true } }
      scale: *grow
      scale_y: &lift { keys: [{ at: 0, value: 0.8 }, { at: 0.5, value: 1, easing: InOutSine }, { at: 1, value: 0.8, easing: InOutSine }], repeat: 13 }
      rotation: &lean { keys: [{ at: 0.15, value: 0 }, { at: 0.5, value: 16deg }, { at: 0.85, value: 0 }], repeat: 13 }
      color: "#2434b4"
    physics: *wind
  - { name: far-cells, image: &cells { path: "M-100-100h.1M100 100h.1M13-6C32-20 48-44 52-68Q46-74 42-66zM10-7L39-68Q36-82 28-74zM8-7L24-72Q16-78 11-68zM5-7L8-65Q-1-68-3-55Q-2-26 5-7zM0-5Q-8-28-11-49Q-20-64-29-57zM-3-5L-32-54Q-44-56-45-44zM-6-4L-47-40Q-56-34-50-26Q-36-9-6-4zM52-90a4 4 0 1 0 .1 0zM54-79a2 2 0 1 0 .1 0zM42-91a3 3 0 1 0 .1 0zM33-88a2 2 0 1 0 .1 0zM24-84a2 2 0 1 0 .1 0zM-27-66a2 2 0 1 0 .1 0zM-39-61a2 2 0 1 0 .1 0zM-51-52a2 2 0 1 0 .1 0zM-57-39a2 2 0 1 0 .1 0z", size: 76, align: velocity }, spawn: *blue, animation: { <<: *far, color: "#28a0ff" }, physics: *wind }

  # The near wing swings through 0 to the far side, so each beat goes from spread to folded.
  - name: butterflies
    image: *wing
    spawn: *blue
    animation: &near
      <<: *far
      scale_y: &fold { keys: [{ at: 0, value: -0.85 }, { at: 0.5, value: 0.88, easing: [0.8, 0, 0.4, 1] }, { at: 1, value: -0.85, easing: [0.6, 0, 0.2, 1] }], repeat: 13 }
      rotation: 0
      color: "#2c46dc"
    physics: *wind
  - { name: cells, image: *cells, spawn: *blue, animation: { <<: *near, color: "#50d8ff" }, physics: *wind }
  - { name: bodies, image: &body { path: "M-100-100h.1M100 100h.1M20 0C20 8 4 8-4 5Q-30 9-44 2Q-30-4-4-4C4-7 20-7 20 0zM24-5a5 5 0 1 0 .1 0zM62-27a2 2 0 1 0 .1 0zM66 8a2 2 0 1 0 .1 0zM26-2Q48-8 61-26L63-24Q48-5 26 0zM26 0Q50-2 66 9L65 11Q50 1 26 2z", size: 76, align: velocity }, spawn: *blue, animation: &still { duration: 4, position: *drift, scale: *grow, color: "#96c8ff" }, physics: *wind }

  # Each glint picks a size and a heading for one butterfly. Stepping the heading keeps them apart.
  - name: glints
    image: &glint { sprite: flare, size: 16 }
    blend: additive
    spawn: &flock { rate: 1, duration: 3, is_loop: true, prewarm: 4, essential: true }
    animation: &lead
      duration: 0.3
      position: { type: polar, angle: [-4deg, 4deg], distance: 34, speed: 36 }
      scale: [0.7, 1.08]
      alpha: *grow
      color: "#3c96ff"
    physics: *wind
    drive: { emission: { by: amount }, speed: &room { by: amount, over: [1, 2], start: 1, end: 1.4 }, x: -14, y: 6, angle: { by: time, keys: [{ at: 0, value: -66deg }, { at: 0.33, value: 20deg }, { at: 0.67, value: -24deg }, { at: 1, value: -66deg }] } }

  # The amber flock flies the other way. `vary: -1` mirrors its wings, so that they fold upward too.
  - name: amber-far-wings
    image: *wing
    spawn: &amber { from: { layer: amber-glints, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation: &amber-far { <<: *far, scale_y: { <<: *lift, vary: -1 }, rotation: { <<: *lean, vary: -1 }, color: "#8c2814" }
    physics: *wind
  - { name: amber-far-cells, image: *cells, spawn: *amber, animation: { <<: *amber-far, color: "#ff8c1e" }, physics: *wind }
  - { name: amber-wings, image: *wing, spawn: *amber, animation: &amber-near { <<: *near, scale_y: { <<: *fold, vary: -1 }, color: "#b43c14" }, physics: *wind }
  - { name: amber-cells, image: *cells, spawn: *amber, animation: { <<: *amber-near, color: "#ffbe32" }, physics: *wind }
  - { name: amber-bodies, image: *body, spawn: *amber, animation: { <<: *still, scale_y: -1, color: "#ffc88c" }, physics: *wind }
  - name: amber-glints
    image: *glint
    blend: additive
    spawn: { <<: *flock, delay: 0.42, prewarm: 5 }
    animation: { <<: *lead, color: "#ff8228" }
    physics: *wind
    drive: { emission: { by: amount }, speed: *room, x: 6, y: 42, angle: { by: time, keys: [{ at: 0, value: -150deg }, { at: 0.33, value: -116deg }, { at: 0.67, value: -186deg }, { at: 1, value: -150deg }] } }
