name: comic-pow
description: A comic-book punch, with a jagged burst, flying stars and a word that the game can change.
params:
  - { name: power, value: 0.7, description: From a jab to a knockout. }
cues:
  - { name: hit }
  - { name: shake, value: 5 }
drive: { size: &power { by: power, start: 0.55, end: 1.2 }, speed: *power }
layers:
  - name: lines
    image: { path: "M0 3L30 0Q35 3 30 6z", size: 40, align: velocity }
    spawn: { bursts: [{ count: 13 }], essential: true }
    animation:
      duration: [0.34, 0.44]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [1000, 1200] }
      scale: { start: 1.2, end: 0, easing: InCubic }
    emitter: { plane: 0.8 }
    physics: { drag: 9 }
    merge: { outline: { width: 2, color: "#3a3260" } }

  # `merge` puts an outline round any shape, even a single path.
  - name: burst
    image: { path: &burst "M96 -3 55 10 73 26 44 27 56 57 24 39 24 62 0 44 -18 72 -24 39 -53 45 -44 27 -88 29 -55 10 -74 -1 -55 -10 -88 -35 -44 -27 -51 -50 -24 -39 -18 -71 0 -44 20 -60 24 -39 56 -57 44 -27 72 -24 55 -10z", size: 226 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 0.6
      scale: &pop { keys: [{ at: 0, value: 0.3 }, { at: 0.18, value: 1, easing: OutBack }, { at: 0.75, value: 1.04 }, { at: 1, value: 0, easing: InCubic }] }
      rotation: -6deg
      color: "#f03428"
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 5, color: "#b490b4" } }

  - name: flash
    image: { path: "M98 1 60 12 71 34 44 32 46 65 16 44 6 58 -16 44 -54 60 -44 32 -66 24 -60 12 -94 0 -60 -12 -69 -30 -44 -32 -53 -57 -16 -44 -3 -62 16 -44 50 -58 44 -32 66 -25 60 -12z", size: 176 }
    spawn: *once
    animation: { duration: 0.58, scale: *pop, rotation: -6deg, color: { keys: [{ at: 0, value: white }, { at: 0.12, value: "#ffc828", easing: Step }] } }

  - name: core
    image: { path: *burst, size: 120 }
    spawn: *once
    animation: { duration: 0.56, scale: *pop, rotation: 174deg, color: "#fff6c0" }

  # Entity.SetText replaces the word: BAM!, WHACK!
  - name: word
    image: { text: "POW!", size: 52, stroke: 4 }
    spawn: *once
    animation:
      duration: 0.62
      scale: { keys: [{ at: 0, value: 0.2 }, { at: 0.12, value: 1.3, easing: OutQuad }, { at: 0.3, value: 1, easing: OutBack }, { at: 0.75, value: 1.04 }, { at: 1, value: 0, easing: InCubic }] }
      rotation: { start: -30deg, end: [-12deg, -7deg], easing: OutElastic }
      color: "#38b8ff"

  - name: stars
    image: { sprite: star, size: 26 }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.55, 0.75]
      position: { type: polar, angle: [-50deg, 310deg], even: true, distance: 60, speed: [360, 480] }
      scale: { start: [0.7, 1.2], end: 0, easing: InQuart }
      spin: [-400deg, 400deg]
      color: "#ffc828"
    physics: { drag: 6.5, gravity: { y: 200 } }
    merge: { outline: { width: 2, color: "#3a3260" } }
