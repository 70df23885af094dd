package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// textEdit is the state of the one field that has the keyboard.
type textEdit struct {
	name          string
	text, initial string
	caret, anchor int // in bytes
	scroll        float64
	touched       float64 // when the caret last moved, which restarts its blink
	seen          bool
}

// TextResult is what the user did to a text field in this frame.
type TextResult struct {
	Text      string // as typed so far
	Editing   bool
	Committed bool // editing ended with Enter, Tab or a click elsewhere, and Text is new
	Entered   bool // editing ended with Enter
	Cancelled bool // editing ended with Escape
}

// TextField edits one line. While it has the keyboard it keeps its own copy of value.
func (c *Context) TextField(name string, r Rect, value, placeholder string) TextResult {
	return c.textField(name, r, 0, value, placeholder)
}

// SearchField is a TextField that reports each keystroke. Escape empties it.
func (c *Context) SearchField(name string, r Rect, query, placeholder string) string {
	res := c.textField(name, r, 18, query, placeholder)
	c.Icon(r.CutLeft(26), IconSearch, Faint)
	if res.Cancelled || res.Text != "" && c.IconButton(name+"/clear", r.CutRight(r.H), IconClose, false, "") {
		return ""
	}
	return res.Text
}

func (c *Context) textField(name string, r Rect, indent float64, value, placeholder string) TextResult {
	res := c.Interact(name, r)
	c.holdFocus(name, res.Pressed)
	focused := c.tabStop(name, r)
	c.well(r, res.Hovered, focused)
	if res.Hovered {
		c.SetCursor(CursorText)
	}
	inner := r.Inset(Pad+indent, 0)
	out := c.editText(name, inner, value, res, focused)
	if !out.Editing {
		c.Text(inner, out.Text, Style{Color: Bright})
	}
	if out.Text == "" && c.Input.Preedit == "" {
		c.Text(inner, placeholder, Style{Color: Faint})
	}
	return out
}

func (c *Context) well(r Rect, hovered, focused bool) {
	c.Round(r, Radius, Well)
	if focused {
		c.Outline(r, Radius, Accent)
	} else if hovered {
		c.Outline(r, Radius, Faint)
	}
}

// editText starts, runs and ends the editing of a field, and draws it meanwhile.
func (c *Context) editText(name string, r Rect, value string, res Response, focused bool) TextResult {
	e := &c.edit
	if focused && e.name == "" { // a field that has just lost the keyboard commits first
		*e = textEdit{name: name, text: value, initial: value, caret: len(value), touched: c.Input.Time}
	}
	if e.name != name {
		return TextResult{Text: value}
	}
	out := TextResult{}
	if focused {
		c.pointAtText(r, res)
		out.Entered, out.Cancelled = c.Pressed(0, KeyEnter), c.Pressed(0, KeyEscape)
		c.typeAndEdit()
	}
	if out.Cancelled {
		e.text = value
	}
	out.Text, out.Editing = e.text, focused && !out.Entered && !out.Cancelled
	if out.Editing {
		e.seen = true
		c.Clip(r.Inset(-1, 0), func() { c.drawEdit(r) })
		return out
	}
	out.Committed = !out.Cancelled && e.text != e.initial
	*e = (textEdit{})
	if focused {
		c.focus.name = ""
	}
	return out
}

func (c *Context) pointAtText(r Rect, res Response) {
	e := &c.edit
	switch {
	case res.DoubleClicked:
		e.anchor, e.caret = 0, len(e.text)
	case res.Pressed || res.Dragged:
		f := c.atlas.face(Regular)
		e.caret = f.fit(e.text, (c.Input.Mouse.X-r.X+e.scroll+3)*c.Input.Scale)
		if res.Pressed && c.Input.Mods&Shift == 0 {
			e.anchor = e.caret
		}
		e.touched = c.Input.Time
	}
}

// typeAndEdit takes a frame's keys and then its text. Their true order is not known, but people type straight on after
// Backspace or Ctrl+A, and pause before them.
func (c *Context) typeAndEdit() {
	text := c.early + c.Input.Text
	c.early = ""
	// Letters that were typed are no shortcuts, though Ctrl was down for part of the frame.
	c.Input.Keys = slices.DeleteFunc(c.Input.Keys, func(key Key) bool {
		return len(key) == 1 && key != "A" && strings.Contains(strings.ToUpper(text), string(key))
	})
	c.editKeys()
	c.edit.insert(text)
}

// editKeys uses the keys that belong to a text field and leaves the others for shortcuts.
func (c *Context) editKeys() {
	e, unused := &c.edit, c.Input.Keys[:0]
	for _, key := range c.Input.Keys {
		e.touched = c.Input.Time
		if !e.move(key, c.Input.Mods) && !c.editShortcut(key) {
			unused = append(unused, key)
		}
	}
	c.Input.Keys = unused
}

func (c *Context) editShortcut(key Key) bool {
	e := &c.edit
	if c.Input.Mods&Ctrl == 0 {
		return len(key) == 1 || key == KeySpace
	}
	lo, hi := e.selection()
	switch key {
	case "A":
		e.anchor, e.caret = 0, len(e.text)
	case "C", "X":
		if lo < hi {
			c.clipboard.Copy(e.text[lo:hi])
		}
		if key == "X" {
			e.replace("")
		}
	case "V":
		name := e.name
		c.clipboard.Paste(func(text string) {
			if e.name == name {
				e.insert(strings.TrimSpace(text))
			}
		})
	case "Z":
		changed := e.text != e.initial
		e.text, e.anchor, e.caret = e.initial, 0, len(e.initial)
		return changed
	default:
		return false
	}
	return true
}

func (e *textEdit) selection() (lo, hi int) { return min(e.caret, e.anchor), max(e.caret, e.anchor) }

// maxTextBytes keeps a pasted file from making a one-line field slow.
const maxTextBytes = 16384

func (e *textEdit) insert(s string) {
	s = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s)
	if s != "" && len(e.text)+len(s) <= maxTextBytes {
		e.replace(s)
	}
}

func (e *textEdit) replace(s string) {
	lo, hi := e.selection()
	e.text = e.text[:lo] + s + e.text[hi:]
	e.caret, e.anchor = lo+len(s), lo+len(s)
}

// move handles the keys that move the caret or delete beside it.
func (e *textEdit) move(key Key, mods Mods) bool {
	lo, hi := e.selection()
	back := key == KeyLeft || key == KeyBackspace
	switch key {
	case KeyBackspace, KeyDelete:
		if lo == hi {
			e.caret = e.neighbour(back, mods&Ctrl != 0)
		}
		e.replace("")
	case KeyLeft, KeyRight:
		switch {
		case lo == hi || mods != 0:
			e.caret = e.neighbour(back, mods&Ctrl != 0)
		case back:
			e.caret = lo
		default:
			e.caret = hi
		}
	case KeyHome, KeyUp:
		e.caret = 0
	case KeyEnd, KeyDown:
		e.caret = len(e.text)
	default:
		return false
	}
	if mods&Shift == 0 {
		e.anchor = e.caret
	}
	return true
}

// neighbour returns the place one character or one word from the caret.
func (e *textEdit) neighbour(back, word bool) int {
	before, after := e.text[:e.caret], e.text[e.caret:]
	switch {
	case back && word:
		return strings.LastIndexAny(strings.TrimRight(before, " /"), " /") + 1
	case back:
		_, n := utf8.DecodeLastRuneInString(before)
		return e.caret - n
	case word:
		rest := strings.TrimLeft(after, " /")
		return len(e.text) - len(rest) + strings.IndexAny(rest+" ", " /")
	}
	_, n := utf8.DecodeRuneInString(after)
	return e.caret + n
}

func (c *Context) drawEdit(r Rect) {
	e, preedit := &c.edit, c.Input.Preedit
	shown := e.text[:e.caret] + preedit + e.text[e.caret:]
	offset := func(n int) float64 { return c.Measure(shown[:n], Regular) }
	caret := offset(e.caret + len(preedit))
	e.scroll = clamp(clamp(e.scroll, caret-r.W, caret), 0, offset(len(shown))-r.W)
	line := r.Centered(r.W, 16)
	span := func(from, to int) Rect {
		return Rect{r.X - e.scroll + offset(from), line.Y, offset(to) - offset(from), line.H}
	}
	if preedit == "" {
		c.Fill(span(e.selection()), Fade(Accent, 0.35))
	} else {
		composing := span(e.caret, e.caret+len(preedit))
		c.Fill(composing.CutBottom(1), Accent)
	}
	c.glyphs(span(0, len(shown)), shown, Style{Color: Bright})
	bar := Rect{r.X - e.scroll + caret, line.Y, 1, line.H}
	c.frame.Caret = c.Pixels(bar)
	if math.Mod(c.Input.Time-e.touched, 1) < 0.6 {
		c.Fill(bar, Bright)
	}
}
