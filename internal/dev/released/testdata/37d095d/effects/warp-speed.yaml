name: warp-speed
description: Stars that stream past in long lines as a ship jumps to light speed.
layers:
  - name: tunnel
    image: { sprite: glow, width: 640, height: 400 }
    blend: additive
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, alpha: 0.45, color: "#2346dc" }

  # `radial_accel` speeds each star away from the centre, and `stretch` draws it out as it goes:
  # together they pass for perspective.
  - name: stars
    image: { sprite: streak, width: 5, height: 5, align: velocity, stretch: 0.22 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 300, height: 150, outward: true } }
    spawn: { rate: 300, prewarm: 1 }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: 0, speed: [10, 50] }
      scale_y: { start: 0.3, end: [0.7, 1.4] }
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 0.85, value: 1 }, { at: 1, value: 0 }] }
      color: { palette: [white, "#aad2ff", "#6ea0ff", "#c8aaff"] }
    physics: { radial_accel: [200, 700] }
