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

func (p *Painter) target(f *Frame) mesh.Target {
	return mesh.Target{Path: p.Path, Zoom: f.Camera.Zoom(), Software: !f.Surface.Runs(surface.ProgramCurves)}
}

// drawList draws some of a draw list's items on the frame's surface, and reports whether any showed.
func (p *Painter) drawList(f *Frame, fx *effect, list *sim.DrawList, blends blendSet, light bool) (showed bool) {
	target := p.target(f)
	p.placing = mesh.Placing{Camera: f.Camera, Visible: boxOf(f.Surface.Bounds()).Grown(2), Light: light}
	p.placing.Middle = f.Camera.Under(p.placing.Visible.Min.Toward(p.placing.Visible.Max, 0.5))
	for _, item := range p.itemsOf(fx, false) {
		if blends&(1<<item.Geometry.Material().Blend) == 0 {
			continue
		}
		geometry := item.Geometry.Choose(target).Geometry
		for i, id := range list.Members {
			f.World.Anticipate(list.Members, i, item.Layer)
			showed = p.drawEntity(f.World, id, item.Layer, geometry) || showed
		}
	}
	return showed
}

// drawEntity draws one item of one entity as p.placing says, and reports whether it was in view.
func (p *Painter) drawEntity(w *sim.World, id sim.ID, layer int, geometry mesh.Geometry) bool {
	e, ok := w.Entity(id)
	if !ok || !shows(&e, layer) || e.Controls().Tint[3] == 0 {
		return false
	}
	v, placing := &p.view, &p.placing
	e.View(layer, v)
	box, toWorld := geometry.Extent(v)
	if box.Empty() {
		return false
	}
	placing.ToSurface = placing.Camera.From(v.Anchor).After(toWorld)
	if !box.Through(placing.ToSurface).Overlaps(placing.Visible) {
		return false
	}
	placing.Tint, placing.Time = e.Controls().Tint, shaderTime(e.Time())
	geometry.Draw(&p.builder, v, placing)
	return true
}

func shows(e *sim.Entity, layer int) bool { return e.Controls().Hidden>>layer&1 == 0 }

// shaderTime is far quicker than math.Mod.
func shaderTime(seconds float64) float32 {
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
			choice = item.Geometry.Choose(mesh.Target{Path: p.Path, Zoom: camera.Zoom()})
		}
	}
	return choice
}
