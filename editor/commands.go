package editor

import (
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/runtime"
)

// command is something that a menu or a shortcut does. The zero value is a rule in a menu.
type command struct {
	label   string
	keys    []ui.Chord
	do      func()
	enabled func() bool // nil is always
	checked func() bool
}

type menu struct {
	title    string
	commands []command
	extra    func() []ui.MenuItem
}

func ctrl(key ui.Key) []ui.Chord      { return []ui.Chord{{Mods: ui.Ctrl, Key: key}} }
func ctrlShift(key ui.Key) []ui.Chord { return []ui.Chord{{Mods: ui.Ctrl | ui.Shift, Key: key}} }
func bare(key ui.Key) []ui.Chord      { return []ui.Chord{{Key: key}} }

func (a *app) menus() []menu {
	return []menu{
		{"File", a.fileCommands(), a.recentFiles},
		{"Edit", a.editCommands(), nil},
		{"View", a.viewCommands(), nil},
		{"Play", a.playCommands(), nil},
		{"Help", []command{{label: "Keys and mouse", keys: bare(ui.KeyF1), do: func() { a.push(keyList{}) }}}, nil},
	}
}

func (a *app) fileCommands() []command {
	loaded := func() bool { return a.player.Effect() != nil }
	commands := []command{
		{label: "New", keys: ctrl("N"), do: a.newEffect},
		{label: "Open…", keys: ctrl("O"), do: a.chooseEffect},
		{label: "Open folder…", do: a.chooseFolder},
		{},
		{label: "Save", keys: ctrl("S"), do: func() { a.save(nil) }},
		{label: "Save as…", keys: ctrlShift("S"), do: func() { a.saveAs(nil) }},
		{label: "Export…", keys: ctrl("E"), do: a.openExport, enabled: loaded},
		{},
		{label: "Copy Go code", do: a.copyGoCode},
	}
	if transfer := a.host.Transfer(); transfer != nil {
		commands[1] = command{label: "Upload…", keys: ctrl("O"), do: a.upload}
		commands[2] = command{label: "Open from this browser…", do: a.chooseEffect}
		commands[4].label, commands[5].label = "Download", "Download as…"
		return append(commands, command{label: "Copy link", do: a.copyLink, enabled: a.editable})
	}
	return append(commands, command{label: "Quit", keys: ctrl("Q"), do: a.askToQuit})
}

func (a *app) recentFiles() []ui.MenuItem {
	var items []ui.MenuItem
	for _, path := range host.Recent(a.host) {
		if items == nil {
			items = []ui.MenuItem{{}, {Label: "Recent"}}
		}
		items = append(items, ui.MenuItem{Label: filepath.Base(path), Hint: filepath.Dir(path), Do: func() { a.open(path) }})
	}
	return items
}

func (a *app) editCommands() []command {
	several := func() bool { return a.editable() && len(a.effect().Layers) > 1 }
	return []command{
		{label: "Undo", keys: ctrl("Z"), do: a.undo, enabled: func() bool { return a.file.doc.UndoLabel() != "" }},
		{label: "Redo", keys: append(ctrlShift("Z"), ctrl("Y")...), do: a.redo, enabled: func() bool { return a.file.doc.RedoLabel() != "" }},
		{},
		{label: "Copy layer", keys: ctrl("C"), do: a.copyLayer, enabled: a.editable},
		{label: "Copy effect", keys: ctrlShift("C"), do: a.copyEffect},
		{label: "Paste layer or effect", keys: ctrl("V"), do: a.paste},
		{},
		{label: "Duplicate layer", keys: ctrl("D"), do: a.duplicateLayer, enabled: a.editable},
		{label: "Rename layer", keys: bare(ui.KeyF2), do: a.renameLayer, enabled: a.editable},
		{label: "Delete layer", keys: bare(ui.KeyDelete), do: a.deleteLayer, enabled: a.editable},
		{label: "Previous layer", keys: bare(ui.KeyUp), do: func() { a.selectLayer(a.layers.selected - 1) }, enabled: several},
		{label: "Next layer", keys: bare(ui.KeyDown), do: func() { a.selectLayer(a.layers.selected + 1) }, enabled: several},
		{},
		{label: "Variations…", do: a.openVariations, enabled: a.playable},
	}
}

func (a *app) viewCommands() []command {
	s := &a.settings
	toggle := func(label string, on *bool) command {
		return command{label: label, do: func() { *on = !*on }, checked: func() bool { return *on }}
	}
	path := func(label string, path runtime.Path) command {
		return command{label: label, checked: func() bool { return a.viewport.path == path }, do: func() {
			a.viewport.path = path
			a.player.SetPath(path)
		}}
	}
	return []command{
		{label: "Fit the effect", keys: bare("F"), do: a.fit},
		{label: "Actual size", do: func() { a.viewport.zoom = 1 }},
		{},
		toggle("Handles", &s.ShowHandles), toggle("Cost display", &s.ShowCost), toggle("YAML", &s.ShowYAML),
		{},
		{label: "Show every field", do: func() { a.inspector.ExpandAll(true) }},
		{label: "Fold every section", do: func() { a.inspector.ExpandAll(false) }},
		{},
		path("Automatic path", runtime.PathAuto), path("Vertex path", runtime.PathVertex), path("Kage path", runtime.PathKage),
		{},
		{label: "Thin heavy effects", checked: func() bool { return s.Thin }, do: func() {
			s.Thin = !s.Thin
			a.player.SetThinning(s.Thin)
		}},
	}
}

func (a *app) playCommands() []command {
	p := a.player
	return []command{
		{label: "Play or pause", keys: bare(ui.KeySpace), do: p.Toggle},
		{label: "Restart", keys: bare("R"), do: p.Restart},
		{label: "One tick back", keys: bare(ui.KeyLeft), do: func() { p.Step(-1) }},
		{label: "One tick on", keys: bare(ui.KeyRight), do: func() { p.Step(1) }},
		{},
		{label: "Loop", do: func() { p.Loop = !p.Loop }, checked: func() bool { return p.Loop }},
		{label: "Move in a circle", do: func() { p.SetCircling(!p.Circling()) }, checked: p.Circling},
	}
}

func (cmd command) available() bool { return cmd.do != nil && (cmd.enabled == nil || cmd.enabled()) }

func (cmd command) item() ui.MenuItem {
	item := ui.MenuItem{Label: cmd.label, Checked: cmd.checked != nil && cmd.checked()}
	if cmd.available() {
		item.Do = cmd.do
	}
	if len(cmd.keys) > 0 {
		item.Hint = cmd.keys[0].String()
	}
	return item
}

func (m menu) items() []ui.MenuItem {
	var items []ui.MenuItem
	for _, cmd := range m.commands {
		items = append(items, cmd.item())
	}
	if m.extra != nil {
		items = append(items, m.extra()...)
	}
	return items
}

// shortcuts runs the commands whose keys no widget has used.
func (a *app) shortcuts() {
	c := a.ui
	if do := a.deferred; do != nil {
		a.deferred = nil
		do()
	}
	if c.Dragging() && c.Pressed(0, ui.KeyEscape) {
		a.file.doc.CancelDrag()
		c.DropDrag()
	}
	if len(c.Input.Keys) == 0 || c.Covered() || len(a.dialogs) > 0 || c.Dragging() {
		return
	}
	for _, m := range a.commands {
		for _, cmd := range m.commands {
			for _, chord := range cmd.keys {
				if c.Pressed(chord.Mods, chord.Key) {
					a.runShortcut(cmd)
				}
			}
		}
	}
}

func (a *app) runShortcut(cmd command) {
	run := func() {
		if a.layers.keepWithin(a.effect()); cmd.available() && len(a.dialogs) == 0 {
			cmd.do()
		}
	}
	if !a.ui.Typing() {
		run()
		return
	}
	a.ui.Blur()
	a.deferred = run
}

func (a *app) undo() {
	if label := a.file.doc.UndoLabel(); a.file.doc.Undo() {
		a.tell("Undid %s", label)
	}
}

func (a *app) redo() {
	if label := a.file.doc.RedoLabel(); a.file.doc.Redo() {
		a.tell("Redid %s", label)
	}
}
