package editor

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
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

// everyField names the files in which, between them, every field applies.
var everyField = []string{"everything.yaml", "everything-else.yaml"}

// openFixture starts an editor with no window on a file of testdata, which may use inner.yaml.
func openFixture(t testing.TB, name string) (*user, *shell.Shell, *hosttest.Memory) {
	t.Helper()
	h := hosttest.New()
	h.Put(inMemory(h, "spot.png"), solidPNG(ui.White))
	h.Put(inMemory(h, "inner.yaml"), fixture(t, "inner.yaml"))
	h.Put(inMemory(h, "effect.yaml"), fixture(t, name))
	u, a := openApp(t, h, inMemory(h, "effect.yaml"))
	a.Library.Thumbnails.Close() // a tall window would render them all
	if !a.Workspace.Playable() {
		t.Fatal(a.Workspace.Problems())
	}
	return u, a, h
}

func TestEveryFieldHasAControl(t *testing.T) {
	index, controls := regexp.MustCompile(`\[\d+\]`), map[string]bool{}
	for _, file := range everyField {
		u, a, _ := openFixture(t, file)
		u.showEverything(a, func(prefix string) {
			for name := range u.snapshot().Widgets {
				controls[prefix+strings.TrimPrefix(index.ReplaceAllString(name, "[]"), "effect.")] = true
			}
		})
	}
	controls["layers[].with"] = controls["layers[].with.heat"]
	parts := map[field.Kind]map[string]bool{field.Curve: {}, field.Gradient: {}, field.Channel: {}}
	field.Effect.Walk(func(path string, f *field.Field) {
		if !controls[path] && !onlyHoldsFields(path, f) {
			t.Errorf("%s has no control", path)
		}
		if found := parts[f.Kind]; found != nil {
			walkParts(f, "", func(part string) { found[part] = found[part] || controls[path+part] })
		}
	})
	for kind, found := range parts {
		for part, ok := range found {
			if !ok && part != ".by" { // that one is the channel's own row
				t.Errorf("no field of kind %d has a control for %s", kind, part)
			}
		}
	}
}

// onlyHoldsFields reports whether a field is shown as the fields in it, with no control of its own.
func onlyHoldsFields(path string, f *field.Field) bool {
	isSection := slices.Contains([]string{"drive", "layers", "layers[].drive", "layers[].arc", "layers[].beam", "layers[].field"}, path)
	return isSection || f.Kind == field.Point && f.Word == "" || f.Kind == field.Block && f.Absent == ""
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

// flatten gives every value of an effect, defaults included, by a path such as "layers[1].animation.alpha.start".
func flatten(v field.Value, path string, values map[string]string) {
	switch v.Kind {
	case field.Block, field.Point:
		for _, child := range v.Children() {
			if !strings.HasSuffix(child.Name, "_range") { // a second key for one value
				flatten(child, strings.TrimPrefix(path+"."+child.Name, "."), values)
			}
		}
	case field.List:
		for i, item := range v.Children() {
			flatten(item, fmt.Sprintf("%s[%d]", path, i), values)
		}
	case field.Curve, field.Gradient, field.Channel, field.ColorChannel:
		whole := reflect.New(reflect.TypeOf(v.Get()))
		whole.Elem().Set(reflect.ValueOf(v.Get()))
		for _, part := range v.Parts {
			if !part.Legacy {
				flatten(v.At(whole.Interface()).Child(part.Name), path+"."+part.Name, values)
			}
		}
	case field.Settings:
		for _, setting := range v.Get().(particle.Settings) {
			values[path+"."+setting.Name] = fmt.Sprint(setting.Numbers)
		}
	default:
		text, _ := json.Marshal(v.Get())
		values[path] = string(text)
	}
}

// changedFields returns the paths of the values that differ between two effects.
func changedFields(before, after *particle.Effect) (paths []string) {
	was, now := map[string]string{}, map[string]string{}
	a, b := *before, *after
	a.Layers, b.Layers = nil, nil
	flatten(field.Of(&a), "", was)
	flatten(field.Of(&b), "", now)
	for i := range before.Layers {
		if !reflect.DeepEqual(before.Layers[i], after.Layers[i]) { // flattening them all would take most of the time
			flatten(field.Of(before).Child("layers").Item(i), fmt.Sprintf("layers[%d]", i), was)
			flatten(field.Of(after).Child("layers").Item(i), fmt.Sprintf("layers[%d]", i), now)
		}
	}
	for path := range was {
		now[path] += "" // so that a value that has gone is compared too
	}
	for path, value := range now {
		if was[path] != value {
			paths = append(paths, path)
		}
	}
	slices.Sort(paths)
	return paths
}

// Each number must change its own field and no other, leave a file with no errors, and go back with one undo.
func TestEverySliderEditsItsOwnField(t *testing.T) {
	number, tried := regexp.MustCompile(`^(.*)/(value|min|max)$`), map[string]bool{}
	for _, file := range everyField {
		u, a, _ := openFixture(t, file)
		u.showEverything(a, func(prefix string) {
			for _, name := range slices.Sorted(maps.Keys(u.snapshot().Widgets)) {
				parts := number.FindStringSubmatch(name)
				if parts == nil || tried[prefix+name] || strings.HasPrefix(name, "handle/") || strings.HasPrefix(name, "game/") {
					continue
				}
				tried[prefix+name] = true
				layer := strings.Replace(prefix, "[]", fmt.Sprintf("[%d]", a.Workspace.Layers.Selected()), 1)
				u.checkSlider(a, name, layer+strings.TrimPrefix(parts[1], "effect."))
			}
		})
	}
	if len(tried) < 180 {
		t.Errorf("only %d numbers were found", len(tried))
	}
}

func (u *user) checkSlider(a *shell.Shell, name, own string) {
	original, before := u.text(), a.Workspace.Effect()
	for _, dx := range []float64{40, -40} {
		u.drag(name, dx, 0)
		if u.text() != original {
			break
		}
	}
	control, _, _ := strings.Cut(name, "/")
	changed := changedFields(before, a.Workspace.Effect())
	others := slices.DeleteFunc(slices.Clone(changed), func(path string) bool { return path == own || path == own+".value" })
	switch {
	case len(changed) == 0 && stuck[control]:
	case len(others) == len(changed):
		u.t.Errorf("dragging %s changed %q and not %s; the status is %q", name, changed, own, u.snapshot().Status)
	case len(others) > 0:
		u.t.Errorf("dragging %s also changed %q", name, others)
	}
	u.press(ui.Ctrl, "Z")
	if u.text() != original {
		u.t.Fatalf("one undo did not take back the drag of %s", name)
	}
}

// stuck are the numbers of those files that have no other valid value.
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
