package main

import (
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	heroHealth  = 100
	heroSpeed   = 2.7 // px a tick
	bodyRadius  = 16
	chestHeight = 24
	mostEnemies = 13
	mostShake   = 12 // px; the camera leaves that much of the walls out of view
)

// A body is the hero or an enemy. Its place is that of its feet.
type body struct {
	kind      *kind
	at, shove vec
	health    int
	facesLeft bool
	steps     int // ticks spent walking
	flash     int // ticks for which it still shows a hit
	age       int
}

func (b *body) chest() vec { return b.at.plus(vec{0, -chestHeight}) }

func (b *body) frame() int { return b.steps / 9 % 2 }

func (b *body) walk(step vec) {
	b.at = keepInside(b.at.plus(step).plus(b.shove), bodyRadius)
	b.shove, b.flash, b.age = b.shove.times(0.86), max(b.flash-1, 0), b.age+1
	if step != (vec{}) {
		b.steps++
	}
	if math.Abs(step.x) > 0.2 {
		b.facesLeft = step.x < 0
	}
}

// controls is what the player, or the autopilot, asks for in one tick.
type controls struct {
	walk   vec
	attack [attacks]bool
}

// game is everything but input and drawing, so it runs with no display.
type game struct {
	effects *effects
	random  *rand.Rand
	hero    *body
	enemies []*body
	weapons
	camera       vec // the place in the middle of the screen
	ticks, kills int
}

func newGame(files fs.FS, seed uint64) (*game, error) {
	effects, err := loadEffects(files, seed)
	if err != nil {
		return nil, err
	}
	g := &game{effects: effects, random: rand.New(rand.NewPCG(seed, 0)), camera: middle}
	g.hero = &body{kind: knight, at: middle, health: heroHealth}
	for range mostEnemies / 2 {
		g.summon()
	}
	return g, nil
}

func (g *game) update(c controls) {
	g.ticks++
	g.hero.walk(c.walk.unit().times(heroSpeed))
	if g.ticks%20 == 0 {
		g.hero.health = min(g.hero.health+1, heroHealth)
	}
	if g.ticks%34 == 0 && len(g.enemies) < mostEnemies {
		g.summon()
	}
	g.chase()
	g.fight(c)
	g.enemies = slices.DeleteFunc(g.enemies, func(b *body) bool { return b.health <= 0 })

	half := vec{screenWidth/2 + mostShake, screenHeight/2 + mostShake}
	g.camera = g.camera.plus(g.hero.chest().minus(g.camera).times(0.06)).
		clamped(half.minus(vec{wallWidth, wallHeight}), vec{floorWidth + wallWidth, floorHeight + wallWidth}.minus(half))
	g.effects.update(float64(g.ticks) / 60)
}

func (g *game) summon() {
	k := monsters[g.random.IntN(len(monsters))]
	at := keepInside(g.hero.at.plus(heading(2*math.Pi*g.random.Float64()).times(300+120*g.random.Float64())), bodyRadius)
	g.enemies = append(g.enemies, &body{kind: k, at: at, health: k.health})
	g.effects.summoned(at)
}

// chase walks the enemies to the hero, and lets those that reach him bite.
func (g *game) chase() {
	for _, b := range g.enemies {
		b.walk(b.at.toward(g.hero.at).times(b.kind.speed))
		for _, other := range g.enemies {
			if other != b {
				b.at = b.at.awayFrom(other.at, 2.4*bodyRadius)
			}
		}
		if b.at.distance(g.hero.at) < 2*bodyRadius {
			b.shove = g.hero.at.toward(b.at).times(6)
			g.hero.health, g.hero.flash = g.hero.health-4, 6
		}
	}
	if g.hero.health <= 0 { // there is no losing, only starting the count again
		g.slam()
		g.hero.health, g.kills = heroHealth, 0
	}
}

// nearest returns the closest living enemy within reach that is not among those left out, or nil.
func (g *game) nearest(to vec, reach float64, leftOut ...*body) (found *body) {
	for _, b := range g.enemies {
		if d := b.at.distance(to); d < reach && b.health > 0 && !slices.Contains(leftOut, b) {
			found, reach = b, d
		}
	}
	return found
}

// autopilot strolls around the courtyard, steps away from a bite, and attacks what comes in reach.
func (g *game) autopilot() (c controls) {
	t := float64(g.ticks) / 60
	goal := middle.plus(vec{400 * math.Sin(t*0.3), 190 * math.Sin(t*0.47)})
	if g.hero.at.distance(goal) > 24 {
		c.walk = g.hero.at.toward(goal)
	}
	if b := g.nearest(g.hero.at, 56); b != nil {
		c.walk = c.walk.plus(b.at.toward(g.hero.at).times(1.5))
	}
	c.attack[swordAttack] = len(g.within(g.hero.at, swordReach)) > 0
	c.attack[fireballAttack] = g.nearest(g.hero.at, 420) != nil && !c.attack[swordAttack]
	c.attack[lightningAttack] = len(g.within(g.hero.at, 340)) >= 3
	c.attack[slamAttack] = len(g.within(g.hero.at, slamReach)) >= 3
	return c
}

func (g *game) within(at vec, reach float64) (found []*body) {
	for _, b := range g.enemies {
		if b.at.distance(at) < reach && b.health > 0 {
			found = append(found, b)
		}
	}
	return found
}
