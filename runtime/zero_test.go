package runtime_test

import (
	"fmt"
	"image"
	"reflect"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

// callEach calls every method on a new receiver, with zero values for the arguments that given lacks.
// It returns what each one that panicked said.
func callEach(receiver func() any, given ...any) map[string]string {
	panics := map[string]string{}
	for method := range reflect.TypeOf(receiver()).Methods() {
		args := []reflect.Value{reflect.ValueOf(receiver())}
		for i := 1; i < method.Type.NumIn(); i++ {
			args = append(args, reflect.Zero(method.Type.In(i)))
			for _, value := range given {
				if reflect.TypeOf(value) == method.Type.In(i) {
					args[i] = reflect.ValueOf(value)
				}
			}
		}
		func() {
			defer func() {
				if said := recover(); said != nil {
					panics[method.Name] = fmt.Sprint(said)
				}
			}()
			if method.Type.IsVariadic() {
				method.Func.CallSlice(args)
			} else {
				method.Func.Call(args)
			}
		}()
	}
	return panics
}

func TestTheZeroWorldWorks(t *testing.T) {
	fx := parse(t, puff)
	for name, said := range callEach(func() any { return new(runtime.World) }, fx, image.NewRGBA(image.Rect(0, 0, 4, 4)), ebiten.NewImage(4, 4)) {
		t.Errorf("%s panics: %s", name, said)
	}
	var w runtime.World
	w.SetQuality(0.5)
	e := w.Spawn(fx, 0, 0)
	w.Update()
	count(t, e.AppendParticles(nil), 2)
	if lit(software.picture(&w, black, nil), black) == 0 {
		t.Error("nothing is drawn")
	}
}

func TestAnEffectThatWasNeverLoadedSaysSo(t *testing.T) {
	for _, fx := range []*runtime.Effect{nil, {}} {
		panics := callEach(func() any { return fx })
		for name, said := range callEach(func() any { return runtime.NewWorld(nil) }, fx, image.NewRGBA(image.Rect(0, 0, 4, 4)), ebiten.NewImage(4, 4)) {
			panics["World."+name] = said
		}
		for name, said := range panics {
			if !strings.HasPrefix(said, "chirashi: ") || !strings.Contains(said, "Load") {
				t.Errorf("%s panics with no explanation: %s", name, said)
			}
		}
		if panics["Name"] == "" || panics["World.Spawn"] == "" {
			t.Errorf("the mistake passes unnoticed: %v", panics)
		}
	}
}

func TestEveryMethodOfTheZeroEntityIsHarmless(t *testing.T) {
	for name, said := range callEach(func() any { return runtime.Entity{} }) {
		t.Errorf("%s panics: %s", name, said)
	}
}
