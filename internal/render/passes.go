package render

import (
	"image"
	"math"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/sim"
)

const (
	glitchBand, glitchJump, glitchSplit = 20, 10, 4
	// glitchHold is the number of ticks for which the bands keep their places.
	glitchHold = 4
)

var (
	unchanged = geom.Affine{Linear: geom.Identity}
	opaque    = [4]float32{1, 1, 1, 1}
)

// drawWithPasses draws a draw list that has bloom, an afterimage or a glitch. The passes work on a
// second copy of the draw list alone, so the game's scene never feeds them.
func (p *Painter) drawWithPasses(f *Frame, fx *effect, list *sim.DrawList) {
	render, bounds := &fx.Passes, f.Surface.Bounds()
	shared := p.buffersFor(f, nil, 0)
	own := shared
	if render.Afterimage != nil {
		own = p.buffersFor(f, fx, list.Group)
	}
	if !p.drawLight(f, fx, list, own) {
		p.builder.Use(f.Surface)
		p.drawList(f, fx, list, allBlends&^fx.lightBlends(), false)
		return
	}
	toBuffer := geom.Affine{Linear: geom.Identity, Shift: vecOf(bounds.Min).Times(-1)}
	p.builder.Use(f.Surface)
	if render.Glitch > 0 {
		p.drawList(f, fx, list, allBlends&^separable, false)
		p.glitch(bounds, own.light, render.Glitch, glitchSeed(f, list))
	} else {
		if render.Afterimage != nil {
			p.builder.Rect(copying(own.history, surface.BlendNormal), boxOf(bounds), toBuffer, opaque, [4]float32{})
		}
		p.drawList(f, fx, list, allBlends, false)
	}
	if render.Bloom != nil {
		p.bloom(f, shared, own.light, render.Bloom, toBuffer)
	}
	p.builder.Flush()
}

// lightBlends picks the layers that go into the copy.
func (fx *effect) lightBlends() blendSet {
	if fx.Passes.Glitch > 0 {
		return separable
	}
	return luminous
}

func copying(source surface.Surface, blend surface.Blend) surface.Material {
	return surface.Material{Source: source, Blend: blend, Nearest: true}
}

// drawLight makes the copy, over its afterimage, and reports whether there may be anything in it.
func (p *Painter) drawLight(f *Frame, fx *effect, list *sim.DrawList, b *buffers) bool {
	size, now := b.bounds.Size(), f.World.Ticks()
	inner := Frame{World: f.World, Surface: sized(&b.light, f.Surface, size), Camera: shifted(f.Camera, b.bounds.Min.Mul(-1))}
	a := fx.Passes.Afterimage
	if a == nil {
		p.builder.Use(b.light)
		b.light.Clear()
		return p.drawList(&inner, fx, list, fx.lightBlends(), true)
	}
	p.ageHistory(b, &inner, list, a.Decay)
	p.builder.Use(b.light)
	p.builder.Rect(copying(b.history, surface.BlendCopy), boxOf(b.light.Bounds()), unchanged, opaque, [4]float32{})
	if p.drawList(&inner, fx, list, fx.lightBlends(), true) {
		b.shownAt = now
	}
	return now-b.shownAt <= int64(fx.Passes.AfterimageTicks())
}

// ageHistory makes the last frame a part of history if ticks have passed since, and keeps the
// history where it was in the world as the camera moves.
func (p *Painter) ageHistory(b *buffers, f *Frame, list *sim.DrawList, decay float64) {
	isNew, now := b.history == nil, f.World.Ticks()
	sized(&b.history, f.Surface, b.bounds.Size())
	jumped := list.Restarts > 0 && (list.Serial != b.serial || list.Restarts != b.restarts)
	ticks, back := float64(now-b.tick), f.Camera.Back(b.camera)
	b.tick, b.camera, b.serial, b.restarts = now, f.Camera, list.Serial, list.Restarts
	switch {
	case isNew || jumped:
		b.history.Clear()
		return
	case ticks == 0 && back == unchanged:
		return
	case ticks == 0:
		b.light, b.history = b.history, b.light
		f.Surface = b.light
	}
	kept := math.Pow(decay, ticks)
	k, lost := float32(kept), float32(asset.FadeLoss/255*(1-kept)/(1-decay))
	p.builder.Use(b.history)
	fade := surface.Material{Program: surface.ProgramFade, Source: b.light, Blend: surface.BlendCopy}
	p.builder.Rect(fade, boxOf(b.history.Bounds()), back, [4]float32{k, k, k, k}, [4]float32{lost})
}

func (p *Painter) bloom(f *Frame, b *buffers, light surface.Surface, d *asset.Bloom, toBuffer geom.Affine) {
	size := b.bounds.Size().Add(image.Pt(1, 1)).Div(2)
	half, spare := sized(&b.halves[0], f.Surface, size), sized(&b.halves[1], f.Surface, size)
	whole := boxOf(half.Bounds())
	pass := func(to, from surface.Surface, program surface.Program, toSource geom.Affine, custom [4]float32) {
		p.builder.Use(to)
		p.builder.Rect(surface.Material{Program: program, Source: from, Blend: surface.BlendCopy}, whole, toSource, opaque, custom)
	}
	pass(half, light, surface.ProgramBright, geom.Scaling(2), [4]float32{d.Threshold})
	for range d.Passes {
		pass(spare, half, surface.ProgramBlur, unchanged, [4]float32{1, 0})
		pass(half, spare, surface.ProgramBlur, unchanged, [4]float32{0, 1})
	}
	k := d.Intensity
	p.builder.Use(f.Surface)
	glow := surface.Material{Program: surface.ProgramFade, Source: half, Blend: surface.BlendAdditiveLight}
	p.builder.Rect(glow, boxOf(b.bounds), geom.Scaling(0.5).After(toBuffer), [4]float32{k, k, k, 0}, [4]float32{})
}

// glitchSeed follows the oldest entity's clock, so that a moment looks the same whenever it is sought.
func glitchSeed(f *Frame, list *sim.DrawList) uint32 {
	for _, id := range list.Members {
		if e, ok := f.World.Entity(id); ok {
			return uint32(e.Ticks() / glitchHold)
		}
	}
	return uint32(f.World.Ticks() / glitchHold)
}

// glitch lays the copy over the scene in bands, about half of them shifted.
func (p *Painter) glitch(bounds image.Rectangle, light surface.Surface, intensity float32, seed uint32) {
	m := surface.Material{Program: surface.ProgramSplit, Source: light}
	split := [4]float32{float32(math.Ceil(float64(glitchSplit * intensity)))}
	for band := 0; band*glitchBand < bounds.Dy(); band++ {
		toBuffer := geom.Affine{Linear: geom.Identity, Shift: vecOf(bounds.Min).Times(-1)}
		if jump := 4*sim.Noise(seed, uint32(band)) - 2; jump > -1 && jump < 1 {
			toBuffer.Shift.X += float32(math.Round(float64(jump * glitchJump * intensity)))
		}
		top := bounds.Min.Y + band*glitchBand
		p.builder.Rect(m, boxOf(image.Rect(bounds.Min.X, top, bounds.Max.X, top+glitchBand).Intersect(bounds)), toBuffer, opaque, split)
	}
}
