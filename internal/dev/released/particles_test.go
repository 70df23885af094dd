package released

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

func effectsOf(t *testing.T, r Release) []string {
	names, _ := fs.Glob(r, "effects/*.yaml")
	if len(names) == 0 {
		t.Fatal("the release has no effects")
	}
	return names
}

func TestReleasedEffectsOpenWhole(t *testing.T) {
	Each(t, func(t *testing.T, r Release) {
		for _, name := range effectsOf(t, r) {
			if _, problems := particle.Parse(name, []byte(r.Text(t, name)), nil); len(problems) > 0 {
				t.Error(problems)
			}
		}
	})
}

// A preset may be reworked, but a game may load it, its images and its layers by name.
func TestReleasedPresetsKeepTheirNames(t *testing.T) {
	lines, _ := fs.Glob(presets.FS, "*")
	for _, name := range presets.Names() {
		fx, err := runtime.Load(presets.FS, name+".yaml")
		if err != nil {
			t.Fatal(err)
		}
		for _, layer := range fx.Description().Layers {
			lines = append(lines, name+".yaml: "+layer.Name)
		}
	}
	Keeps(t, "presets.txt", lines)
}

func TestSeededEffectsKeepTheirParticles(t *testing.T) {
	Each(t, func(t *testing.T, r Release) {
		var got []string
		for _, name := range effectsOf(t, r) {
			fx, err := runtime.Load(r, name)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, play(path.Base(name), fx)...)
		}
		want := r.Recorded(t, "particles.txt", got)
		if len(got) != len(want) {
			t.Fatalf("got %d lines, want %d", len(got), len(want))
		}
		for i := range want {
			if !slices.EqualFunc(strings.Fields(got[i]), strings.Fields(want[i]), nearlyEqual) {
				t.Errorf("\n got %s\nwant %s", got[i], want[i])
			}
		}
	})
}

// nearlyEqual holds names and counts to the letter, and lets the last bits of a fraction differ, as they do between
// processors.
func nearlyEqual(got, want string) bool {
	g, gotErr := strconv.ParseFloat(got, 64)
	w, wantErr := strconv.ParseFloat(want, 64)
	return got == want || gotErr == nil && wantErr == nil && strings.Contains(want, ".") && math.Abs(g-w) <= 2e-3+1e-5*math.Abs(w)
}

// play sums up each layer at a few ticks. The entity stands still at first, and then moves.
func play(name string, fx *runtime.Effect) (lines []string) {
	const startsMoving = 30
	world := runtime.NewWorld(nil)
	e := world.Spawn(fx, 0, 0)
	e.SetSeed(7)
	for tick := 1; tick <= 80; tick++ {
		moved := float64(max(0, tick-startsMoving))
		e.MoveTo(3*moved, -moved)
		world.Advance(1.0 / 60)
		if tick != 8 && tick != startsMoving && tick != 80 {
			continue
		}
		for layer := range fx.Description().Layers {
			own := slices.DeleteFunc(e.AppendParticles(nil), func(p runtime.Particle) bool { return p.Layer != layer })
			lines = append(lines, fmt.Sprintf("%s tick %d layer %d: %s", name, tick, layer, summary(own)))
		}
	}
	return lines
}

// summary gives the count and a mean of each value. The weights differ, so that particles which trade values show.
func summary(particles []runtime.Particle) string {
	if len(particles) == 0 {
		return "0"
	}
	var means [9]float64
	for i, p := range particles {
		weight := float64(1+i%3) / float64(len(particles))
		for k, value := range [...]float64{p.Age, p.X, p.Y, p.Scale, p.Rotation, p.R, p.G, p.B, p.A} {
			means[k] += weight * value
		}
	}
	return fmt.Sprint(len(particles), " ", strings.Trim(fmt.Sprintf("%.3f", means), "[]"))
}

// Some random numbers show only when a particle is drawn. Each effect here draws its particles differently for one of
// them alone.
func TestSeededSpritesKeepTheirLooks(t *testing.T) {
	const row = "emitter: { vector: { type: polyline, polyline: { points: [{ x: -96, y: 0 }, { x: 96, y: 0 }] } } }\n" +
		"spawn: { bursts: [{ count: 8 }] }\n"
	const ribbons = "animation: { alpha: 0, position: { type: polar, angle: 90deg, speed: 90 } }\ntrail: { enabled: true, mode: particle, "
	var lines []string
	for name, text := range map[string]string{
		"frame":        "image: { sprite: star, size: 20, sheet: { columns: 3, rows: 3, mode: random } }",
		"scale_x":      "image: { sprite: square, size: 10 }\nanimation: { scale_x: [0.2, 2] }",
		"scale_y":      "image: { sprite: square, size: 10 }\nanimation: { scale_y: [0.2, 2] }",
		"ribbon width": ribbons + "alpha: 1, width: [2, 20] }",
		"ribbon alpha": ribbons + "width: 12, alpha: [0, 1] }",
		"ribbon color": ribbons + "width: 12, alpha: 1, color: { min: black, max: white } }",
	} {
		lines = append(lines, fmt.Sprint(name, ": ", brighterThanNext(t, row+text)))
	}
	Keeps(t, "looks.txt", lines)
}

// brighterThanNext says for each of eight particles in a row whether it gives more light than the next. That follows
// from their random numbers, and holds when their edges are drawn a little differently.
func brighterThanNext(t *testing.T, text string) (brighter []bool) {
	fx, err := runtime.Parse(nil, "row.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	const pitch = 24
	img := image.NewRGBA(image.Rect(0, 0, 8*pitch, 64))
	for seed := range uint64(3) {
		world := runtime.NewWorld(nil)
		world.Spawn(fx, 4*pitch, 24).SetSeed(seed + 1)
		world.Advance(0.3)
		clear(img.Pix)
		world.Rasterize(img, nil)
		var light [8]int
		for i := 0; i < len(img.Pix); i += 4 {
			light[i%img.Stride/4/pitch] += int(img.Pix[i])
		}
		for i := range len(light) - 1 {
			brighter = append(brighter, light[i] > light[i+1])
		}
	}
	return brighter
}
