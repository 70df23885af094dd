package main

import (
	"embed"
	"io/fs"
	"log"
	"math"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/chirashi-fx/chirashi/runtime/live"
)

//go:embed effects
var embedded embed.FS

// Draw groups. Effects play in the air, and a layer's `depth` takes it down to the floor or up to the sky.
const (
	groupFloor  = -1
	groupAir    = 0
	groupSky    = 1
	groupSorted = 100 // drawn one at a time, among the characters
)

var effectNames = []string{"slash", "blade", "fireball", "lightning", "shock-wave", "dissolve", "damage", "summon", "torch", "smoke", "rain"}

// effects turns what happens in the game into particles.
type effects struct {
	world   *runtime.World
	library *live.Library
	latest  map[string]runtime.Entity // of each effect

	torches   []runtime.Entity // one for each pillar
	fireballs map[*fireball]runtime.Entity
	bolts     []bolt
	shake     float64 // in pixels
	blast     runtime.Force
}

// A bolt is one link of chain lightning.
type bolt struct {
	entity   runtime.Entity
	from, to *body
}

func loadEffects(files fs.FS, seed uint64) (*effects, error) {
	library, err := live.Load(files, ".")
	if err != nil {
		return nil, err
	}
	e := &effects{
		world: runtime.NewWorld(&runtime.Options{Seed: seed}), library: library,
		latest: map[string]runtime.Entity{}, fireballs: map[*fireball]runtime.Entity{},
	}
	for _, name := range effectNames {
		fx, err := library.Lookup(name)
		if err != nil {
			return nil, err
		}
		e.world.Prepare(fx) // now, and not in the middle of the fight
	}
	e.furnish()
	return e, nil
}

// furnish starts what never ends. The rain is a field, so it fills the view wherever the camera goes.
func (e *effects) furnish() {
	e.play("rain", middle)
	for _, at := range grates {
		e.play("smoke", at)
	}
	var solids []runtime.Collider // for sparks to bounce off
	for _, at := range pillars {
		torch := e.play("torch", at.minus(vec{0, pillarHeight}))
		torch.SetGroup(groupSorted)
		e.torches = append(e.torches, torch)
		solids = append(solids, runtime.Circle(at.x, at.y-chestHeight, pillarRadius))
	}
	e.world.SetFixedColliders(solids...)
}

func (e *effects) play(name string, at vec) runtime.Entity {
	e.latest[name] = e.world.Spawn(e.library.Effect(name), at.x, at.y)
	return e.latest[name]
}

func (e *effects) summoned(at vec) { e.play("summon", at) }

func (e *effects) slashed(at vec, aim float64, backhand bool) {
	slash := e.play("slash", at)
	slash.SetRotation(aim)
	slash.SetFlip(false, backhand)
}

func (e *effects) whirlBegan(hand vec) { e.play("blade", hand) }

// whirled gives the blade's trail the hand's place and the sword's turn.
func (e *effects) whirled(hand vec, angle float64, done bool) {
	blade := e.latest["blade"]
	blade.MoveTo(hand.xy())
	blade.SetRotation(angle)
	if done {
		blade.Stop()
	}
}

// cast plays one file as fire, frost or venom.
func (e *effects) cast(f *fireball, element int) {
	ball := e.play("fireball", f.at)
	ball.SetParam("element", float64(element))
	ball.SetRotation(f.velocity.angle())
	e.fireballs[f] = ball
}

// burst stops a fireball. Its file has the explosion, in layers that start on `stop`.
func (e *effects) burst(f *fireball) {
	e.fireballs[f].Stop()
	delete(e.fireballs, f)
}

func (e *effects) struck(from, to *body) {
	e.bolts = append(e.bolts, bolt{e.play("lightning", from.chest()), from, to})
}

func (e *effects) slammed(at vec) { e.play("shock-wave", at) }

func (e *effects) hit(b *body, damage int) {
	number := e.play("damage", b.chest())
	number.SetText(strconv.Itoa(damage))
	number.SetParam("damage", float64(damage))
}

// died puts a particle on each pixel of the frame that the enemy was showing.
func (e *effects) died(b *body) {
	sprite := b.kind.frames[b.frame()]
	dust := e.play("dissolve", b.at.minus(vec{0, artScale * float64(sprite.Rect.Dy()) / 2}))
	dust.SetMask(runtime.NewMask(sprite))
	dust.SetSize(artScale)
	dust.SetFlip(b.facesLeft, false)
}

func (e *effects) update(seconds float64) {
	for _, reload := range e.library.Update(e.world) {
		log.Print(reload)
	}
	for f, ball := range e.fireballs {
		ball.MoveTo(f.at.xy())
	}
	e.bolts = slices.DeleteFunc(e.bolts, func(b bolt) bool { return b.entity.Finished() })
	for _, b := range e.bolts { // both ends stay on their bodies
		b.entity.MoveTo(b.from.chest().xy())
		b.entity.SetTarget(b.to.chest().xy())
	}
	e.world.SetWind(70*math.Sin(seconds*0.35)+30*math.Sin(seconds*1.1), 0)
	e.world.SetForces(e.blast)

	e.world.Update()

	// The files say when the ground shakes and the air is pushed, and how hard.
	e.shake, e.blast.Outward = e.shake*0.86, e.blast.Outward*0.88
	for _, cue := range e.world.Cues() {
		switch cue.Name {
		case "shake":
			e.shake = min(max(e.shake, cue.Value), mostShake)
		case "push":
			e.blast = runtime.Force{X: cue.X, Y: cue.Y, Radius: 2 * slamReach, Outward: cue.Value}
		}
	}
}
