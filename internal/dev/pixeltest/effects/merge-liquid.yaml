# mistake: threshold: 0.4 => threshold: 0.42
image: { sprite: dot, size: 26 }
emitter: { shape: { type: box, width: 90, height: 90 } }
spawn: { bursts: [{ count: 20 }] }
animation: { color: "#70d040" }
merge: { threshold: 0.4, outline: { width: 2, color: "#103020" } }
