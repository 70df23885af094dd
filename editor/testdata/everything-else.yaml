# These layers make every field apply that everything.yaml does not.
name: everything else
target: { x: 120, y: -60 }
params:
  - { name: power, value: 0.5 }
  - { name: team, color: "#ff8020" }
cues:
  - { name: shake, time: 0.2, value: 4 }
drive:
  saturation: { by: power, start: 0.5, end: 1 }
render: { pixel: { size: 2, palette: [black, orange, white], outline: black } }
layers:
  - name: slash
    spawn: { bursts: [{ count: 1 }], duration: 1, stop_on: cutoff }
    animation: { duration: 0.6 }
    arc: { radius: 60, width: 20, start: -140deg, end: { start: -130deg, end: 110deg }, taper: { start: 0, end: 1 } }
    material: { noise: { type: streaks }, erode: { start: 0, end: 1 }, edge: {}, ramp: { start: "#2040ff", end: white } }
    drive:
      emission: { by: power }
      size: { by: time, keys: [{ at: 0, value: 0.5 }, { at: 0.4, value: 1.2 }, { at: 1, value: 1 }] }
      alpha: { by: distance, over: [20, 300], start: 1, end: 0.5 }
      color: { by: power, start: red, end: white }
      hue: 20deg
  - name: bolt
    spawn: { rate: 6, start_on: cutoff }
    animation: { duration: 0.2 }
    beam: { to: { x: 150, y: 20 }, jag: { forks: 1 }, wave: {} }
    render: { uniforms: { Amount: 2, Offset: [1, 2], Glow: gold } }
    drive: { color: { by: team } }
  - name: slime
    image: { text: "42" }
    spawn: { rate: 8 }
    animation: { position: { type: polar, speed: 60, angle: [0, 360deg] } }
    merge: { outline: {}, shadow: {}, shine: {} }
    trail: { enabled: true, material: { noise: {}, edge: {}, warp: 2 } }
  - name: haze
    image: { path: "M0 0 8 4 0 8z" }
    spawn: { rate: 2 }
    distort: 6
  - name: snow
    field: { density: 2, velocity: { x: -15, y: 70 }, planes: 2, area: { width: 300, height: 200 } }
  - name: cough
    use: inner.yaml
    with: { heat: 2 }
