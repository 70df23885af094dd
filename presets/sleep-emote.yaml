name: sleep-emote
description: Zs that drift up from a sleeper, whose nose bubble swells with each breath and pops on waking.
cues:
  - { name: snore, time: 0.2, every: 2.1 }
  - { name: pop, start_on: stop }
layers:
  # Pinned by its tip, the bubble grows from the nose. Its lives are short, so that it goes at once.
  - name: bubble
    image: { path: "M0 30Q14 26 20 12A21 21 0 1 1 30 39Q16 32 0 30z", size: 54, pivot: { x: 0, y: 0.72 } }
    spawn: { rate: 60, duration: 2.1, is_loop: true, essential: true }
    animation: { duration: 0.04, rotation: 22deg, color: "#a8e4ff" }
    drive: { size: { by: time, keys: [{ at: 0, value: 0.35 }, { at: 0.55, value: 1, easing: InOutSine }, { at: 1, value: 0.35, easing: InOutSine }] } }
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 6, color: "#b4c8f0" }, shine: { width: 3.5 } }

  - name: zs
    image: { path: "M2 0H30V8L13 24H31V33H0V25L17 9H2z", size: 46 }
    emitter: { x: 6, y: -34, space: world }
    spawn: { rate: 1.6, prewarm: 2.1, essential: true }
    animation:
      duration: 2.1
      position:
        x: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: 40, easing: InSine }, { at: 1, value: 130, easing: OutSine }] }
        y: { keys: [{ at: 0, value: 0 }, { at: 0.5, value: -60 }, { at: 1, value: -140 }] }
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.08, value: 0.4, easing: OutBack }, { at: 0.88, value: 1.1 }, { at: 1, value: 0, easing: InBack }] }
      rotation: { keys: [{ at: 0, value: -16deg }, { at: 0.5, value: 12deg, easing: InOutSine }, { at: 1, value: -16deg, easing: InOutSine }] }
      color: { start: white, end: "#38b8ff" }
    physics: { wind: 0.2 }
    merge: { outline: { width: 3, color: "#3a3260" }, shadow: { width: 3, color: "#b4b0e0" }, shine: { width: 1.5 } }

  - name: dreams
    image: { sprite: spark, size: 17 }
    emitter: { space: world, shape: { type: circle, radius: 40, from_edge: true } }
    spawn: { from: { layer: zs, event: life, count: 1.3 } }
    animation:
      duration: [0.7, 1]
      scale: { keys: [{ at: 0, value: 0 }, { at: 0.3, value: 1, easing: OutBack }, { at: 1, value: 0, easing: InQuad }], vary: [0.6, 1.1] }
      color: "#ffc828"
    merge: { outline: { width: 2, color: "#3a3260" } }

  # Stop the effect to wake the sleeper.
  - name: pop
    image: { sprite: drop, size: 12, align: velocity }
    emitter: { x: 16 }
    spawn: { start_on: stop, bursts: [{ count: 8 }] }
    animation:
      duration: 0.3
      position: { type: polar, angle: [0, 360deg], even: true, speed: [300, 380] }
      scale: { start: 1.2, end: 0, easing: InQuad }
      color: "#a8e4ff"
    physics: { drag: 8 }
    merge: { outline: { width: 2, color: "#3a3260" } }
