name: chain-lightning
description: A forked bolt that strikes the target and crackles there, as one link of a chain.
# For a chain, spawn one at each enemy, with the next enemy as its target.
target: { x: 300, y: -20 }
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
cues:
  - { name: hit, time: 0.04 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  # Drawn normally, so that the bolt keeps a dark edge on a bright scene.
  - name: haze
    image: { sprite: band }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.5, color: "#3a2cff", alpha: { start: 0.22, end: 0, easing: InQuad } }
    beam: { to: target, width: 110, taper: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1, easing: OutQuad }, { at: 0.8, value: 1 }, { at: 1, value: 0, easing: InQuad }] } }
  - name: strays
    spawn: { rate: 22, duration: 0.36 }
    animation: { duration: 0.09, color: "#5a6cff", alpha: { start: 1, end: 0.3 } }
    beam: { to: target, width: 1.5, jag: { amount: 34, length: 11, rate: 0, forks: 2 } }
  - name: bolt
    image: { sprite: band }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.46 }
    beam:
      to: target
      width: { keys: [{ at: 0, value: 34 }, { at: 0.2, value: 20 }, { at: 0.45, value: 28 }, { at: 0.7, value: 16 }, { at: 1, value: 2 }] }
      end: { keys: [{ at: 0, value: 0.1 }, { at: 0.1, value: 1 }] }
      taper: { keys: [{ at: 0, value: 0.5 }, { at: 0.3, value: 1 }, { at: 1, value: 0.7 }] }
      jag: { amount: 28, length: 15, rate: 18, forks: 5 }
    # The band's faint halo becomes a solid blue sheath around a white core.
    material:
      noise: { strength: 0 }
      erode: 0
      softness: 0.4
      ramp: { keys: [{ at: 0.1, value: "#2a1ab0" }, { at: 0.35, value: "#1f5cff" }, { at: 0.6, value: "#35c8ff" }, { at: 0.85, value: white }] }
  - name: muzzle
    image: { sprite: glow, size: 64 }
    spawn: { rate: 24, duration: 0.36, essential: true }
    animation: { duration: 0.1, scale: [0.7, 1.1] }
    material: { ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.35, value: "#35a8ff" }, { at: 0.7, value: white }] } }
  - name: crackle
    image: { sprite: band }
    emitter: { at: target }
    spawn: { delay: 0.04, rate: 45, duration: 0.36 }
    animation: { duration: 0.09, rotation: [0, 360deg], scale: [0.5, 1.1] }
    beam: { to: { x: 62, y: 0 }, width: 12, taper: { start: 1, end: 0 }, loose: true, jag: { amount: 10, length: 10, forks: 1 } }
    material: { noise: { strength: 0 }, erode: 0, softness: 0.4, ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.5, value: "#35a8ff" }, { at: 0.85, value: white }] } }
  - name: impact
    image: { sprite: glow, size: 100 }
    emitter: { at: target }
    spawn: { delay: 0.04, rate: 24, duration: 0.36, essential: true }
    animation: { duration: 0.1, scale: [0.7, 1.1] }
    material: { ramp: { keys: [{ at: 0, value: "#2a1ab0" }, { at: 0.35, value: "#35a8ff" }, { at: 0.7, value: white }] } }
  - name: sparks
    image: { sprite: streak, width: 8, height: 4, align: velocity, stretch: 0.04 }
    emitter: { at: target }
    spawn: { delay: 0.04, bursts: [{ count: 14 }], rate: 30, duration: 0.35 }
    animation:
      duration: [0.2, 0.45]
      position: { type: polar, angle: [0, 360deg], speed: [160, 420] }
      color: { start: "#d8f6ff", end: "#3f62ff" }
      scale: { start: 1, end: 0, easing: InQuad }
    physics: { drag: 4, gravity: { y: 300 } }
