package effecttest

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/cost"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// The files of a Folder.
const (
	Outer   = "fx.yaml"
	inner   = "inner.yaml"
	picture = "picture.png"
)

// mostCopies is the highest max_particles of a layer with use.
const mostCopies = 3

// Folder returns an effect named Outer that loads without errors, beside the files that it needs. Unlike Effect it
// has images, masks, glyphs and noise from a file, and layers that use another random effect.
func Folder(t *rapid.T) fstest.MapFS {
	used := generator{t: t, hasFiles: true}.effect()
	outer := generator{t: t, hasFiles: true, used: used}.effect()
	files := &cost.Files{Used: map[string]cost.Used{inner: {Cost: cost.Of(used, nil), Ceiling: cost.Ceiling(used, nil), Seconds: math.Inf(1)}}}
	for i, c := range cost.OfLayers(outer, files) {
		if c.Frame() > field.MaxFrameWork/10 || c.Prewarm > field.MaxPrewarmWork/100 {
			outer.Layers[i].Enabled = false
		}
	}
	return fstest.MapFS{Outer: {Data: particle.Marshal(outer)}, inner: {Data: particle.Marshal(used)}, picture: {Data: disc()}}
}

var folders = flag.Int("folders", 30, "the number of random folders that EachFolder tries")

// EachFolder runs a test on a fixed series of folders. They take too long to make for rapid's hundred tries.
func EachFolder(t *testing.T, test func(t *testing.T, folder fstest.MapFS)) {
	for seed := range *folders {
		folder := rapid.Custom(Folder).Example(seed)
		t.Run(strconv.Itoa(seed), func(t *testing.T) { test(t, folder) })
		if t.Failed() {
			t.Fatalf("%s:\n%s\n%s:\n%s", Outer, folder[Outer].Data, inner, folder[inner].Data)
		}
	}
}

// disc returns a PNG of a disc of many colours.
func disc() []byte {
	const side = 16
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		if x, y := i%side-side/2, i/side-side/2; x*x+y*y < side*side/5 {
			img.SetNRGBA(i%side, i/side, color.NRGBA{uint8(i), uint8(16 * i), 200, 255})
		}
	}
	var out bytes.Buffer
	png.Encode(&out, img)
	return out.Bytes()
}

// reconcileUse gives a layer few copies, and settings that the used effect has parameters for.
func (g generator) reconcileUse(layer *particle.Layer) {
	layer.Spawn.MaxParticles = 1 + g.upTo(mostCopies-1)
	if layer.With == nil {
		return
	}
	layer.With = nil
	for _, p := range g.used.Params {
		setting := particle.Setting{Name: p.Name, Numbers: []float64{p.Max}}
		if p.Color != nil {
			setting.Numbers, setting.IsColor = []float64{0, 1, 0}, true
		}
		if g.oneIn(2) {
			layer.With = append(layer.With, setting)
		}
	}
}

// reconcileGlyphs makes the picture a face wherever a layer has both a file and characters.
func reconcileGlyphs(img *particle.Image) {
	if img.File != "" && (img.Text != "" || img.Glyphs != "") {
		img.Text, img.Glyphs = "102", "0123"
		img.Sheet = &particle.Sheet{Columns: 2, Rows: 2, Mode: particle.SheetLife, FPS: 12}
	}
}
