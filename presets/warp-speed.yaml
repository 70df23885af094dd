name: warp-speed
description: A tunnel of streaming starlight as a ship jumps to light speed.
params:
  - { name: warp, value: 1, description: From cruising to light speed. }
layers:
  - name: tunnel
    image: { sprite: glow, width: 760, height: 500 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, alpha: 0.75, color: "#2338dc" }
    drive: &warping { alpha: { by: warp } }

  # A beam whose start and end both run outward, faster and faster, passes for perspective.
  - name: shafts
    image: { sprite: band }
    blend: additive
    spawn: { rate: 44, prewarm: 1 }
    animation:
      duration: [0.6, 0.9]
      rotation: [0, 360deg]
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 0.3 }, { at: 1, value: 0 }] }
      color: { palette: ["#2a6aff", "#7a3cff", "#18b4ff"] }
    beam: { to: { x: 460, y: 0 }, width: [30, 80], start: { start: 0, end: 0.3, easing: InQuad }, end: { start: 0.4, end: 1, easing: OutQuad }, taper: { keys: [{ at: 0, value: 0 }, { at: 0.85, value: 1 }, { at: 1, value: 0.2 }] } }
    drive: *warping

  # `radial_accel` speeds each star away from the centre, and `stretch` draws it out as it goes.
  - name: stars
    image: { sprite: streak, width: 5, height: 6, align: velocity, stretch: 0.26 }
    blend: additive
    emitter: { shape: { type: circle, radius: [24, 170], outward: true } }
    spawn: { rate: 330, prewarm: 1 }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: 0, speed: [20, 90] }
      scale_y: { start: 0.25, end: [0.6, 1.6] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: [white, "#aad2ff", "#6ed8ff", "#d0aaff"] }
    physics: { radial_accel: [300, 1200] }
    drive: { emission: { by: warp, start: 0.3, end: 1 }, lifetime: { by: warp, start: 0.35, end: 1 } }

  - name: core
    image: { sprite: glow, size: 190 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.16, scale: { start: 1, end: 0.92 }, color: "#c8ecff" }
    drive: *warping

  - name: flare
    image: { sprite: flare, width: 520, height: 90 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, color: "#9fdcff" }
    drive: *warping
