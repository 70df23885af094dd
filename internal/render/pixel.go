package render

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

const (
	// ditherSide is the size of the dither's pattern, in cells.
	ditherSide = 4
	// cellNudge moves samples off the edges between cells, where renderers round differently.
	cellNudge = 1.0 / 1024
)

// drawAsPixels draws one job, with its other passes, at a pixel for each cell of the world's grid. It
// then makes each cell clear or solid, and lays them on the canvas.
func (p *Painter) drawAsPixels(c *canvas, one []job) {
	j, art := &one[0], one[0].fx.Passes.Pixel
	p.drawItems(c, j.members, p.selection(j, 0, true))
	cells, ok := cellsUnder(c, art.Size)
	if !ok {
		return
	}
	tiles, whole := p.cellTiles(&cells, j)
	if len(tiles) == 0 {
		return
	}
	soft, solid := p.take(whole.Size()), p.take(whole.Size())
	defer p.pool.give(soft, solid)
	if soft == nil || solid == nil {
		p.drawItems(c, j.members, p.selection(j, allBlends, false))
		return
	}
	p.clearTiles(soft, tiles)
	all := tile{box: whole, offset: whole.Min.Mul(-1)}
	inner := all.in(soft, &cells)
	p.drawRun(&inner, one)
	for i := range tiles {
		p.quantise(solid, soft, &tiles[i], art)
	}
	toBuffer := shift(all.offset).After(c.camera.Back(cells.camera))
	toBuffer.Shift = toBuffer.Shift.Add(geom.Vec{X: cellNudge, Y: cellNudge})
	for i := range tiles {
		s := reading(solid, &tiles[i], surface.ProgramNearest, surface.BlendNormal)
		s.toSource = toBuffer
		p.paint(c.surface, rectAround(boxOf(s.from).Through(toBuffer.Inverse())).Intersect(c.bounds), &s)
	}
}

// cellsUnder returns a canvas, with no surface, that has a pixel for each cell in view. Cells that
// would be smaller than the view's pixels are doubled until they are not.
func cellsUnder(c *canvas, size float64) (cells canvas, ok bool) {
	linear := c.camera.From(geom.Point{}).Linear
	narrowest := float64(geom.Abs(linear.Det()) / linear.Stretch())
	if !(narrowest > 1e-4) {
		return cells, false
	}
	for size*narrowest < 0.999 {
		size *= 2
	}
	// The origin is near the view, for precision, and on a corner of the dither's pattern.
	near := c.camera.Under(vecOf(c.bounds.Min))
	origin := func(x float64) float64 { return ditherSide * math.Floor(x/size/ditherSide) }
	camera := geom.Camera{A: 1 / size, D: 1 / size, X: -origin(near.X), Y: -origin(near.Y)}
	bounds := rectAround(boxOf(c.bounds).Through(c.camera.Back(camera))).Inset(-1)
	return canvas{camera: camera, bounds: bounds, flat: true}, true
}

// cellTiles finds the cells that a job and its passes cover. The tiles keep their places in one
// buffer, whose corner is on the dither's pattern.
func (p *Painter) cellTiles(cells *canvas, j *job) (tiles []tile, whole image.Rectangle) {
	g := &p.pixelTiles
	g.reset()
	g.start(cells)
	// The outline needs a cell more, and a halo's grid may fall a cell further out.
	g.padding = 2
	p.coverLight(g, cells, j, allBlends)
	p.ruler.forget()
	tiles = g.end()
	for i := range tiles {
		tiles[i].box = tiles[i].reach
		whole = whole.Union(tiles[i].box)
	}
	whole.Min = coarse(whole, ditherSide).Min.Mul(ditherSide)
	for i := range tiles {
		tiles[i].offset = whole.Min.Mul(-1)
	}
	return tiles, whole
}

func (p *Painter) quantise(solid, soft *buffer, t *tile, art *asset.Pixel) {
	s := reading(soft, t, surface.ProgramQuantise, surface.BlendCopy)
	s.material.Atlas, s.toSource, s.custom = art.Colors, shift(image.Point{}), [4]float32{float32(art.PaletteSize), art.Dither}
	p.paint(solid.Surface, t.place(), &s)
}
