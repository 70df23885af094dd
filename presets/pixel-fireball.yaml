name: pixel-fireball
description: A pixel-art fireball that flies to the right, and bursts when it is stopped.
render:
  pixel: { size: 1, fps: 15, outline: "#3d1530", palette: ["#3d1530", "#a8283c", "#f0562b", "#ffa62b", "#ffec60", white] }
layers:
  - name: embers
    image: { path: "M0 0L7 -1.4Q11 0 7 1.4Z", size: 8 }
    emitter: { space: world, x: -30, shape: { type: box, width: 10, height: 26 } }
    spawn: { rate: 9, prewarm: 1 }
    animation:
      duration: [0.3, 0.4]
      position: { type: polar, angle: [174deg, 186deg], speed: [70, 100] }
      scale: { start: 1.2, end: 0.6 }
      color: { start: "#ffec60", end: "#f0562b" }

  # Each band is a round head and a tail of swept tongues. Only the tails ripple, as their noise runs backward.
  - &tail
    name: tail-rim
    image: { path: "M0 -14Q-12 -17 -30 -17Q-23 -13 -20 -10Q-32 -12 -45 -9Q-36 -7 -31 -4Q-44 -4 -58 1Q-44 2 -34 6Q-37 9 -43 12Q-30 13 -19 10Q-21 14 -26 17Q-12 17 0 14Z", size: 58, pivot: { x: 1, y: 0.5 } }
    spawn: &lasting { bursts: [{ count: 1 }], essential: true }
    animation: &lick
      loop: true
      duration: 0.27
      scale_x: { keys: [{ at: 0, value: 0.92 }, { at: 0.7, value: 1.08 }, { at: 1, value: 0.92 }] }
      color: "#a8283c"
    material: { noise: { size: 110, scroll: { x: -1.1 } }, warp: 1.2 }
  - { name: head-rim, image: { sprite: disc, size: 30 }, spawn: *lasting, animation: { loop: true, color: "#a8283c" } }

  - { <<: *tail, name: tail, animation: { <<: *lick, scale: 0.87, color: "#f0562b" } }
  - { name: head, image: { sprite: disc, size: 27 }, emitter: { x: 0.5 }, spawn: *lasting, animation: { loop: true, color: "#f0562b" } }

  - { <<: *tail, name: tail-band, animation: { <<: *lick, scale: 0.68, scale_y: 0.95, color: "#ffa62b" } }
  - { name: head-band, image: { sprite: disc, size: 22 }, emitter: { x: 1.5 }, spawn: *lasting, animation: { loop: true, color: "#ffa62b" } }

  - name: heart
    image: { path: "M8 0Q7 -8 -1 -8Q-8 -8 -18 -7L-12 -3Q-20 -2 -29 1Q-18 2 -12 4L-16 7Q-8 8 -1 8Q7 8 8 0Z", size: 37, pivot: { x: 0.784, y: 0.5 } }
    emitter: { x: 3 }
    spawn: *lasting
    animation: { <<: *lick, color: "#ffec60" }

  - name: core
    image: { path: "M5 0Q5 -5 0 -5Q-6 -4 -17 0Q-6 4 0 5Q5 5 5 0Z", size: 22, pivot: { x: 0.773, y: 0.5 } }
    emitter: { x: 4 }
    spawn: *lasting
    animation: { <<: *lick, duration: 0.2, color: white }

  # Entity.Stop fires the trigger `stop`.
  - name: impact
    use: pixel-explosion.yaml
    spawn: { start_on: stop }
