package main

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func smallPNG(t *testing.T) []byte {
	t.Helper()
	var buf bytes.Buffer
	if err := png.Encode(&buf, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	return buf.Bytes()
}

// jetPex points toward +y, and has a texture whose name leads out of any folder.
func jetPex(t *testing.T) string {
	return `<particleEmitterConfig><maxParticles value="50"/><particleLifeSpan value="1"/>
<angle value="90"/><speed value="100"/><startParticleSize value="8"/><blendFuncSource value="770"/><blendFuncDestination value="1"/>
<texture name="../escaped.png" data="` + base64.StdEncoding.EncodeToString(smallPNG(t)) + `"/></particleEmitterConfig>`
}

// filesUnder lists the files in and below dir.
func filesUnder(t *testing.T, dir string) (names []string) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, filepath.ToSlash(path[len(dir)+1:]))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func textOf(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestImportWritesOnlyInItsFolder(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "out")
	first, second, broken := tempFile(t, "jet.pex", jetPex(t)), tempFile(t, "Jet.lap", jetPex(t)), tempFile(t, "bad.plist", "<plist/>")
	got := runCommand("import", first, broken, second, "-o", out).want(t, exitBadInput, "bad.plist: error: ", "jet.pex: warning: ")
	if names := filesUnder(t, dir); !slices.Equal(names, []string{"out/Jet-2.png", "out/Jet-2.yaml", "out/jet.png", "out/jet.yaml"}) {
		t.Errorf("wrote %v", names)
	}
	runCommand(append([]string{"check", "--strict"}, strings.Split(strings.TrimSpace(got.stdout), "\n")...)...).want(t, exitOK)
}

func TestImportReplacesNothingUnasked(t *testing.T) {
	source := tempFile(t, "jet.pex", jetPex(t))
	for _, name := range []string{"jet.yaml", "jet.png"} {
		mine := tempFile(t, name, "mine")
		dir := filepath.Dir(mine)
		runCommand("import", source, "-o", dir).want(t, exitBadInput, name, "--force")
		if textOf(t, mine) != "mine" || len(filesUnder(t, dir)) != 1 {
			t.Errorf("with %s in the way, the folder holds %v", name, filesUnder(t, dir))
		}
		runCommand("import", source, "-o", dir, "--force", "--y-axis", "up").want(t, exitOK)
		if text := textOf(t, filepath.Join(dir, "jet.yaml")); !strings.Contains(text, "angle: -90deg") {
			t.Errorf("got\n%s", text)
		}
	}
}

func TestImportSharesATextureThatIsAlreadyThere(t *testing.T) {
	dir := filepath.Dir(tempFile(t, "jet.png", string(smallPNG(t))))
	runCommand("import", tempFile(t, "jet.pex", jetPex(t)), "-o", dir).want(t, exitOK)
}

func TestImportUsage(t *testing.T) {
	runCommand("import", "-o", "out").want(t, exitBadUsage, "FILE is missing")
	runCommand("import", "a.pex").want(t, exitBadUsage, "-o")
	runCommand("import", "a.pex", "-o", "a.yaml").want(t, exitBadUsage, "folder")
	runCommand("import", "a.pex", "-o", "out", "--y-axis", "left").want(t, exitBadUsage, "up or down")
	runCommand("import", "gone.pex", "-o", t.TempDir()).want(t, exitBadInput, "gone.pex: error: ")
	runCommand("improt", "a.pex", "-o", "out").want(t, exitBadUsage, "did you mean import?")
}
