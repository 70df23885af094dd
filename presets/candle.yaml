name: candle
description: A small steady flame that sways and breathes, made of a few lasting sprites.
layers:
  # With `loop: true` a particle never dies and its curves repeat. Lifetimes that share no
  # common beat (1.7 and 1.3) keep the repetition from showing.
  - name: halo
    image: { sprite: glow, size: 190 }
    blend: screen
    emitter: { y: -28 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation:
      duration: 1.7
      loop: true
      alpha: { keys: [{ at: 0, value: 0.4 }, { at: 0.3, value: 0.48 }, { at: 0.6, value: 0.36 }, { at: 1, value: 0.4 }] }
      color: "#ff8c32"

  - name: wax
    image: { file: candle.png, size: 36, pivot: { x: 0.5, y: 0.09 } }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true }

  # Sprites point right, so 90° stands the streak on its round end. The pivot keeps it on the wick.
  - name: flame
    image: { sprite: streak, width: 76, height: 34, pivot: { x: 0.9, y: 0.5 } }
    blend: additive
    spawn: { bursts: [{ count: 3 }], essential: true }
    animation:
      duration: 1.3
      loop: true
      rotation:
        keys:
          - { at: 0, value: 86deg }
          - { at: 0.5, value: 94deg, easing: InOutSine }
          - { at: 1, value: 86deg, easing: InOutSine }
      scale_x:
        keys: [{ at: 0, value: 0.9 }, { at: 0.4, value: 1.1, easing: InOutSine }, { at: 1, value: 0.9, easing: InOutSine }]
        repeat: 2
        phase: [0, 1]
      color: "#ff7837"

  - name: base
    image: { sprite: glow, width: 26, height: 20 }
    emitter: { y: 3 }
    spawn: { bursts: [{ count: 1 }], essential: true }
    animation: { loop: true, alpha: 0.7, color: "#3c64ff" }
