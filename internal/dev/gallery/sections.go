package main

// A shot is one preset's picture.
type shot struct {
	preset string
	tick   int
}

// fullest leaves the choice of the moment to the exporter.
const fullest = 0

// sections is the page's order. A new preset needs a place here.
var sections = []struct {
	title string
	shots []shot
}{
	{"Fire and smoke", []shot{
		{"campfire", fullest},
		{"candle", fullest},
		{"flamethrower", fullest},
		{"chimney-smoke", fullest},
		{"steam-vent", fullest},
		{"sparkler", fullest},
	}},
	{"Explosions", []shot{
		{"explosion", fullest},
		{"firework", 150},
		{"ground-slam", 13},
		{"glass-shatter", 10},
		{"emp-blast", 15},
		{"lightning", fullest},
	}},
	{"Hits and weapons", []shot{
		{"sword-slash", fullest},
		{"hit-spark", fullest},
		{"muzzle-flash", 17},
		{"laser-beam", fullest},
		{"homing-missiles", 62},
		{"blood-splat", 20},
		{"grinder-sparks", fullest},
		{"stunned", fullest},
	}},
	{"Magic", []shot{
		{"fireball", fullest},
		{"frost-nova", fullest},
		{"heal", fullest},
		{"aura", fullest},
		{"portal", fullest},
		{"magic-circle", fullest},
		{"charge-up", 66},
		{"poison-cloud", fullest},
		{"dissolve", 30},
	}},
	{"Weather", []shot{
		{"rain", fullest},
		{"snow", fullest},
		{"tornado", fullest},
		{"wind", fullest},
		{"autumn-leaves", fullest},
	}},
	{"Water", []shot{
		{"fountain", fullest},
		{"splash", 19},
		{"waterfall", fullest},
		{"bubbles", fullest},
	}},
	{"Movement", []shot{
		{"landing-dust", fullest},
		{"dash", fullest},
		{"rocket-thrust", fullest},
		{"wand-trail", fullest},
		{"warp-speed", fullest},
	}},
	{"Pickups and UI", []shot{
		{"coin-pickup", 12},
		{"coins-to-counter", 72},
		{"treasure-shine", fullest},
		{"confetti", 36},
		{"block-clear", 11},
		{"victory-title", 62},
		{"button-sparkle", fullest},
		{"hearts", fullest},
	}},
	{"Ambience", []shot{
		{"fireflies", fullest},
		{"butterflies", fullest},
		{"sunbeams", fullest},
		{"shooting-stars", fullest},
		{"galaxy", fullest},
		{"black-hole", fullest},
	}},
	{"Pixel art", []shot{
		{"pixel-explosion", 18},
		{"pixel-torch", fullest},
		{"pixel-sparkle", fullest},
		{"pixel-poof", 19},
	}},
}
