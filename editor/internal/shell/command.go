package shell

import "github.com/chirashi-fx/chirashi/editor/ui"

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

func ctrl(key ui.Key) []ui.Chord { return []ui.Chord{{Mods: ui.Ctrl, Key: key}} }

func ctrlShift(key ui.Key) []ui.Chord { return []ui.Chord{{Mods: ui.Ctrl | ui.Shift, Key: key}} }

func bare(key ui.Key) []ui.Chord { return []ui.Chord{{Key: key}} }

func (cmd command) available() bool { return cmd.do != nil && (cmd.enabled == nil || cmd.enabled()) }

func (cmd command) item(k keyboard) ui.MenuItem {
	item := ui.MenuItem{Label: cmd.label, Checked: cmd.checked != nil && cmd.checked()}
	if cmd.available() {
		item.Do = cmd.do
	}
	if len(cmd.keys) > 0 {
		item.Hint = k.spell(cmd.keys[0])
	}
	return item
}

func (m menu) items(k keyboard) []ui.MenuItem {
	var items []ui.MenuItem
	for _, cmd := range m.commands {
		items = append(items, cmd.item(k))
	}
	if m.extra != nil {
		items = append(items, m.extra()...)
	}
	return items
}

// shortcuts runs the commands whose keys no widget has used.
func (s *Shell) shortcuts() {
	c := s.UI
	if do := s.deferred; do != nil {
		s.deferred = nil
		do()
	}
	if c.Dragging() && c.Pressed(0, ui.KeyEscape) {
		s.Workspace.Document().CancelDrag()
		c.DropDrag()
	}
	if len(c.Input.Keys) == 0 || c.Covered() || s.Dialogs.Busy() || c.Dragging() {
		return
	}
	for _, m := range s.menus {
		for _, cmd := range m.commands {
			for _, chord := range cmd.keys {
				if c.Pressed(chord.Mods, chord.Key) {
					s.runShortcut(cmd)
				}
			}
		}
	}
}

func (s *Shell) runShortcut(cmd command) {
	run := func() {
		if cmd.available() && !s.Dialogs.Busy() {
			cmd.do()
		}
	}
	if !s.UI.Typing() {
		run()
		return
	}
	s.UI.Blur()
	s.deferred = run
}
