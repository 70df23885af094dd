name: pixel-bomb
description: A big explosion as chunky pixel art, in sixteen colours at fifteen frames a second.
params:
  - { name: power, description: "How far it throws, from a grenade to a fuel tank.", value: 1, min: 0.3, max: 2 }
cues:
  - { name: boom }
  - { name: shake, value: 8 }
drive: { size: { by: power }, speed: { by: power } }
render:
  pixel:
    size: 3
    fps: 15
    palette: ["#ffffff", "#fff2b4", "#ffd23c", "#ffa21e", "#f56e14", "#d2400e", "#a02814", "#6e1c18",
              "#22182a", "#382c4c", "#4c4064", "#685a84", "#8c80a8", "#b4acc8", "#dcd8e8", "#ffe878"]
    outline: "#22182a"
layers:
  # Flat shapes in the palette's own colours stay clean as pixels, where soft ones turn to noise.
  - name: flash
    image: { path: &star "M100-4 29 7 73 43 18 22 32 82 0 28-40 75-21 20-88 37-29 3-90-30-21-18-43-78-6-27 9-88 12-26 65-65 27-12z", size: 250 }
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { duration: 0.18, scale: { start: 0.55, end: 1, easing: OutExpo }, color: { keys: [{ at: 0, value: white }, { at: 0.5, value: "#ffe878", easing: Step }] } }

  # Each tier of billows has its own line, shadow and light, so that it stands out from the one behind.
  - name: smoke
    image: &billow { path: "M-15-13C-18-33 10-37 12-17C30-26 40 2 20 6C32 24 6 37-1 20C-12 35-34 19-20 6C-37 3-31-20-15-13z", size: 60 }
    spawn: { bursts: [{ count: 9 }], essential: true }
    animation:
      duration: [0.95, 1.4]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [600, 940] }
      rotation: [0, 360deg]
      scale: &swell { keys: [{ at: 0, value: 0.35 }, { at: 0.2, value: 1, easing: OutCubic }, { at: 0.5, value: 1 }, { at: 1, value: 0, easing: InQuad }], vary: [0.65, 1.25] }
      color: "#685a84"
    physics: &rise { gravity: { y: -260 }, drag: 9, wind: 1 }
    merge: { outline: { width: 3, color: "#22182a" }, shadow: { width: 9, color: "#bab5c1" }, shine: { width: 4, color: "#8c80a8" } }

  - name: inner-smoke
    image: { <<: *billow, size: 64 }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [1, 1.3]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [120, 520] }
      rotation: [0, 360deg]
      scale: *swell
      color: "#8c80a8"
    physics: *rise
    merge: { outline: { width: 3, color: "#382c4c" }, shadow: { width: 9, color: "#beb4c8" }, shine: { width: 4, color: "#b4acc8" } }

  - name: debris
    image: { sprite: square, size: 6 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.5, 0.7]
      position: { type: polar, angle: [-215deg, 35deg], even: true, distance: 30, speed: [680, 980] }
      scale: { start: 1.2, end: 0.4, easing: InCubic }
      color: "#fff2b4"
    physics: { gravity: { y: 700 }, drag: 5 }

  - name: embers
    image: { sprite: disc, size: 9 }
    spawn: { from: { layer: debris, event: life, count: 24 } }
    animation:
      duration: [0.2, 0.3]
      scale: { start: [0.7, 1.1], end: 0.3 }
      color: { keys: [{ at: 0, value: "#ffd23c" }, { at: 0.25, value: "#f56e14", easing: Step }, { at: 0.6, value: "#a02814", easing: Step }] }

  - name: blast
    image: { <<: *billow, size: 60 }
    spawn: { bursts: [{ count: 8 }], essential: true }
    animation:
      duration: [0.55, 0.75]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [460, 740] }
      rotation: [0, 360deg]
      scale: *swell
      color: "#d2400e"
    physics: *rise
    merge: { outline: { width: 3, color: "#6e1c18" }, shadow: { width: 9, color: "#c2a0ff" }, shine: { width: 4, color: "#f56e14" } }

  - name: flames
    image: { <<: *billow, size: 56 }
    spawn: { bursts: [{ count: 5 }], essential: true }
    animation:
      duration: [0.52, 0.66]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [400, 580] }
      rotation: [0, 360deg]
      scale: *swell
      color: "#f56e14"
    physics: *rise
    merge: { outline: { width: 3, color: "#a02814" }, shadow: { width: 9, color: "#db94b2" }, shine: { width: 4, color: "#ffa21e" } }

  - name: blaze
    image: { <<: *billow, size: 52 }
    spawn: { bursts: [{ count: 4 }], essential: true }
    animation:
      duration: [0.48, 0.58]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [290, 430] }
      rotation: [0, 360deg]
      scale: *swell
      color: "#ffa21e"
    physics: *rise
    merge: { outline: { width: 3, color: "#d2400e" }, shadow: { width: 9, color: "#f5adaa" }, shine: { width: 4, color: "#ffd23c" } }

  - name: heat
    image: { <<: *billow, size: 50 }
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation:
      duration: [0.42, 0.5]
      position: { type: polar, angle: [0, 360deg], even: true, speed: [100, 190] }
      rotation: [0, 360deg]
      scale: *swell
      color: "#ffe878"
    physics: *rise
    merge: { outline: { width: 3, color: "#f56e14" }, shadow: { width: 9, color: "#ffe780" }, shine: { width: 4, color: "#ffffff" } }

  - name: core
    image: { path: *star, size: 92 }
    spawn: *once
    animation: { duration: 0.44, rotation: [0, 360deg], scale: { start: 1.1, end: 0, easing: InQuart } }
    physics: *rise
