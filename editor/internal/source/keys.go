package source

import (
	"strings"
	"unicode"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

// takeKeys acts on a frame's typing, and leaves the keys that it has no use for to the menus. As in a text field,
// keys come before the frame's text, but for Enter, which people press straight after a word.
func (p *Panel) takeKeys() {
	in := &p.ui.Input
	var unused []ui.Key
	newLines := 0
	for _, key := range in.Keys {
		switch {
		case key == ui.KeyEnter:
			newLines++
		case len(key) == 1 && strings.Contains(strings.ToUpper(in.Text), string(key)): // typed, though Ctrl was down for part of the frame
		default:
			used := p.move(key, in.Mods) || p.edit(key, in.Mods)
			if !used {
				unused = append(unused, key)
			}
		}
	}
	in.Keys = unused
	if text := strings.Map(printable, in.Text); text != "" {
		p.change(true, func() { p.buffer.replace(text) })
	}
	for range newLines {
		p.change(false, p.buffer.newLine)
	}
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

// move handles the keys that move the caret, and reports whether key is one.
func (p *Panel) move(key ui.Key, mods ui.Mods) bool {
	b := &p.buffer
	far, extend := mods&ui.Ctrl != 0, mods&ui.Shift != 0
	lo, hi := b.selection()
	var to int
	switch {
	case key == ui.KeyLeft && lo < hi && !extend:
		to = lo
	case key == ui.KeyRight && lo < hi && !extend:
		to = hi
	case key == ui.KeyLeft:
		to = b.before(far)
	case key == ui.KeyRight:
		to = b.after(far)
	case far && (key == ui.KeyHome || key == ui.KeyUp):
	case far && (key == ui.KeyEnd || key == ui.KeyDown):
		to = len(b.text)
	case key == ui.KeyHome:
		to = b.home()
	case key == ui.KeyEnd:
		to = b.lineEnd(b.caret)
	case key == ui.KeyUp:
		p.moveByRows(-1, extend)
		return true
	case key == ui.KeyDown:
		p.moveByRows(1, extend)
		return true
	default:
		return false
	}
	b.moveTo(to, extend)
	p.caretMoved()
	return true
}

// moveByRows goes up or down, to the column at which a run of such moves began.
func (p *Panel) moveByRows(n int, extend bool) {
	rows := p.rows()
	at, column := rowAt(rows, p.buffer.caret), p.column
	if column < 0 {
		column = p.offset(rows[at], p.buffer.caret)
	}
	at += n
	switch {
	case at < 0:
		p.buffer.moveTo(0, extend)
	case at >= len(rows):
		p.buffer.moveTo(len(p.buffer.text), extend)
	default:
		p.buffer.moveTo(p.placeAt(rows[at], column), extend)
	}
	p.caretMoved()
	p.column = column
}

// edit handles the other keys of the pane, and reports whether key is one.
func (p *Panel) edit(key ui.Key, mods ui.Mods) bool {
	b, ctrl := &p.buffer, mods&ui.Ctrl != 0
	switch {
	case key == ui.KeyBackspace:
		p.change(true, func() { b.backspace(ctrl) })
	case key == ui.KeyDelete:
		p.change(true, func() { b.erase(b.after(ctrl)) })
	case key == ui.KeyTab && mods == 0 && b.selected() == "":
		p.change(true, func() { b.replace(indentation) })
	case key == ui.KeyTab:
		p.change(false, func() { b.shift(mods&ui.Shift == 0) })
	case mods == ui.Ctrl && key == "A":
		b.selectRange(0, len(b.text))
		p.joinable = false
	case mods == ui.Ctrl && (key == "C" || key == "X"):
		p.copy(key == "X")
	case mods == ui.Ctrl && key == "V":
		p.clipboard.Paste(func(text string) { p.change(false, func() { b.replace(document.Unfence(text)) }) })
	default:
		return !ctrl && (len(key) == 1 || key == ui.KeySpace) // these arrive as text
	}
	return true
}

// copy takes the selection, or the caret's line if there is none.
func (p *Panel) copy(cut bool) {
	b := &p.buffer
	if b.selected() == "" {
		start := b.lineStart(b.caret)
		b.moveTo(b.lineEnd(b.caret), false)
		b.selectRange(start, b.after(false))
	}
	p.clipboard.Copy(b.selected())
	if cut {
		p.change(false, func() { b.replace("") })
	}
}
