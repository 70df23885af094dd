package gpu

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/hajimehoshi/ebiten/v2"
)

// A UserShader is a user's Kage file, compiled.
type UserShader struct {
	shader   *ebiten.Shader
	declared []surface.Uniform
	reads    [4]bool
	// uniforms has a slice for each that has a size. They are changed in place, since assigning to
	// the map allocates.
	uniforms map[string]any
}

func (u *UserShader) Uniforms() []surface.Uniform { return u.declared }

func (u *UserShader) Reads(image int) bool { return u.reads[image] }

var (
	pixelUnit   = regexp.MustCompile(`(?m)^\s*//kage:unit\s+pixels\s*$`)
	readOfImage = regexp.MustCompile(`^imageSrc([0-3])(Unsafe)?At`)
)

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
	shader, err := newShader(text)
	if err != nil {
		return nil, errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	user := &UserShader{shader: shader, uniforms: map[string]any{}}
	for _, decl := range file.Decls {
		err = errors.Join(err, user.note(decl))
	}
	return user, err
}

// newShader turns a panic of the compiler on an odd program into an error in that program.
func newShader(text string) (shader *ebiten.Shader, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the Kage compiler gave up: %v", cause)
		}
	}()
	return ebiten.NewShader([]byte(text))
}

// note keeps the images that a top-level function reads, and the uniforms that a `var` declares.
func (u *UserShader) note(decl ast.Decl) error {
	if function, ok := decl.(*ast.FuncDecl); ok {
		for _, callee := range callsIn(function) {
			if match := readOfImage.FindStringSubmatch(callee); match != nil {
				u.reads[match[1][0]-'0'] = true
			}
		}
	}
	group, ok := decl.(*ast.GenDecl)
	if !ok || group.Tok != token.VAR {
		return nil
	}
	for _, spec := range group.Specs {
		variables := spec.(*ast.ValueSpec)
		for _, name := range variables.Names {
			if plain, _ := variables.Type.(*ast.Ident); name.Name == "Time" && (plain == nil || plain.Name != "float") {
				return errors.New("the uniform Time must be a float")
			}
			u.declare(name.Name, variables.Type)
		}
	}
	return nil
}

var typeSizes = map[string]int{
	"bool": 1, "int": 1, "ivec2": 2, "ivec3": 3, "ivec4": 4, "float": 1, "vec2": 2, "vec3": 3, "vec4": 4, "mat2": 4, "mat3": 9, "mat4": 16,
}

func (u *UserShader) declare(name string, typ ast.Expr) {
	count, element := 1, ""
	if array, ok := typ.(*ast.ArrayType); ok {
		count, typ = 0, array.Elt
		if length, ok := array.Len.(*ast.BasicLit); ok {
			count = smallNumber(length.Value)
		}
	}
	if ident, ok := typ.(*ast.Ident); ok {
		element = ident.Name
	}
	size := count * typeSizes[element]
	u.declared = append(u.declared, surface.Uniform{Name: name, Size: size})
	switch {
	case size == 0:
	case element == "bool" || element[0] == 'i':
		u.uniforms[name] = make([]int32, size)
	default:
		u.uniforms[name] = make([]float32, size)
	}
}

// smallNumber returns 0 for a length that is more than any file could fill.
func smallNumber(literal string) int {
	n, err := strconv.ParseUint(literal, 0, 10)
	if err != nil {
		return 0
	}
	return int(n)
}

// useUserProgram needs the lock drawing.
func useUserProgram(p *surface.UserProgram, options *ebiten.DrawTrianglesShaderOptions) *ebiten.Shader {
	user, values := p.Shader.(*UserShader), p.Values
	for _, uniform := range user.declared {
		switch slot := user.uniforms[uniform.Name].(type) {
		case []float32:
			copy(slot, values)
		case []int32:
			for i := range slot {
				slot[i] = int32(values[i])
			}
		}
		values = values[uniform.Size:]
	}
	options.Uniforms, options.Images[1] = user.uniforms, noiseImage(p.Noise)
	return user.shader
}
