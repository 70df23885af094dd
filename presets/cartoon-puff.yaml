name: cartoon-puff
description: A cartoon poof of smoke that billows out, breaks up and thins away.
params:
  - { name: color, color: white, description: The colour of the smoke. }
cues:
  - { name: poof }
  - { name: covered, time: 0.12 } # The moment to hide or swap what is behind it.
drive: { color: { by: color } }
layers:
  - name: lines
    image: { path: "M0 0 12-6Q36-2 70 0Q36 2 12 6z", size: 66, align: velocity }
    emitter: { plane: 0.82 }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.32, 0.42]
      color: "#e6e2fa"
      position: { type: polar, angle: [-66deg, 294deg], even: true, speed: [1100, 1230] }
      scale: { start: [0.7, 1.1], end: 0, easing: InQuart }
    physics: { drag: 9 }

  - name: bits
    image: { path: "M-9 5a6 6 0 0 1-1-11 8 8 0 0 1 15-3 7 7 0 0 1 5 13 6 6 0 0 1-10 3 6 6 0 0 1-9-2z", size: 20 }
    emitter: { plane: 0.82 }
    spawn: { bursts: [{ count: 9 }] }
    animation:
      duration: [0.55, 0.8]
      position: { type: polar, angle: [-86deg, 274deg], even: true, speed: [1280, 1400] }
      rotation: [0, 360deg]
      color: { palette: [white, "#c4bcec"] }
      scale: { start: [0.35, 1.1], end: 0, easing: InQuad }
    physics: { drag: 8, gravity: { y: -110 }, wind: 1 }

  # One cloud, cut in four. All the shadows are drawn first and all the lights last, so the pieces
  # are one body until they drift apart.
  - name: right
    image: &right { path: "M-9-82h.1M126 26h.1M68 2a39 39 0 0 1-66-4 31 31 0 0 1 19-53 39 39 0 0 1 19-3 23 23 0 0 1 30-17 12 12 0 0 1 22 6 13 13 0 0 1-8 13l0 1a14 14 0 0 1 5 25 12 12 0 0 1-4 1 16 16 0 0 1 6 9 22 22 0 0 1 18 10 13 13 0 0 1 13 20 12 12 0 0 1-13 4 22 22 0 0 1-41-9l0-3z", size: 135, pivot: { x: 0.067, y: 0.759 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      # The other layers inherit this tilt.
      rotation: [-12deg, 12deg]
      <<: &a
        duration: 0.8
        position: &part { end_x: 116, end_y: -64, easing: [0.8, 0, 0.55, 0.3] }
        scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.3, value: 1, easing: OutCubic }, { at: 1, value: 0, easing: InQuad }] }
        color: "#8478cc"
    physics: &air { wind: 0.3 }
  - name: left
    image: &left { path: "M-125-97h.1M46 42h.1M-62 21a16 16 0 0 1-27 15 16 16 0 0 1-5-10 21 21 0 0 1-13-8 11 11 0 0 1-15-15 11 11 0 0 1 13-6 20 20 0 0 1 32-6 36 36 0 0 1 6-19 22 22 0 0 1-7-20 11 11 0 0 1 5-21 11 11 0 0 1 10 4 23 23 0 0 1 19 2 18 18 0 0 1 20-17 30 30 0 0 1 53 2 16 16 0 0 1 9 29 16 16 0 0 1-14 3 30 30 0 0 1-15 8 26 26 0 0 1-8 47 36 36 0 0 1-23 12 36 36 0 0 1-40 0z", size: 171, pivot: { x: 0.731, y: 0.698 } }
    spawn: &tilt { from: { layer: right, event: birth, inherit_rotation: true }, essential: true }
    animation: &b { <<: *a, position: { <<: *part, end_x: -68, end_y: -69 } }
    physics: *air
  - name: low
    image: &low { path: "M-1-6h.1M95 76h.1M31 53a24 24 0 0 1-17-36 27 27 0 0 1 46-13 14 14 0 0 1 16 22 23 23 0 0 1 11 24 11 11 0 0 1-3 21 12 12 0 0 1-11-4 23 23 0 0 1-17 1 14 14 0 0 1-26-7 15 15 0 0 1 1-8z", size: 96, pivot: { x: 0.010, y: 0.073 } }
    spawn: *tilt
    animation: &c { <<: *a, position: { <<: *part, end_x: 101, end_y: 56 } }
    physics: *air
  - name: front
    image: &front { path: "M-82-13h.1M41 92h.1M-40 66a21 21 0 0 1-22 2 10 10 0 0 1-18-6 10 10 0 0 1 7-10 20 20 0 0 1 19-22 19 19 0 0 1 16-21 26 26 0 0 1 7-4 34 34 0 0 1 62 13 30 30 0 0 1 0 9 15 15 0 0 1 0 25 16 16 0 0 1-4 29 16 16 0 0 1-7 0 26 26 0 0 1-42-2 15 15 0 0 1-18-13z", size: 123, pivot: { x: 0.667, y: 0.124 } }
    spawn: *tilt
    animation: &d { <<: *a, position: { <<: *part, end_x: -24, end_y: 64 } }
    physics: *air

  - { name: right-shade, image: { <<: *right, path: "M-9-82h.1M126 26h.1M27 9a13 13 0 0 1 0 7 2 2 0 0 1-3-1 41 41 0 0 1-22-18 29 29 0 0 1-4-36 24 24 0 0 0 5 1l1-2a5 5 0 0 1-5 0 2 2 0 0 1 2-3 34 34 0 0 1 22-12 38 38 0 0 1 19-2 20 20 0 0 1 3-10 21 21 0 0 1 25-7 11 11 0 0 1 21 4 12 12 0 0 1-9 12l0 2 1 2a11 11 0 0 1 6 20 13 13 0 0 1-18-3l-1 1a38 38 0 0 1 2 6 15 15 0 0 1 18 11 21 21 0 0 1 18 10 10 10 0 0 1 14 7 12 12 0 0 1-17 11 21 21 0 0 1-29 6l0-2-2 1a15 15 0 0 1-5-17 36 36 0 0 1-40 19 28 28 0 0 0-2-7z" }, spawn: *tilt, animation: { <<: *a, color: "#c4bcec" }, physics: *air }
  - { name: left-shade, image: { <<: *left, path: "M-125-97h.1M46 42h.1M-76-7a34 34 0 0 1 6-22 18 18 0 0 1-7-20l-1-1a10 10 0 0 1 5-18 10 10 0 0 1 9 4 22 22 0 0 1 21 3 17 17 0 0 1 20-18 28 28 0 0 1 51 2 14 14 0 0 1 9 25 15 15 0 0 1-15 3 29 29 0 0 1-18 9 53 53 0 0 1 10 8 24 24 0 0 1-14 40 37 37 0 0 1-23 13 34 34 0 0 1-41-3 15 15 0 0 1-24 16 11 11 0 0 1-5-9l-1-1a19 19 0 0 1-13-8 10 10 0 0 1-15-11 10 10 0 0 1 13-7 20 20 0 0 1 33-5z" }, spawn: *tilt, animation: { <<: *b, color: "#c4bcec" }, physics: *air }
  - { name: low-shade, image: { <<: *low, path: "M-1-6h.1M95 76h.1M36 60a7 7 0 0 1-1 7 7 7 0 0 1-4-10 16 16 0 0 1 2-5 2 2 0 0 1-3-1 15 15 0 0 1 5-5 26 26 0 0 0 29-15 18 18 0 0 0 10-5 14 14 0 0 1 9 18l-1 2a4 4 0 0 1 4 2l0 2a7 7 0 0 1 3 12 11 11 0 0 1-19-2 22 22 0 0 1-16 1 12 12 0 0 1-16 7 14 14 0 0 0-2-8zM18 33a30 30 0 0 0 13 12 10 10 0 0 1-7 5 23 23 0 0 1-9-33 25 25 0 0 1 44-12 13 13 0 0 1 17 8 14 14 0 0 1-16 15 23 23 0 0 1-24 13 16 16 0 0 0-2-7 7 7 0 0 1-1 7 25 25 0 0 1-15-8z" }, spawn: *tilt, animation: { <<: *c, color: "#c4bcec" }, physics: *air }
  - { name: front-shade, image: { <<: *front, path: "M-82-13h.1M41 92h.1M-34 53a3 3 0 0 1 0-4 4 4 0 0 1-1-4 61 61 0 0 1 9-3 33 33 0 0 0 39 8 16 16 0 0 0 16 2 10 10 0 0 1 6 15 14 14 0 0 1-20 7 26 26 0 0 1-38 0 13 13 0 0 1-16-7 14 14 0 0 1 5-14zM-50 38a20 20 0 0 0 14 7 19 19 0 0 1-27 19 8 8 0 0 1-16-1 9 9 0 0 1 7-10 19 19 0 0 1 19-22 17 17 0 0 1 15-20 26 26 0 0 1 8-5 32 32 0 0 1 56 1 31 31 0 0 1 1 16 4 4 0 0 1 3 5 11 11 0 0 1 0 18 14 14 0 0 1-21 0 33 33 0 0 1-37-7 17 17 0 0 1-22-1z" }, spawn: *tilt, animation: { <<: *d, color: "#c4bcec" }, physics: *air }

  - { name: right-light, image: { <<: *right, path: "M-9-82h.1M126 26h.1M99 1a21 21 0 0 1-30 2 6 6 0 0 1 3-7 47 47 0 0 0 11-24 2 2 0 0 1 3 2 15 15 0 0 1 4 7 21 21 0 0 1 18 10 10 10 0 0 1 11 3 12 12 0 0 1-20 7zM80-61a2 2 0 0 1 3 2l-1 1 0 2 1 2a8 8 0 0 1 9 6 11 11 0 0 1-10 12 39 39 0 0 0-34-32 3 3 0 0 1 2-4 21 21 0 0 1 20-2 11 11 0 0 1 19 0 11 11 0 0 1-9 13zM41-21a9 9 0 0 1-16 0 14 14 0 0 1 21-15 22 22 0 0 1 5 34 11 11 0 0 1-6 3 23 23 0 0 0-18 4 3 3 0 0 1-4-2l-1 1a34 34 0 0 1-22-13 34 34 0 0 1 5-30 20 20 0 0 1 3 2 257 257 0 0 0-1-7 37 37 0 0 1 60 3 34 34 0 0 1-6 28l0-3a23 23 0 0 0-35-24 15 15 0 0 0 4 28 9 9 0 0 0 11-9z" }, spawn: *tilt, animation: { <<: *a, color: white }, physics: *air }
  - { name: left-light, image: { <<: *left, path: "M-125-97h.1M46 42h.1M-41-55a27 27 0 0 1 3 6 2 2 0 0 1-3 2 36 36 0 0 0-35 6 2 2 0 0 1-1-3 21 21 0 0 1 0-5l-1-1a5 5 0 0 1-3-4 10 10 0 0 1 13-14 10 10 0 0 1 4 4 22 22 0 0 1 21 3 17 17 0 0 1 20-18 28 28 0 0 1 51 2 13 13 0 0 1 13 8l-2 2a39 39 0 0 0-25 16 14 14 0 0 1-10 4 22 22 0 0 0-32-3 18 18 0 0 1-13-5zM-17 4a35 35 0 0 1-57 0 34 34 0 0 1 48-42 22 22 0 0 1 33 0 24 24 0 0 1-6 46 24 24 0 0 1-18-4zM-32 12a22 22 0 0 1-29-21 13 13 0 0 1 22-9 8 8 0 0 1-7 13 9 9 0 0 0 12-12 16 16 0 0 0-30 0 23 23 0 0 0 32 29zM-109-2a18 18 0 0 1 22-10 36 36 0 0 0 21 29 16 16 0 0 1-27 11l0-3-1-1a3 3 0 0 1-3-4l0-1a19 19 0 0 1-11-6 10 10 0 0 1-14-3 10 10 0 0 1 13-12z" }, spawn: *tilt, animation: { <<: *b, color: white }, physics: *air }
  - { name: low-light, image: { <<: *low, path: "M-1-6h.1M95 76h.1M67 45a24 24 0 0 1-16 4 12 12 0 0 1-14 12l-5-7a13 13 0 0 1 10-7 27 27 0 0 0 22-16 18 18 0 0 0 10-5 3 3 0 0 1 3 5 21 21 0 0 1-4 8 9 9 0 0 1 10 2 23 23 0 0 1-1 5 4 4 0 0 1 4 2l0 2a2 2 0 0 1 0 4 11 11 0 0 1-20-3 10 10 0 0 1 1-6zM32 31l-2 1a22 22 0 0 1-15-7 21 21 0 0 1 4-17 3 3 0 0 1 3 5 25 25 0 0 1-1 3 8 8 0 0 1 6 5l0 2 2 2a36 36 0 0 0-5-22 25 25 0 0 1 35 2 12 12 0 0 1 14 4 13 13 0 0 1-19 12 24 24 0 0 1-21 11l-1-1z" }, spawn: *tilt, animation: { <<: *c, color: white }, physics: *air }
  - { name: front-light, image: { <<: *front, path: "M-82-13h.1M41 92h.1M-52 33a22 22 0 0 0 12 12 20 20 0 0 1-24 12 9 9 0 0 1-15 6 9 9 0 0 1 7-10 19 19 0 0 1 19-22 18 18 0 0 1 21-20 32 32 0 0 1 50-14 20 20 0 0 1 19 32 19 19 0 0 1-5 4 15 15 0 0 1-28 5l0-2a33 33 0 0 1-32-3 18 18 0 0 1-24 0zM7 63a26 26 0 0 1-30 3 13 13 0 0 1-16-2 14 14 0 0 1 18-14 2 2 0 0 1 3-1 35 35 0 0 0 31 1 16 16 0 0 0 16 2 3 3 0 0 1 3 3 14 14 0 0 1-25 8z" }, spawn: *tilt, animation: { <<: *d, color: white }, physics: *air }
