name: combo-counter
description: A combo count that slams onto a banner and catches fire. The game gives the number as its text.
params:
  - { name: heat, value: 1, description: How fiercely it burns. }
layers:
  - name: glow
    image: { sprite: glow, width: 300, height: 240 }
    blend: additive
    emitter: { y: -20 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 1.2, color: "#ff4614", alpha: { keys: [{ at: 0, value: 0 }, { at: 0.1, value: 0.7 }, { at: 0.7, value: 0.7 }, { at: 1, value: 0 }] } }
    drive: { alpha: { by: heat } }

  - name: sparks
    image: { path: "M0 0L75 -7 100 0 75 7Z", width: 14, height: 3.5, align: velocity }
    emitter: { y: -10, shape: { type: line, length: 150 } }
    spawn: { delay: 0.09, duration: 0.6, rate: 30, bursts: [{ count: 8 }] }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [-110deg, -60deg], speed: [220, 420] }
      scale: { start: 1, end: 0, easing: InCubic }
      color: { start: "#fff5c8", end: "#ff781e" }
    physics: { drag: 3 }
    drive: { emission: { by: heat } }

  # One crown of fire at three sizes. Rising noise warps it, so that it licks upward.
  - &fire
    name: flames
    image: { path: "M-72 0Q-98 -22 -92 -58Q-86 -42 -74 -40Q-84 -70 -58 -100Q-62 -78 -46 -72Q-48 -100 -24 -122Q-28 -104 -16 -98Q-12 -128 22 -150Q8 -122 26 -100Q42 -104 46 -124Q66 -98 54 -70Q72 -74 76 -96Q94 -66 78 -38Q90 -40 98 -54Q100 -20 72 0Z", size: 191.2, pivot: { x: 0.487, y: 1 } }
    emitter: { y: 34 }
    spawn: *once
    animation: &burn
      duration: 1.1
      rotation: -6deg
      scale_y: { keys: [{ at: 0.05, value: 0 }, { at: 0.2, value: 1, easing: OutBack }, { at: 0.75, value: 1 }, { at: 1, value: 0, easing: InCubic }] }
      color: "#e02818"
    material: { noise: { size: 190, scroll: { y: -1.3 } }, warp: 4 }
    drive: { size: { by: heat, easing: OutCubic, start: 0, end: 1 } }
  - { <<: *fire, name: flames-band, animation: { <<: *burn, scale: 0.84, color: "#ff7a14" } }
  - { <<: *fire, name: flames-core, animation: { <<: *burn, scale: 0.66, color: "#ffc828" } }

  - name: trim
    image: { path: "M-96 -19L128 -19L102 -8L116 -8L96 19L-128 19L-102 8L-116 8Z", size: 256, pivot: { x: 0.5, y: 0.5 } }
    emitter: &low { x: 2, y: 42 }
    spawn: *once
    animation: &open
      duration: 1.2
      rotation: -6deg
      scale_x: { keys: [{ at: 0, value: 0.1 }, { at: 0.2, value: 1, easing: OutExpo }] }
      scale_y: { keys: [{ at: 0.88, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
      color: "#ffb428"
  - name: banner
    image: { path: "M-92 -16L104 -16L92 16L-104 16Z", size: 208, pivot: { x: 0.5, y: 0.5 } }
    emitter: *low
    spawn: *once
    animation: { <<: *open, color: "#50081e" }

  # The word is a path, so that Entity.SetText replaces only the number.
  - name: word
    image: { path: "M-48.5 -10L-34.5 -10L-35.9 -4.5L-46.4 -4.5L-48.2 -3L-49.8 3L-48.6 4.5L-38.1 4.5L-39.5 10L-53.5 10L-56.5 6L-53.5 -6ZM-27.5 -10L-16.5 -10L-13.5 -6L-16.5 6L-21.5 10L-32.5 10L-35.5 6L-32.5 -6ZM-26.9 -4.5L-29.1 4.5L-22.1 4.5L-19.9 -4.5ZM-9.5 -10L-3 -10L0 -2L7 -10L13.5 -10L8.5 10L2.5 10L5.1 -0.5L-2.2 7L-5.9 -0.5L-8.5 10L-14.5 10ZM16.5 -10L31.5 -10L34.1 -6.5L33 -2L30.5 0L32.5 2L31.4 6.5L27 10L11.5 10ZM21.4 -5.5L20.5 -2L27 -2L27.9 -5.5ZM19.5 2L18.6 5.5L25.6 5.5L26.5 2ZM42.5 -10L53.5 -10L56.5 -6L53.5 6L48.5 10L37.5 10L34.5 6L37.5 -6ZM43.1 -4.5L40.9 4.5L47.9 4.5L50.1 -4.5Z", size: 126.6, pivot: { x: 0.5, y: 0.5 } }
    emitter: *low
    spawn: *once
    animation: { <<: *open, color: "#fff6dc" }

  # Copies in a small box square the digits off and weight them like the word. Those in a
  # larger box are one outline, in the banner's colour.
  - name: shadow
    image: &digits { text: "12", size: 82 }
    emitter: { x: -3, y: -16, vector: { rect: { width: 13, height: 17, rotation: -6deg } } }
    spawn: { bursts: [{ count: 20 }], essential: true }
    animation: &slam
      duration: 1.15
      rotation: -6deg
      scale: { keys: [{ at: 0, value: 1.9 }, { at: 0.08, value: 0.92, easing: InCubic }, { at: 0.22, value: 1, easing: OutBack }, { at: 0.85, value: 1 }, { at: 1, value: 0.3, easing: InBack }] }
      scale_x: 1.2
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.05, value: 1 }, { at: 0.97, value: 1 }, { at: 1, value: 0 }] }
      color: "#50081e"
  - name: count
    image: *digits
    emitter: { x: -3, y: -17, vector: { rect: { width: 2, height: 6, rotation: -6deg } } }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation: { <<: *slam, color: "#fff6dc" }
