package asset_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/render/gpu"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

// files holds the text of each file by its name. The effect that is loaded is fx/main.yaml.
type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

const mainFile = "fx/main.yaml"

func load(fsys fs.FS, name string) (*asset.Effect, error) {
	source, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, err
	}
	return asset.Compile(asset.Files{FS: fsys, Name: name, CompileShader: func(source []byte) (surface.UserShader, error) {
		return gpu.CompileUser(source)
	}}, source)
}

func (f files) mustLoad(t *testing.T) *asset.Effect {
	t.Helper()
	fx, err := load(f.fs(), mainFile)
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

// wantError checks that there is one error, with each of the parts in it.
func wantError(t *testing.T, fsys fs.FS, parts ...string) {
	t.Helper()
	_, err := load(fsys, mainFile)
	problems, _ := errors.AsType[particle.Problems](err)
	var found []string
	for _, p := range problems {
		if p.Severity == particle.SeverityError {
			found = append(found, p.String())
		}
	}
	if len(found) != 1 {
		t.Fatalf("got the errors %q, want one with %q", found, parts)
	}
	for _, part := range parts {
		if !strings.Contains(found[0], part) {
			t.Errorf("%s\nlacks %q", found[0], part)
		}
	}
}

func pngOf(img image.Image) string {
	var out bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, img); err != nil {
		panic(err)
	}
	return out.String()
}

// solid returns a white picture of one bit a pixel.
func solid(side int) *image.Paletted {
	return image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.White, color.Transparent})
}

const puff = "spawn: {bursts: [{count: 10}]}\n"

func TestUsedFilesHaveTheirOwnFolderAndLoadOnce(t *testing.T) {
	fx := files{
		mainFile:              "layers:\n- use: ../shared/puff.yaml\n- {use: ./../shared/puff.yaml, depth: 2}\n- {spawn: {rate: 1}, depth: -1}",
		"shared/puff.yaml":    puff + "image: {file: art/puff.png}",
		"shared/art/puff.png": pngOf(solid(4)),
	}.mustLoad(t)
	if len(fx.Uses) != 1 || fx.Uses[0].Description.Name != "puff" || len(fx.Uses[0].Items) != 1 {
		t.Errorf("it uses %+v, want puff alone", fx.Uses)
	}
	if len(fx.Items) != 1 || fx.Items[0].Layer != 2 || fx.Items[0].Depth != -1 {
		t.Errorf("its items are %+v, want only the last layer's, at its depth", fx.Items)
	}
}

// nested returns files of which each uses the next in so many layers, down to one of particles.
func nested(levels, layers int, last string) files {
	f, name := files{}, mainFile
	for i := 1; i <= levels; i++ {
		f[name] = "layers:\n" + strings.Repeat(fmt.Sprintf("- use: %d.yaml\n", i), layers)
		name = fmt.Sprintf("fx/%d.yaml", i)
	}
	f[name] = last
	return f
}

func TestErrorsOfUseNameThePlaceAndTheFix(t *testing.T) {
	const tuned = "params: [{name: power, value: 1}, {name: team, color: red}]\n" + puff
	shortcut := nested(field.MaxNesting, 1, puff)
	shortcut[mainFile], shortcut["fx/0.yaml"] = "layers:\n- use: 1.yaml\n- use: 0.yaml", "use: 1.yaml"
	for name, c := range map[string]struct {
		files files
		want  []string
	}{
		"missing": {files{mainFile: "name: a\nuse: b.yaml"}, []string{`fx/main.yaml:2:6: error: use: cannot use "b.yaml": there is no such file`}},
		"inner": {files{mainFile: "layers:\n- use: in/b.yaml", "fx/in/b.yaml": "\n\nspawn: {rat: 1, x: 2}"},
			[]string{"fx/main.yaml:2:8:", `in/b.yaml:3:9: spawn: unknown key "rat"; did you mean rate?`, "1 more"}},
		"inner image": {files{mainFile: "use: b.yaml", "fx/b.yaml": puff + "image: {file: x.png}"}, []string{"main.yaml:1:6:", "b.yaml:2:15:", "x.png"}},
		"itself":      {files{mainFile: "use: main.yaml"}, []string{":1:6:", "a ring, in which main.yaml uses main.yaml;"}},
		"ring": {files{mainFile: "use: a.yaml", "fx/a.yaml": "use: sub/b.yaml", "fx/sub/b.yaml": "use: ../a.yaml"},
			[]string{"main.yaml:1:6:", "a.yaml uses sub/b.yaml uses a.yaml;", "remove one"}},
		"deep":                {nested(field.MaxNesting+1, 1, puff), []string{"main.yaml:2:8:", "8.yaml:2:8:", "limit of 8"}},
		"deep the second way": {shortcut, []string{"main.yaml:3:8:", "limit of 8"}},
		"copies":              {nested(3, 20, puff), []string{"main.yaml:2:3:", "8420 used effects", "limit of 4096", "fewer copies"}},
		"particles": {files{mainFile: "use: b.yaml\nspawn: {bursts: [{count: 3}]}", "fx/b.yaml": "spawn: {rate: 1, max_particles: 700000}"},
			[]string{":1:1:", "2100000 particles", "limit of 2000000"}},
		"loops pile up": {files{mainFile: "use: b.yaml\nspawn: {rate: 1}", "fx/b.yaml": "spawn: {rate: 1}"}, []string{"10000 used effects", "spawn.max_particles"}},
		"parameter":     {files{mainFile: "use: b.yaml\nwith: {powr: 1}", "fx/b.yaml": tuned}, []string{":2:8: error: with.powr:", "use power or team"}},
		"no parameters": {files{mainFile: "use: b.yaml\nwith: {a: 1}", "fx/b.yaml": puff}, []string{":2:8:", "it has none"}},
		"range":         {files{mainFile: "use: b.yaml\nwith: {power: 2}", "fx/b.yaml": tuned}, []string{":2:8:", "from 0 to 1"}},
		"not a number":  {files{mainFile: "use: b.yaml\nwith: {power: red}", "fx/b.yaml": tuned}, []string{":2:8:", "is a number"}},
		"not a colour":  {files{mainFile: "use: b.yaml\nwith: {team: 1}", "fx/b.yaml": tuned}, []string{":2:8:", "is a colour"}},
	} {
		t.Run(name, func(t *testing.T) { wantError(t, c.files.fs(), c.want...) })
	}
}

func TestNestsWithinTheLimitsLoad(t *testing.T) {
	nested(field.MaxNesting, 2, puff).mustLoad(t)

	// No drive takes a layer past its max_particles.
	files{mainFile: "use: b.yaml\ndrive: {emission: 1000, lifetime: 100}", "fx/b.yaml": "spawn: {rate: 1000}"}.mustLoad(t)

	// Each of a stream of missiles ends in a preset, whose layers have the default max_particles.
	explosion, err := fs.ReadFile(presets.FS, "explosion.yaml")
	if err != nil {
		t.Fatal(err)
	}
	files{
		mainFile:            "layers:\n- {name: missile, spawn: {rate: 30}}\n- {use: explosion.yaml, spawn: {from: {layer: missile}}}",
		"fx/explosion.yaml": string(explosion),
	}.mustLoad(t)
}

// Read as a tree, this nest has 64^8 files.
func TestAWideNestIsRefusedWithoutUnfolding(t *testing.T) {
	_, err := load(nested(field.MaxNesting, field.MaxLayers, puff).fs(), mainFile)
	if err == nil || !strings.Contains(err.Error(), "limit of 4096") {
		t.Errorf("got %.300v", err)
	}
}

func TestSettingsGetTheirParametersExactName(t *testing.T) {
	fx := files{mainFile: "use: b.yaml\nwith: {TeamColor: [1, 0, 0]}", "fx/b.yaml": "params: [{name: team_color, color: blue}]\n" + puff}.mustLoad(t)
	want := particle.Settings{{Name: "team_color", Numbers: []float64{1, 0, 0}, IsColor: true}}
	if diff := cmp.Diff(want, fx.Description.Layers[0].With); diff != "" {
		t.Error(diff)
	}
}

func TestWarningsOfOtherFiles(t *testing.T) {
	for want, f := range map[string]files{
		"main.yaml:1:1: warning: use: b.yaml:2:1: trail: the trail is not drawn": {mainFile: "use: b.yaml", "fx/b.yaml": puff + "trail: {width: 2}"},
		"main.yaml:2:1: warning: use: the parameter a does not pass down":        {mainFile: "params: [{name: a}]\nuse: b.yaml", "fx/b.yaml": "params: [{name: a, color: red}]\n" + puff},
		"main.yaml:2:44: warning: emitter.shape.every_pixel: the mask has 16384": {mainFile: puff + "emitter: {shape: {type: mask, file: m.png, every_pixel: true}}", "fx/m.png": pngOf(solid(128))},
	} {
		if got := f.mustLoad(t).Warnings; len(got) != 1 || !strings.Contains(got.Error(), want) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestUnboundedWorkIsRefused(t *testing.T) {
	chain := func(first string) string {
		text := "layers:\n- {name: l0, spawn: {rate: 1e7, max_particles: 30000" + first + "}, animation: {duration: 0}}\n"
		for i := 1; i < field.MaxLayers; i++ {
			text += fmt.Sprintf("- {name: l%d, spawn: {from: {layer: l%d}, max_particles: 30000}, animation: {duration: 0}}\n", i, i-1)
		}
		return text
	}
	const orbits = "animation: {duration: 60, position: {type: orbit, radius: 100, angular_speed: 9}}\n"
	for name, c := range map[string]struct{ text, want string }{
		"chain":           {chain(""), "spawn: one frame"},
		"prewarmed chain": {chain(", prewarm: 60"), "spawn: one frame"},
		"ribbons": {"spawn: {bursts: [{count: 19000}], max_particles: 19000, prewarm: 10}\n" + orbits +
			"trail: {enabled: true, mode: particle, max_points: 400, max_point_age: 10}", ":3:40: error: trail.max_points: one frame"},
		"prewarm":      {"spawn: {rate: 1e7, prewarm: 60, max_particles: 30000}\nanimation: {duration: 0}", ":1:20: error: spawn.prewarm: the prewarm"},
		"driven":       {"spawn: {rate: 1e4, prewarm: 60, max_particles: 30000}\nanimation: {duration: 0}\ndrive: {emission: 1000}", "spawn.prewarm"},
		"flow":         {"spawn: {rate: 1e6, prewarm: 60, max_particles: 1e5}\nanimation: {position: {flow: {strength: 9}}}", "spawn.prewarm"},
		"bursts":       {"spawn: {prewarm: 60, bursts: [&b {count: 0, cycles: 1e9, every: 0.001}" + strings.Repeat(", *b", 4000) + "]}", "spawn.prewarm"},
		"huge sprites": {"spawn: {rate: 1e4}\nimage: {sprite: dot, size: 5000}", "smaller"},
		"bolts":        {"spawn: {rate: 1e4}\nbeam: {to: {x: 2000, y: 0}, jag: {length: 2, forks: 16}}", "one frame"},
		"field":        {"field: {density: 10000}\nimage: {sprite: dot, size: 100}", ":1:9: error: field.density"},
	} {
		t.Run(name, func(t *testing.T) {
			wantError(t, files{mainFile: c.text}.fs(), c.want, "as much work as drawing", "over the limit of")
		})
	}
	wantError(t, files{mainFile: "spawn: {rate: 1e4}\nimage: {file: big.png}", "fx/big.png": pngOf(solid(1024))}.fs(), "one frame", "smaller")
	wantError(t, files{mainFile: "use: b.yaml\nspawn: {bursts: [{count: 4000}]}", "fx/b.yaml": "layers:\n" + strings.Repeat("- spawn: {prewarm: 60}\n", 8)}.fs(), "as much work", "fewer copies")
	wantError(t, files{mainFile: "use: b.yaml\nspawn: {rate: 600, max_particles: 10}", "fx/b.yaml": "spawn: {rate: 1e4, prewarm: 60, duration: 61}\nphysics: {drag: 1}"}.fs(), "one frame", "fewer copies")
}

func TestHeavyEffectsAndPresetsLoad(t *testing.T) {
	for _, text := range []string{
		"spawn: {rate: 500000, max_particles: 1000000, prewarm: 2}\nanimation: {duration: 2}",
		"spawn: {rate: 1e6, max_particles: 1e6}\nphysics: {drag: 1}\nanimation: {position: {flow: {strength: 9, octaves: 3}}}",
		"spawn: {rate: 2000, prewarm: 60, max_particles: 1e6}\nanimation: {duration: 20}\nphysics: {drag: 1}",
		"field: {density: 5000, planes: 8}\nimage: {sprite: dot, size: 3}",
	} {
		files{mainFile: text}.mustLoad(t)
	}
	for _, name := range presets.Names() {
		fx, err := load(presets.FS, name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		if fx.Cost.Frame() > field.MaxFrameWork/10 || fx.Cost.Prewarm > field.MaxPrewarmWork/10 {
			t.Errorf("%s costs %+v, which is within a tenth of the limits", name, fx.Cost)
		}
	}
}

func TestPicturesShareOneLimit(t *testing.T) {
	// A header is enough: a picture counts before it is decoded.
	header := pngOf(solid(field.MaxImageSide))[:200]
	f := files{mainFile: "layers:\n"}
	for i := range 16 {
		f[mainFile] += fmt.Sprintf("- {spawn: {rate: 1}, emitter: {shape: {type: mask, file: %d.png}}}\n", i)
		f[fmt.Sprintf("fx/%d.png", i)] = header
	}
	_, err := load(f.fs(), mainFile)
	if got := strings.Count(fmt.Sprint(err), "8192×8192 px, which takes the effect's images past the limit of 80 million pixels"); got != 15 {
		t.Errorf("%d masks are past the limit, want 15:\n%v", got, err)
	}
}

func TestCurvesShareOneLimit(t *testing.T) {
	line := "&l {spawn: {rate: 1}, emitter: {vector: {polyline: {interpolation: quadratic, curve_steps: 256, points: [{}" + strings.Repeat(", {}", 4000) + "]}}}}"
	wantError(t, files{mainFile: "layers: [" + line + strings.Repeat(", *l", 8) + "]"}.fs(), "layers[7].emitter.vector.polyline.curve_steps:", "limit of 4000000")
}

// This program has the GIF decoder, as the command has and a game has not.
func TestOnlyPNGAndJPEGLoad(t *testing.T) {
	var out bytes.Buffer
	if err := gif.Encode(&out, solid(4), nil); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{"image: {file: a.gif}", "emitter: {shape: {type: mask, file: a.gif}}", "material: {noise: {file: a.gif}}"} {
		wantError(t, files{mainFile: puff + text, "fx/a.gif": out.String()}.fs(), ":2:", "not a PNG or JPEG")
	}
}

// anyCase opens names as Windows does.
type anyCase struct{ fstest.MapFS }

func (f anyCase) Open(name string) (fs.File, error) {
	for stored := range f.MapFS {
		if strings.EqualFold(stored, name) {
			name = stored
		}
	}
	return f.MapFS.Open(name)
}

func TestLetterCaseMattersOnEverySystem(t *testing.T) {
	for _, typed := range []string{"Art/spark.png", "art/Spark.png", "../FX/Art/Spark.png"} {
		fsys := files{mainFile: puff + "image: {file: " + typed + "}", "fx/Art/Spark.png": pngOf(solid(4))}.fs()
		wantError(t, fsys, `Art/Spark.png"; letter case matters`)
		wantError(t, anyCase{fsys}, `Art/Spark.png"; letter case matters`)
	}
}

func TestPaletteErrorsNameBothFiles(t *testing.T) {
	wantError(t, files{mainFile: puff + "render: {pixel: {palette: p.hex}}", "fx/p.hex": "ff0000\nff00zz"}.fs(), ":2:27:", `"p.hex": line 2: "ff00zz" is not a colour`)
	wantError(t, files{mainFile: puff + "render: {pixel: {palette: p.GPL}}", "fx/p.GPL": "GIMP Palette\n1 2"}.fs(), "line 2:", "0 to 255")
	wantError(t, files{mainFile: puff + "render: {pixel: {palette: p.png}}", "fx/p.png": pngOf(image.NewRGBA(image.Rect(0, 0, 2, 2)))}.fs(), "no colours")
}

// FuzzPictures gives one picture to everything that reads one. A PNG's checksums would stop most changes to its
// bytes, so they are tried both as the file and as its pixels.
func FuzzPictures(f *testing.F) {
	f.Add([]byte(pngOf(solid(3))), uint8(3))
	f.Add([]byte{255, 0, 0, 255, 0, 9, 0, 128}, uint8(1))
	f.Fuzz(func(t *testing.T, data []byte, width uint8) {
		img := image.NewNRGBA(image.Rect(0, 0, int(width)+1, len(data)/4/(int(width)+1)+1))
		copy(img.Pix, data)
		for _, file := range []string{string(data), pngOf(img)} {
			for _, text := range []string{"render: {pixel: {palette: a.png}}", "material: {noise: {file: a.png}}", "emitter: {shape: {type: mask, file: a.png, tint: true}}"} {
				fsys := files{mainFile: puff + text, "fx/a.png": file}.fs()
				if _, err := load(fsys, mainFile); err != nil {
					wantError(t, fsys, "main.yaml:2:", `cannot use "a.png"`)
				}
			}
		}
	})
}

func TestNamesFollowsUseAndGoesOnPastErrors(t *testing.T) {
	f := files{
		mainFile:    "render: {pixel: {palette: p.hex}}\nlayers:\n- use: ../in/b.yaml\n- {image: {file: /abs.png}, oops: 1, material: {noise: {file: n.png}}}\n- use: gone.yaml",
		"in/b.yaml": "layers:\n- use: ../fx/main.yaml\n- {image: {file: ../fx/n.png}, trail: {shader: t.kage}, emitter: {shape: {type: mask, file: m.png}}}",
	}
	want := []string{mainFile, "fx/p.hex", "in/b.yaml", "fx/n.png", "fx/gone.yaml", "in/m.png", "in/t.kage"}
	if diff := cmp.Diff(want, asset.Names(f.fs(), mainFile)); diff != "" {
		t.Error(diff)
	}
}
