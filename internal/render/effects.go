package render

import (
	"maps"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// An effect is an asset as one painter draws it.
type effect struct {
	*asset.Effect
	// depths lists the depths of its items.
	depths         []int
	lightIsPicture bool
	// items are the asset's, with the game's pictures as they were after libraryChanges. With
	// sizeOnly, some of those may be stand-ins.
	items          []asset.Item
	libraryChanges int
	sizeOnly       bool
	// playedAt is the last tick at which it was known to play, and playing says that it did at the last sweep.
	playedAt int64
	playing  bool
}

// spareEffects is how many more effects than were playing may gather in a world that is not advanced.
const spareEffects = 256

// Add tells the painter of an effect that a world is about to play. The next Draw warms its shaders.
func (p *Painter) Add(w *sim.World, a *asset.Effect) {
	p.add(a, w.Ticks())
	if len(p.effects) > p.effectsKept+spareEffects {
		p.sweep(w, func(*effect) bool { return true })
		p.add(a, w.Ticks())
	}
}

func (p *Painter) add(a *asset.Effect, now int64) {
	fx := p.effects[a.Sim]
	if fx == nil {
		if p.effects == nil {
			p.effects = map[*sim.Effect]*effect{}
		}
		fx = &effect{Effect: a, lightIsPicture: lightIsPicture(a)}
		for _, item := range a.Items {
			fx.depths, p.depths = including(fx.depths, item.Depth), including(p.depths, item.Depth)
		}
		p.effects[a.Sim], p.cold = fx, append(p.cold, fx)
	}
	fx.playedAt = now
	for _, used := range a.Uses {
		p.add(used, now)
	}
}

// Replace follows the world's call of that name, and hands one effect's afterimages on to the other.
func (p *Painter) Replace(w *sim.World, old, a *asset.Effect) {
	p.Add(w, a)
	for _, h := range p.histories {
		if h.fx.Effect == old {
			h.fx = p.effects[a.Sim]
		}
	}
	p.dropHistories(func(h *history) bool { return h.fx.Passes.Afterimage == nil })
	p.sweep(w, func(fx *effect) bool { return fx.Effect == old })
}

// sweep forgets the effects that are unwanted, unless they are playing.
func (p *Painter) sweep(w *sim.World, unwanted func(*effect) bool) {
	for _, fx := range p.effects {
		fx.playing = false
	}
	for _, list := range w.DrawLists {
		p.markPlaying(p.effects[list.Effect], w.Ticks())
	}
	for _, h := range p.histories {
		p.markPlaying(h.fx, w.Ticks())
	}
	maps.DeleteFunc(p.effects, func(_ *sim.Effect, fx *effect) bool { return !fx.playing && unwanted(fx) })
	p.cold = slices.DeleteFunc(p.cold, func(fx *effect) bool { return p.effects[fx.Sim] != fx })
	p.effectsKept, p.depths = len(p.effects), p.depths[:0]
	for _, fx := range p.effects {
		for _, depth := range fx.depths {
			p.depths = including(p.depths, depth)
		}
	}
}

// including adds a number to a sorted set.
func including(set []int, n int) []int {
	i, found := slices.BinarySearch(set, n)
	if found {
		return set
	}
	return slices.Insert(set, i, n)
}

func (p *Painter) markPlaying(fx *effect, now int64) {
	if fx.playing {
		return
	}
	fx.playing, fx.playedAt = true, now
	for _, used := range fx.Uses {
		p.markPlaying(p.effects[used.Sim], now)
	}
}

// itemsOf returns an effect's items with the game's pictures. sizeOnly is for callers that draw
// nothing, which may be before the game runs.
func (p *Painter) itemsOf(fx *effect, sizeOnly bool) []asset.Item {
	if p.Library.changes == 0 {
		return fx.Items
	}
	if fx.libraryChanges != p.Library.changes || fx.sizeOnly && !sizeOnly {
		fx.items, fx.libraryChanges, fx.sizeOnly = slices.Clone(fx.Items), p.Library.changes, sizeOnly
		for i := range fx.items {
			fx.items[i].Geometry = p.Library.geometry(&fx.Items[i], sizeOnly)
		}
	}
	return fx.items
}
