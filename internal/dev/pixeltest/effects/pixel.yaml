# mistake: size: 2, => size: 3,
# mistake: dither: 1 => dither: 0.5
# mistake: outline: navy => outline: red
# mistake: fps: 5 => fps: 6
render: { pixel: { size: 2, palette: [navy, red, yellow, white], dither: 1, outline: navy, fps: 5 } }
image: { sprite: dot, size: 36 }
spawn: { bursts: [{ count: 6 }] }
animation:
  position: { type: polar, angle: [0, 360deg], even: true, speed: 110 }
  color: { palette: [orange, "#ffffa0"] }
