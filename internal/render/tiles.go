package render

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	// A job that has more than mostTiles, or several that cover more than pageArea, has one instead.
	// Jobs share a buffer up to that area too.
	mostTiles, pageArea = 64, 1 << 20
	// widestMargin is how far outside the view, in its pixels, a pass looks for what reaches into it.
	widestMargin = 256
	// safeSide is a texture size that every graphics driver takes.
	safeSide = 4096
)

// A tile is a part of a canvas that a pass works on. Entities far apart have tiles of their own,
// so the pixels between them cost nothing.
type tile struct {
	// box is around what the members draw, and reach adds how far the pass spreads that.
	box, reach image.Rectangle
	// cut says that the members draw outside box too, far out of view.
	cut bool
	// scale is the number of the canvas's pixels in one of the effect's.
	scale float32
	// opacity is the highest alpha among the members' tints.
	opacity float32
	members []sim.ID
	// offset takes the canvas to the tile's place in a buffer.
	offset image.Point
	glow   glow
}

func (t *tile) place() image.Rectangle { return t.box.Add(t.offset) }

// in returns the canvas on which a tile of c is drawn in a buffer.
func (t *tile) in(b *buffer, c *canvas) canvas {
	return canvas{surface: b.Surface, camera: shifted(c.camera, t.offset), bounds: t.place(), clipped: t.cut, overlay: true, flat: c.flat}
}

// A tiling gathers the tiles of some jobs. Each job's are found by start, add and end.
type tiling struct {
	tiles   []tile
	members []sim.ID
	// The present job has the tiles from first on. shown has its entities, each with a point of its box.
	first int
	shown []shown
	// bounds is the canvas's.
	bounds image.Rectangle
	// padding is added to every spread.
	padding int
	packer  packer
}

type shown struct {
	id sim.ID
	at image.Point
}

func (g *tiling) reset() { g.tiles, g.members = g.tiles[:0], g.members[:0] }

func (g *tiling) start(c *canvas) { g.first, g.shown, g.bounds = len(g.tiles), g.shown[:0], c.bounds }

// limit returns the part of the canvas from which a pass that spreads so far can reach into view.
func (g *tiling) limit(spread int) image.Rectangle {
	side := max(g.bounds.Dx(), g.bounds.Dy())
	return g.bounds.Inset(-min(spread+g.padding, widestMargin, (max(powerOfTwo(side), safeSide)-side)/2))
}

// add joins an entity's tile, of which box, scale and opacity are set, to the job's.
func (g *tiling) add(id sim.ID, t tile, spread int) {
	limit := g.limit(spread)
	if box := t.box.Intersect(limit); !box.Empty() {
		g.shown = append(g.shown, shown{id, box.Min})
		t.cut = box != t.box
		g.join(t, spread)
	}
}

// join adds a tile with no members of its own, and unites it with those that it reaches.
func (g *tiling) join(t tile, spread int) {
	limit := g.limit(spread)
	t.box = t.box.Intersect(limit)
	if t.box.Empty() {
		return
	}
	t.reach = t.box.Inset(-spread - g.padding).Intersect(limit)
	// A tile that has grown may touch one that it missed before, so the search starts again.
	for i := g.first; i < len(g.tiles); i++ {
		if last := len(g.tiles) - 1; g.tiles[i].reach.Overlaps(t.reach) {
			t.absorb(&g.tiles[i])
			g.tiles[i], g.tiles, i = g.tiles[last], g.tiles[:last], g.first-1
		}
	}
	g.tiles = append(g.tiles, t)
	if len(g.tiles)-g.first > mostTiles {
		g.collapse()
	}
}

func (t *tile) absorb(u *tile) {
	t.box, t.reach, t.cut = t.box.Union(u.box), t.reach.Union(u.reach), t.cut || u.cut
	t.scale, t.opacity = max(t.scale, u.scale), max(t.opacity, u.opacity)
}

// collapse makes one tile of the job's.
func (g *tiling) collapse() {
	for i := g.first + 1; i < len(g.tiles); i++ {
		g.tiles[g.first].absorb(&g.tiles[i])
	}
	g.tiles = g.tiles[:g.first+1]
}

// covers reports whether a rectangle lies within one of the job's tiles.
func (g *tiling) covers(r image.Rectangle) bool {
	return slices.ContainsFunc(g.tiles[g.first:], func(t tile) bool { return r.In(t.box) })
}

// end returns the job's tiles, each with its members in their order.
func (g *tiling) end() []tile {
	if areaOf(g.tiles[g.first:]) > pageArea {
		g.collapse()
	}
	tiles := g.tiles[g.first:]
	for i := range tiles {
		first := len(g.members)
		for _, s := range g.shown {
			if s.at.In(tiles[i].box) {
				g.members = append(g.members, s.id)
			}
		}
		tiles[i].members = g.members[first:]
	}
	return tiles
}

func areaOf(tiles []tile) (sum int) {
	for i := range tiles {
		sum += area(tiles[i].reach)
	}
	return sum
}

// packTiles gives tiles their places in one buffer, and returns the size that it needs.
func packTiles(k *packer, tiles []tile) image.Point {
	k.reset()
	for i := range tiles {
		k.add(tiles[i].box, &tiles[i].offset)
	}
	return k.pack()
}

// A packer lays rectangles side by side, in rows from the tallest down.
type packer struct {
	pieces []piece
}

type piece struct {
	rect image.Rectangle
	// offset receives the way from rect to its place.
	offset *image.Point
}

func (k *packer) reset() { k.pieces = k.pieces[:0] }

func (k *packer) add(rect image.Rectangle, offset *image.Point) {
	k.pieces = append(k.pieces, piece{rect, offset})
}

func (k *packer) pack() (size image.Point) {
	slices.SortFunc(k.pieces, func(a, b piece) int { return cmp.Compare(b.rect.Dy(), a.rect.Dy()) })
	width, total := 0, 0
	for _, piece := range k.pieces {
		width, total = max(width, piece.rect.Dx()), total+area(piece.rect)
	}
	width = powerOfTwo(max(width, int(math.Sqrt(float64(total)))))
	var corner image.Point
	for _, piece := range k.pieces {
		if corner.X+piece.rect.Dx() > width {
			corner = image.Pt(0, size.Y)
		}
		*piece.offset = corner.Sub(piece.rect.Min)
		corner.X += piece.rect.Dx()
		size = image.Pt(max(size.X, corner.X), max(size.Y, corner.Y+piece.rect.Dy()))
	}
	return size
}
