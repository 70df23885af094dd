name: explosion
description: A billowing fireball with a flash, a shock wave, burning fragments and rising smoke.
params:
  - { name: power, description: "How far it throws, from a grenade to a fuel tank.", value: 1, min: 0.3, max: 2 }
cues:
  - { name: boom }
  - { name: shake, value: 8 }
drive:
  speed: { by: power }
  size: { by: power }
layers:
  # Each layer has its own pace: the flash is gone in 0.2 s, the smoke lingers for two seconds.
  - name: pressure
    image: { sprite: ring, size: 300 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.35, scale: { start: 0.2, end: 1, easing: OutCubic } }
    distort: { start: 12, end: 0 }

  - name: ring
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.2, color: { start: "#fff0c0", end: "#ff8c32" } }
    arc: { radius: { start: 30, end: 155, easing: OutCubic }, width: { start: 18, end: 0, easing: OutQuad } }
    material: { noise: { type: streaks, size: 260 }, erode: { start: 0, end: 0.9 } }

  # Smoke and fire are born from these lobes with a share of their speed, so both billow in clusters.
  - name: lobes
    image: { sprite: puff, size: 84 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation: &cloud
      duration: [1.2, 1.9]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [540, 860] }
      scale: { start: 0.3, end: [1, 1.4], easing: OutExpo }
      rotation: [0, 360deg]
      spin: [-30deg, 30deg]
      alpha: { keys: [{ at: 0.3, value: 1 }, { at: 1, value: 0 }] }
      color:
        keys:
          - { at: 0.02, value: "#ff7a20" }
          - { at: 0.13, value: { min: "#4c4040", max: "#94684c" } }
          - { at: 0.6, value: { min: "#55525a", max: "#908c94" } }
    material: &billow { noise: { size: 80, strength: 0.5 }, warp: 3, erode: { start: 0.08, end: 0.5, easing: InQuad }, softness: 0.2, ramp: { start: "#606060", end: white } }
    physics: &rise { gravity: { y: -260 }, drag: 7.5, wind: 1 }

  - name: smoke
    image: { sprite: puff, size: 78 }
    spawn: { from: { layer: lobes, event: birth, count: 4, inherit_velocity: 1 }, bursts: [{ time: 0.15, count: 8 }] } # The burst fills the middle.
    animation: { <<: *cloud, position: { type: polar, angle: [0, 360deg], speed: [100, 300] } }
    material: *billow
    physics: *rise

  # Between the fire and the smoke, soot glows red and soon cools.
  - name: soot
    image: { sprite: puff, size: 70 }
    spawn: { from: { layer: lobes, event: birth, count: 3, inherit_velocity: 0.9 } }
    animation:
      <<: *cloud
      position: { type: polar, angle: [0, 360deg], speed: [70, 170] }
      scale: { start: 0.1, end: [1, 1.4], easing: OutExpo }
      color: { keys: [{ at: 0.02, value: "#ff8a14" }, { at: 0.12, value: { min: "#6e2410", max: "#f05a10" } }, { at: 0.28, value: "#583028" }, { at: 0.45, value: "#5c585e" }] }
    material: { <<: *billow, noise: { size: 70, strength: 0.6 }, erode: { start: 0.14, end: 0.5 }, softness: 0.25, ramp: { start: "#504040", end: white } }
    physics: *rise

  # Light added over the smoke makes it glow from within.
  - name: light
    image: { sprite: glow, size: 330 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.7, alpha: { start: 0.8, end: 0, easing: InOutSine }, color: "#ff5a14" }

  # A streak turned round is a spike, which streak noise frays.
  - name: jets
    image: { sprite: streak, width: 156, height: 52, align: velocity, pivot: { x: 0.9, y: 0.5 } }
    spawn: { bursts: [{ count: 12 }] }
    animation:
      duration: [0.35, 0.5]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [240, 380] }
      rotation: [172deg, 188deg]
      scale: { start: 0.3, end: [0.7, 1.15], easing: OutExpo }
    material:
      noise: { type: streaks, size: 48, strength: 0.72, scroll: { x: -2 } }
      warp: 4
      erode: { start: 0.05, end: 0.9, easing: InCubic }
      softness: 0.6
      ramp: { keys: [{ at: 0, value: "#c8280a" }, { at: 0.25, value: "#f0500a" }, { at: 0.6, value: "#ff8a14" }, { at: 1, value: "#ffd860" }] }
    physics: { drag: 8 }

  # A ramp colours each puff from its red edge to its hot core. As erosion eats in, the core cools.
  - name: fireball
    image: { sprite: puff, size: 72 }
    spawn: { from: { layer: lobes, event: birth, count: 4, inherit_velocity: 0.62 }, essential: true }
    animation:
      duration: [0.5, 0.85]
      position: { type: polar, angle: [0, 360deg], speed: [40, 170] }
      scale: { start: 0.4, end: [0.8, 1.25], easing: OutQuart }
      rotation: [0, 360deg]
      spin: [-70deg, 70deg]
      color: { keys: [{ at: 0.26, value: white }, { at: 0.58, value: "#e08858" }, { at: 0.9, value: "#402824" }] }
    material: &fire
      noise: { size: 70, strength: 0.55, scroll: { y: 0.3 } }
      warp: 4
      erode: { start: 0.04, end: 0.8, easing: InCubic }
      softness: 0.24
      ramp: { keys: [{ at: 0, value: "#701808" }, { at: 0.16, value: "#d23a0a" }, { at: 0.36, value: "#f5600c" }, { at: 0.62, value: "#ffa01e" }, { at: 0.95, value: "#ffe680" }] }
    physics: { gravity: { y: -180 }, drag: 8 }

  - name: heart
    image: { sprite: puff, size: 76 }
    spawn: { from: { layer: lobes, event: birth, count: 1, inherit_velocity: 0.22 }, essential: true }
    animation:
      duration: [0.45, 0.7]
      position: { type: polar, angle: [0, 360deg], speed: [0, 150] }
      scale: { start: 0.5, end: [0.9, 1.2], easing: OutQuart }
      rotation: [0, 360deg]
      spin: [-70deg, 70deg]
      color: { keys: [{ at: 0.45, value: white }, { at: 0.75, value: "#ffb070" }, { at: 1, value: "#902810" }] }
    material: { <<: *fire, softness: 0.5, ramp: { keys: [{ at: 0, value: "#e6400a" }, { at: 0.3, value: "#ff8a14" }, { at: 0.6, value: "#ffd040" }, { at: 0.95, value: "#fff8d0" }] } }
    physics: { gravity: { y: -140 }, drag: 8 }

  - name: core
    image: { sprite: glow, size: 210 }
    blend: additive
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.6, alpha: { start: 0.9, end: 0, easing: InSine }, color: { start: "#ffd0d0", end: "#ff4808", easing: InSine } }

  - name: debris
    image: { sprite: rock, width: 7, height: 5 }
    spawn: { bursts: [{ count: 11 }] }
    animation:
      duration: [1.1, 1.7]
      position: { type: polar, angle: [-195deg, 15deg], even: true, distance: 20, speed: [560, 1000] }
      scale: { keys: [{ at: 0.85, value: 1 }, { at: 1, value: 0 }], vary: [0.5, 1.2] }
      rotation: [0, 360deg]
      spin: [-700deg, 700deg]
      color: { keys: [{ at: 0.03, value: "#ffe080" }, { at: 0.2, value: "#ff7020" }, { at: 0.5, value: "#6e5a50" }] }
    physics: { gravity: { y: 600 }, drag: 4.6, collision: { floor: 80, bounce: 0.35, friction: 0.5 } }

  - name: sparks
    image: { sprite: streak, width: 5, height: 3, align: velocity, stretch: 0.07 }
    blend: additive
    spawn: { bursts: [{ count: 56 }] }
    animation:
      duration: [0.3, 0.9]
      position: { type: polar, angle: [0, 360deg], speed: [400, 1000] }
      scale: { start: [0.5, 1.2], end: 0, easing: InCubic }
      color: { start: "#ffe6a0", end: "#ff5a14" }
    physics: { gravity: { y: 300 }, drag: 5 }

  - name: flash
    image: { sprite: flare, size: 300 }
    blend: additive
    spawn: { bursts: [{ count: 2 }], essential: true }
    animation:
      duration: 0.13
      rotation: [0, 90deg]
      scale: { start: 1, end: 0.3, easing: InQuad }
      alpha: { start: 1, end: 0, easing: InQuad }
      color: "#ffd896"
