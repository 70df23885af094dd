package render

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

type namedShader string

func (namedShader) Timed() bool { return false }

func TestShadersAreWarmedInTheNextDraw(t *testing.T) {
	files := Files{fstest.MapFS{"my.kage": {}}, "fx.yaml", func([]byte) (surface.UserShader, error) { return namedShader("mine"), nil }}
	fx, err := Compile(files, []byte(`
render: { bloom: {} }
layers:
  - { spawn: { rate: 1, delay: 9 } }
  - { spawn: { rate: 1, delay: 9 }, render: { particle_shader: blur } }
  - { spawn: { rate: 1, delay: 9 }, render: { particle_shader: my.kage } }`))
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(PathAuto)
	var used []surface.Program
	r.sink.watch = func(m *surface.Material, _ []surface.Vertex, _ []uint32) { used = append(used, m.Program) }
	r.Warm(fx)
	r.play(1)
	for _, program := range []surface.Program{surface.ProgramSprite, surface.ProgramCurves, surface.ProgramSoft, surface.ProgramUser, surface.ProgramBright, surface.ProgramBlur, surface.ProgramFade} {
		if !slices.Contains(used, program) {
			t.Errorf("program %d was not warmed", program)
		}
	}
	used = nil
	r.Warm(fx)
	if r.play(1); len(used) > 0 {
		t.Errorf("warmed again: %v", used)
	}
}
