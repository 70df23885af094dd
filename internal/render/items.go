package render

import (
	"math"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A blendSet picks items by their blend.
type blendSet uint8

const (
	allBlends blendSet = math.MaxUint8
	// separable blends give the same picture through a buffer as straight on the scene.
	separable blendSet = 1<<surface.BlendNormal | 1<<surface.BlendAdditive
	// luminous blends are those that can give off light.
	luminous = separable | 1<<surface.BlendScreen
)

// A selection is some of the items of a job.
type selection struct {
	fx     *effect
	items  []asset.Item
	depth  int
	blends blendSet
	// bends says whether it takes the layers that distort, which have no blend.
	bends bool
	// bare says that the items are drawn without their layers' passes.
	bare bool
}

func (p *Painter) selection(j *job, blends blendSet, bends bool) selection {
	return selection{fx: j.fx, items: p.itemsOf(j.fx, false), depth: j.depth, blends: blends, bends: bends}
}

func (s *selection) takes(item *asset.Item) bool {
	switch {
	case item.Depth != s.depth:
		return false
	case s.fx.Passes.Layers[item.Layer].Distort != 0:
		return s.bends
	}
	return s.blends == allBlends || s.blends&(1<<item.Geometry.Material().Blend) != 0
}

// layers yields the selection layer by layer. Layers that merge into one body count as one.
func (s selection) layers(yield func(selection) bool) {
	for rest := s.items; len(rest) > 0; {
		n := 1
		for n < len(rest) && s.together(rest[0].Layer, rest[n].Layer) {
			n++
		}
		s.items, rest = rest[:n], rest[n:]
		if s.takes(&s.items[0]) && !yield(s) {
			return
		}
	}
}

func (s *selection) together(a, b int) bool {
	passes := s.fx.Passes.Layers
	return a == b || passes[a].Merge != nil && passes[a].Merge == passes[b].Merge
}

// drawItems draws a selection of some entities' items on a canvas.
func (p *Painter) drawItems(c *canvas, members []sim.ID, pick selection) {
	for layer := range pick.layers {
		p.drawLayer(c, members, layer)
	}
}

// drawLayer draws the items of one layer. Each pass that a layer can have is a case here.
func (p *Painter) drawLayer(c *canvas, members []sim.ID, layer selection) {
	switch pass := &layer.fx.Passes.Layers[layer.items[0].Layer]; {
	case pass.Merge != nil:
		p.merge(c, members, layer, pass.Merge)
	case pass.Distort != 0:
		p.distort(c, members, layer, pass.Distort)
	default:
		for i := range layer.items {
			p.drawItem(c, members, layer.fx, &layer.items[i], plainStyle)
		}
	}
}

// A style overrides how an item is drawn, for a pass that wants only its shape.
type style struct {
	blend surface.Blend
	// The entity's tint is multiplied by keep, and then has add added.
	keep, add [4]float32
}

var plainStyle = &style{blend: ownBlend, keep: [4]float32{1, 1, 1, 1}}

func (p *Painter) drawItem(c *canvas, members []sim.ID, fx *effect, item *asset.Item, s *style) {
	p.use(c.routeFor(item, s))
	p.aim(c)
	// Many layers have nothing to show, so the choice waits for one that has.
	var geometry mesh.Geometry
	var e sim.Entity
	for i, id := range members {
		if calls, ok := p.ruler.callsFor(fx, drawing{item, id}); ok {
			p.replay(c, calls)
			continue
		}
		p.world.AnticipateDraw(members, i, item.Layer)
		if !p.world.Alive(id) {
			continue
		}
		p.world.Visit(id, &e)
		if _, ok := p.place(&e, item); !ok {
			continue
		}
		if geometry == nil {
			geometry = p.choose(c, fx, item)
		}
		for k, tint := range e.Controls().Tint {
			p.placing.Tint[k] = tint*s.keep[k] + s.add[k]
		}
		geometry.Draw(&p.builder, &p.view, &p.placing)
	}
}

func (c *canvas) routeFor(item *asset.Item, s *style) route {
	r := route{Surface: c.surface, blend: s.blend, snaps: c.flat}
	if c.clipped {
		r.clip = c.bounds
	}
	if c.flat && r.blend == ownBlend {
		r.blend = c.blendFor(item)
	}
	return r
}

// blendFor returns the blend that an item has on the canvas.
func (c *canvas) blendFor(item *asset.Item) surface.Blend {
	switch blend := item.Geometry.Material().Blend; {
	case c.flat && blend == surface.BlendMultiply:
		return surface.BlendNormal
	case c.overlay:
		return blend.AsLight()
	default:
		return blend
	}
}

func (p *Painter) choose(c *canvas, fx *effect, item *asset.Item) mesh.Geometry {
	return choiceFor(fx.Effect, item, mesh.Target{Path: p.Path, Zoom: c.camera.Zoom(), Software: p.viewKey.software}).Geometry
}

func choiceFor(fx *asset.Effect, item *asset.Item, target mesh.Target) mesh.Choice {
	var reason string
	switch {
	case fx.Passes.Layers[item.Layer].Distort != 0:
		reason = "it distorts"
	case fx.Passes.Pixel != nil:
		// The paths round differently, which would show as whole cells.
		reason = "it is pixel art"
	default:
		return item.Geometry.Choose(target)
	}
	target.Path = mesh.PathVertex
	choice := item.Geometry.Choose(target)
	choice.Reason = reason
	return choice
}

// aim points p.placing at a canvas.
func (p *Painter) aim(c *canvas) {
	p.placing.Camera, p.placing.Visible, p.placing.Light = c.camera, boxOf(c.bounds).Grown(2), c.overlay
}

// place points p.view and p.placing at an item of an entity. It returns the item's extent on the
// canvas, and whether there is anything to draw.
func (p *Painter) place(e *sim.Entity, item *asset.Item) (extent geom.Box, ok bool) {
	v, placing := &p.view, &p.placing
	if !shows(e, item.Layer) || e.Controls().Tint[3] == 0 {
		return extent, false
	}
	e.View(item.Layer, v)
	box, toWorld := item.Geometry.Extent(v)
	if box.Empty() {
		return extent, false
	}
	placing.ToSurface = placing.Camera.From(v.Anchor).After(toWorld)
	placing.Tint, placing.Time = e.Controls().Tint, shaderTime(e.Time())
	extent = box.Through(placing.ToSurface)
	return extent, extent.Overlaps(placing.Visible)
}

func shows(e *sim.Entity, layer int) bool { return e.Controls().Hidden>>layer&1 == 0 }

// shaderTime is far quicker than math.Mod.
func shaderTime(seconds float64) float32 {
	if seconds < mesh.ShaderTimePeriod {
		return float32(seconds)
	}
	return float32(seconds - mesh.ShaderTimePeriod*math.Floor(seconds/mesh.ShaderTimePeriod))
}

// Bounds returns the box around all that an entity shows, in the world as seen from an anchor.
func (p *Painter) Bounds(e *sim.Entity) (box geom.Box, anchor geom.Point) {
	box = geom.EmptyBox
	for _, item := range p.itemsOf(p.effects[e.Effect()], true) {
		e.View(item.Layer, &p.view)
		if shows(e, item.Layer) {
			box = box.Union(item.Geometry.Bounds(&p.builder, &p.view))
		}
	}
	return box, p.view.Anchor
}

// ChoiceFor returns how a layer's particles get to the graphics card under a camera.
func (p *Painter) ChoiceFor(w *sim.World, a *asset.Effect, layer int, camera geom.Camera) mesh.Choice {
	p.Add(w, a)
	choice := mesh.Choice{Path: mesh.PathVertex, Reason: "it draws nothing of its own"}
	// A layer's last item is its particles.
	for _, item := range p.itemsOf(p.effects[a.Sim], true) {
		if item.Layer == layer {
			choice = choiceFor(a, &item, mesh.Target{Path: p.Path, Zoom: camera.Zoom()})
		}
	}
	return choice
}
