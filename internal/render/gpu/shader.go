package gpu

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/shaders"
	"github.com/hajimehoshi/ebiten/v2"
)

var builtIn = [surface.Programs]func() *ebiten.Shader{
	surface.ProgramSoft: embedded("soft.kage", "filtered.kage"),
}

// embedded compiles the files as one shader when it is first asked for.
func embedded(files ...string) func() *ebiten.Shader {
	return sync.OnceValue(func() *ebiten.Shader { return mustCompile(files, "") })
}

var curvesShaders sync.Map

func curvesShader(v surface.Variant) *ebiten.Shader {
	shader, ok := curvesShaders.Load(v)
	if !ok {
		constants := fmt.Sprintf("const Nearest = %t\nconst Varied = %t\nconst Uneven = %t\nconst Sheet = %t\n", v.Nearest, v.Varied, v.Uneven, v.Sheet)
		shader, _ = curvesShaders.LoadOrStore(v, mustCompile([]string{"curves.kage", "atlas.kage"}, constants))
	}
	return shader.(*ebiten.Shader)
}

func mustCompile(files []string, constants string) *ebiten.Shader {
	var source []byte
	for _, name := range files {
		text, _ := fs.ReadFile(shaders.FS, name)
		source = append(source, text...)
	}
	shader, err := ebiten.NewShader(append(source, constants...))
	if err != nil {
		panic(fmt.Sprintf("chirashi: the built-in shader %s does not compile: %v", files[0], err))
	}
	return shader
}
