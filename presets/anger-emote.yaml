name: anger-emote
description: A throbbing vein and snorts of steam, to put over an angry character's head.
params:
  - { name: rage, value: 1, description: "From annoyed, with the vein alone, to fuming." }
cues:
  - { name: snort, every: 0.8 }
layers:
  # The two sides differ only in direction, so the second merges in the first with `<<`.
  - &steam
    name: left
    image: { sprite: cloud, size: 40 }
    emitter: { x: -34, y: 26, space: world }
    spawn: { rate: { keys: [{ at: 0, value: 30 }, { at: 0.5, value: 24 }, { at: 0.55, value: 0 }] }, duration: 0.8, is_loop: true, essential: true }
    animation: &puff
      duration: [0.4, 0.55]
      position: { type: polar, angle: [-166deg, -146deg], speed: [280, 380] }
      scale: { keys: [{ at: 0, value: 0.25 }, { at: 0.55, value: 1 }, { at: 1, value: 0, easing: InCubic }], vary: [0.75, 1.15] }
    physics: { drag: 4.5, gravity: { y: -160 }, wind: 0.5 }
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 5, color: "#b4b0e0" } }
    drive: &fuming { size: { by: rage, over: [0.3, 1], start: 0, end: 1, easing: OutQuad } }

  - <<: *steam
    name: right
    emitter: { x: 34, y: 26, space: world }
    animation: { <<: *puff, position: { type: polar, angle: [-34deg, -14deg], speed: [280, 380] } }
    merge: { join: true }

  - name: spikes
    image: { path: "M0 3L30 0Q35 3 30 6z", size: 26, align: velocity }
    emitter: { y: -20 }
    spawn: { bursts: [{ count: 3 }], duration: 0.4, is_loop: true, essential: true }
    animation:
      duration: 0.36
      position: { type: polar, angle: [-120deg, -60deg], even: true, distance: 46, speed: 200 }
      scale: { start: 1.1, end: 0, easing: InQuart }
      color: "#ffc828"
    physics: { drag: 8 }
    merge: { outline: { width: 2, color: "#3a3260" } }
    drive: *fuming

  # Four curves in one stroked path.
  - name: vein
    image: { path: "M-32 -11C-12 -8 -8 -12 -11 -32M11 -32C8 -12 12 -8 32 -11M32 11C12 8 8 12 11 32M-11 32C-8 12 -12 8 -32 11", stroke: 11, size: 78 }
    emitter: { y: -14 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      loop: true
      duration: 0.4
      scale: { keys: [{ at: 0, value: 0.82 }, { at: 0.25, value: 1.08, easing: OutCubic }, { at: 1, value: 0.82, easing: InQuad }] }
      rotation: 14deg
      color: "#f03428"
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 3, color: "#b490b4" }, shine: { width: 1.5, color: "#ffc8b4" } }
    drive: { size: { by: rage, start: 0.6, end: 1 } }
