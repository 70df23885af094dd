name: charge-up
description: Energy that is sucked into a swelling orb, then let go in a flash.
layers:
  # `attract` pulls towards the target, which is the entity unless the game moves it.
  # `kill_radius` removes what arrives, and the sideways push bends each path into a curl.
  - name: intake
    image: { sprite: streak, width: 8, height: 6, align: velocity, stretch: 0.1 }
    blend: additive
    emitter: { shape: { type: circle, radius: [90, 140] } }
    spawn: { duration: 1.1, rate: { start: 30, end: 130 } }
    animation:
      duration: 0.6
      alpha: { start: 0, end: 1, easing: OutQuart }
      color: { start: "#2864ff", end: "#c8f5ff" }
    physics: { tangential_accel: [40, 110], attract: { strength: 900, kill_radius: 24 } }

  - name: rings
    image: { sprite: ring, size: 240 }
    blend: additive
    spawn: { bursts: [{ time: 0.1, count: 1, cycles: 4, every: 0.3 }] }
    animation:
      duration: 0.5
      scale: { start: 1, end: 0.1, easing: InQuad }
      alpha: { start: 0, end: 0.6 }
      color: "#46a0ff"

  - name: orb
    image: { sprite: glow, size: 150 }
    blend: additive
    spawn: { bursts: [{ count: 3 }] }
    animation:
      duration: 1.65
      # It shrinks just before the release: anticipation sells the blast.
      scale: { keys: [{ at: 0, value: 0.1 }, { at: 0.88, value: 1 }, { at: 1, value: 0.25, easing: InQuad }] }
      color: "#5aa0ff"

  # `delay` holds a whole layer back.
  - name: release
    image: { sprite: flare, size: 340 }
    blend: additive
    spawn: { delay: 1.63, bursts: [{ count: 2 }] }
    animation:
      duration: 0.4
      scale: { start: 1, end: 0, easing: InQuad }
      color: "#96d2ff"

  - name: wave
    image: { sprite: ring, size: 300 }
    blend: additive
    spawn: { delay: 1.63, bursts: [{ count: 1 }] }
    animation:
      duration: 0.45
      scale: { start: 0.1, end: 1, easing: OutCubic }
      alpha: { start: 1, end: 0 }
      color: "#b4e6ff"
