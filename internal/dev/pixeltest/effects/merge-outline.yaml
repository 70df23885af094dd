# mistake: width: 3, => width: 3.3,
# mistake: width: 7 => width: 8
# mistake: width: 2.5 => width: 3
# mistake: join: true => join: false
layers:
  - image: { sprite: disc, size: 36 }
    emitter: { shape: { type: box, width: 150, height: 70 } }
    spawn: { bursts: [{ count: 8 }] }
    animation: { color: "#70d040" }
    merge: { outline: { width: 3, color: "#103020" }, shadow: { width: 7 }, shine: { width: 2.5 } }
  - image: { sprite: disc, size: 20 }
    emitter: { shape: { type: box, width: 90, height: 130 } }
    spawn: { bursts: [{ count: 9 }] }
    animation: { color: "#d0d040" }
    merge: { join: true }
