package render

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// A Painter draws one world. Things draw in the order group, effect, layer, entity, birth, so the
// entities of an effect share their draw commands.
type Painter struct {
	Path    Path
	Library Library

	builder mesh.Builder
	view    sim.View
	buffers []*buffers
	ghosts  []ghost
	// cold lists the effects whose shaders the next Draw is to warm.
	cold []*Effect
}

// A Frame is one call of Draw.
type Frame struct {
	World   *sim.World
	Surface surface.Surface
	Camera  Camera
	// Groups lists the draw groups to draw, or is nil for all.
	Groups []int
	View   int
}

func (f *Frame) shows(group int) bool { return f.Groups == nil || slices.Contains(f.Groups, group) }

// Commands and Vertices count what has been sent since ResetCounts.
func (p *Painter) Commands() int { return p.builder.Commands }

func (p *Painter) Vertices() int { return p.builder.Vertices }

func (p *Painter) ResetCounts() { p.builder.Commands, p.builder.Vertices = 0, 0 }

// Draw draws the world's particles and ribbons, and the passes that their effects ask for.
func (p *Painter) Draw(f *Frame) {
	if f.Surface.Bounds().Empty() {
		return
	}
	p.warm(f.Surface, f.Camera.zoom())
	p.builder.Use(f.Surface)
	lingering := p.lingering(f)
	for _, list := range f.World.DrawLists {
		for ; len(lingering) > 0 && lingering[0].group <= list.Group; lingering = lingering[1:] {
			p.drawWithPasses(f, lingering[0].effect, &sim.DrawList{Group: lingering[0].group})
		}
		if !f.shows(list.Group) {
			continue
		}
		if fx := list.Effect.Owner.(*Effect); fx.hasPasses() {
			p.drawWithPasses(f, fx, list)
		} else {
			p.drawList(f, fx, list, allBlends, false)
		}
	}
	for _, ghost := range lingering {
		p.drawWithPasses(f, ghost.effect, &sim.DrawList{Group: ghost.group})
	}
	p.builder.Finish()
	p.view = sim.View{}
	p.freeIdleBuffers(f.World.Ticks())
}

// A blendSet picks layers by their blend.
type blendSet uint8

const (
	allBlends blendSet = math.MaxUint8
	// separable blends give the same picture through a buffer as straight on the scene.
	separable blendSet = 1<<surface.BlendNormal | 1<<surface.BlendAdditive
	// luminous blends are those that can give off light.
	luminous = separable | 1<<surface.BlendScreen
)

// drawList draws some of a draw list's layers on the frame's surface, and reports whether any showed.
func (p *Painter) drawList(f *Frame, fx *Effect, list *sim.DrawList, blends blendSet, light bool) (showed bool) {
	for index := range fx.layers {
		skin := p.Library.skin(fx, index)
		if blends&(1<<skin.Material().Blend) == 0 {
			continue
		}
		pass := layerPass{Painter: p, Frame: *f, list: list, index: index, visible: boxOf(f.Surface.Bounds()).Grown(2)}
		pass.placing.Light, pass.timed = light, fx.layers[index].user != nil
		if ribbon := fx.layers[index].ribbon; ribbon != nil {
			pass.drawRibbons(ribbon)
		}
		if f.Surface.Runs(skin.Material().Program) {
			pass.drawSprites(skin)
		} else {
			pass.drawSprites(skin.WithoutShader())
		}
		showed = showed || pass.showed
	}
	return showed
}

// A layerPass draws one layer of all the entities of a draw list.
type layerPass struct {
	*Painter
	Frame
	list    *sim.DrawList
	index   int
	visible geom.Box
	placing mesh.Placing
	// timed says that the layer has a user's shader, which is told the time.
	timed, showed bool
}

// look points the view at an entity, and reports whether it is to be drawn.
func (l *layerPass) look(id sim.ID) bool {
	e, ok := l.World.Entity(id)
	if !ok || e.Controls().Hidden>>l.index&1 != 0 {
		return false
	}
	e.View(l.index, &l.view)
	l.placing.Tint = e.Controls().Tint
	if l.timed {
		l.placing.Time = float32(math.Mod(e.Time(), mesh.ShaderTimePeriod))
	}
	return l.placing.Tint[3] > 0
}

// sees points the placing at a space, and reports whether a box in that space is in view.
func (l *layerPass) sees(box geom.Box, toWorld geom.Affine) bool {
	l.placing.ToSurface = l.Camera.from(l.view.Anchor).After(toWorld)
	seen := box.Through(l.placing.ToSurface).Overlaps(l.visible)
	l.showed = l.showed || seen
	return seen
}

func (l *layerPass) drawRibbons(skin *mesh.RibbonSkin) {
	for _, id := range l.list.Members {
		if v := &l.view; l.look(id) && v.Ribbons() > 0 && l.sees(v.TrailExtent(), v.TrailToWorld()) {
			l.builder.Ribbons(v, skin, &l.placing)
		}
	}
}

func (l *layerPass) drawSprites(skin *mesh.Skin) {
	path, _ := l.Path.choose(skin, l.Camera.zoom())
	onKage := path == PathKage && l.Surface.Runs(surface.ProgramCurves)
	for i, id := range l.list.Members {
		l.World.Anticipate(l.list.Members, i, l.index)
		v := &l.view
		if !l.look(id) || v.Len() == 0 || !l.sees(v.Extent(skin.Radius), v.ToWorld) {
			continue
		}
		if onKage {
			l.builder.Bounded(v, skin, &l.placing)
		} else {
			l.builder.Sprites(v, skin, &l.placing)
		}
	}
}

// Bounds returns the box around all that an entity shows, in the world as seen from an anchor.
func (p *Painter) Bounds(e *sim.Entity) (box geom.Box, anchor geom.Point) {
	fx, box := e.Effect().Owner.(*Effect), geom.EmptyBox
	for index := range fx.layers {
		if e.View(index, &p.view); e.Controls().Hidden>>index&1 != 0 {
			continue
		}
		box = box.Union(p.builder.SpriteBounds(&p.view, p.Library.skin(fx, index)))
		if fx.layers[index].ribbon != nil {
			box = box.Union(p.builder.RibbonBounds(&p.view))
		}
	}
	return box, p.view.Anchor
}
