//go:build !js

package e2e

import (
	"slices"
	"strings"
	"testing"
)

const module = "github.com/chirashi-fx/chirashi"

func imports(t *testing.T, packages ...string) []string {
	const format = "{{if not .Standard}}{{.ImportPath}}{{end}}"
	return strings.Fields(run(t, checkout, append([]string{"go", "list", "-deps", "-f", format}, packages...)...))
}

func under(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// The list is of what is allowed, so that a library that the editor takes up later is caught too.
func TestAGameLinksNothingOfTheEditorOrTheCommands(t *testing.T) {
	allowed := []string{
		module, "github.com/hajimehoshi/ebiten/v2", "gopkg.in/yaml.v3", "github.com/agnivade/levenshtein",
		"golang.org/x/image/vector", "golang.org/x/image/font", "golang.org/x/image/math/fixed",
		"golang.org/x/image/colornames", "golang.org/x/text/encoding", "golang.org/x/text/transform",
		"golang.org/x/text/runes", "golang.org/x/text/internal", "golang.org/x/sys",
	}
	tools := []string{
		module + "/editor", module + "/cmd", module + "/internal/tools/export", module + "/internal/tools/importer", module + "/internal/host",
		module + "/internal/disk", module + "/internal/watch", module + "/internal/tools/reference", module + "/internal/tools/bench",
	}
	for _, system := range [][2]string{{"linux", "amd64"}, {"darwin", "arm64"}, {"windows", "amd64"}, {"js", "wasm"}} {
		t.Setenv("GOOS", system[0])
		t.Setenv("GOARCH", system[1])
		engine := imports(t, "github.com/hajimehoshi/ebiten/v2")
		for _, path := range imports(t, "./runtime", "./presets") {
			if under(path, tools...) || !under(path, allowed...) && !slices.Contains(engine, path) {
				t.Errorf("on %s a game would link %s", system[0], path)
			}
		}
	}
}

func TestDescriptionsAndTheSimulationNeedNoEngine(t *testing.T) {
	for _, path := range imports(t, "./particle", "./presets", "./internal/sim", "./editor/document", "./internal/host") {
		if under(path, "github.com/hajimehoshi/ebiten/v2") {
			t.Fatalf("they import %s", path)
		}
	}
}

func TestTheBrowsersEditorLinksNoServer(t *testing.T) {
	t.Setenv("GOOS", "js")
	t.Setenv("GOARCH", "wasm")
	for _, path := range imports(t, "./web") {
		if under(path, "github.com/modelcontextprotocol") {
			t.Fatalf("it imports %s", path)
		}
	}
}
