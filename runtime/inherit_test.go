package runtime_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/runtime"
)

func TestRenderCoversTheEffectsThatAreUsed(t *testing.T) {
	const (
		render = "render: { pixel: { size: 5, palette: [red, yellow], fps: 10 }, bloom: { threshold: 0, intensity: 4 } }\n"
		inner  = "image: { sprite: glow, size: 90 }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { color: orange, position: { end_x: 60 } }"
	)
	files := fstest.MapFS{
		"inner.yaml": {Data: []byte(inner)}, "middle.yaml": {Data: []byte("layers: [{ use: inner.yaml }]")},
		"outer.yaml": {Data: []byte(render + "layers: [{ use: middle.yaml }]")},
		"both.yaml":  {Data: []byte("layers: [{ use: outer.yaml }, { use: inner.yaml }]")},
	}
	outer, err := runtime.Load(files, "outer.yaml")
	if err != nil {
		t.Fatal(err)
	}
	nested, direct := stageOf(outer), play(t, render+inner)
	nested.after(35)
	direct.after(35)
	got, want := software.picture(nested.World, black, nil), software.picture(direct.World, black, nil)
	if n := differing(got, want, 0); n > 0 || lit(want, black) < 1000 {
		t.Errorf("%d pixels differ, of %d", n, lit(want, black))
	}
	both, err := runtime.Load(files, "both.yaml")
	if err != nil || len(both.Warnings()) != 1 || !strings.Contains(both.Warnings()[0].Message, "inner is used by files with different render blocks") {
		t.Errorf("got %v, %v", err, both.Warnings())
	}
}
