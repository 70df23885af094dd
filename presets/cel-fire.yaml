name: cel-fire
description: A cartoon flame in flat bands, whose tongues tear off and rise.
params:
  - { name: power, value: 1, description: From a small flame to a blaze. }
  - { name: hue, value: 0, description: "Turns the colours once round the wheel: 0.25 is green and 0.5 is blue." }
drive: { size: &power { by: power, start: 0.3, end: 1 }, spread: *power, speed: *power, hue: { by: hue, start: 0, end: 360deg } }
layers:
  - name: glow
    image: { sprite: glow, width: 270, height: 290, pivot: { x: 0.5, y: 0.62 } }
    blend: additive
    spawn: &once { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, duration: 0.5, color: "#ff5a10", alpha: { keys: [{ at: 0, value: 0.4 }, { at: 0.5, value: 0.5 }, { at: 1, value: 0.4 }] } }

  - name: embers
    image: { path: "M0 0Q5 -4 14 1Q6 4 0 0Z", size: 11, align: velocity }
    emitter: { shape: { type: line, length: 130 } }
    drive: { y: { by: power, start: -18, end: -70 } }
    spawn: { rate: 5, prewarm: 1 }
    animation:
      duration: [0.6, 0.9]
      position: { type: polar, angle: [-108deg, -72deg], speed: [100, 130] }
      color: "#ffa01e"
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.4, value: 1 }, { at: 1, value: 0, easing: InQuad }] }
    physics: { wind: 1 }

  # Tongues grow behind the body, climb out of it and shrink away.
  - &tongues
    name: tongues
    image: { path: "M6 0C-16-8-22-30-10-48C0-62 6-72-4-96C20-80 18-62 12-50C6-38 18-34 22-46C28-26 8-20 6 0Z", size: 100, pivot: { x: 0.5, y: 0.6 } }
    emitter: { vector: { polyline: { points: [{ x: -38, y: -20 }, { x: 46, y: -20 }] } } }
    spawn: { rate: 5, prewarm: 1, essential: true }
    animation: &climb
      duration: [0.75, 0.9]
      position: { end_x: [-12, 12], end_y: [-165, -140] }
      rotation: { start: [-14deg, 14deg], end: [-14deg, 14deg] }
      scale: { keys: [{ at: 0, value: 0.3 }, { at: 0.4, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InSine }] }
    material: { noise: { size: 400, scroll: { y: -0.4 } }, warp: 3 }
    drive: { color: { by: hue, keys: [{ at: 0, value: "#9c1c2c" }, { at: 0.2, value: "#701c10" }, { at: 0.5, value: "#803810" }, { at: 0.7, value: "#9c1c2c" }] } }
  - <<: *tongues
    name: licks
    image: &fleck { path: "M2 0C-10-6-9-18-3-28C2-36 5-42 2-54C13-42 10-32 5-24C0-16-2-8 2 0Z", size: 40 }
    emitter: { vector: { polyline: { points: [{ x: -50, y: -56 }, { x: 0, y: -20 }, { x: 58, y: -46 }] } } }
    spawn: { rate: 4, prewarm: 1, essential: true }
    animation: { <<: *climb, position: { end_x: [-8, 8], end_y: [-135, -115] }, scale_x: -1.3 }
    # Green and cyan look lighter than red, so this band darkens as the hue turns.
    drive: &red { color: { by: hue, keys: [{ at: 0, value: "#e62e1c" }, { at: 0.2, value: "#b42416" }, { at: 0.5, value: "#b44816" }, { at: 0.7, value: "#e62e1c" }] } }

  # Four drawings share a frame, marked by two dots. Rising noise bends each in its own way.
  - &body
    name: body
    image: { path: "M0 0C-30 0-54-12-60-36C-64-52-58-62-72-78C-52-76-48-56-40-60C-30-66-58-86-56-110C-55-128-42-134-46-154C-30-140-40-122-32-110C-26-100-14-106-16-120C-18-136-26-146-18-164C-10-182 16-182 14-210C32-190 18-174 11-162C4-148 14-140 26-132C44-119 36-100 34-92C32-82 42-80 48-88C56-98 46-112 60-128C56-108 74-98 68-74C65-62 56-54 58-46C64-44 70-50 74-56C68-22 40 0 0 0ZM-80 -210h.1M80 2h.1", size: 212, pivot: { x: 0.5, y: 0.82 } }
    spawn: *once
    animation:
      loop: true
      duration: 0.43
      rotation: { keys: [{ at: 0, value: -2deg }, { at: 0.5, value: 2deg, easing: InOutSine }, { at: 1, value: -2deg, easing: InOutSine }] }
      scale_y: { keys: [{ at: 0, value: 0.95 }, { at: 0.7, value: 1.02, easing: InOutSine }, { at: 1, value: 0.95, easing: InOutSine }] }
    material: { noise: { size: 600, scroll: { x: 0.03, y: -0.4 } }, warp: 4 }
    drive: *red
  - <<: *tongues
    name: flecks
    spawn: { rate: 3.3, prewarm: 1 }
    image: *fleck
    drive: { color: "#ff7a14", speed: 0.7 }
  - <<: *body
    name: band
    image: { path: "M0-4C-26-4-46-14-51-34C-53-42-52-48-55-56C-46-52-42-42-34-46C-18-56-44-80-46-104C-38-90-26-84-14-90C0-98-2-114-7-130C-11-146-8-158 2-168C-6-146 4-136 16-126C32-112 16-94 20-80C24-66 44-68 57-90C60-70 40-58 44-42C46-34 54-34 60-38C50-16 28-4 0-4ZM-80 -210h.1M80 2h.1", size: 212, pivot: { x: 0.5, y: 0.82 } }
    drive: { color: "#ff7a14", size: 0.98 }
  - <<: *tongues
    name: hot-flecks
    spawn: { rate: 3.1, prewarm: 1 }
    image: *fleck
    drive: { <<: &yellow { color: "#ffcd2d", saturation: { by: hue, keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.45 }, { at: 1, value: 1 }] } }, speed: 0.5, spread: 0.6, size: 0.8 }
  - <<: *body
    name: heart
    image: { path: "M0-8C-20-8-34-16-38-32C-30-26-22-28-19-36C-15-48-26-58-25-72C-20-62-12-62-6-70C4-82 12-96 6-118C22-100 6-84 7-68C8-54 22-50 35-60C34-48 24-42 27-32C29-26 35-25 41-26C32-14 18-8 0-8ZM-80 -210h.1M80 2h.1", size: 212, pivot: { x: 0.5, y: 0.82 } }
    drive: { <<: *yellow, size: 0.94 }
  - <<: *body
    name: core
    image: { path: "M0-12C-10-12-18-16-21-22C-12-20-6-26-7-36C-8-46-6-56 0-64C-2-50 8-48 10-38C11-32 12-28 20-26C18-18 10-12 0-12ZM-80 -210h.1M80 2h.1", size: 212, pivot: { x: 0.5, y: 0.82 } }
    drive: { color: "#fff8d2", size: 0.86 }
