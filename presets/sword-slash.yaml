name: sword-slash
description: A crescent of light with a razor edge, fine streaks, and sparks flung from the blade.
render: { bloom: { threshold: 0.6, intensity: 0.5 } }
# Flip the entity to cut the other way.
drive: { angle: -18deg }
cues:
  - { name: swing }
layers:
  # The soft `band` image, combed by streak noise, is the air that the blade drags.
  - name: sweep
    image: { sprite: band }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.36, position: { start_x: -8, end_x: -8 } }
    arc: &cut
      radius: 110
      width: 84
      aspect: 0.56
      start: { start: -165deg, end: -60deg, easing: InQuad }
      end: { start: -140deg, end: 132deg, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.6, value: 1, easing: InOutSine }, { at: 1, value: 0, easing: InSine }] }
    material:
      noise: { type: streaks, size: 90, strength: 0.6 }
      erode: { start: 0, end: 1, easing: InCubic }
      softness: 0.3
      ramp: { keys: [{ at: 0, value: "#0a46a0" }, { at: 0.3, value: "#0a6eaa" }, { at: 1, value: "#14a0be" }] }

  # Each hairline has its own radius, reach and life, so no two cuts are alike.
  - name: streaks
    blend: additive
    spawn: { bursts: [{ count: 26 }], essential: true }
    animation: { duration: [0.26, 0.4], color: { min: "#06325a", max: "#2d8ca0" } }
    arc:
      <<: *cut
      radius: [76, 124]
      width: { start: [1, 3.5], end: 0, easing: InQuad }
      start: { start: [-140deg, -70deg], end: [20deg, 60deg], easing: InQuad }
      end: { start: -70deg, end: [60deg, 110deg], easing: OutExpo }

  - name: sheen
    blend: additive
    spawn: *once
    animation: { duration: 0.32, color: "#96e6d2" }
    arc: { <<: *cut, radius: 110, width: { start: 26, end: 0, easing: InCubic } }
    material: { noise: { type: streaks, size: 110 }, erode: { start: 0.1, end: 0.8 }, softness: 0.6 }

  - name: edge
    spawn: *once
    animation: { duration: 0.3 }
    arc: { <<: *cut, radius: 116, width: { start: 12, end: 0, easing: InCubic } }

  # `plane` squashes the circle on which they start, to match the arcs.
  - name: sparks
    image: { path: "M0 0L80-4 100 0 80 4Z", width: 4, height: 1.3, align: velocity, stretch: 0.07 }
    emitter: { plane: 0.56, shape: { type: circle, radius: [112, 128], start_angle: 0, end_angle: 90deg, outward: true } }
    spawn: { delay: 0.08, bursts: [{ count: 7, cycles: 3, every: 0.02 }] }
    animation:
      duration: [0.18, 0.38]
      position: { type: polar, angle: [74deg, 88deg], speed: [100, 420] }
      scale: { start: [0.4, 1.1], end: 0, easing: InQuad }
      color: { min: "#3cdcdc", max: white }
    physics: { drag: 6 }
