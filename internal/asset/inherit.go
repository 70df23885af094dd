package asset

import "cmp"

// An effect's `render` covers the effects that it uses. Their copies are drawn apart, so each gets
// those passes for its own.
type inherited struct {
	bloom      *Bloom
	afterimage *Afterimage
	glitch     float32
	pixel      *Pixel
}

// handDownPasses runs once, for the outermost effect, when all the files are compiled.
func (l *loader) handDownPasses(fx *Effect) {
	if len(l.nest.open) > 1 {
		return
	}
	given, warned := map[*Effect]inherited{}, false
	var visit func(outer *Effect)
	visit = func(outer *Effect) {
		from := inherited{outer.Passes.Bloom, outer.Passes.Afterimage, outer.Passes.Glitch, outer.Passes.Pixel}
		for _, inner := range outer.Uses {
			earlier, seen := given[inner]
			if !seen {
				given[inner] = from
				inner.Passes.inherit(from)
				visit(inner)
			} else if earlier != from && !warned {
				warned = true
				l.warnf("layers", "%s is used by files with different render blocks, and has that of the first everywhere; give one of them a copy of it", inner.Description.Name)
			}
		}
	}
	visit(fx)
}

// inherit keeps an effect's own passes, but for its pixel art: the outer palette allows no other colour.
func (p *Passes) inherit(from inherited) {
	p.Bloom, p.Afterimage, p.Glitch = cmp.Or(p.Bloom, from.bloom), cmp.Or(p.Afterimage, from.afterimage), cmp.Or(p.Glitch, from.glitch)
	p.Pixel = cmp.Or(from.pixel, p.Pixel)
}
