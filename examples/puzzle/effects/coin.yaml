name: coin
description: One coin swings out and flies to the score.
target: { x: -60, y: -110 } # for the editor; the game moves it
layers:
  - name: glitter
    image: { sprite: flare, size: 15 }
    blend: additive
    emitter: { shape: { type: circle, radius: 5 } }
    spawn: { from: { layer: coin, event: life, count: 36 } }
    animation: { duration: [0.25, 0.5], color: "#ffd45c", scale: { start: 1, end: 0 } }
  # The game counts this layer's deaths. A burst never falls below one, so a low quality costs no points.
  - name: coin
    image: { sprite: disc, size: 22 }
    spawn: { bursts: [{ count: 1 }], notify: [death] }
    animation:
      duration: [0.9, 1.2]
      position: { type: attractor, control_x: [-260, 260], control_y: [90, 260], easing: InOutSine }
      color: { keys: [{ at: 0, value: "#fff0a0" }, { at: 0.5, value: "#ffc028" }, { at: 1, value: "#ffe070" }] }
      scale_x: { keys: [{ at: 0, value: 1 }, { at: 0.5, value: 0.2, easing: InSine }, { at: 1, value: 1, easing: OutSine }], repeat: 4 }
