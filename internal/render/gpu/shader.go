package gpu

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/shaders"
	"github.com/hajimehoshi/ebiten/v2"
)

var builtIn = [surface.Programs]func() *ebiten.Shader{
	surface.ProgramSoft:   embedded("soft.kage", "filtered.kage"),
	surface.ProgramFade:   embedded("fade.kage", "filtered.kage"),
	surface.ProgramBright: embedded("bright.kage", "filtered.kage"),
	surface.ProgramBlur:   embedded("blur.kage"),
	surface.ProgramSplit:  embedded("split.kage"),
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

// A UserShader is a user's Kage file, compiled.
type UserShader struct {
	shader   *ebiten.Shader
	uniforms map[string]any
	// time backs the uniform Time. It is changed in place, since assigning to the map allocates.
	time []float32
}

func (u *UserShader) Timed() bool { return u.uniforms != nil }

var pixelUnit = regexp.MustCompile(`(?m)^\s*//kage:unit\s+pixels\s*$`)

// CompileUser compiles a user's shader. It needs no display.
func CompileUser(source []byte) (*UserShader, error) {
	text := strings.TrimPrefix(strings.ReplaceAll(string(source), "\r\n", "\n"), "\ufeff")
	file, err := parser.ParseFile(token.NewFileSet(), "", text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	if !pixelUnit.MatchString(text) {
		return nil, errors.New("it must start with the line //kage:unit pixels")
	}
	if cycle := findRecursion(file); cycle != nil {
		return nil, fmt.Errorf("graphics cards cannot run recursion: %s", strings.Join(cycle, " calls "))
	}
	user := &UserShader{time: []float32{0}}
	user.shader, err = newShader(text)
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	switch timeType := declaredType(file, "Time").(type) {
	case nil:
	case *ast.Ident:
		if timeType.Name == "float" {
			user.uniforms = map[string]any{"Time": user.time}
			break
		}
		return nil, errTimeType
	default:
		return nil, errTimeType
	}
	return user, nil
}

var errTimeType = errors.New("the uniform Time must be a float")

// newShader turns a panic of the compiler on an odd program into an error in that program.
func newShader(text string) (shader *ebiten.Shader, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the Kage compiler gave up: %v", cause)
		}
	}()
	return ebiten.NewShader([]byte(text))
}

// declaredType returns the type of a top-level variable, or nil.
func declaredType(file *ast.File, name string) ast.Expr {
	for _, decl := range file.Decls {
		group, ok := decl.(*ast.GenDecl)
		if !ok || group.Tok != token.VAR {
			continue
		}
		for _, spec := range group.Specs {
			for _, ident := range spec.(*ast.ValueSpec).Names {
				if ident.Name == name {
					return spec.(*ast.ValueSpec).Type
				}
			}
		}
	}
	return nil
}
