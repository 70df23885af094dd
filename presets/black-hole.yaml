name: black-hole
description: A dark sphere inside a glowing disc of matter that spirals to its doom.
render: { bloom: { threshold: 0.6, intensity: 0.4 } }
drive: { angle: -12deg }
layers:
  - name: halo
    image: { sprite: glow, width: 380, height: 280 }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, color: "#78142d" }

  - name: rim
    image: { sprite: band }
    spawn: *lasting
    animation: { loop: true }
    arc: { radius: 48, width: 62 }
    material:
      noise: { type: streaks, size: 70, strength: 0.45, scroll: { x: 2 } }
      erode: 0
      softness: 0.25
      ramp: &heat { keys: [{ at: 0, value: "#500a32" }, { at: 0.14, value: "#8c1419" }, { at: 0.36, value: "#e65a0f" }, { at: 0.62, value: "#ffb43c" }, { at: 0.95, value: "#fff5dc" }] }

  - name: underside
    blend: additive
    spawn: { rate: 14, prewarm: 1 }
    animation: { rotation: [0, 360deg], spin: 260deg, color: "#ff8232" }
    arc:
      radius: { start: [56, 74], end: 48 }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1.4 }, { at: 1, value: 0 }] }
      end: 120deg
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1 }, { at: 1, value: 0 }] }

  - name: shadow
    image: { sprite: disc, size: 100 }
    spawn: *lasting
    animation: { loop: true, color: black }

  # Half of the `band` image is bright on a ring's inside and fades outward. `merge` adds the disc
  # to the arch of light above it, and colours their sum, so the two have no seam.
  - name: disc
    image: { sprite: band }
    spawn: *lasting
    animation: { loop: true }
    arc: { radius: 119, width: 146, aspect: 0.23 }
    material: &gas { tile: { y: 0.5 }, noise: { type: streaks, size: 170, strength: 0.45, scroll: { x: 1 } }, erode: 0, softness: 1, ramp: white }
    merge: { threshold: 0.02, softness: 0.16, ramp: *heat }

  - name: bent-light
    image: { sprite: band }
    spawn: *lasting
    animation: { loop: true }
    arc: { radius: 68, width: 44, start: 176deg, end: 364deg }
    material: { <<: *gas, noise: { type: streaks, size: 90, strength: 0.25, scroll: { x: 2 } } }
    merge: { join: true }

  # Gravity bends the light of the far side, so its streams seem to climb over the sphere.
  - name: far-side
    blend: additive
    spawn: { rate: 14, prewarm: 2, essential: true }
    animation:
      duration: [1, 1.4]
      position:
        x: { start: -140, end: 140, vary: [0.92, 1.1] }
        y: { keys: [{ at: 0, value: -6 }, { at: 0.22, value: -20, easing: OutSine }, { at: 0.29, value: -35, easing: InSine }, { at: 0.5, value: -68, easing: OutQuad }, { at: 0.71, value: -35, easing: InQuad }, { at: 0.78, value: -20, easing: OutSine }, { at: 1, value: -6, easing: InSine }], vary: [0.76, 1.14] }
      scale: 0.01
      alpha: &fade { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: InQuad }, { at: 0.8, value: 1 }, { at: 1, value: 0 }] }
      color: &glow { min: "#821e0a", max: "#ffa046" }
    trail: &stream
      enabled: true
      mode: particle
      space: local
      inherit_color: true
      max_points: 24
      min_point_distance: 9
      max_point_age: 0.42
      width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1.5, easing: OutSine }, { at: 1, value: 0 }] }
      alpha: 1

  - name: near-side
    blend: additive
    spawn: { rate: 30, prewarm: 2, essential: true }
    animation:
      duration: [1.3, 1.7]
      position: { type: orbit, aspect: 0.23, angle: { start: [-100deg, -60deg], end: [260deg, 290deg] }, radius: { start: 1, end: 0.92, vary: [72, 162] } }
      scale: 0.01
      alpha: *fade
      color: *glow
    trail: *stream

  - name: sparks
    image: { sprite: dot, size: 1.6, align: velocity, stretch: 0.016 }
    blend: additive
    spawn: { rate: 24, prewarm: 2 }
    animation:
      duration: [1.2, 1.8]
      position: { type: orbit, aspect: 0.26, angle: [0, 360deg], angular_speed: [130deg, 190deg], radius: { start: [140, 180], end: 80, easing: InQuad } }
      scale: [0.5, 1.1]
      alpha: *fade
      color: "#ffa050"

  # There is no depth, only layer order. This top half of the sphere hides the far side.
  - name: horizon
    image: { path: "M-47 0A47 47 0 0 1 47 0Z", size: 93, pivot: { x: 0.5, y: 1 } }
    spawn: *lasting
    animation: { loop: true, color: black }
