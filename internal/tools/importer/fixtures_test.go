package importer

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// keys are settings under their plist names.
type keys map[string]any

// basic is an endless white emitter, 60 particles a second for 2 s each, with changes.
func basic(changes keys) keys {
	k := keys{
		"maxParticles": 120, "particleLifespan": 2, "duration": -1, "startParticleSize": 20, "finishParticleSize": 20,
		"blendFuncSource": 770, "blendFuncDestination": 771,
	}
	for _, channel := range []string{"Red", "Green", "Blue", "Alpha"} {
		k["startColor"+channel], k["finishColor"+channel] = 1, 1
	}
	maps.Copy(k, changes)
	return k
}

func (k keys) plist() string {
	text := "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n"
	for _, key := range slices.Sorted(maps.Keys(k)) {
		switch v := k[key].(type) {
		case string:
			text += fmt.Sprintf("<key>%s</key><string>%s</string>\n", key, v)
		case bool:
			text += fmt.Sprintf("<key>%s</key><%v/>\n", key, v)
		default:
			text += fmt.Sprintf("<key>%s</key><real>%v</real>\n", key, v)
		}
	}
	return text + "</dict>\n</plist>\n"
}

func (k keys) pex() string {
	elements := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(k)) {
		tag, attr := pexSpelling(key)
		elements[tag] += fmt.Sprintf(` %s="%v"`, attr, k[key])
	}
	text := "<particleEmitterConfig>\n"
	for _, tag := range slices.Sorted(maps.Keys(elements)) {
		text += "  <" + tag + elements[tag] + "/>\n"
	}
	return text + "</particleEmitterConfig>\n"
}

func pexSpelling(key string) (tag, attr string) {
	switch key {
	case "textureFileName":
		return "texture", "name"
	case "textureImageData":
		return "texture", "data"
	case "particleLifespan":
		return "particleLifeSpan", "value"
	}
	for _, suffix := range []string{"x", "y", "Red", "Green", "Blue", "Alpha"} {
		if tag, ok := strings.CutSuffix(key, suffix); ok {
			return tag, strings.ToLower(suffix)
		}
	}
	return key, "value"
}

func tryImport(text string, opts Options, beside map[string][]byte) (*Result, error) {
	fsys := fstest.MapFS{"in/spark.pex": {Data: []byte(text)}}
	for name, data := range beside {
		fsys[name] = &fstest.MapFile{Data: data}
	}
	return Import(fsys, "in/spark.pex", opts)
}

// imported is a Result, loaded as a game would.
type imported struct {
	*Result
	fx    *runtime.Effect
	layer particle.Layer
}

func load(t *testing.T, text string, opts Options, beside map[string][]byte) imported {
	t.Helper()
	result, err := tryImport(text, opts, beside)
	if err != nil {
		t.Fatal(err)
	}
	fx, err := runtime.Parse(fstest.MapFS{"spark.png": {Data: result.Image.Data}}, "spark.yaml", result.YAML)
	if err != nil {
		t.Fatalf("%v\n%s", err, result.YAML)
	}
	return imported{result, fx, fx.Description().Layers[0]}
}

func convert(t *testing.T, text string) imported {
	t.Helper()
	return load(t, text, Options{}, nil)
}

// at returns the live particles after some ticks, oldest first.
func (im imported) at(ticks int) []runtime.Particle {
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	e := world.Spawn(im.fx, 0, 0)
	for range ticks {
		world.Advance(frame)
	}
	return e.AppendParticles(nil)
}

// size is a particle's width in pixels.
func (im imported) size(p runtime.Particle) float64 {
	if im.layer.Image.Size != nil {
		return p.Scale * *im.layer.Image.Size
	}
	return p.Scale * *im.layer.Image.Width
}

func (im imported) warns(word string) bool {
	return strings.Contains(strings.Join(im.Warnings, "\n"), word)
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.4g, want %.4g ± %g", what, got, want, tolerance)
	}
}

func flat(width, height int, c color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	copy(img.Pix, bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, width*height))
	return img
}

func pngOf(img image.Image) []byte {
	var buf bytes.Buffer
	if err := png.Encode(&buf, img); err != nil {
		panic(err)
	}
	return buf.Bytes()
}

func gzipped(data []byte) []byte {
	var buf bytes.Buffer
	w, _ := gzip.NewWriterLevel(&buf, gzip.BestSpeed)
	w.Write(data)
	w.Close()
	return buf.Bytes()
}

func embed(data []byte) string { return base64.StdEncoding.EncodeToString(data) }
