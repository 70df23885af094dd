package render

import (
	"image"
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

// mostHistories is how many afterimages a world keeps. They also take at most half of the pool's
// memory. A job beyond either limit is drawn without one.
const mostHistories = 256

// A viewKey tells apart the destinations, such as the parts of a split screen, that each have their
// own afterimages.
type viewKey struct {
	bounds   image.Rectangle
	view     int
	software bool
}

// A history is the afterimage of one job.
type history struct {
	view  viewKey
	fx    *effect
	depth int
	alone sim.ID
	// owner is the job's oldest entity, and group is where the job last was.
	owner sim.ID
	group int
	// serial and restarts are the draw list's, to notice when it jumps in time.
	serial   uint64
	restarts int
	// present is the light of the latest tick that was drawn, and past that of the one before.
	past, present picture
	traces        []trace
}

// A picture is a job's light at a tick, with its afterimage in it.
type picture struct {
	buffer *buffer
	tiles  []tile
	camera geom.Camera
	tick   int64
}

// A trace is a part of the world in which a job has drawn lately.
type trace struct {
	anchor geom.Point
	box    geom.Box
	// scale is the tile's, without the camera's zoom.
	scale        float32
	since, until int64
}

func (h *history) faded(now int64) bool {
	return !slices.ContainsFunc(h.traces, func(t trace) bool { return t.until >= now })
}

func (h *history) bytes() (sum int) {
	for _, b := range [...]*buffer{h.past.buffer, h.present.buffer} {
		if b != nil {
			sum += bytesOf(b.size)
		}
	}
	return sum
}

// Forget drops every afterimage.
func (p *Painter) Forget() { p.dropHistories(func(*history) bool { return true }) }

func (p *Painter) dropHistories(unwanted func(*history) bool) {
	p.histories = slices.DeleteFunc(p.histories, func(h *history) bool {
		if !unwanted(h) {
			return false
		}
		p.wipe(h)
		h.fx = nil
		if len(p.spareHistories) < mostHistories {
			p.spareHistories = append(p.spareHistories, h)
		}
		return true
	})
}

func (p *Painter) wipe(h *history) {
	p.erase(&h.past)
	p.erase(&h.present)
	h.traces = h.traces[:0]
}

func (p *Painter) erase(picture *picture) {
	p.pool.give(picture.buffer)
	picture.buffer, picture.tiles = nil, picture.tiles[:0]
}

func (p *Painter) newHistory(j *job) *history {
	if len(p.histories) >= mostHistories && !p.dropStaleView() {
		return nil
	}
	var h *history
	if last := len(p.spareHistories) - 1; last >= 0 {
		h, p.spareHistories = p.spareHistories[last], p.spareHistories[:last]
	} else {
		h = new(history)
	}
	h.view, h.fx, h.depth, h.alone = p.viewKey, j.fx, j.depth, j.alone
	p.histories = append(p.histories, h)
	return h
}

// dropStaleView makes room at the cost of the other destination that was drawn longest ago. While a
// window is resized, each frame has a new one.
func (p *Painter) dropStaleView() bool {
	var stale *history
	for _, h := range p.histories {
		if h.view != p.viewKey && (stale == nil || h.present.tick < stale.present.tick) {
			stale = h
		}
	}
	p.dropHistories(func(h *history) bool { return h == stale })
	return stale != nil
}

// coverHistory notes the tiles that a job covers now, and adds those of its earlier frames.
func (p *Painter) coverHistory(g *tiling, c *canvas, j *job) {
	present, now, zoom := g.tiles[g.first:], p.world.Ticks(), c.camera.Zoom()
	if j.history == nil && len(present) > 0 {
		j.history = p.newHistory(j)
	}
	h := j.history
	if h == nil {
		return
	}
	p.follow(h, j)
	h.traces = slices.DeleteFunc(h.traces, func(t trace) bool { return t.until < now })
	for i := range present {
		h.note(&present[i], c.camera, now)
	}
	for _, t := range h.traces {
		scale := min(t.scale*zoom, largestScale)
		box := rectAround(t.box.Through(c.camera.From(t.anchor)))
		g.join(tile{box: box, scale: scale}, lightSpread(&j.fx.Passes, scale))
	}
}

// follow ties a history to its job's entities, and wipes it if they have jumped in time.
func (p *Painter) follow(h *history, j *job) {
	h.group = j.group
	e, ok := p.oldest(j.members)
	if !ok {
		return
	}
	list := p.world.DrawListOf(e.ID())
	if list.Restarts > 0 && (list.Serial != h.serial || list.Restarts != h.restarts) {
		p.wipe(h)
	}
	h.owner, h.serial, h.restarts = e.ID(), list.Serial, list.Restarts
}

// note remembers a tile until its light will have faded. A trace takes in the tiles near it for a
// quarter of that time, which keeps the traces few and lets them follow a moving entity.
func (h *history) note(t *tile, camera geom.Camera, now int64) {
	life := int64(h.fx.Passes.Afterimage.Ticks)
	from := func(anchor geom.Point) geom.Box { return boxOf(t.box).Through(camera.From(anchor).Inverse()) }
	scale := t.scale / max(camera.Zoom(), 1e-6)
	for i := range h.traces {
		old := &h.traces[i]
		box := from(old.anchor)
		if now-old.since <= life/4 && box.Overlaps(old.box) || i == mostTiles {
			old.box, old.scale, old.until = old.box.Union(box), max(old.scale, scale), now+life
			return
		}
	}
	anchor := camera.Under(vecOf(t.box.Min))
	h.traces = append(h.traces, trace{anchor, from(anchor), scale, now, now + life})
}

// drawHistory draws a job's light over what is left of its past. It returns nil if there is no room.
func (p *Painter) drawHistory(c *canvas, j *job) *buffer {
	h, now := j.history, p.world.Ticks()
	if h.present.tick != now {
		h.past, h.present = h.present, h.past
	}
	picture := &h.present
	picture.camera, picture.tick = c.camera, now
	p.resize(picture, packTiles(&p.historyPacker, j.tiles))
	if picture.buffer == nil {
		return nil
	}
	picture.tiles = append(picture.tiles[:0], j.tiles...)
	p.clearTiles(picture.buffer, j.tiles)
	for i := range j.tiles {
		inner := j.tiles[i].in(picture.buffer, c)
		p.drawPast(&inner, j)
	}
	for layer := range p.selection(j, lightBlends(&j.fx.Passes), false).layers {
		p.drawLayerInTiles(c, picture.buffer, j.tiles, layer)
	}
	return picture.buffer
}

// resize gives a picture a buffer for a size, or none.
func (p *Painter) resize(picture *picture, size image.Point) {
	if size != (image.Point{}) && picture.buffer != nil && picture.buffer.suits(size) {
		return
	}
	p.erase(picture)
	if size == (image.Point{}) {
		return
	}
	for p.historyBytes()+bytesOf(size) > p.pool.limit/2 {
		if !p.dropStaleView() {
			return
		}
	}
	picture.buffer = p.take(size)
}

func (p *Painter) historyBytes() (sum int) {
	for _, h := range p.histories {
		sum += h.bytes()
	}
	return sum
}

// drawPast draws what is left of a job's earlier frames, where they were in the world.
func (p *Painter) drawPast(c *canvas, j *job) {
	past, decay := &j.history.past, j.fx.Passes.Afterimage.Decay
	kept := math.Pow(decay, float64(p.world.Ticks()-past.tick))
	back := c.camera.Back(past.camera)
	for i := range past.tiles {
		t := &past.tiles[i]
		s := reading(past.buffer, t, surface.ProgramFade, surface.BlendNormal)
		s.toSource = s.toSource.After(back)
		s.custom = [4]float32{float32(kept), float32(asset.FadeLoss / 255 * (1 - kept) / (1 - decay))}
		p.paint(c.surface, rectAround(boxOf(t.box).Through(back.Inverse())).Intersect(c.bounds), &s)
	}
}
