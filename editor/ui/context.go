// Package ui is a small immediate-mode widget set. It takes input as data and gives
// triangles back, so it runs and is tested without a window:
//
//	c := ui.NewContext(clipboard)
//	frame := c.Frame(input, func(window ui.Rect) {
//		if c.Button("save", window.CutTop(ui.RowHeight), "Save") {
//			save()
//		}
//	})
//
// Every widget has a name, unique in its frame, that carries hover, drag and focus from one
// frame to the next. Widgets take a value and return the new one; showing a value never changes it.
package ui

import (
	"cmp"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/field"
)

// Context holds what lasts between frames. It is not safe for concurrent use.
type Context struct {
	// Input is that of the frame being built. Keys loses those that widgets have used.
	Input Input

	clipboard Clipboard
	atlas     *atlas
	canvas
	pointer
	focus    focusState
	popups   []popup
	depth    int // how many popups enclose the widget being built
	modal    bool
	wasModal bool
	tip      tooltip
	edit     textEdit
	early    string     // typed for a field that does not have the keyboard yet
	unit     field.Unit // of the number boxes being built
	grab     grab
	picker   pickerState
	scrolls  map[string]*scrollState
	disabled bool
	cursor   Cursor
}

// NewContext returns a context whose text fields use clipboard.
func NewContext(clipboard Clipboard) *Context {
	return &Context{clipboard: clipboard, scrolls: map[string]*scrollState{}}
}

// Frame runs build to lay out and operate the widgets. The result is valid until the next call.
//
// When the keyboard leaves a text field, build runs twice: first with no input, so that the field commits while it
// is still there and still stands for the same value, and then with the click, which may change either.
func (c *Context) Frame(in Input, build func(window Rect)) *Frame {
	clickedAway := c.Typing() && in.Buttons&^c.Input.Buttons != 0 && c.regionAt(in.Mouse).name != c.edit.name
	if clickedAway {
		c.edit.insert(in.Text)
		in.Text = ""
		c.Blur()
	}
	if !c.Typing() || c.focus.name == c.edit.name {
		return c.run(in, build)
	}
	refused := c.run(Input{Size: in.Size, Scale: in.Scale, Time: in.Time, Mouse: c.Input.Mouse, Buttons: c.Input.Buttons}, build).Refused
	frame := c.run(in, build)
	frame.Refused, frame.Changed = cmp.Or(frame.Refused, refused), true
	return frame
}

func (c *Context) run(in Input, build func(window Rect)) *Frame {
	in.Scale = cmp.Or(in.Scale, 1)
	in.Keys = slices.Clone(in.Keys)
	if c.atlas == nil || c.atlas.scale != in.Scale || c.atlas.full {
		c.atlas = newAtlas(in.Scale)
	}
	last := c.Input
	c.Input, c.cursor = in, CursorArrow
	c.wasModal, c.modal = c.modal, false
	c.picker.wasShown, c.picker.shown = c.picker.shown, false
	c.beginCanvas()
	c.beginPointer(last)
	c.beginPopups()
	c.beginFocus()

	build(c.Window())

	c.endPopups()
	c.endFocus()
	c.endTooltip()
	c.endPointer()
	return c.endCanvas()
}

// Window returns the whole window.
func (c *Context) Window() Rect { return Rect{W: c.Input.Size.X, H: c.Input.Size.Y} }

// Disable builds widgets greyed out and deaf when off is true.
func (c *Context) Disable(off bool, build func()) {
	was := c.disabled
	c.disabled = was || off
	build()
	c.disabled = was
}

// SetCursor chooses the pointer's shape for this frame.
func (c *Context) SetCursor(cursor Cursor) { c.cursor = cursor }

// Pressed reports whether the chord was pressed and no widget has used it, and uses it.
func (c *Context) Pressed(mods Mods, key Key) bool {
	i := slices.Index(c.Input.Keys, key)
	if i < 0 || c.Input.Mods != mods {
		return false
	}
	c.Input.Keys = slices.Delete(c.Input.Keys, i, i+1)
	return true
}

// Covered reports whether a dialog or a popup is open.
func (c *Context) Covered() bool { return c.modal || c.wasModal || len(c.popups) > 0 }
