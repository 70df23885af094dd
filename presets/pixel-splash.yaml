name: pixel-splash
description: A pixel-art crown of water, with drops and ripples.
render:
  pixel: { size: 1, fps: 15, outline: "#29234a", palette: ["#29234a", "#3b5dc9", "#41a6f6", "#73eff7", white] }
layers:
  - name: ripples
    emitter: { plane: 0.26 }
    spawn: { bursts: [{ count: 1 }, { time: 0.4, count: 1 }], essential: true }
    animation: { duration: 0.7, color: { keys: [{ at: 0, value: "#73eff7" }, { at: 0.3, value: "#41a6f6", easing: Step }, { at: 0.7, value: "#3b5dc9", easing: Step }] } }
    arc: { radius: { start: 14, end: 38, easing: OutCubic }, width: { start: 4, end: 1.2 } }

  - name: pool
    image: { sprite: disc, width: 52, height: 12 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.7, scale: { keys: [{ at: 0, value: 0.5 }, { at: 0.35, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InCubic }] }, color: "#3b5dc9" }

  # The crown is two drawn walls, pivoted on the surface, that shoot up and sink back.
  - name: far-wall
    image: { path: &far "M-11 0Q-11-20-19-35C-12-23-7-23-6-38C-4-24 5-23 7-37C8-24 13-23 20-34Q11-20 11 0z", size: 39, pivot: { x: 0.49, y: 1 } }
    spawn: *once
    animation:
      duration: 0.62
      scale_x: &spread { start: 0.7, end: 1.2, easing: OutQuad }
      scale_y: &leap { keys: [{ at: 0, value: 0.3 }, { at: 0.42, value: 1, easing: OutCubic }, { at: 1, value: 0.05, easing: InQuad }] }
      color: "#41a6f6"

  - name: hollow
    image: { path: *far, width: 33, height: 32, pivot: { x: 0.49, y: 1 } }
    spawn: *once
    animation: { duration: 0.62, scale_x: *spread, scale_y: *leap, color: "#3b5dc9" }

  - name: crest
    image:
      path: &crown M-18 0Q-8-9-30-31C-18-18-11-14-14-26C-8-13-1-12 0-25C2-12 8-13 14-27C12-14 19-18 30-30Q8-9 18 0Q0 6-18 0z
      size: 60
      pivot: { x: 0.5, y: 0.91 }
    spawn: *once
    animation: { duration: 0.62, scale_x: *spread, scale_y: *leap }

  - name: crown
    image: { path: *crown, width: 54, height: 29, pivot: { x: 0.5, y: 0.91 } }
    spawn: *once
    animation: { duration: 0.62, scale_x: *spread, scale_y: *leap, color: "#73eff7" }

  - name: shade
    image: { path: "M-18 0Q-12-6-18-16Q-13-12-11-6Q-10-11-8-15Q-6-9-5-4Q-4-8-3-11Q0-8 1-4Q2-10 5-14Q7-9 7-5Q9-9 11-12Q11-9 12-8L18-16Q12-6 18 0Q0 6-18 0z", size: 36, pivot: { x: 0.5, y: 0.84 } }
    spawn: *once
    animation: { duration: 0.62, scale_x: *spread, scale_y: *leap, color: "#41a6f6" }

  - name: foam
    emitter: { plane: 0.24 }
    spawn: *once
    animation: { duration: 0.66 }
    arc: { radius: { start: 14, end: 24, easing: OutQuad }, width: { start: 8, end: 0, easing: InQuart }, start: -25deg, end: 205deg, taper: { keys: [{ at: 0, value: 0.2 }, { at: 0.5, value: 1, easing: OutQuad }, { at: 1, value: 0.2, easing: InQuad }] } }

  - name: spray
    image: { sprite: square, width: 1, height: 0.9, align: velocity, stretch: 0.03 }
    emitter: { y: -8, shape: { type: line, length: 16 } }
    spawn: { bursts: [{ count: 10 }] }
    animation:
      duration: 1
      position: { type: polar, angle: [-135deg, -45deg], even: true, distance: 10, speed: [170, 225] }
      color: { palette: [white, "#41a6f6"] }
    physics: &fall { gravity: { y: 520 }, drag: 1, collision: { floor: 1, kill: true } }

  # A drop this small keeps its shape only if it is drawn cell by cell, snapped and never turned.
  - name: drops
    image: { path: "M2 0h1v2h1v1h1v3H4v1H1V6H0V3h1V2h1z", size: 7, filter: nearest, snap: true }
    emitter: { y: -10 }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: 1
      position: { type: polar, angle: [-124deg, -56deg], even: true, distance: 8, speed: [185, 215] }
      color: "#73eff7"
    physics: *fall
    merge: { shadow: { width: 1, color: "#90b0ff" } }
