name: cartoon-puff
description: A cartoon poof of smoke with one outline, which bursts out and breaks into small clouds.
params:
  - { name: color, color: white, description: The colour of the smoke. }
cues:
  - { name: poof }
  - { name: covered, time: 0.12 } # The moment to hide or swap what is behind it.
layers:
  - name: lines
    image: { path: "M0 3L30 0Q35 3 30 6z", size: 32, align: velocity }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation:
      duration: [0.36, 0.44]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [880, 1020] }
      scale: { start: 1.2, end: 0, easing: InCubic }
    physics: { drag: 8 }
    merge: { outline: { width: 2, color: "#3a3260" } }
    drive: &tint { color: { by: color } }

  # A merged particle leaves by shrinking, never by fading.
  - name: cloud
    image: { sprite: cloud, size: 60 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [360, 500] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.16, value: 1, easing: OutBack }, { at: 0.35, value: 0.95 }, { at: 1, value: 0, easing: InQuad }], vary: [0.8, 1.25] }
      color: "#e4e0fa"
    physics: &rise { gravity: { y: -170 }, drag: 7, wind: 1 }
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 8, color: "#b4b0e0" } }
    drive: *tint

  # The middle goes first, which leaves a ring of small clouds.
  - name: middle
    image: { sprite: cloud, size: 76 }
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation:
      duration: [0.5, 0.62]
      position: { type: polar, angle: [-100deg, 260deg], even: true, speed: [120, 160] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.25, value: 1, easing: OutQuad }, { at: 0.5, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
    physics: *rise
    merge: { join: true }
    drive: *tint

  - name: curls
    image: { path: "M0 14C-2 -4 24 -6 25 9C26 20 11 22 10 13C10 8 16 7 17 11", stroke: 2.5, size: 22 }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: 0.45
      position: { type: polar, angle: [30deg, 390deg], even: true, speed: [330, 440] }
      rotation: [0, 360deg]
      spin: 240deg
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: OutQuad }, { at: 1, value: 0, easing: InQuart }] }
      color: "#8c84c0"
    physics: *rise

  - name: stars
    image: { sprite: spark, size: 22 }
    spawn: { delay: 0.04, bursts: [{ count: 5 }] }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: [20deg, 380deg], even: true, distance: 40, speed: [460, 600] }
      scale: { start: [0.7, 1.2], end: 0, easing: InCubic }
      color: "#ffc828"
    physics: { drag: 6.5 }
    merge: { outline: { width: 2, color: "#3a3260" } }
