package export

import (
	"math"
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// traits is what an export must know of an effect, taken together with all the effects that it uses.
type traits struct {
	layers     []*particle.Layer // the enabled ones
	afterimage int               // ticks for which a frame stays visible
	spill      float64           // how far outside its particles the passes can draw
	cell       float64           // the size of render.pixel, or 0
	seen       map[*particle.Effect]bool
}

func traitsOf(fx *runtime.Effect) *traits {
	t := &traits{seen: map[*particle.Effect]bool{}}
	t.add(fx)
	return t
}

func (t *traits) add(fx *runtime.Effect) {
	d := fx.Description()
	if t.seen[d] {
		return
	}
	t.seen[d] = true
	t.afterimage = max(t.afterimage, fx.AfterimageTicks())
	t.spill = max(t.spill, spillOf(d))
	if d.Render.Pixel != nil && t.cell == 0 {
		t.cell = d.Render.Pixel.Size
	}
	for i := range d.Layers {
		if d.Layers[i].Enabled {
			t.layers = append(t.layers, &d.Layers[i])
		}
	}
	for _, used := range fx.Uses() {
		t.add(used)
	}
}

func spillOf(d *particle.Effect) float64 {
	spill, outline := 16*d.Render.GlitchIntensity, 0.0
	if d.Render.Bloom != nil {
		spill += 16 * math.Sqrt(float64(d.Render.Bloom.Passes))
	}
	if d.Render.Pixel != nil {
		spill += 2 * d.Render.Pixel.Size
	}
	for _, layer := range d.Layers {
		if layer.Merge != nil && layer.Merge.Outline != nil {
			outline = max(outline, layer.Merge.Outline.Width)
		}
	}
	return spill + outline
}

func (t *traits) anyLayer(test func(*particle.Layer) bool) bool {
	return slices.ContainsFunc(t.layers, test)
}

func (t *traits) distorts() bool {
	return t.anyLayer(func(l *particle.Layer) bool { return l.Distort.Kind != particle.CurveAbsent })
}

// endless reports a field that fills any view, and so has no bounds.
func (t *traits) endless() bool { return t.anyLayer(isEndless) }

func (t *traits) onlyEndless() bool {
	return t.endless() && !t.anyLayer(func(l *particle.Layer) bool { return !isEndless(l) && l.Use == "" })
}

func isEndless(l *particle.Layer) bool { return l.Field != nil && l.Field.Area == nil }

// hasPixelSprites reports sprites that are meant to be drawn at scale 1.
func (t *traits) hasPixelSprites() bool {
	return t.anyLayer(func(l *particle.Layer) bool { return l.Image.Snap || l.Image.Filter == particle.FilterNearest })
}

// wholeCells lowers a scale until a cell of render.pixel is a whole number of pixels, if it is at least one.
func (t *traits) wholeCells(scale float64) float64 {
	if scale*t.cell < 1 {
		return scale
	}
	return math.Floor(scale*t.cell) / t.cell
}
