package runtime

import (
	"cmp"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/sim"
)

// Alive reports whether the entity is still in its world.
func (e Entity) Alive() bool {
	_, ok := e.components()
	return ok
}

// Finished reports whether the effect will emit no more and its last particle and trail are gone.
// That is true of an entity that has been freed.
func (e Entity) Finished() bool {
	c, ok := e.components()
	return !ok || c.Finished()
}

// Position returns where the entity is.
func (e Entity) Position() (x, y float64) {
	if c, ok := e.components(); ok {
		return c.Position().X, c.Position().Y
	}
	return 0, 0
}

// Time returns the seconds that the effect has played.
func (e Entity) Time() float64 {
	if c, ok := e.components(); ok {
		return c.Time()
	}
	return 0
}

// Particles returns the number of the effect's live particles.
func (e Entity) Particles() int {
	if c, ok := e.components(); ok {
		return c.Particles()
	}
	return 0
}

// Bounds returns the rectangle, in world coordinates, around the effect's sprites and trails, or
// false if it has none. It visits every particle.
func (e Entity) Bounds() (minX, minY, maxX, maxY float64, ok bool) {
	c, ok := e.components()
	if !ok {
		return 0, 0, 0, 0, false
	}
	minX, minY, maxX, maxY = math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)
	for _, id := range e.world.withCopies(&c) {
		part, _ := e.world.state().Entity(id)
		if box, anchor := e.world.painter.Bounds(&part); !box.Empty() {
			low, high := anchor.Add(box.Min), anchor.Add(box.Max)
			minX, minY, maxX, maxY = min(minX, low.X), min(minY, low.Y), max(maxX, high.X), max(maxY, high.Y)
		}
	}
	if minX > maxX {
		return 0, 0, 0, 0, false
	}
	return minX, minY, maxX, maxY, true
}

// withCopies returns an entity and the copies of other effects that it plays. The next call overwrites the slice.
func (w *World) withCopies(c *sim.Entity) []sim.ID {
	w.parts = c.AppendCopies(append(w.parts[:0], c.ID()))
	return w.parts
}

// A Particle is a copy of one particle's state, in world coordinates.
type Particle struct {
	// Layer counts the file's layers from 0. The particles of a used effect have the layer that uses it.
	Layer int
	// Age is in seconds.
	Age  float64
	X, Y float64
	// Scale leaves out `scale_x` and `scale_y`.
	Scale, Rotation float64
	// The colour is straight, not clamped, and has the entity's tint in it.
	R, G, B, A float64
	// ID tells the particle from the others of its layer and entity, for life.
	ID uint32
}

// AppendParticles appends the effect's particles as they were after its last whole tick, layer by
// layer, oldest first.
func (e Entity) AppendParticles(out []Particle) []Particle {
	c, ok := e.components()
	if !ok {
		return out
	}
	out = slices.Grow(out, c.Particles())
	start, batch := len(out), new(sim.Batch)
	for _, id := range e.world.withCopies(&c) {
		part, _ := e.world.state().Entity(id)
		out = appendOwn(out, &part, batch)
	}
	// Within one tick, rows are in the order of their sources, not of their moments.
	slices.SortStableFunc(out[start:], func(a, b Particle) int {
		return cmp.Or(cmp.Compare(a.Layer, b.Layer), cmp.Compare(b.Age, a.Age))
	})
	return out
}

// appendOwn leaves out the particles of the entity's copies.
func appendOwn(out []Particle, c *sim.Entity, batch *sim.Batch) []Particle {
	var view sim.View
	_, within := c.Root()
	for layer := range c.Effect().Layers {
		c.TickView(layer, &view)
		if within >= 0 {
			layer = within
		}
		for first := 0; first < view.Len(); first += sim.BatchSize {
			batch.Load(&view, first)
			out = appendBatch(out, layer, &view, batch, c.Controls().Tint)
		}
	}
	return out
}

func appendBatch(out []Particle, layer int, view *sim.View, b *sim.Batch, tint [4]float32) []Particle {
	b.Place()
	b.Appear()
	for i, age := range b.Ages() {
		at := view.Anchor.Add(view.ToWorld.Apply(b.At(i)))
		scale, rotation := b.InWorld(i)
		out = append(out, Particle{
			layer, age, at.X, at.Y, scale, rotation,
			float64(b.Color[0][i] * tint[0]), float64(b.Color[1][i] * tint[1]), float64(b.Color[2][i] * tint[2]), float64(b.Alpha[i] * tint[3]),
			b.ID(i),
		})
	}
	return out
}
