package preview

import (
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/runtime"
)

// Stale reports whether Draw would show something new.
func (p *Player) Stale() bool { return p.dirty && p.Settled() }

// Draw paints the effect over whatever background paints. If between is not nil, it is called after the layers whose
// depth is below 0, and before the others.
func (p *Player) Draw(dst *ebiten.Image, camera ebiten.GeoM, background, between func()) {
	draw := func() { p.world.Draw(dst, &runtime.DrawOptions{GeoM: camera}) }
	if between != nil {
		depths := depthsOf(p.fx)
		front, _ := slices.BinarySearch(depths, 0)
		draw = func() {
			p.world.Draw(dst, &runtime.DrawOptions{GeoM: camera, Groups: depths[:front]})
			between()
			p.world.Draw(dst, &runtime.DrawOptions{GeoM: camera, Groups: depths[front:]})
		}
	}
	for p.Settled() && p.behind > 0 {
		draw()
		p.runTick()
	}
	background()
	start, earlier := time.Now(), p.world.Stats().DrawCalls
	draw()
	p.drawTime += (time.Since(start) - p.drawTime) / 8
	p.drawCalls = p.world.Stats().DrawCalls - earlier
	p.dirty = !p.Settled()
}

// depthsOf lists, in order, 0 and every depth at which an effect or one that it uses may draw. fx may be nil.
func depthsOf(fx *runtime.Effect) []int {
	depths, inner := []int{0}, []int{0}
	if fx == nil {
		return depths
	}
	for _, used := range fx.Uses() {
		inner = append(inner, depthsOf(used)...)
	}
	for _, layer := range fx.Description().Layers {
		for _, depth := range inner {
			depths = append(depths, layer.Depth+depth)
		}
	}
	slices.Sort(depths)
	return slices.Compact(depths)
}

// Path returns what SetPath chose.
func (p *Player) Path() runtime.Path { return p.path }

// SetPath chooses how the GPU draws.
func (p *Player) SetPath(path runtime.Path) {
	p.path, p.dirty = path, true
	p.applyPath()
}

// applyPath keeps an effect on the path that a game at actual size would choose for all its
// layers, so that zooming in to look does not change what is being looked at.
func (p *Player) applyPath() {
	p.reasons = nil
	p.world.SetPath(p.path)
	if p.path != runtime.PathAuto || p.fx == nil {
		return
	}
	layers := p.world.Paths(p.fx, nil)
	if !slices.ContainsFunc(layers, func(l runtime.LayerPath) bool { return l.Path != layers[0].Path }) {
		p.world.SetPath(layers[0].Path)
		p.reasons = layers
	}
}

// Paths says how each layer is drawn through a camera, and why.
func (p *Player) Paths(camera ebiten.GeoM) []runtime.LayerPath {
	if p.fx == nil || p.reasons != nil {
		return p.reasons
	}
	return p.world.Paths(p.fx, &runtime.DrawOptions{GeoM: camera})
}

// Cost is what the effect takes of a frame, averaged over the last few.
type Cost struct {
	runtime.Stats
	Update, Draw time.Duration
}

// Cost returns what the effect takes of a frame.
func (p *Player) Cost() Cost {
	cost := Cost{p.world.Stats(), p.tickCost, p.drawTime}
	cost.DrawCalls = p.drawCalls
	return cost
}
