# mistake: threshold: 0.4 => threshold: 0.45
# mistake: softness: 0.3 => softness: 0.4
# mistake: end: "#80ff80" => end: "#80ffa0"
image: { sprite: dot, size: 40 }
emitter: { shape: { type: box, width: 90, height: 90 } }
spawn: { bursts: [{ count: 14 }] }
animation: { alpha: 0.7, color: { palette: [white, "#ffc080"] } }
merge: { threshold: 0.4, softness: 0.3, ramp: { start: "#4060ff", end: "#80ff80" } }
