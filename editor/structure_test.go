package editor

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const internalPath = "github.com/chirashi-fx/chirashi/editor/internal/"

// internalSources parses the shipped code of this package and those under internal, by package name.
func internalSources(t *testing.T) map[string][]*ast.File {
	own, _ := filepath.Glob("*.go")
	internal, _ := filepath.Glob("internal/*/*.go")
	sources := map[string][]*ast.File{}
	for _, path := range append(own, internal...) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		if !strings.HasSuffix(path, "_test.go") {
			sources[file.Name.Name] = append(sources[file.Name.Name], file)
		}
	}
	return sources
}

func importsOf(files []*ast.File) (paths []string) {
	for _, file := range files {
		for _, spec := range file.Imports {
			paths = append(paths, strings.Trim(spec.Path.Value, `"`))
		}
	}
	return paths
}

// methodsOf returns the names of each type's methods.
func methodsOf(files []*ast.File) map[string][]string {
	methods := map[string][]string{}
	for _, file := range files {
		for _, decl := range file.Decls {
			if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil {
				receiver := strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				methods[receiver] = append(methods[receiver], f.Name.Name)
			}
		}
	}
	return methods
}

// reach returns the packages under internal that one imports, also through others.
func reach(sources map[string][]*ast.File, name string) (names []string) {
	for _, path := range importsOf(sources[name]) {
		if other, ok := strings.CutPrefix(path, internalPath); ok {
			names = append(append(names, other), reach(sources, other)...)
		}
	}
	return names
}

// A panel is any package with a type Panel, so that a new one is checked too.
func TestAPanelReachesNeitherAnotherPanelNorTheWorkspace(t *testing.T) {
	sources, panels := internalSources(t), []string{"inspector"}
	for name, files := range sources {
		if methodsOf(files)["Panel"] != nil {
			panels = append(panels, name)
		}
	}
	if len(panels) < 6 {
		t.Fatalf("found only the panels %v", panels)
	}
	for _, name := range panels {
		for _, other := range reach(sources, name) {
			if slices.Contains(panels, other) || other == "workspace" || other == "dialog" {
				t.Errorf("%s imports %s; ask for what it needs in its interface instead", name, other)
			}
		}
	}
}

func TestTheWorkspaceDrawsNothing(t *testing.T) {
	sources := internalSources(t)
	for _, name := range append(reach(sources, "workspace"), "workspace") {
		for _, path := range importsOf(sources[name]) {
			if strings.HasSuffix(path, "/editor/ui") || strings.Contains(path, "/ebiten/") {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}

func TestNoTypeHasMoreThanSixtyMethods(t *testing.T) {
	for name, files := range internalSources(t) {
		for receiver, methods := range methodsOf(files) {
			if len(methods) > 60 {
				t.Errorf("%s.%s has %d methods; give a part of its job to another type", name, receiver, len(methods))
			}
		}
	}
}
