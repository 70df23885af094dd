package preview

import (
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/handle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Each of these loads, and is near a limit on work.
var heavyEffects = map[string]string{
	"prewarm":   "spawn: { rate: 1e5, prewarm: 60, max_particles: 12000 }\nanimation: { duration: 60 }\ntrail: { enabled: true, mode: particle, max_points: 4 }\n",
	"essential": "spawn: { rate: 1e5, prewarm: 60, max_particles: 12000, essential: true }\nanimation: { duration: 60 }\ntrail: { enabled: true, mode: particle, max_points: 4 }\n",
	"used":      "layers: [{ use: essential.yaml }]\n",
}

func TestAnEffectNearTheWorkLimitIsThinnedBeforeItPrewarms(t *testing.T) {
	files := fstest.MapFS{}
	for name, text := range heavyEffects {
		files[name+".yaml"] = &fstest.MapFile{Data: []byte(text)}
	}
	light, _ := runtime.Parse(nil, "light.yaml", []byte("spawn: { rate: 5 }"))
	for name := range files {
		fx, err := runtime.Load(files, name)
		if err != nil {
			t.Fatal(err)
		}
		opened, edited := New(), New()
		opened.Open(fx)
		edited.Open(light)
		edited.Replace(fx)
		most := int(12000 * maxPrewarmSteps / handle.In(fx).Cost.Prewarm)
		for _, p := range []*Player{opened, edited} {
			for range 3 {
				p.Update(Tick)
			}
			if n := p.Cost().Particles; n > most || most > 2000 || !p.Thinned() {
				t.Errorf("%s has %d particles, want up to %d; thinned: %v", name, n, most, p.Thinned())
			}
		}
		edited.Replace(light)
		if edited.Thinned() {
			t.Errorf("after %s, a light effect stays thinned", name)
		}
	}
}
