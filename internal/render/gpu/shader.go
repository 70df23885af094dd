package gpu

import (
	"fmt"
	"io/fs"
	"reflect"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/shaders"
	"github.com/hajimehoshi/ebiten/v2"
)

var builtIn = [surface.Programs]func() *ebiten.Shader{
	surface.ProgramSoft: embedded("soft.kage", "filtered.kage"),
}

var curvesShader = withVariants[surface.Variant]("curves.kage", "atlas.kage")

// A family is a built-in shader: embedded files, joined, with each field of a struct as a constant.
type family struct {
	files   []string
	variant reflect.Type
}

// families lists every built-in shader, so that tests can compile and validate them all.
var families []family

// withVariants returns a function that gives a family's shader for a variant, compiled when first asked for.
func withVariants[V comparable](files ...string) func(V) *ebiten.Shader {
	f := family{files, reflect.TypeFor[V]()}
	families = append(families, f)
	var mu sync.Mutex
	compiled := map[V]*ebiten.Shader{}
	return func(variant V) *ebiten.Shader {
		mu.Lock()
		defer mu.Unlock()
		if compiled[variant] == nil {
			compiled[variant] = f.mustCompile(reflect.ValueOf(variant))
		}
		return compiled[variant]
	}
}

// embedded is withVariants for a shader that has only one.
func embedded(files ...string) func() *ebiten.Shader {
	shader := withVariants[struct{}](files...)
	return func() *ebiten.Shader { return shader(struct{}{}) }
}

func (f family) source(variant reflect.Value) (source []byte) {
	for _, name := range f.files {
		text, _ := fs.ReadFile(shaders.FS, name)
		source = append(source, text...)
	}
	for field, value := range variant.Fields() {
		source = fmt.Appendf(source, "const %s = %v\n", field.Name, value)
	}
	return source
}

func (f family) mustCompile(variant reflect.Value) *ebiten.Shader {
	shader, err := ebiten.NewShader(f.source(variant))
	if err != nil {
		panic(fmt.Sprintf("chirashi: the built-in shader %s does not compile: %v", f.files[0], err))
	}
	return shader
}
