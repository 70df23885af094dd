// Package starter has the layers that a new layer or effect can start from.
package starter

import "strings"

// Stream is a layer that flows steadily.
const Stream = `- name: stream
  image: { sprite: glow, size: 32 }
  blend: additive
  spawn: { rate: 40 }
  animation:
    duration: [0.8, 1.2]
    position: { type: polar, angle: [-110deg, -70deg], speed: [100, 160] }
    alpha: { keys: [{ at: 0, value: 0 }, { at: 0.15, value: 1 }, { at: 1, value: 0 }] }
    color: { start: "#ffb050", end: "#e03c10" }
`

// Burst is a layer that throws many particles at once.
const Burst = `- name: burst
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

// Flash is a layer of one sprite that swells and fades.
const Flash = `- name: flash
  image: { sprite: glow, size: 160 }
  blend: additive
  spawn: { bursts: [{ count: 1 }] }
  animation:
    duration: 0.25
    scale: { start: 0.4, end: 1, easing: OutCubic }
    alpha: { start: 1, end: 0 }
    color: "#fff3c0"
`

const empty = `- name: layer
  spawn: { rate: 10 }
`

// Layers are the starting points for a new layer or effect.
var Layers = []struct{ Label, Hint, Text string }{
	{"Stream", "a steady flow", Stream},
	{"Burst", "many at once", Burst},
	{"Flash", "one that swells and fades", Flash},
	{"Empty layer", "", empty},
}

// Effect returns the text of an effect with these layers.
func Effect(layers string) []byte {
	return []byte("layers:\n  " + strings.ReplaceAll(strings.TrimSpace(layers), "\n", "\n  ") + "\n")
}
