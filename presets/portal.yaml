name: portal
description: An upright oval gateway filled with a whirling violet vortex.
render: { bloom: { threshold: 0.6, intensity: 0.6 } }
params:
  - { name: hue, description: Turns the colours by this many degrees., value: 0, min: -180, max: 180 }
drive:
  hue: { by: hue, start: -180deg, end: 180deg }
layers:
  - name: halo
    image: { sprite: glow, width: 300, height: 400 }
    blend: additive
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.9, color: "#6e28ff" }

  - name: depths
    image: { sprite: disc, width: 140, height: 210 }
    spawn: *lasting
    animation: { loop: true, color: "#34108c" }

  # The vortex is ribbons behind unseen particles that spiral from the rim to the heart.
  # `aspect` is height ÷ width: above 1 the orbit stands upright.
  - name: mist
    spawn: { rate: 13, prewarm: 3, essential: true }
    animation: &fall
      duration: 1.5
      position: { type: orbit, aspect: 1.5, angle: [0, 360deg], angular_speed: -290deg, radius: { start: 66, end: 0, easing: [0.4, 0.15, 0.7, 0.7] } }
      scale: 0.01
      alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }] }
      color: { palette: ["#5a1ed2", "#7828f0", "#aa46ff"] }
    trail: &ribbon
      enabled: true
      mode: particle
      space: local
      inherit_color: true
      max_points: 64
      min_point_distance: 3
      max_point_age: 0.8
      width: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 11, easing: InOutSine }, { at: 1, value: 0, easing: InSine }] }
      alpha: 0.9

  - name: whirl
    spawn: { bursts: [{ count: 3 }], duration: 0.5, is_loop: true, prewarm: 3, essential: true }
    animation:
      <<: *fall
      position: { type: orbit, aspect: 1.5, angle: [0, 360deg], even: true, angular_speed: -290deg, radius: { start: 66, end: 0, easing: [0.4, 0.15, 0.7, 0.7] } }
      color: { palette: ["#dc78ff", "#f5c8ff"] }
    trail: { <<: *ribbon, max_point_age: 0.55, width: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 2.8, easing: OutSine }, { at: 1, value: 0 }] } }

  - name: heart
    image: { sprite: glow, width: 120, height: 180 }
    blend: additive
    spawn: *lasting
    animation: { loop: true, scale: { keys: [{ at: 0, value: 0.9 }, { at: 0.5, value: 1.1, easing: InOutSine }, { at: 1, value: 0.9, easing: InOutSine }] }, color: "#ffd2ff" }

  - name: licks
    emitter: &upright { plane: 1.5 }
    spawn: { rate: 16, prewarm: 1, essential: true }
    animation: { duration: 0.8, rotation: [0, 360deg], spin: -200deg, color: { palette: ["#8c32ff", "#c85aff"] } }
    arc:
      radius: { start: 67, end: [76, 86] }
      width: { keys: [{ at: 0, value: 0 }, { at: 0.25, value: 8 }, { at: 1, value: 0 }] }
      end: [70deg, 130deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  - name: rim
    image: { sprite: band }
    emitter: *upright
    spawn: *lasting
    animation: { loop: true }
    arc: { radius: 68, width: 15 }
    material: { ramp: { keys: [{ at: 0.3, value: "#a03cff" }, { at: 0.75, value: "#e68cff" }, { at: 1, value: "#fff0ff" }] } }

  - name: sparks
    image: { sprite: flare, size: 18 }
    blend: additive
    emitter: { shape: { type: ellipse, width: 140, height: 210, from_edge: true, outward: true } }
    spawn: { rate: 26, prewarm: 2 }
    animation:
      duration: [0.6, 1]
      position: { type: polar, angle: [-70deg, -30deg], speed: [30, 60] }
      scale: { start: [0.6, 1.3], end: 0 }
      color: "#dcbeff"
