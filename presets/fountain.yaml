name: fountain
description: A cel-shaded jet of water in a ring of arching streams, which splash down in a basin.
params:
  - { name: pressure, value: 1, description: From a low gurgle to the full height. }
  - { name: scenery, value: 1, description: "0 hides the basin and its pool, for a level that has its own." }
layers:
  # The basin is five drawings. Marks in two corners give them one frame.
  - &stone
    name: wall
    image: &frame { path: "M-176-50h.1M176 76h.1M-174 0V24A174 48 0 0 0 174 24V0z", size: 352, pivot: { x: 0.5, y: 0.397 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#3c4664" }
    drive: { alpha: { by: scenery } }
  - { <<: *stone, name: blocks, image: { <<: *frame, path: "M-176-50h.1M176 76h.1M-174 6v16A174 48 0 0 0 -164 37v-16A174 48 0 0 1 -174 6zM-163 22v16A174 48 0 0 0 -135 51v-16A174 48 0 0 1 -163 22zM-132 36v16A174 48 0 0 0 -89 62v-16A174 48 0 0 1 -132 36zM-85 47v16A174 48 0 0 0 -32 68v-16A174 48 0 0 1 -85 47zM-28 52v16A174 48 0 0 0 28 68v-16A174 48 0 0 1 -28 52zM32 52v16A174 48 0 0 0 85 63v-16A174 48 0 0 1 32 52zM89 46v16A174 48 0 0 0 132 52v-16A174 48 0 0 1 89 46zM135 35v16A174 48 0 0 0 163 38v-16A174 48 0 0 1 135 35zM164 21v16A174 48 0 0 0 174 22v-16A174 48 0 0 1 164 21z" }, animation: { loop: true, color: "#66749a" } }
  - { <<: *stone, name: rim, image: { <<: *frame, path: "M-176-50h.1M176 76h.1M-176 0A176 49 0 1 1-176 .1z" }, animation: { loop: true, color: "#a8b6d0" } }
  - { <<: *stone, name: inside, image: { <<: *frame, path: "M-176-50h.1M176 76h.1M-158-1A158 41 0 1 1-158-.9z" }, animation: { loop: true, color: "#4c587c" } }
  - { <<: *stone, name: pool, image: { <<: *frame, path: "M-176-50h.1M176 76h.1M-157 3A158 41 0 0 1 157 3A158 41 0 0 1-157 3z" }, animation: { loop: true, color: "#1874d4" } }

  - name: waves
    emitter: { y: 3, plane: 0.23 }
    spawn: { rate: 3, prewarm: 3, essential: true }
    animation: { duration: 2, rotation: [0, 360deg], color: { start: "#b4ecff", end: "#2c9cf0" } }
    arc:
      radius: { start: 36, end: 150, easing: OutSine }
      width: { start: 18, end: 0, easing: InQuad }
      end: [140deg, 240deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  - name: ripples
    image: { sprite: hoop, size: 58 }
    spawn: { from: { layer: streams, event: death, chance: 0.05 } }
    animation: { duration: 0.7, scale: { start: 0.4, end: 1, easing: OutSine }, scale_y: 0.3, alpha: { start: 1, end: 0, easing: InQuad }, color: "#b4ecff" }

  # The plane squashes a ring of launches. Each inherits its lift from an unseen particle of `pump`.
  - name: pump
    image: { sprite: dot, size: 0.1 }
    spawn: { rate: 44, prewarm: 3, essential: true }
    animation: { duration: 0.05, position: { type: polar, angle: -90deg, speed: [328, 331] } }
    drive: { speed: &pressure { by: pressure, start: 0.5, end: 1 } }

  # Slugs of water merge into smooth streams, and thin as they fall.
  - name: streams
    image: { sprite: dot, width: 17, height: 13, align: velocity, stretch: 0.06, pivot: { x: 0.62, y: 0.5 } }
    emitter: { plane: 0.25 }
    spawn: { from: { layer: pump, event: birth, count: 6, inherit_velocity: 1 }, essential: true }
    animation:
      duration: 1.09
      position: { type: polar, angle: [0, 360deg], even: true, distance: 14, speed: [102, 104] }
      scale: { keys: [{ at: 0, value: 0.4 }, { at: 0.5, value: 1, easing: OutQuad }, { at: 1, value: 0.6 }], vary: [0.8, 1.15] }
      color: "#78d2ff"
    physics: &fall { gravity: { y: 600 }, wind: 0.15 }
    merge: &water { shadow: { width: 3, color: "#80c8f0" }, shine: { width: 2, color: white } }
    drive: &flight { speed: *pressure, lifetime: *pressure }

  # Pale dashes ride the streams, and show their speed.
  - name: glints
    image: { sprite: disc, width: 4, height: 2.4, align: velocity, stretch: 0.05 }
    spawn: { from: { layer: streams, event: birth, chance: 0.2, inherit_velocity: 1 } }
    animation: { duration: 1.05, position: { type: polar, angle: [0, 360deg], speed: [0, 2] }, scale: [0.6, 1.1], color: "#e6f8ff" }
    physics: *fall
    drive: *flight

  # The jet parts at its top, and comes down in drops.
  - name: jet
    image: { sprite: dot, width: 20, height: 17, align: velocity, stretch: 0.05, pivot: { x: 0.4, y: 0.5 } }
    spawn: { duration: 0.0334, is_loop: true, bursts: [{ count: 2 }], prewarm: 2, essential: true }
    animation:
      duration: [1, 1.3]
      position: { type: polar, angle: [-95deg, -85deg], even: true, speed: [462, 468] }
      scale: { keys: [{ at: 0, value: 0.6 }, { at: 0.6, value: 1 }, { at: 1, value: 0.1, easing: InSine }], vary: [0.85, 1.1] }
      color: "#78d2ff"
    physics: *fall
    merge: { <<: *water, shadow: { width: 4, color: "#80c8f0" } }
    drive: *flight
  - name: drops
    image: { sprite: disc, size: 4.5, align: velocity, stretch: 0.025 }
    spawn: { from: { layer: jet, event: death, chance: 0.5, inherit_velocity: 0.9 } }
    animation:
      duration: 0.2
      position: { type: polar, angle: [0, 360deg], speed: [10, 60] }
      scale: { start: [0.6, 1.2], end: 0.3 }
      color: "#78d2ff"
    physics: *fall
    drive: { lifetime: *pressure }
  - name: core
    image: { sprite: dot, width: 17, height: 13, align: velocity, stretch: 0.06, pivot: { x: 0.3, y: 0.5 } }
    spawn: { rate: 80, prewarm: 2, essential: true }
    animation:
      duration: [0.75, 0.9]
      position: { type: polar, angle: [-90.8deg, -89.2deg], speed: [470, 520] }
      scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.7, value: 1 }, { at: 1, value: 0.5 }] }
      color: "#e6f8ff"
    physics: *fall
    merge: { shadow: { width: 3, color: "#a8e0ff" } }
    drive: *flight

  - name: spray
    image: &drop { sprite: disc, size: 4, align: velocity, stretch: 0.02 }
    spawn: { rate: 44, prewarm: 2 }
    animation:
      duration: [1.1, 1.4]
      position: { type: polar, angle: [-98deg, -82deg], speed: [470, 520] }
      scale: { keys: [{ at: 0.3, value: 0 }, { at: 0.55, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.3] }
      color: &pale { palette: ["#5cc4fc", "#b4ecff", white] }
    physics: *fall
    drive: *flight

  # A stream lives for 2v ÷ g seconds, so it dies just as it lands, at any pressure.
  - name: foam
    image: { sprite: disc, size: 11 }
    spawn: { from: { layer: streams, event: death, chance: 0.75 }, essential: true }
    animation: &billow
      duration: [0.35, 0.5]
      position: { type: polar, angle: [-200deg, 20deg], speed: [15, 50] }
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.35, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuad }], vary: [0.55, 1.15] }
    merge: { shadow: { width: 3, color: "#a8e0ff" } }
  - name: boil
    image: { sprite: disc, size: 17 }
    emitter: { y: 4, shape: { type: ellipse, width: 52, height: 8 } }
    spawn: { rate: 80, prewarm: 1, essential: true }
    animation: *billow
    merge: { join: true }

  - name: splashes
    image: { <<: *drop, size: 3 }
    spawn: { from: { layer: streams, event: death, chance: 0.3 } }
    animation:
      duration: 0.4
      position: { type: polar, angle: [-135deg, -45deg], speed: [110, 190] }
      scale: { start: [0.6, 1.2], end: 0, easing: InCubic }
      color: *pale
    physics: *fall
