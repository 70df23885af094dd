package editor

import (
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/runtime"
)

var (
	walkSeed  = flag.Uint64("walk-seed", 1, "the seed of TestRandomWalk")
	walkSteps = flag.Int("walk-steps", 10_000, "the actions of TestRandomWalk, on each of its files")
)

// walker is a user with no plan.
type walker struct {
	*user
	app *shell.Shell
	rng *rand.Rand
}

// leavesTheFile reports whether a control would put another document in place of the one being undone.
func leavesTheFile(name string) bool {
	isTile := (strings.HasPrefix(name, "preset/") || strings.HasPrefix(name, "file/")) && !strings.HasSuffix(name, "/add")
	return isTile || strings.HasPrefix(name, "menu/File/") || name == "dialog/Export" || name == "use/open"
}

// aim returns a point on a random control. It prefers those of a popup, which a click elsewhere would only close.
func (w *walker) aim() ui.Point {
	widgets := w.app.UI.Widgets()
	names := slices.Sorted(maps.Keys(widgets))
	area := w.app.UI.Window()
	for _, name := range names {
		if strings.HasSuffix(name, "/popup") && w.rng.IntN(4) > 0 {
			area = widgets[name]
		}
	}
	for {
		p := widgets[names[w.rng.IntN(len(names))]].At(w.rng.Float64(), w.rng.Float64())
		if area.Contains(p) && !slices.ContainsFunc(names, func(name string) bool { return leavesTheFile(name) && widgets[name].Contains(p) }) {
			return p
		}
		if w.rng.IntN(500) == 0 {
			area = w.app.UI.Window()
		}
	}
}

func (w *walker) hold(button ui.Buttons, by ui.Point) {
	w.in.Mouse, w.in.Buttons = w.aim(), button
	w.wait(1)
	if by != (ui.Point{}) {
		w.in.Mouse = w.in.Mouse.Add(by)
		w.wait(1)
	}
	w.in.Buttons = 0
	w.wait(1)
}

var (
	walkKeys = []ui.Chord{
		{Key: ui.KeyEscape}, {Key: ui.KeyEscape}, {Key: ui.KeyEnter}, {Key: ui.KeyTab}, {Mods: ui.Shift, Key: ui.KeyTab},
		{Key: ui.KeyLeft}, {Key: ui.KeyRight}, {Key: ui.KeyUp}, {Key: ui.KeyDown}, {Key: ui.KeyDelete}, {Key: ui.KeyBackspace},
		{Key: ui.KeySpace}, {Key: "R"}, {Key: "F"}, {Key: ui.KeyF1}, {Key: ui.KeyF2}, {Mods: ui.Ctrl, Key: "Z"}, {Mods: ui.Ctrl, Key: "Y"},
		{Mods: ui.Ctrl, Key: "C"}, {Mods: ui.Ctrl, Key: "V"}, {Mods: ui.Ctrl, Key: "D"}, {Mods: ui.Ctrl, Key: "S"}, {Mods: ui.Ctrl, Key: "A"},
	}
	walkWords = []string{"0", "-1", "2.5", "90", "1e9", "0,001", "NaN", "", "花火", "a: b # c", "#f80", "'\"[{", "spot.png", "yes"}
)

func (w *walker) act() {
	switch n := w.rng.IntN(100); {
	case n < 42:
		w.hold(ui.LeftButton, ui.Point{})
	case n < 68:
		w.hold(ui.LeftButton, ui.Point{X: w.rng.NormFloat64() * 50, Y: w.rng.NormFloat64() * 30})
	case n < 71:
		w.hold(ui.RightButton, ui.Point{X: float64(w.rng.IntN(2)) * 20})
	case n < 74:
		for _, buttons := range []ui.Buttons{ui.LeftButton, 0} { // a second click where the last one was
			w.in.Buttons = buttons
			w.in.Mouse = w.steer(w.in.Mouse)
			w.wait(1)
		}
	case n < 80:
		w.in.Mouse, w.in.Wheel = w.aim(), w.rng.NormFloat64()*6
		w.wait(1)
	case n < 86:
		w.in.Text, w.in.Keys = walkWords[w.rng.IntN(len(walkWords))], []ui.Key{ui.KeyEnter}
		w.wait(1)
	default:
		chord := walkKeys[w.rng.IntN(len(walkKeys))]
		w.in.Mods, w.in.Keys = chord.Mods, []ui.Key{chord.Key}
		w.wait(1)
		w.in.Mods = 0
	}
}

// steer keeps a point unless it is on a control that leaves the file.
func (w *walker) steer(p ui.Point) ui.Point {
	for name, r := range w.app.UI.Widgets() {
		if leavesTheFile(name) && r.Contains(p) {
			return ui.Point{}
		}
	}
	for i, layer := range w.app.Workspace.Effect().Layers {
		if r, _ := w.app.UI.Locate("layer/" + strconv.Itoa(i)); layer.Use != "" && r.Contains(p) { // a double click opens it
			return ui.Point{}
		}
	}
	return p
}

func TestRandomWalk(t *testing.T) {
	steps := *walkSteps
	if testing.Short() {
		steps = 700
	}
	for _, file := range everyField {
		t.Run(file, func(t *testing.T) { walk(t, file, steps) })
	}
}

func walk(t *testing.T, file string, steps int) {
	original := fixture(t, file)
	u, a, h := openFixture(t, file)
	refusals := map[string]bool{}
	w, doc := &walker{u, a, rand.New(rand.NewPCG(*walkSeed, 0))}, a.Workspace.Document()
	for range steps {
		w.act()
		for !a.Workspace.Playable() && workspace.StepName(doc.UndoLabel()) == "Text edit" { // only typing may break it
			doc.Undo()
			u.wait(1)
		}
		if !a.Workspace.Editable() {
			t.Fatalf("an edit broke the file: %v", doc.Problems())
		}
		if message, recent := a.Workspace.Message(); recent && strings.Contains(message.Text, "nothing changed") {
			refusals[message.Text] = true
		}
		w.tidyUp()
	}

	for range 8 {
		u.press(0, ui.KeyEscape)
	}
	for !a.Workspace.Playable() && doc.UndoLabel() != "" { // the name of a missing file may have been typed
		u.press(ui.Ctrl, "Z")
	}
	u.press(ui.Ctrl, "S")
	fsys, name, _ := h.Root(a.Workspace.Path())
	if _, err := runtime.Load(fsys, name); err != nil || a.Workspace.Dirty() || a.Workspace.Document() != doc {
		t.Fatalf("the walk's file: %v, %v; the status is %q and the dialog %q", err, a.Workspace.Problems(), u.snapshot().Status, u.snapshot().Dialog)
	}
	undone := 0
	for ; doc.Undo(); undone++ {
	}
	if string(doc.Bytes()) != string(original) || undone < steps/50 {
		t.Errorf("undoing %d steps gave:\n%s", undone, doc.Bytes())
	}
	t.Logf("%d steps left %d edits. These were refused:\n%s", steps, undone, strings.Join(slices.Sorted(maps.Keys(refusals)), "\n"))
}

// tidyUp gets out of the places where a walk would otherwise spend its time editing nothing.
func (w *walker) tidyUp() {
	const mostLayers = 6
	a := w.app
	switch {
	case a.Dialogs.Busy() && (w.rng.IntN(4) == 0 || strings.HasPrefix(w.snapshot().Dialog, "Save the changes")), a.UI.Covered() && w.rng.IntN(8) == 0:
		w.press(0, ui.KeyEscape)
	case len(a.Workspace.Effect().Layers) > mostLayers && !a.UI.Covered():
		a.Workspace.Layers.Delete()
		w.wait(1)
	case w.rng.IntN(200) == 0:
		w.in.Size = ui.Point{X: float64(minWidth + w.rng.IntN(900)), Y: float64(minHeight + w.rng.IntN(500))}
		w.wait(1)
	}
}
