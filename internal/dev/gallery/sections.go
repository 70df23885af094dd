package main

import (
	"strings"

	"github.com/chirashi-fx/chirashi/internal/catalog"
)

// A shot is one preset's picture.
type shot struct {
	preset string
	tick   int
}

// fullest leaves the choice of the moment to the exporter.
const fullest = 0

// ticks holds the moment to show, for the presets whose fullest is not their best.
var ticks = map[string]int{
	"block-clear":      13,
	"blood-splat":      20,
	"button-sparkle":   35,
	"charge-up":        66,
	"coin-pickup":      12,
	"coins-to-counter": 72,
	"combo-counter":    24,
	"confetti":         36,
	"damage-number":    14,
	"dissolve":         30,
	"emp-blast":        15,
	"firework":         150,
	"glass-shatter":    17,
	"ground-slam":      13,
	"homing-missiles":  62,
	"level-up":         48,
	"muzzle-flash":     17,
	"pixel-bomb":       13,
	"pixel-explosion":  18,
	"pixel-fireball":   60,
	"pixel-heal":       44,
	"pixel-lightning":  11,
	"pixel-poof":       15,
	"pixel-slash":      9,
	"pixel-splash":     17,
	"shooting-stars":   80,
	"splash":           19,
	"tap-burst":        17,
	"target-lock":      70,
	"victory-title":    50,
	"warp-speed":       60,
}

type section struct {
	title string
	shots []shot
}

// sections is the page's order, which is the library's.
var sections = func() (all []section) {
	for _, category := range catalog.Categories {
		s := section{title: category.Title}
		for _, line := range category.Presets {
			name, _, _ := strings.Cut(line, ":")
			s.shots = append(s.shots, shot{name, ticks[name]})
		}
		all = append(all, s)
	}
	return all
}()
