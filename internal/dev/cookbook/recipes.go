package main

// docs/cookbook.md quotes every declaration of this file, and a test holds it to that.

import (
	"cmp"
	"image"
	"io/fs"
	"log"
	"math"
	"os"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/chirashi-fx/chirashi/runtime/live"
	"github.com/hajimehoshi/ebiten/v2"
)

// A body is anything in the game that has a place.
type body struct{ x, y float64 }

// fly is for every tick. The preset fires downward, and a heading of 0 is to the right.
func fly(engine runtime.Entity, ship body, heading, throttle float64) {
	engine.MoveTo(ship.x, ship.y)
	engine.SetRotation(heading + math.Pi/2)
	engine.SetParam("throttle", throttle)
}

type bolt struct {
	entity   runtime.Entity
	from, to *body
}

func chain(world *runtime.World, lightning *runtime.Effect, bodies ...*body) (bolts []bolt) {
	for i, to := range bodies[1:] {
		from := bodies[i]
		bolts = append(bolts, bolt{world.Spawn(lightning, from.x, from.y), from, to})
	}
	return bolts
}

// follow is for every tick, the first too. It returns the bolts that still play.
func follow(bolts []bolt) []bolt {
	for _, b := range bolts {
		b.entity.MoveTo(b.from.x, b.from.y)
		b.entity.SetTarget(b.to.x, b.to.y)
	}
	return slices.DeleteFunc(bolts, func(b bolt) bool { return b.entity.Finished() })
}

type element int

const (
	fire element = iota
	frost
	venom
)

func cast(world *runtime.World, elements *runtime.Effect, from body, e element) runtime.Entity {
	ball := world.Spawn(elements, from.x, from.y)
	ball.SetParam("element", float64(e))
	return ball
}

func showDamage(world *runtime.World, number *runtime.Effect, at body, damage int) {
	e := world.Spawn(number, at.x, at.y)
	e.SetText(strconv.Itoa(damage))
	e.SetParam("power", float64(damage)/500) // clamped to the file's range
}

func dissolve(world *runtime.World, crumble *runtime.Effect, centre body, frame image.Image, scale float64) {
	e := world.Spawn(crumble, centre.x, centre.y)
	e.SetMask(runtime.NewMask(frame))
	e.SetSize(scale)
}

func startStorm(world *runtime.World, storm *runtime.Effect, tiles []image.Rectangle) runtime.Entity {
	var solids []runtime.Collider
	for _, t := range tiles {
		solids = append(solids, runtime.Rect(float64(t.Min.X), float64(t.Min.Y), float64(t.Dx()), float64(t.Dy())))
	}
	world.SetFixedColliders(solids...)
	return world.Spawn(storm, 0, 0)
}

// blow is for every tick. It keeps the cloud just over the view.
func blow(world *runtime.World, cloud runtime.Entity, view image.Rectangle, seconds float64) {
	cloud.MoveTo(float64(view.Min.X+view.Dx()/2), float64(view.Min.Y-20))
	world.SetWind(500+200*math.Sin(seconds), 0)
}

// A thing has a sprite, an effect or both. The zero Entity draws nothing.
type thing struct {
	feet   body
	sprite *ebiten.Image
	effect runtime.Entity
}

func backToFront(things []thing) []thing {
	slices.SortStableFunc(things, func(a, b thing) int { return cmp.Compare(a.feet.y, b.feet.y) })
	return things
}

func drawSorted(screen *ebiten.Image, things []thing, camera ebiten.GeoM) {
	for _, t := range backToFront(things) {
		if t.sprite != nil {
			var at ebiten.DrawImageOptions
			at.GeoM.Translate(t.feet.x-float64(t.sprite.Bounds().Dx()/2), t.feet.y-float64(t.sprite.Bounds().Dy()))
			at.GeoM.Concat(camera)
			screen.DrawImage(t.sprite, &at)
		}
		t.effect.Draw(screen, &runtime.DrawOptions{GeoM: camera})
	}
}

type shaker struct{ pixels, phase float64 }

// update comes after the world's.
func (s *shaker) update(world *runtime.World) {
	s.pixels, s.phase = s.pixels*0.88, s.phase+1.9
	for _, cue := range world.Cues() {
		if cue.Name == "shake" {
			s.pixels = max(s.pixels, cue.Value)
		}
	}
}

// camera is for the scene and for DrawOptions.GeoM alike.
func (s *shaker) camera() (m ebiten.GeoM) {
	m.Translate(s.pixels*math.Cos(s.phase), s.pixels*math.Sin(s.phase))
	return m
}

func slam(world *runtime.World, wave *runtime.Effect, at body) *runtime.Force {
	world.Spawn(wave, at.x, at.y).SetGroup(1) // after the smoke, so that it bends that too
	return &runtime.Force{X: at.x, Y: at.y, Radius: 260, Outward: 6000}
}

// push is for every tick.
func push(world *runtime.World, blast *runtime.Force) {
	world.SetForces(*blast)
	blast.Outward *= 0.88
}

// pixelCamera keeps the effect's cells on the grid of the game's own art.
func pixelCamera(left, top float64, zoom int) (m ebiten.GeoM) {
	m.Translate(-math.Round(left), -math.Round(top))
	m.Scale(float64(zoom), float64(zoom))
	return m
}

// openEffects watches a folder, such as one from a flag. With none, it uses what ships in the program.
func openEffects(folder string, embedded fs.FS) (*live.Library, error) {
	if folder != "" {
		return live.Load(os.DirFS(folder), ".")
	}
	return live.Load(embedded, "effects")
}

func update(world *runtime.World, effects *live.Library) {
	for _, reload := range effects.Update(world) {
		log.Print(reload) // "reloaded torch", or each mistake with its line
	}
	world.Update()
}
