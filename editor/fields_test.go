package editor

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/presets"
)

// showEverything brings every control of every layer, and of the effect, into view in turn.
func (u *user) showEverything(a *shell.Shell, look func(prefix string)) {
	u.in.Size.Y = 12000
	u.pick("menu/View", "Show every field")
	for i := range a.Workspace.Effect().Layers {
		a.Workspace.Layers.Select(i)
		u.wait(2)
		look("layers[].")
	}
	u.click("inspector/Effect")
	look("")
}

func TestEveryFieldHasAControl(t *testing.T) {
	u, a, _ := openText(t, fixture(t, "everything.yaml"))
	u.effect()
	index, controls := regexp.MustCompile(`\[\d+\]`), map[string]bool{}
	u.showEverything(a, func(prefix string) {
		for name := range u.snapshot().Widgets {
			controls[prefix+strings.TrimPrefix(index.ReplaceAllString(name, "[]"), "effect.")] = true
		}
	})
	parts := map[field.Kind]map[string]bool{field.Curve: {}, field.Gradient: {}}
	field.Effect.Walk(func(path string, f *field.Field) {
		container := f.Kind == field.Point || f.Kind == field.Block && f.Absent == ""
		if !container && !controls[path] {
			t.Errorf("%s has no control", path)
		}
		if found := parts[f.Kind]; found != nil {
			walkParts(f, "", func(part string) { found[part] = found[part] || controls[path+part] })
		}
	})
	for _, found := range parts {
		for part, ok := range found {
			if !ok {
				t.Errorf("no curve or gradient has a control for %s", part)
			}
		}
	}
}

// walkParts visits the values inside a curve or gradient, leaving out second spellings of them.
func walkParts(f *field.Field, prefix string, visit func(part string)) {
	for _, part := range f.Members() {
		switch path := prefix + "." + part.Name; {
		case part.Legacy, prefix == "" && part.Name == "value": // that one is the field's own row
		case part.Kind == field.List && part.Element.Kind == field.Block:
			walkParts(part.Element, path+"[]", visit)
		default:
			visit(path)
		}
	}
}

// Every control that edits at all must give a file with no errors, and one that a single undo restores.
func TestEverySliderEditsItsOwnField(t *testing.T) {
	u, a, _ := openText(t, fixture(t, "everything.yaml"))
	original, tried := u.text(), map[string]bool{}
	u.showEverything(a, func(prefix string) {
		for name := range u.snapshot().Widgets {
			path, isNumber := strings.CutSuffix(name, "/value")
			if !isNumber || tried[prefix+path] {
				continue
			}
			tried[prefix+path] = true
			for _, dx := range []float64{40, -40} {
				u.drag(name, dx, 0)
				if u.text() != original {
					break
				}
			}
			key := path[strings.LastIndex(path, ".")+1:]
			switch text := u.text(); {
			case text == original && !stuck[path]:
				t.Errorf("dragging %s changed nothing; the status is %q", name, u.snapshot().Status)
			case text != original && !strings.Contains(text, key+":"):
				t.Errorf("dragging %s did not set %s", name, key)
			}
			u.press(ui.Ctrl, "Z")
			if u.text() != original {
				t.Fatalf("one undo did not take back the drag of %s", name)
			}
		}
	})
	if len(tried) < 60 {
		t.Errorf("only %d numbers were found", len(tried))
	}
}

// stuck are the numbers of everything.yaml that have no other valid value.
var stuck = map[string]bool{"version": true, "image.sheet.first": true}

func TestShowingAFileNeverChangesIt(t *testing.T) {
	h := hosttest.New()
	sources := []fs.FS{presets.FS, os.DirFS("testdata")}
	if extra := os.Getenv("CHIRASHI_EXTRA_EFFECTS"); extra != "" {
		sources = append(sources, os.DirFS(extra))
	}
	var paths []string
	for i, source := range sources {
		found, dir := len(paths), inMemory(h, strconv.Itoa(i))
		h.Put(filepath.Join(dir, "spot.png"), solidPNG(ui.White))
		err := fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(source, name)
			h.Put(filepath.Join(dir, name), data)
			if filepath.Ext(name) == ".yaml" {
				paths = append(paths, filepath.Join(dir, name))
			}
			return err
		})
		if err != nil || len(paths) == found {
			t.Fatalf("no effects in %v: %v", source, err)
		}
	}
	u, a := openApp(t, h, "")
	u.click("yaml")
	for _, path := range paths {
		original, _ := h.ReadFile(path)
		a.Workspace.Open(path)
		u.showEverything(a, func(string) {})
		u.press(ui.Ctrl, "S")
		if saved, _ := h.ReadFile(path); string(saved) != string(original) || u.snapshot().Status != "Saved "+path {
			t.Fatalf("%s: the status is %q, and the file:\n%s", path, u.snapshot().Status, saved)
		}
	}
}
