package render

import (
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/render/mesh"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

type namedShader string

func (namedShader) Uniforms() []surface.Uniform { return nil }

func (namedShader) Reads(int) bool { return false }

func TestShadersAreWarmedInTheNextDraw(t *testing.T) {
	files := asset.Files{FS: fstest.MapFS{"my.kage": {}}, Name: "fx.yaml", CompileShader: func([]byte) (surface.UserShader, error) { return namedShader("mine"), nil }}
	fx, err := asset.Compile(files, []byte(`
render: { bloom: {} }
layers:
  - { spawn: { rate: 1, delay: 9 }, image: { sprite: dot, size: 4 } }
  - { spawn: { rate: 1, delay: 9 }, render: { particle_shader: blur } }
  - { spawn: { rate: 1, delay: 9 }, render: { particle_shader: my.kage } }`))
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(mesh.PathAuto)
	var used []surface.Program
	r.sink.watch = func(m *surface.Material, _ []surface.Vertex, _ []uint32) { used = append(used, m.Program) }
	r.Add(r.World, fx)
	r.play(1)
	for _, program := range []surface.Program{surface.ProgramSprite, surface.ProgramCurves, surface.ProgramSoft, surface.ProgramUser, surface.ProgramBright, surface.ProgramBlur, surface.ProgramFade} {
		if !slices.Contains(used, program) {
			t.Errorf("program %d was not warmed", program)
		}
	}
	used = nil
	r.Add(r.World, fx)
	r.play(1)
	if len(used) > 0 {
		t.Errorf("warmed again: %v", used)
	}
}
