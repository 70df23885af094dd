name: pixel-fireball
description: A pixel-art fireball that flies to the right, and bursts when it is stopped.
render:
  pixel: { size: 1, fps: 15, outline: "#3d1530", palette: ["#3d1530", "#a8283c", "#f0562b", "#ffa62b", "#ffec60", white, "#57486a"] }
layers:
  - name: smoke
    image: { sprite: disc, size: 7 }
    emitter: { x: -30, space: world, shape: { type: box, width: 8, height: 12 } }
    spawn: { rate: 12, prewarm: 1 }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [175deg, 200deg], speed: [40, 60] }
      scale: { start: 1, end: 0.2 }
      color: "#57486a"

  # The tail is one sprite. Its noise runs backward, and erosion tears tongues from it.
  - name: tail
    image: { sprite: flame, width: 76, height: 50, pivot: { x: 0.29, y: 0.5 } }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.1, rotation: 180deg }
    material:
      noise: { type: cells, size: 70, strength: 0.7, scroll: { x: 1.2 } }
      erode: 0.13
      ramp: { keys: [{ at: 0, value: "#a8283c" }, { at: 0.12, value: "#f0562b", easing: Step }, { at: 0.3, value: "#ffa62b", easing: Step }, { at: 0.52, value: "#ffec60", easing: Step }] }

  - name: core
    image: { sprite: disc, width: 13, height: 10 }
    emitter: { x: -1 }
    spawn: { bursts: [{ count: 1 }] }
    animation: { loop: true, duration: 0.2, scale: { start: 1.1, end: 0.85 } }

  - name: embers
    image: { sprite: square, size: 2 }
    emitter: { space: world, x: -10, shape: { type: box, width: 14, height: 24 } }
    spawn: { rate: 14, prewarm: 1 }
    animation:
      duration: [0.3, 0.5]
      position: { type: polar, angle: [165deg, 195deg], speed: [50, 90] }
      color: { start: "#ffec60", end: "#f0562b" }

  # Entity.Stop fires the trigger `stop`.
  - name: impact
    use: pixel-explosion.yaml
    spawn: { start_on: stop }
