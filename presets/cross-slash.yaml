name: cross-slash
description: Two crimson cuts that cross in an X, flash where they meet and tear apart.
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: hit, time: 0.03 }
  - { name: hit, time: 0.13 }
  - { name: shake, time: 0.13, value: 5 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: ring
    spawn: &meet { delay: 0.13, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.36 }
    arc: { radius: { start: 16, end: 88, easing: OutQuart }, width: { start: 16, end: 2 } }
    material: { noise: { type: streaks, size: 170 }, erode: { start: 0.1, end: 1 }, ramp: &hot { keys: [{ at: 0, value: "#f0281e" }, { at: 0.2, value: "#ffa01e", easing: Step }, { at: 0.55, value: white, easing: Step }] } }

  # A short piece of a wide arc is a cut with a slight curve. Its centre lies off to one side.
  - &shadow
    name: first-shadow
    emitter: &left { x: -226, y: 226 }
    spawn: &first { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.62, rotation: -45deg }
    arc: &cut
      radius: 320
      width: { start: 54, end: 34 }
      start: -29deg
      end: { keys: [{ at: 0, value: -24deg }, { at: 0.2, value: 29deg, easing: OutExpo }] }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }
    material:
      noise: { type: streaks, size: 190 }
      erode: { start: 0.05, end: 1, easing: InQuad }
      ramp: { keys: [{ at: 0, value: "#6e0a28" }, { at: 0.4, value: "#c8141e", easing: Step }] }
  - &body
    name: first
    emitter: *left
    spawn: *first
    animation: { duration: 0.6, rotation: -45deg }
    arc: { <<: *cut, width: { start: 34, end: 20 } }
    material: { noise: { type: streaks, size: 190 }, erode: { start: 0, end: 1, easing: InCubic }, ramp: *hot }
  - &edge
    name: first-edge
    emitter: *left
    spawn: *first
    animation: { duration: 0.5, rotation: -45deg }
    arc: { <<: *cut, width: { start: 13, end: 0, easing: InQuad } }

  # The second cut is the first in a mirror, a tenth of a second later.
  - <<: *shadow
    name: second-shadow
    emitter: &right { x: 226, y: 226 }
    spawn: &second { delay: 0.1, bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.52, rotation: 45deg, scale_x: -1 }
  - { <<: *body, name: second, emitter: *right, spawn: *second, animation: { duration: 0.5, rotation: 45deg, scale_x: -1 } }
  - { <<: *edge, name: second-edge, emitter: *right, spawn: *second, animation: { duration: 0.4, rotation: 45deg, scale_x: -1 } }

  - name: shards
    image: { sprite: shard, width: 22, height: 7, align: velocity }
    spawn: { delay: 0.13, bursts: [{ count: 22 }] }
    animation:
      duration: [0.25, 0.5]
      position: { type: polar, angle: [0, 360deg], distance: 20, speed: [300, 850] }
      scale: { start: [0.6, 1.2], end: 0, easing: InQuad }
      color: { palette: ["#ffa01e", "#fff0b0", "#f0281e"] }
    physics: { drag: 7 }

  - name: flash
    image: { path: "M0 -100L9 -9 100 0 9 9 0 100 -9 9 -100 0 -9 -9Z", size: 130 }
    spawn: *meet
    animation: { duration: 0.25, scale: { start: 1, end: 0, easing: InQuad } }
