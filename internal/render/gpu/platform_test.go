//go:build platforms

package gpu

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// mostVariants is how many of one family are validated. So many random ones hold every combination of
// any three switches, many times over.
const mostVariants = 200

// translated is what Ebitengine's shadercollector prints for a shader.
type translated struct {
	KageFile     string
	GLSL, GLSLES struct{ Vertex, Fragment string }
	HLSL         struct{ Vertex, Pixel string }
}

func writeFile(t *testing.T, path string, data []byte) string {
	if err := os.WriteFile(path, data, 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func output(t *testing.T, args ...string) []byte {
	var messages strings.Builder
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", args[0], err, &messages, out)
	}
	return out
}

// translate has Ebitengine turn a family's variants into what it gives to drivers.
func translate(t *testing.T, f family, dir string) (shaders []translated) {
	var manifest struct{ ShaderFiles []string }
	for i, variant := range f.variants(t, mostVariants) {
		manifest.ShaderFiles = append(manifest.ShaderFiles, writeFile(t, filepath.Join(dir, fmt.Sprint(i, ".kage")), f.source(variant)))
	}
	text, _ := json.Marshal(manifest)
	const engine = "github.com/hajimehoshi/ebiten/v2"
	version := strings.TrimSpace(string(output(t, "go", "list", "-m", "-f", "{{.Version}}", engine)))
	out := output(t, "go", "run", engine+"/internal/shadercollector@"+version,
		"-target", "glsl,hlsl", "-manifest", writeFile(t, filepath.Join(dir, "manifest.json"), text))
	if err := json.Unmarshal(out, &shaders); err != nil || len(shaders) != len(manifest.ShaderFiles) {
		t.Fatalf("%d of %d shaders were translated: %v", len(shaders), len(manifest.ShaderFiles), err)
	}
	return shaders
}

func TestPlatformShadersAreValidGLSLAndHLSL(t *testing.T) {
	for _, f := range families {
		t.Run(f.files[0], func(t *testing.T) {
			dir := t.TempDir()
			shaders := translate(t, f, dir)
			hlsl := func(entry string) []string {
				return []string{"-D", "-V", "-e", entry, "-o", filepath.Join(dir, "out.spv")}
			}
			var glsl []string
			for i, s := range shaders {
				save := func(suffix, text string) string {
					if text == "" {
						t.Fatalf("%s has no %s", s.KageFile, suffix)
					}
					return writeFile(t, filepath.Join(dir, fmt.Sprint(i, suffix)), []byte(text))
				}
				glsl = append(glsl, save(".vert", s.GLSL.Vertex), save(".frag", s.GLSL.Fragment), save(".es.vert", s.GLSLES.Vertex), save(".es.frag", s.GLSLES.Fragment))
				output(t, append([]string{"glslangValidator", save(".hlsl.frag", s.HLSL.Pixel)}, hlsl("PSMain")...)...)
				if i == 0 { // variants differ only in their pixel shaders
					output(t, append([]string{"glslangValidator", save(".hlsl.vert", s.HLSL.Vertex)}, hlsl("VSMain")...)...)
				}
			}
			output(t, append([]string{"glslangValidator"}, glsl...)...)
			t.Logf("%d variants", len(shaders))
		})
	}
}
