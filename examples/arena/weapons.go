package main

import (
	"math"
	"slices"
)

const (
	swordAttack = iota
	fireballAttack
	lightningAttack
	slamAttack
	attacks
)

var cooldowns = [attacks]int{swordAttack: 34, fireballAttack: 60, lightningAttack: 190, slamAttack: 400} // ticks

const (
	swordReach, blastReach, chainReach, slamReach = 100, 70, 280, 210
	longestChain                                  = 4
	whirlTicks                                    = 26
	elements                                      = 3 // fire, frost and venom
)

// weapons is the state of the hero's attacks.
type weapons struct {
	cooldown      [attacks]int
	aim           float64 // an angle
	swings, casts int
	whirling      int // ticks left
	fireballs     []*fireball
}

type fireball struct{ at, velocity vec }

func (g *game) fight(c controls) {
	if b := g.nearest(g.hero.at, 500); b != nil && g.whirling == 0 {
		g.aim = b.at.minus(g.hero.at).angle()
		g.hero.facesLeft = b.at.x < g.hero.at.x
	}
	for a, attack := range [attacks]func(){g.swing, g.cast, g.strike, g.slam} {
		g.cooldown[a] = max(g.cooldown[a]-1, 0)
		if c.attack[a] && g.cooldown[a] == 0 {
			g.cooldown[a] = cooldowns[a]
			attack()
		}
	}
	g.whirl()
	g.fly()
}

func (g *game) hurt(b *body, damage int, shove vec) {
	damage += g.random.IntN(damage/3 + 1)
	b.health, b.shove, b.flash = b.health-damage, shove, 6
	g.effects.hit(b, damage)
	if b.health <= 0 {
		g.kills++
		g.effects.died(b)
	}
}

func (g *game) hurtAround(at vec, reach float64, damage int, shove float64) {
	for _, b := range g.within(at, reach) {
		g.hurt(b, damage, at.toward(b.at).times(shove))
	}
}

// swing cuts twice, there and back, and the third time whirls the sword around.
func (g *game) swing() {
	g.swings++
	if g.swings%3 == 0 {
		g.whirling = whirlTicks
		g.effects.whirlBegan(g.hero.chest())
		return
	}
	g.effects.slashed(g.hero.chest(), g.aim, g.swings%3 == 2)
	for _, b := range g.within(g.hero.at, swordReach) {
		if way := g.hero.at.toward(b.at); way.dot(heading(g.aim)) > 0 {
			g.hurt(b, 22, way.times(7))
		}
	}
}

func (g *game) whirl() {
	if g.whirling == 0 {
		return
	}
	g.whirling--
	g.effects.whirled(g.hero.chest(), g.swordAngle(), g.whirling == 0)
	if g.whirling == whirlTicks/2 {
		g.hurtAround(g.hero.at, swordReach, 36, 9)
	}
}

func (g *game) swordAngle() float64 {
	if g.whirling > 0 {
		return g.aim - 2.5*math.Pi*float64(g.whirling)/whirlTicks
	}
	return g.aim
}

func (g *game) cast() {
	f := &fireball{g.hero.chest().plus(heading(g.aim).times(24)), heading(g.aim).times(6.5)}
	g.fireballs = append(g.fireballs, f)
	g.effects.cast(f, g.casts%elements)
	g.casts++
}

func (g *game) fly() {
	g.fireballs = slices.DeleteFunc(g.fireballs, func(f *fireball) bool {
		f.at = f.at.plus(f.velocity)
		under := f.at.plus(vec{0, chestHeight})
		if g.nearest(under, 28) == nil && keepInside(under, 2) == under {
			return false
		}
		g.effects.burst(f)
		g.hurtAround(under, blastReach, 30, 5)
		return true
	})
}

// strike sends lightning to the nearest enemy, and from there to the next.
func (g *game) strike() {
	chain := []*body{g.hero}
	for range longestChain {
		from := chain[len(chain)-1]
		to := g.nearest(from.at, chainReach, chain...)
		if to == nil {
			break
		}
		chain = append(chain, to)
		g.effects.struck(from, to)
		g.hurt(to, 16, from.at.toward(to.at).times(4))
	}
}

func (g *game) slam() {
	g.effects.slammed(g.hero.at)
	g.hurtAround(g.hero.at, slamReach, 42, 14)
}
