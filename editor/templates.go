package editor

const streamLayer = `- name: stream
  image: { sprite: glow, size: 32 }
  blend: additive
  spawn: { rate: 40 }
  animation:
    duration: [0.8, 1.2]
    position: { type: polar, angle: [-110deg, -70deg], speed: [100, 160] }
    alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 1, value: 0 }] }
    color: { start: "#ffb050", end: "#e03c10" }
`

const burstLayer = `- name: burst
  image: { sprite: glow, size: 24 }
  blend: additive
  spawn: { bursts: [{ count: 24 }] }
  animation:
    duration: [0.4, 0.7]
    position: { type: polar, angle: [0, 360deg], speed: [160, 360] }
    scale: { start: 1, end: 0, easing: InQuad }
    color: { start: "#fff3c0", end: "#ff7a1a" }
  physics: { drag: 4 }
`

const flashLayer = `- name: flash
  image: { sprite: glow, size: 160 }
  blend: additive
  spawn: { bursts: [{ count: 1 }] }
  animation:
    duration: 0.25
    scale: { start: 0.4, end: 1, easing: OutCubic }
    alpha: { start: 1, end: 0 }
    color: "#fff3c0"
`

const emptyLayer = `- name: layer
  spawn: { rate: 10 }
`

// layerTemplates are the starting points for a new layer or effect.
var layerTemplates = []struct{ label, hint, text string }{
	{"Stream", "a steady flow", streamLayer},
	{"Burst", "many at once", burstLayer},
	{"Flash", "one that swells and fades", flashLayer},
	{"Empty layer", "", emptyLayer},
}
