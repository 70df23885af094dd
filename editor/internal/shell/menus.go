package shell

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/dialog"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/runtime"
)

func (s *Shell) newMenus() []menu {
	return []menu{
		{"File", s.fileCommands(), s.recentFiles},
		{"Edit", s.editCommands(), nil},
		{"View", s.viewCommands(), nil},
		{"Play", s.playCommands(), nil},
		{"Help", []command{{label: "Keys and mouse", keys: bare(ui.KeyF1), do: s.showKeys}}, nil},
	}
}

func (s *Shell) fileCommands() []command {
	ws := s.Workspace
	commands := []command{
		{label: "New", keys: s.keyboard.newKeys(), do: ws.NewEffect},
		{label: "Open…", keys: ctrl("O"), do: ws.ChooseEffect},
		{label: "Open folder…", do: ws.ChooseFolder},
		{},
		{label: "Save", keys: ctrl("S"), do: func() { ws.Save(nil) }},
		{label: "Save as…", keys: ctrlShift("S"), do: func() { ws.SaveAs(nil) }},
		{label: "Export…", keys: ctrl("E"), do: s.openExport, enabled: ws.Playable},
		{},
		{label: "Copy Go code", do: ws.Clipboard.CopyGoCode},
	}
	if transfer := s.host.Transfer(); transfer != nil {
		commands[1] = command{label: "Upload…", keys: ctrl("O"), do: transfer.Upload}
		commands[2] = command{label: "Open from this browser…", do: ws.ChooseEffect}
		commands[4].label, commands[5].label = "Download", "Download as…"
		return append(commands, command{label: "Copy link", do: ws.Clipboard.CopyLink, enabled: ws.Editable},
			command{label: "Stored files…", do: func() { s.Dialogs.Push(dialog.StoredFiles()) }})
	}
	return append(commands, command{label: "Quit", keys: ctrl("Q"), do: ws.Quit})
}

func (s *Shell) recentFiles() []ui.MenuItem {
	var items []ui.MenuItem
	for _, path := range host.Recent(s.host) {
		if items == nil {
			items = []ui.MenuItem{{}, {Label: "Recent"}}
		}
		items = append(items, ui.MenuItem{Label: filepath.Base(path), Hint: filepath.Dir(path), Do: func() { s.Workspace.Open(path) }})
	}
	return items
}

func (s *Shell) editCommands() []command {
	ws, list := s.Workspace, s.Workspace.Layers
	several := func() bool { return ws.Editable() && len(ws.Effect().Layers) > 1 }
	return slices.Concat([]command{
		{label: "Undo", keys: ctrl("Z"), do: ws.Undo, enabled: func() bool { return ws.Document().UndoLabel() != "" }},
		{label: "Redo", keys: append(ctrlShift("Z"), ctrl("Y")...), do: ws.Redo, enabled: func() bool { return ws.Document().RedoLabel() != "" }},
		{},
	}, s.layerCommands(), []command{
		{label: "Previous layer", keys: bare(ui.KeyUp), do: func() { list.Select(list.Selected() - 1) }, enabled: several},
		{label: "Next layer", keys: bare(ui.KeyDown), do: func() { list.Select(list.Selected() + 1) }, enabled: several},
		{},
		{label: "Variations…", do: s.openVariations, enabled: ws.Playable},
	})
}

func (s *Shell) layerCommands() []command {
	ws := s.Workspace
	return []command{
		{label: "Copy layer", keys: ctrl("C"), do: ws.Clipboard.CopyLayer, enabled: ws.Editable},
		{label: "Copy effect", keys: ctrlShift("C"), do: ws.Clipboard.CopyEffect},
		{label: "Paste layer or effect", keys: ctrl("V"), do: ws.Clipboard.PasteYAML},
		{},
		{label: "Duplicate layer", keys: ctrl("D"), do: ws.Layers.Duplicate, enabled: ws.Editable},
		{label: "Rename layer", keys: bare(ui.KeyF2), do: s.layers.Rename, enabled: ws.Editable},
		{label: "Delete layer", keys: s.keyboard.deleteKeys(), do: ws.Layers.Delete, enabled: ws.Editable},
	}
}

// layerMenu is what a right click on a layer offers.
func (s *Shell) layerMenu() []ui.MenuItem { return menu{commands: s.layerCommands()}.items(s.keyboard) }

func (s *Shell) openExport() { s.Export.Open(s.Dialogs) }

func (s *Shell) openVariations() {
	s.Dialogs.Push(dialog.Variations(s.Workspace, s.Settings.BackgroundColor(), s.UI.Input.Time))
}

// showKeys lists the shortcuts of all menus.
func (s *Shell) showKeys() {
	var keys []dialog.Shortcut
	for _, m := range s.menus {
		for _, cmd := range m.commands {
			var chords []string
			for _, chord := range cmd.keys {
				chords = append(chords, s.keyboard.spell(chord))
			}
			if chords != nil {
				keys = append(keys, dialog.Shortcut{Action: strings.TrimSuffix(cmd.label, "…"), Keys: strings.Join(chords, ", ")})
			}
		}
	}
	s.Dialogs.Push(dialog.Keys(keys))
}

func (s *Shell) viewCommands() []command {
	toggle := func(label string, on *bool) command {
		return command{label: label, do: func() { *on = !*on }, checked: func() bool { return *on }}
	}
	path := func(label string, path runtime.Path) command {
		return command{label: label, checked: func() bool { return s.Player.Path() == path }, do: func() { s.Player.SetPath(path) }}
	}
	return []command{
		{label: "Fit the effect", keys: bare("F"), do: s.viewport.Fit},
		{label: "Actual size", do: s.viewport.ActualSize},
		{label: "True pixels", keys: bare("P"), do: s.viewport.ToggleTruePixels, checked: s.viewport.TruePixels},
		{label: "Character…", do: s.viewport.ToggleCharacter, checked: s.viewport.HasCharacter},
		{},
		toggle("Handles", &s.Settings.ShowHandles), toggle("Cost display", &s.Settings.ShowCost), toggle("YAML", &s.Settings.ShowYAML),
		{},
		{label: "Show every field", do: func() { s.inspector.ExpandAll(true) }},
		{label: "Fold every section", do: func() { s.inspector.ExpandAll(false) }},
		{},
		path("Automatic path", runtime.PathAuto), path("Vertex path", runtime.PathVertex), path("Kage path", runtime.PathKage),
		{},
		{label: "Thin heavy effects", checked: func() bool { return s.Settings.Thin }, do: func() {
			s.Settings.Thin = !s.Settings.Thin
			s.Player.SetThinning(s.Settings.Thin)
		}},
	}
}

func (s *Shell) playCommands() []command {
	p := s.Player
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
