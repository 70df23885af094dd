package render

import (
	"cmp"
	"image"
	"reflect"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// idleTicks is how long buffers are kept after their last use.
const idleTicks = 10 * sim.TicksPerSecond

// buffers are the offscreen surfaces for passes on destinations of one kind and place. One set,
// with no effect, serves every effect in turn. An afterimage needs a set of its own.
type buffers struct {
	kind   reflect.Type
	bounds image.Rectangle
	view   int
	effect *effect
	group  int
	usedAt int64

	// light is a copy of the effect alone, and halves are for its bloom.
	light  surface.Surface
	halves [2]surface.Surface

	// history has the earlier frames, as they were at tick under camera. Anything last showed at shownAt.
	history       surface.Surface
	tick, shownAt int64
	camera        geom.Camera
	// These are the draw list's, to notice when it jumps in time.
	serial   uint64
	restarts int
}

func (p *Painter) buffersFor(f *Frame, fx *effect, group int) *buffers {
	kind, bounds := reflect.TypeOf(f.Surface), f.Surface.Bounds()
	i := slices.IndexFunc(p.buffers, func(b *buffers) bool { return b.serves(f) && b.effect == fx && b.group == group })
	if i < 0 {
		p.makeRoom(kind, fx, group)
		i, _ = slices.BinarySearchFunc(p.buffers, group, func(b *buffers, group int) int { return cmp.Compare(b.group, group) })
		p.buffers = slices.Insert(p.buffers, i, &buffers{kind: kind, bounds: bounds, view: f.View, effect: fx, group: group})
	}
	p.buffers[i].usedAt = f.World.Ticks()
	return p.buffers[i]
}

// mostViews is how many destinations, such as the parts of a split screen, keep their buffers. The
// limit matters while a window is resized, when each frame has a new destination.
const mostViews = 8

func (p *Painter) makeRoom(kind reflect.Type, fx *effect, group int) {
	var oldest *buffers
	views := 0
	for _, b := range p.buffers {
		if b.kind == kind && b.effect == fx && b.group == group {
			views++
			if oldest == nil || b.usedAt <= oldest.usedAt {
				oldest = b
			}
		}
	}
	if views >= mostViews {
		p.free(func(b *buffers) bool { return b == oldest })
	}
}

func (b *buffers) serves(f *Frame) bool {
	return b.kind == reflect.TypeOf(f.Surface) && b.bounds == f.Surface.Bounds() && b.view == f.View
}

// sized makes a buffer when it is first needed.
func sized(slot *surface.Surface, like surface.Surface, size image.Point) surface.Surface {
	if *slot == nil {
		*slot = like.NewBuffer(size)
	}
	return *slot
}

func (p *Painter) free(unwanted func(*buffers) bool) {
	p.buffers = slices.DeleteFunc(p.buffers, func(b *buffers) bool {
		if !unwanted(b) {
			return false
		}
		for _, s := range [...]surface.Surface{b.light, b.halves[0], b.halves[1], b.history} {
			if s != nil {
				s.Free()
			}
		}
		return true
	})
}

func (p *Painter) freeIdleBuffers(now int64) {
	p.free(func(b *buffers) bool { return now-b.usedAt > idleTicks })
}

// Forget drops every afterimage.
func (p *Painter) Forget() { p.free(func(b *buffers) bool { return b.effect != nil }) }

// A leftover is an afterimage whose entities are all gone.
type leftover struct {
	effect *effect
	group  int
}

// lingering returns the leftovers that this frame shows, in the order of their groups.
func (p *Painter) lingering(f *Frame) []leftover {
	p.leftovers = p.leftovers[:0]
	for _, b := range p.buffers {
		if b.effect == nil || !b.serves(f) || !f.shows(b.group) || f.World.Ticks()-b.shownAt > int64(b.effect.Passes.AfterimageTicks()) {
			continue
		}
		if b.effect.Passes.AfterimageTicks() > 0 && f.World.DrawList(b.effect.Sim, b.group) == nil {
			p.leftovers = append(p.leftovers, leftover{b.effect, b.group})
		}
	}
	return p.leftovers
}
