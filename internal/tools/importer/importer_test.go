package importer

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/tiff"
	"golang.org/x/text/encoding/unicode"
	"howett.net/plist"
	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

var (
	red  = color.NRGBA{200, 10, 20, 60}
	blue = color.NRGBA{10, 20, 200, 255}
)

func textureColor(t *testing.T, im imported) color.Color {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(im.Image.Data))
	if err != nil {
		t.Fatalf("%v; the warnings are %q", err, im.Warnings)
	}
	return color.NRGBAModel.Convert(img.At(0, 0))
}

func TestEmbeddedTextures(t *testing.T) {
	var asTIFF bytes.Buffer
	if err := tiff.Encode(&asTIFF, flat(4, 4, red), nil); err != nil {
		t.Fatal(err)
	}
	asPNG := pngOf(flat(4, 4, red))
	for name, data := range map[string]string{
		"gzip PNG": embed(gzipped(asPNG)), "gzip TIFF": embed(gzipped(asTIFF.Bytes())), "bare TIFF": embed(asTIFF.Bytes()),
		"wrapped lines": embed(asPNG)[:20] + "\r\n\t" + embed(asPNG)[20:],
	} {
		k := basic(keys{"blendFuncSource": 1, "textureFileName": "../../elsewhere.png", "textureImageData": data})
		for _, text := range []string{k.pex(), k.plist()} {
			im := convert(t, text)
			if got := textureColor(t, im); got != red || im.Image.Name != "spark.png" || len(im.Warnings) > 0 {
				t.Errorf("%s: got %v in %s, warnings %q", name, got, im.Image.Name, im.Warnings)
			}
		}
	}
}

func TestEachFormatPrefersItsOwnTexture(t *testing.T) {
	beside := map[string][]byte{"in/dot.png": pngOf(flat(2, 2, blue))}
	k := basic(keys{"blendFuncSource": 1, "textureFileName": "dot.png", "textureImageData": embed(pngOf(flat(2, 2, red)))})
	damaged := basic(keys{"textureFileName": "dot.png", "textureImageData": "H4sIAAAA"})
	for text, want := range map[string]color.NRGBA{k.pex(): red, k.plist(): blue, damaged.pex(): blue} {
		if got := textureColor(t, load(t, text, Options{}, beside)); got != want {
			t.Errorf("got %v, want %v, for\n%s", got, want, text)
		}
	}
}

// The other players draw texel × its alpha (from loading) × its alpha again (from the source factor).
func TestSourceAlphaBlendsApplyTheTexturesAlphaTwice(t *testing.T) {
	half := embed(pngOf(flat(4, 4, color.NRGBA{255, 255, 255, 128})))
	for blend, want := range map[blendFunc]float64{{770, 1}: 64, {770, 771}: 64, {1, 1}: 128, {1, 771}: 128} {
		for name, d := range dialects {
			im := convert(t, d.write(basic(keys{
				"maxParticles": 1, "textureImageData": half, "blendFuncSource": blend.source, "blendFuncDestination": blend.dest,
			})))
			world, screen := runtime.NewWorld(nil), image.NewRGBA(image.Rect(0, 0, 20, 20))
			world.Spawn(im.fx, 10, 10)
			world.Advance(1)
			world.Rasterize(screen, nil)
			near(t, fmt.Sprint("the light of ", name, blend), float64(screen.RGBAAt(10, 10).R), want, 1)
		}
	}
}

func TestAChangedImageNeverTakesItsSourcesName(t *testing.T) {
	text := basic(keys{"textureFileName": "Spark.png"}).plist()
	for _, c := range []struct {
		texel     color.NRGBA
		elsewhere bool
		want      string
	}{{red, false, "spark-imported.png"}, {red, true, "spark.png"}, {blue, false, "spark.png"}} {
		result, err := tryImport(text, Options{Elsewhere: c.elsewhere}, map[string][]byte{"in/Spark.png": pngOf(flat(2, 2, c.texel))})
		if err != nil {
			t.Fatal(err)
		}
		if result.Image.Name != c.want || !bytes.Contains(result.YAML, []byte(c.want)) {
			t.Errorf("%+v: the image is %s", c, result.Image.Name)
		}
	}
}

func TestExternalTextureNames(t *testing.T) {
	dot := pngOf(flat(2, 2, blue))
	beside := map[string][]byte{"in/dot.png": dot, "in/art/deep.png": dot, "above.png": dot}
	for name, found := range map[string]bool{
		"dot.png": true, "DOT.PNG": true, `C:\art\dot.png`: true, "/Users/x/dot.png": true, "art/deep.png": true,
		"../above.png": false, "/above.png": false, "gone.png": false,
	} {
		im := load(t, basic(keys{"textureFileName": name, "textureImageData": ""}).plist(), Options{}, beside)
		if (im.Image.Data != nil) != found || im.warns(name) == found {
			t.Errorf("%s: image %q, warnings %q", name, im.Image.Name, im.Warnings)
		}
	}
}

func TestOnlyStarlingKeepsATexturesProportions(t *testing.T) {
	k := basic(keys{"textureImageData": embed(pngOf(flat(8, 2, red)))})
	if img := convert(t, k.pex()).layer.Image; img.Size == nil || *img.Size != 20 {
		t.Errorf("pex: %+v", img)
	}
	if img := convert(t, k.plist()).layer.Image; img.Width == nil || *img.Width != 20 || *img.Height != 20 {
		t.Errorf("plist: %+v", img)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	k := flight()
	k["finishParticleSizeVariance"] = 3
	for _, clean := range []string{k.pex(), k.plist()} {
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.Replace(clean, "UTF-8", "UTF-16", 1))
		variants := map[string]string{
			"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
			"byte order mark":   "\ufeff" + clean,
			"UTF-16":            utf16,
			"empty first line":  "\n" + clean,
			"capital F":         strings.Replace(clean, "finishParticleSizeV", "FinishParticleSizeV", 1),
			"another root":      strings.ReplaceAll(clean, "particleEmitterConfig", "lanicaAnimoParticles"),
			"padded numbers":    strings.NewReplacer("<real>", "<real> ", `value="`, `value=" `).Replace(clean),
			"negative variance": strings.NewReplacer(">3<", ">-3<", `"3"`, `"-3"`).Replace(clean),
		}
		if strings.Contains(clean, "plist") {
			binary, err := plist.Marshal(k, plist.BinaryFormat)
			if err != nil {
				t.Fatal(err)
			}
			variants["binary"] = string(binary)
		}
		want := convert(t, clean).YAML
		for name, text := range variants {
			if got := convert(t, text).YAML; !bytes.Equal(got, want) {
				t.Errorf("%s gave\n%s\nwant\n%s", name, got, want)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	wide := embed(pngOf(image.NewGray(image.Rect(0, 0, MaxTextureSide+1, 1))))
	bomb := embed(bytes.Repeat(gzipped(make([]byte, 1<<20)), MaxTextureSize>>20+1))
	for _, c := range []struct{ text, want string }{
		{"", "empty"},
		{"name: fire", "neither"},
		{keys{"frames": "x"}.plist(), "not a particle emitter"},
		{"bplist00" + strings.Repeat("\xff", 40), "property list"},
		{basic(nil).pex()[:150], "unexpected EOF"},
		{basic(keys{"angle": "1,5"}).pex(), "line 2: angle is \"1,5\"; write it with a decimal point"},
		{basic(keys{"speed": "NaN"}).plist(), "speed is \"NaN\""},
		{basic(keys{"speed": 1e20}).plist(), "speed"},
		{strings.Replace(basic(keys{"speed": 1}).pex(), "\n", `<speed value="2"/>`, 1), "speed is given twice"},
		{basic(keys{"emitterType": 2}).plist(), "emitterType is 2"},
		{basic(keys{"maxParticles": 0}).plist(), "maxParticles is 0"},
		{basic(keys{"particleLifespan": 0}).plist(), "particleLifespan"},
		{basic(keys{"textureImageData": wide}).plist(), "4096 px"},
		{basic(keys{"textureImageData": bomb}).plist(), "64 MiB"},
		{strings.Repeat(" ", MaxFileSize+1), "32 MiB"},
	} {
		if _, err := tryImport(c.text, Options{}, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestLossesAreNamed(t *testing.T) {
	im := convert(t, basic(keys{"fadeInTime": 0.3, "tinted": 0, "angle": 90, "maxParticles": 5e6, "particleLifespan": 9000}).pex())
	for _, word := range []string{"fadeInTime", "--y-axis up", "maxParticles is cut", "lifetimes are cut", "no texture"} {
		if !im.warns(word) || !bytes.Contains(im.YAML, []byte(word)) {
			t.Errorf("no word of %q in %q", word, im.Warnings)
		}
	}
	if im.warns("tinted") {
		t.Error("a setting that is off is no loss")
	}
}

func TestNamesStayText(t *testing.T) {
	text := basic(keys{"a&#10;blend: screen": 1, "textureFileName": "b&#10;blend: screen", "textureImageData": embed(pngOf(flat(1, 1, red)))}).plist()
	const name = "# [火]\nblend: screen.plist"
	result, err := Import(fstest.MapFS{name: {Data: []byte(text)}}, name, Options{})
	if err != nil {
		t.Fatal(err)
	}
	effect, problems := particle.Parse("x.yaml", result.YAML, nil)
	if len(problems) > 0 || effect.Layers[0].Blend != particle.BlendNormal || effect.Layers[0].Image.File != "# [火]_blend_ screen.png" {
		t.Errorf("%v in\n%s", problems, result.YAML)
	}
}

func TestAnyOrdinaryEmitterLoads(t *testing.T) {
	names := strings.Fields(`angle angleVariance speed speedVariance gravityx gravityy radialAcceleration tangentialAccelVariance
		maxRadius minRadius minRadiusVariance rotatePerSecond startParticleSize startParticleSizeVariance finishParticleSize
		rotationStart rotationEndVariance startColorRed startColorVarianceAlpha finishColorVarianceBlue duration yCoordFlipped
		particleLifespanVariance sourcePositionVariancex rotationIsDir`)
	emitters := rapid.Custom(func(t *rapid.T) keys {
		k := basic(keys{"emitterType": rapid.IntRange(0, 1).Draw(t, "mode"), "maxParticles": rapid.IntRange(1, 1e7).Draw(t, "pool")})
		for _, name := range names {
			k[name] = rapid.Float64Range(-5000, 5000).Draw(t, name)
		}
		return k
	})
	for seed := range 100 {
		k := emitters.Example(seed)
		for _, text := range []string{k.pex(), k.plist()} {
			if _, err := tryImport(text, Options{}, nil); err != nil {
				t.Fatalf("%v, from\n%s", err, text)
			}
		}
	}
}

func FuzzImport(f *testing.F) {
	binary, _ := plist.Marshal(flight(), plist.BinaryFormat)
	for _, seed := range []string{flight().pex(), orbit().plist(), string(binary)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := tryImport(text, Options{}, nil); err == nil {
			if _, problems := particle.Parse("x.yaml", result.YAML, nil); problems.HasErrors() {
				t.Fatal(problems)
			}
		}
	})
}
