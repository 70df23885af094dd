package render

import "github.com/chirashi-fx/chirashi/internal/render/mesh"

// A Path is a way to get particles to the graphics card.
type Path int

// The values match those that package runtime exports.
const (
	PathAuto Path = iota
	PathVertex
	PathKage
)

// largestOnKage is the largest mean size, in pixels on screen, that PathAuto sends down the Kage path.
// That path saves the CPU the same at any size, but costs the graphics card more for each pixel.
// docs/performance.md has the figures.
const largestOnKage = 6

// choose returns the path for a layer under a camera's zoom, and why.
func (p Path) choose(skin *mesh.Skin, zoom float32) (Path, string) {
	switch {
	case p == PathVertex:
		return PathVertex, "the world asks for the vertex path"
	case skin.Curves == nil:
		return PathVertex, skin.Misfit
	case p == PathKage:
		return PathKage, "the world asks for the Kage path"
	case skin.Curves.Side*zoom > largestOnKage:
		return PathVertex, "its sprites are large, so their pixels cost more than their vertices"
	}
	return PathKage, "its sprites are small and share their curves"
}

// PathOf returns the path that a layer takes on the graphics card, and why.
func (p *Painter) PathOf(fx *Effect, layer int, camera Camera) (Path, string) {
	return p.Path.choose(p.Library.skin(fx, layer), camera.zoom())
}
