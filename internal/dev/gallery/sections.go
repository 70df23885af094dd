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
	"anger-emote":       14,
	"anime-slash":       11,
	"ashfall":           260,
	"aura":              68,
	"autumn-leaves":     100,
	"black-hole":        90,
	"blade-trail":       12,
	"block-clear":       11,
	"blood-splat":       9,
	"butterflies":       100,
	"button-sparkle":    35,
	"campfire":          50,
	"cartoon-explosion": 13,
	"cartoon-puff":      13,
	"cartoon-zap":       14,
	"cel-fire":          76,
	"chain-lightning":   12,
	"charge-up":         64,
	"chimney-smoke":     330,
	"coin-pickup":       13,
	"coins-to-counter":  60,
	"combo-counter":     24,
	"comic-pow":         16,
	"confetti":          36,
	"cross-slash":       17,
	"damage-number":     12,
	"dash":              12,
	"dissolve":          25,
	"emp-blast":         14,
	"energy-beam":       66,
	"energy-shield":     90,
	"explosion":         16,
	"fireball":          90,
	"fireflies":         200,
	"firework":          158,
	"flamethrower":      64,
	"fountain":          130,
	"frost-nova":        16,
	"galaxy":            60,
	"glass-shatter":     15,
	"grinder-sparks":    200,
	"ground-slam":       12,
	"heal":              44,
	"hearts":            410,
	"hit-spark":         6,
	"homing-missiles":   65,
	"ice-spikes":        26,
	"impact-frame":      8,
	"landing-dust":      11,
	"laser-beam":        76,
	"lava-pool":         30,
	"level-up":          42,
	"lightning":         20,
	"muzzle-flash":      17,
	"paint-splat":       50,
	"parry":             12,
	"pixel-bomb":        17,
	"pixel-explosion":   13,
	"pixel-fireball":    60,
	"pixel-heal":        36,
	"pixel-lightning":   13,
	"pixel-poof":        10,
	"pixel-slash":       11,
	"pixel-sparkle":     84,
	"pixel-splash":      14,
	"pixel-torch":       30,
	"poison-cloud":      64,
	"portal":            60,
	"potion-brew":       60,
	"power-aura":        75,
	"rain":              60,
	"rocket-thrust":     120,
	"shock-wave":        14,
	"shooting-stars":    390,
	"sleep-emote":       70,
	"slime":             80,
	"splash":            15,
	"starfield":         30,
	"steam-vent":        166,
	"stunned":           60,
	"sunbeams":          200,
	"sword-slash":       9,
	"tap-burst":         15,
	"target-lock":       70,
	"tornado":           60,
	"treasure-shine":    45,
	"victory-title":     58,
	"warp-speed":        60,
	"water-jet":         100,
	"waterfall":         30,
	"whirlwind":         20,
	"wind":              2,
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
