package released

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/field"
)

const module = "github.com/chirashi-fx/chirashi/"

var publicPackages = []string{
	"runtime/...", "particle/...", "presets", "shaders", "editor", "editor/ui", "editor/document",
}

func TestReleasedGoNamesAreKept(t *testing.T) {
	var lines []string
	for _, pkg := range loadPublicPackages(t) {
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				lines = append(lines, describe(path.Base(pkg.Path())+"."+name, object)...)
			}
		}
	}
	Keeps(t, "api.txt", lines)
}

func TestReleasedKeysAreKept(t *testing.T) {
	var lines []string
	field.Effect.Walk(func(path string, f *field.Field) {
		lines = append(lines, path)
		for _, choice := range f.Choices {
			lines = append(lines, path+": "+choice)
		}
		for _, part := range f.Parts {
			lines = append(lines, path+"."+part.Name)
		}
	})
	Keeps(t, "keys.txt", lines)
}

// loadPublicPackages reads their types from the compiler's own output.
func loadPublicPackages(t *testing.T) (packages []*types.Package) {
	list := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}}\t{{.Export}}")
	for _, name := range publicPackages {
		list.Args = append(list.Args, module+name)
	}
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		name, export, _ := strings.Cut(strings.TrimSpace(line), "\t")
		open := func(string) (io.ReadCloser, error) { return os.Open(export) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(name)
		if err != nil {
			t.Fatal(err)
		}
		packages = append(packages, pkg)
	}
	return packages
}

// describe gives a line for each thing about an object that a program can rely on.
func describe(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, spell(object.Type()), object.Val().ExactString())}
	case *types.TypeName:
		return describeType(name, object.Type())
	case *types.Func:
		return []string{"func " + name + strings.TrimPrefix(spell(object.Type()), "func")}
	}
	return []string{"var " + name + " " + spell(object.Type())}
}

func describeType(name string, t types.Type) (lines []string) {
	if types.Comparable(t) {
		lines = append(lines, "type "+name+" is comparable")
	}
	for receiver, set := range map[string]types.Type{name: t, "*" + name: types.NewPointer(t)} {
		for m := range types.NewMethodSet(set).Methods() {
			if m.Obj().Exported() {
				lines = append(lines, "func ("+receiver+") "+m.Obj().Name()+strings.TrimPrefix(spell(m.Type()), "func"))
			}
		}
	}
	s, isStruct := t.Underlying().(*types.Struct)
	if !isStruct { // an interface is one line, so a new method is a change too
		return append(lines, "type "+name+" "+spell(t.Underlying()))
	}
	for i := range s.NumFields() {
		if f := s.Field(i); f.Exported() {
			lines = append(lines, strings.TrimSpace("field "+name+"."+f.Name()+" "+spell(f.Type())+" "+s.Tag(i)))
		}
	}
	return append(lines, "type "+name+" struct")
}

// spell writes a type without the names of its parameters, which are free to change.
func spell(t types.Type) string {
	switch t := t.(type) {
	case *types.Signature:
		return fmt.Sprintf("func(%s) (%s)", spellAll(t.Params(), t.Variadic()), spellAll(t.Results(), false))
	case *types.Interface:
		var methods []string
		for m := range t.Methods() {
			methods = append(methods, m.Name()+" "+spell(m.Type()))
		}
		return "interface{" + strings.Join(methods, "; ") + "}"
	}
	return types.TypeString(t, (*types.Package).Name)
}

func spellAll(tuple *types.Tuple, variadic bool) string {
	var parts []string
	for v := range tuple.Variables() {
		parts = append(parts, spell(v.Type()))
	}
	if variadic {
		parts[len(parts)-1] = "..." + strings.TrimPrefix(parts[len(parts)-1], "[]")
	}
	return strings.Join(parts, ", ")
}
