// Package starter has the layers that a new layer or effect can start from.
package starter

import (
	"path"
	"strings"

	"gopkg.in/yaml.v3"
)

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

const beam = `- name: beam
  image: { sprite: band }
  blend: additive
  spawn: { rate: 12 }
  animation: { duration: 0.2, color: "#9fd0ff", alpha: { start: 1, end: 0 } }
  beam: { to: { x: 240, y: 0 }, width: 8, jag: { amount: 16, length: 24, forks: 2 } }
`

const arc = `- name: arc
  spawn: { bursts: [{ count: 1 }] }
  animation: { duration: 0.45 }
  arc:
    radius: 90
    width: 36
    start: -140deg
    end: { start: -130deg, end: 110deg, easing: OutExpo }
    taper: { keys: [{ at: 0, value: 0 }, { at: 0.7, value: 1, easing: OutSine }, { at: 1, value: 0, easing: InQuad }] }
  material:
    noise: { type: streaks }
    erode: { start: 0, end: 1, easing: InQuad }
    ramp: { start: "#2060ff", end: white }
`

const field = `- name: snow
  image: { sprite: dot, size: 6 }
  field: { density: 6, velocity: { x: -15, y: 70 }, planes: 3, sway: 6 }
  animation:
    duration: [2, 4]
    alpha: { keys: [{ at: 0, value: 0 }, { at: 0.2, value: 1 }, { at: 1, value: 0 }] }
`

// Use returns a layer that plays the effect in a file.
func Use(file string) string {
	name := strings.TrimSuffix(path.Base(file), path.Ext(file))
	text, _ := yaml.Marshal([]map[string]string{{"name": name, "use": file}}) // strings always encode
	return string(text)
}

// Layer is a starting point.
type Layer struct{ Label, Hint, Text string }

// Shapes are the starting points for a layer that is not made of sprites.
var Shapes = []Layer{
	{"Beam", "lightning or a laser", beam},
	{"Arc", "a slash or a ring", arc},
	{"Field", "weather that fills the view", field},
}

// Layers are the starting points for a new layer or effect.
var Layers = []Layer{
	{"Stream", "a steady flow", Stream},
	{"Burst", "many at once", Burst},
	{"Flash", "one that swells and fades", Flash},
	{"Empty layer", "", empty},
}

// Effect returns the text of an effect with these layers.
func Effect(layers string) []byte {
	return []byte("layers:\n  " + strings.ReplaceAll(strings.TrimSpace(layers), "\n", "\n  ") + "\n")
}
