package runtime

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/hajimehoshi/ebiten/v2"
)

// A Path is a way to get particles to the graphics card. All give the same picture.
type Path int

const (
	// PathAuto picks the cheaper of the other two for each layer.
	PathAuto = Path(mesh.PathAuto)
	// PathVertex evaluates everything on the CPU. It can draw every layer.
	PathVertex = Path(mesh.PathVertex)
	// PathKage leaves easing, scale, rotation, colour, alpha and frame to a shader. A layer that the
	// shader cannot draw takes PathVertex.
	PathKage = Path(mesh.PathKage)
)

// String returns "auto", "vertex" or "kage".
func (p Path) String() string {
	switch p {
	case PathVertex:
		return "vertex"
	case PathKage:
		return "kage"
	}
	return "auto"
}

// SetPath changes [Options.Path].
func (w *World) SetPath(path Path) { w.painter.Path = mesh.Path(path) }

// DrawOptions say what to draw, and where. The zero value draws everything at its world coordinates.
type DrawOptions struct {
	// GeoM is the camera: it takes world coordinates to the destination's.
	GeoM ebiten.GeoM
	// Groups lists the draw groups to draw; see [Entity.SetGroup]. Nil means all of them. A layer is
	// in its entity's group plus its `depth`.
	Groups []int
	// View tells apart cameras that draw the same groups on destinations with the same bounds, so
	// that each has its own afterimages.
	View int
	// Overlay is for a clear destination that the game later lays over its scene, with Ebitengine's
	// usual blend. Additive and screen layers then write no alpha, so their light still adds there.
	// Multiply and `distort` need the scene itself: they leave a clear destination clear.
	Overlay bool
}

// Draw draws the world, with each effect's passes. options may be nil. A
// sub-image as dst clips. Draw reads no clock, so drawing twice gives the same picture.
//
// Things draw in this order: groups from low to high; effects as they began to play; layers as in
// the file, trails beneath particles; entities from old to new; particles from old to new. So the
// entities of one effect share their draw calls. Entities outside dst cost almost nothing, and
// groups that are not asked for cost nothing.
func (w *World) Draw(dst *ebiten.Image, options *DrawOptions) { w.drawOnCard(dst, sim.ID{}, options) }

// Draw draws this entity alone, with its passes and the effects that it uses, for a game that sorts
// effects among its own things. All its layers are drawn, whatever [DrawOptions.Groups] says, and the
// cost does not depend on what else the world holds. [World.Draw] would draw the entity again, so put
// it in a group which that call leaves out. A freed entity draws what is left of its afterimage.
func (e Entity) Draw(dst *ebiten.Image, options *DrawOptions) {
	if e.world != nil && e.id != (sim.ID{}) {
		e.world.drawOnCard(dst, e.id, options)
	}
}

func (w *World) drawOnCard(dst *ebiten.Image, only sim.ID, options *DrawOptions) {
	w.gpu.Image = dst
	w.drawOn(&w.gpu, only, options)
	w.gpu.Image = nil
}

// Rasterize is [World.Draw] in software, for tools and tests with no display. It is far slower, and
// it draws a layer that has a user's shader as if it had none. An [*ebiten.Image] given to
// [World.SetSheet] can be read only once the game runs.
func (w *World) Rasterize(dst *image.RGBA, options *DrawOptions) {
	w.software.Image = dst
	w.drawOn(&w.software, sim.ID{}, options)
	w.software.Image = nil
}

func (w *World) drawOn(dst surface.Surface, only sim.ID, options *DrawOptions) {
	camera, ok := cameraOf(options)
	if !ok {
		return
	}
	frame := render.Frame{World: w.state(), Surface: dst, Camera: camera, Entity: only}
	if options != nil {
		frame.Groups, frame.View, frame.Overlay = options.Groups, options.View, options.Overlay
	}
	w.painter.Draw(&frame)
}

func cameraOf(options *DrawOptions) (c geom.Camera, ok bool) {
	if options == nil {
		return geom.Camera{A: 1, D: 1}, true
	}
	g := &options.GeoM
	c = geom.Camera{A: g.Element(0, 0), B: g.Element(0, 1), X: g.Element(0, 2), C: g.Element(1, 0), D: g.Element(1, 1), Y: g.Element(1, 2)}
	return c, finite(c.A + c.B + c.C + c.D + c.X + c.Y)
}

// A LayerPath says which path [World.Draw] takes for a layer.
type LayerPath struct {
	Layer string
	// Path is PathVertex or PathKage.
	Path Path
	// Reason is a phrase for people to read.
	Reason string
}

// Paths returns the path of each layer of an effect. The choice depends on the camera's zoom.
func (w *World) Paths(fx *Effect, options *DrawOptions) []LayerPath {
	camera, _ := cameraOf(options)
	paths := make([]LayerPath, len(fx.Description().Layers))
	for i := range paths {
		choice := w.painter.ChoiceFor(w.state(), fx.loaded(), i, camera)
		paths[i] = LayerPath{fx.loaded().LayerName(i), Path(choice.Path), choice.Reason}
	}
	return paths
}
