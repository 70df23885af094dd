name: butterflies
description: Butterflies that flit about and face the way they fly.
params:
  - { name: amount, value: 1, max: 2, description: "Multiplies the number of butterflies." }
layers:
  - name: distant
    image: { file: butterfly.png, size: 15, align: velocity }
    emitter: { y: 40, shape: { type: box, width: 300, height: 100 } }
    spawn: { rate: 0.5, prewarm: 4 }
    animation:
      duration: 4
      position: { type: polar, angle: [-160deg, -20deg], speed: 20, flow: { strength: 40, scale: 40 } }
      scale: { keys: &grow [{ at: 0, value: 0 }, { at: 0.08, value: 1, easing: OutQuad }, { at: 0.92, value: 1 }, { at: 1, value: 0 }] }
      # One still picture is enough: squeezing it across the body beats the wings.
      scale_y: &beat { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.3, easing: InCubic }, { at: 1, value: 1, easing: OutCubic }], repeat: 14 }
      color: "#fff0b4"
    physics: &wind { wind: 0.15 }
    drive: { emission: { by: amount } }

  # Each glint picks a heading, a size and a colour, which all four parts of a butterfly inherit.
  # The heading turns 135 degrees from one to the next, and that keeps them apart.
  - name: glints
    image: { sprite: flare, size: 16 }
    spawn: { rate: 1.6, duration: 5, is_loop: true, prewarm: 4, essential: true }
    animation:
      duration: 0.3
      position: { type: polar, angle: [-8deg, 8deg], distance: 44, speed: 24 }
      scale: [0.75, 1.05]
      color: { palette: ["#ffa028", "#50c8ff", "#ffe65a", "#ff8cc8"] }
    drive: { emission: { by: amount }, angle: { by: time, over: [0, 5], start: 0, end: 1080deg } }

  # The marks in two corners give each part's path the same frame. A coherent flow moves them as one.
  - name: butterflies
    image:
      path: >-
        M-50,-50h.1M50,50h.1 M6,1 C24,10 38,30 34,46 C32,52 14,48 0,38 L-3,30 C-10,40 -24,36 -29,27 L-42,27 L-33,19 C-36,8 -20,2 -6,1z M6,-1
        C24,-10 38,-30 34,-46 C32,-52 14,-48 0,-38 L-3,-30 C-10,-40 -24,-36 -29,-27 L-42,-27 L-33,-19 C-36,-8 -20,-2 -6,-1z
      size: 60
      align: velocity
    spawn: &tinted { from: { layer: glints, event: birth, inherit_velocity: 1, inherit_scale: true, inherit_color: true }, essential: true }
    animation:
      duration: 4
      position: &drift { flow: { strength: 26, scale: 30, time_scale: 2.6, coherent: true } }
      scale: &size { keys: *grow }
      scale_y: *beat
      color: "#80587c"
    physics: *wind

  - name: wing-cells
    image:
      path: >-
        M-50,-50h.1M50,50h.1 M7,5 C17,11 24,20 27,30 L19,29z M4,6 L17,31 L21,38 L13,38z M1,6 L10,37 L3,33 C0,24 0,14 1,6z M-3,6 C-2,16 -4,26
        -10,30 L-15,30z M-5,5 L-18,29 L-25,23z M-8,4 L-27,19 C-29,11 -18,6 -8,4z M7,-5 C17,-11 24,-20 27,-30 L19,-29z M4,-6 L17,-31 L21,-38
        L13,-38z M1,-6 L10,-37 L3,-33 C0,-24 0,-14 1,-6z M-3,-6 C-2,-16 -4,-26 -10,-30 L-15,-30z M-5,-5 L-18,-29 L-25,-23z M-8,-4 L-27,-19
        C-29,-11 -18,-6 -8,-4z
      size: 60
      align: velocity
    spawn: *tinted
    animation: &flight { duration: 4, position: *drift, scale: *size, scale_y: *beat }
    physics: *wind

  - name: wing-spots
    image:
      path: >-
        M-50,-50h.1M50,50h.1 M29,39.4a2.6 2.6 0 1 0 .01 0z M29,-44.6a2.6 2.6 0 1 0 .01 0z M30,33.2a1.8 1.8 0 1 0 .01 0z M30,-36.8a1.8 1.8 0
        1 0 .01 0z M22,41.2a1.8 1.8 0 1 0 .01 0z M22,-44.8a1.8 1.8 0 1 0 .01 0z M15,41a1.5 1.5 0 1 0 .01 0z M15,-44a1.5 1.5 0 1 0 .01 0z
        M8,38.7a1.3 1.3 0 1 0 .01 0z M8,-41.3a1.3 1.3 0 1 0 .01 0z M-13,31.6a1.4 1.4 0 1 0 .01 0z M-13,-34.4a1.4 1.4 0 1 0 .01 0z
        M-21,29a1.5 1.5 0 1 0 .01 0z M-21,-32a1.5 1.5 0 1 0 .01 0z M-28,22.5a1.5 1.5 0 1 0 .01 0z M-28,-25.5a1.5 1.5 0 1 0 .01 0z
        M-31,14.7a1.3 1.3 0 1 0 .01 0z M-31,-17.3a1.3 1.3 0 1 0 .01 0z
      size: 60
      align: velocity
    spawn: &plain { from: { layer: glints, event: birth, inherit_velocity: 1, inherit_scale: true }, essential: true }
    animation: *flight
    physics: *wind

  - name: bodies
    image:
      path: >-
        M-50,-50h.1M50,50h.1 M11,0 C11,5 2,5 -2,3 C-10,4 -22,2 -25,0 C-22,-2 -10,-4 -2,-3 C2,-5 11,-5 11,0z M14,-3.6a3.6 3.6 0 1 0 .01 0z
        M16,0.5 Q28,2 36,10 L35,11.3 Q27,3.6 16,2.2z M16,-0.5 Q28,-2 36,-10 L35,-11.3 Q27,-3.6 16,-2.2z M36,9.2a1.8 1.8 0 1 0 .01 0z
        M36,-12.8a1.8 1.8 0 1 0 .01 0z
      size: 60
      align: velocity
    spawn: *plain
    animation: { duration: 4, position: *drift, scale: *size, color: "#e0c09c" }
    physics: *wind

  - name: pollen
    image: { sprite: glow, size: 10 }
    blend: additive
    spawn: { from: { layer: bodies, event: life, count: 5 } }
    animation:
      duration: [0.7, 1.2]
      position: { type: polar, angle: [30deg, 150deg], distance: 24, speed: [5, 15] }
      scale: { start: 1, end: 0 }
      color: "#ffe6a0"
    physics: { gravity: { y: 25 } }
