package presets_test

import (
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
	"github.com/chirashi-fx/chirashi/runtime"
)

// mostParticles keeps every preset cheap enough to scrub in the editor and to play by the dozen.
const mostParticles = 1000

func load(t testing.TB, name string) *runtime.Effect {
	t.Helper()
	fx, err := runtime.Load(presets.FS, name+".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return fx
}

func TestPresetsLoadCleanlyAndExplainThemselves(t *testing.T) {
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) {
			fx := load(t, name)
			if warnings := fx.Warnings(); len(warnings) > 0 {
				t.Error(warnings)
			}
			if fx.Name() != name {
				t.Errorf("name = %q, want the file's", fx.Name())
			}
			if text := fx.Description().Description; !strings.HasSuffix(text, ".") {
				t.Errorf("description = %q, want a sentence", text)
			}
			if src, _ := fs.ReadFile(presets.FS, name+".yaml"); !strings.Contains(string(src), " # ") {
				t.Error("no layer has a comment")
			}
		})
	}
}

// perform plays an effect as a game would: it fires each trigger, and stops the effect after six
// seconds. watch is called after each tick until the effect has finished.
func perform(t *testing.T, fx *runtime.Effect, quality float64, watch func(w *runtime.World, e runtime.Entity, tick int)) {
	const firstTrigger, betweenTriggers, stop, last = 90, 45, 6 * 60, 16 * 60
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	world.SetQuality(quality)
	entity := world.Spawn(fx, 0, 0)
	entity.SetKeep(true)
	triggers := slices.DeleteFunc(fx.Triggers(), func(name string) bool { return name == particle.TriggerStop })
	for tick := 0; tick <= stop || !entity.Finished(); tick++ {
		for i, name := range triggers {
			if tick == firstTrigger+i*betweenTriggers {
				entity.Trigger(name)
			}
		}
		switch _, loops := fx.Duration(); {
		case tick == stop && len(triggers) == 0 && loops == entity.Finished():
			t.Fatalf("loops = %v, but finished after 6 s = %v", loops, entity.Finished())
		case tick == stop:
			entity.Stop()
		case tick > last:
			t.Fatal("it plays on ten seconds after Stop")
		}
		world.Advance(1.0 / 60)
		watch(world, entity, tick)
	}
}

func TestEveryLayerPlaysWithinBudget(t *testing.T) {
	for _, name := range presets.Names() {
		t.Run(name, func(t *testing.T) {
			fx := load(t, name)
			seen, peak := map[int]bool{}, 0
			var particles []runtime.Particle
			perform(t, fx, 1, func(_ *runtime.World, e runtime.Entity, _ int) {
				particles = e.AppendParticles(particles[:0])
				peak = max(peak, len(particles))
				for _, p := range particles {
					seen[p.Layer] = seen[p.Layer] || p.A > 0
				}
			})
			for i, layer := range fx.Description().Layers {
				if !seen[i] && !layer.Trail.Enabled && !(layer.Field != nil && fieldShows(fx, i)) {
					t.Errorf("layer %q never shows", layer.Name)
				}
			}
			if peak > mostParticles {
				t.Errorf("%d particles at once, want at most %d", peak, mostParticles)
			}
		})
	}
}

func fieldShows(fx *runtime.Effect, layer int) bool {
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	entity := world.Spawn(fx, 0, 0)
	for i := range fx.Description().Layers {
		entity.SetLayerHidden(i, i != layer)
	}
	world.Advance(1)
	return thumbnail(world).light > 0
}

// The editor opens paused or playing on this one, and users save it wherever they like.
func TestDefaultShowsAtOnceAndNeedsNoFiles(t *testing.T) {
	fx := load(t, presets.Default)
	if _, loops := fx.Duration(); !loops {
		t.Error("it does not loop")
	}
	if files := imagesOf(t, presets.Default); len(files) > 0 {
		t.Errorf("it needs %v", files)
	}
	world := runtime.NewWorld(&runtime.Options{Seed: 1})
	world.Spawn(fx, 50, 80)
	world.Advance(1.0 / 60)
	picture := image.NewRGBA(image.Rect(0, 0, 100, 100))
	world.Rasterize(picture, nil)
	if got := picture.RGBAAt(50, 50); got.R < 200 {
		t.Errorf("its heart is %v on the first tick, want it alight", got)
	}
}

func TestEveryImageIsUsed(t *testing.T) {
	var used []string
	for _, name := range presets.Names() {
		used = append(used, imagesOf(t, name)...)
	}
	images, _ := fs.Glob(presets.FS, "*.png")
	for _, file := range images {
		if !slices.Contains(used, file) {
			t.Errorf("no preset uses %s", file)
		}
	}
}

func imagesOf(t *testing.T, name string) (files []string) {
	t.Helper()
	src, err := fs.ReadFile(presets.FS, name+".yaml")
	if err != nil {
		t.Fatal(err)
	}
	particle.Parse(name, src, func(_ particle.AssetKind, path string) error {
		files = append(files, path)
		return nil
	})
	return files
}

// BenchmarkSeek is the cost of scrubbing to 10 s in the editor.
func BenchmarkSeek(b *testing.B) {
	for _, name := range presets.Names() {
		b.Run(name, func(b *testing.B) {
			entity := runtime.NewWorld(nil).Spawn(load(b, name), 0, 0)
			entity.SetKeep(true)
			for b.Loop() {
				entity.Restart()
				entity.Seek(10)
			}
		})
	}
}
