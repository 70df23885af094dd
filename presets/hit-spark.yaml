name: hit-spark
description: The impact of a blow, over in a third of a second.
cues:
  - { name: hit }
layers:
  - name: halo
    image: { sprite: glow, size: 190 }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.28, alpha: { start: 0.9, end: 0 }, color: "#ff6a1e" }

  # Five tapered arcs of uneven length make a broken ring.
  - name: ring
    spawn: { bursts: [{ count: 5 }], essential: true }
    image: { sprite: square, align: velocity }
    animation: { duration: 0.3, position: { type: polar, angle: [0, 360deg], even: true, speed: [1, 20] }, color: { start: "#ffdc3c", end: "#ff5a14" } }
    arc:
      radius: { start: 18, end: 62, easing: OutQuart }
      width: { start: 6, end: 0 }
      start: [-38deg, -14deg]
      end: [14deg, 38deg]
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }

  # `align` turns each beam outward. Its start chases its end, so it leaves as a needle.
  - name: rays
    image: { sprite: square, align: velocity }
    spawn: { bursts: [{ count: 11 }], essential: true }
    animation:
      duration: [0.24, 0.34]
      position: { type: polar, angle: [0, 360deg], even: true, speed: 1 }
      scale: [0.65, 1.1]
      color: { palette: [white, "#ffdc3c", "#ffb428"] }
    beam:
      to: { x: 112, y: 0 }
      width: { start: 6, end: 0, easing: InQuad }
      start: { start: 0.1, end: 1, easing: OutQuad }
      end: { start: 0.5, end: 1, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1 }, { at: 1, value: 0 }] }

  - &star
    name: star
    image: { path: "M77 11Q7 3 42 31 5 6 43 81 1 8 -8 59 -3 8 -24 39 -7 4 -70 5 -8 -1 -46 -20 -6 -5 -54 -80 -2 -8 -2 -54 2 -8 29 -59 7 -4 77 11Z", size: 136.8, pivot: { x: 0.476, y: 0.497 } }
    spawn: *once
    animation: &snap
      duration: 0.25
      scale: { keys: [{ at: 0, value: 0.6 }, { at: 0.2, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }
      color: "#ff5a14"
  - { <<: *star, name: star-band, animation: { <<: *snap, scale_x: 0.8, scale_y: 0.8, color: "#ffc828" } }

  # A beam that grows longer as it grows thinner reads as a cut.
  - &cut
    name: cut-rim
    emitter: { x: -110, y: 72 }
    spawn: *once
    animation: { duration: 0.28, color: "#ffb428" }
    beam: &slice
      to: { x: 220, y: -144 }
      width: { start: 20, end: 0, easing: InQuad }
      start: { start: 0.25, end: 0, easing: OutExpo }
      end: { start: 0.75, end: 1, easing: OutExpo }
      taper: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 1 }, { at: 1, value: 0 }] }
  - { <<: *cut, name: cut, animation: { duration: 0.27 }, beam: { <<: *slice, width: { start: 13, end: 0, easing: InQuad } } }
  - { <<: *star, name: star-core, animation: { <<: *snap, scale_x: 0.56, scale_y: 0.56, color: white } }
