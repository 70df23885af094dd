# mistake: passes: 3 => passes: 5
# mistake: glitch_intensity: 0.6 => glitch_intensity: 0.8
render: { bloom: { threshold: 0.2, intensity: 2, passes: 3 }, glitch_intensity: 0.6 }
image: { sprite: star, size: 24 }
emitter: { shape: { type: box, width: 190, height: 190 } }
spawn: { bursts: [{ count: 16 }] }
