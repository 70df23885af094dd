// Package source is the panel in which the file's text is edited. Until it has the keyboard, it follows the selection.
package source

import (
	"cmp"
	"image"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/settings"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

// Workspace is what the panel needs of the open file.
type Workspace interface {
	Document() *document.Document
	Problems() particle.Problems
	Editable() bool
	Type(text []byte, join bool)
}

// Selection is the layer and field that the panel follows. The caret picks the layer in turn.
type Selection interface {
	Selected() int
	Select(i int)
	Touched() document.Path
}

// Clipboard takes a selection or the whole effect.
type Clipboard interface {
	ui.Clipboard
	CopyEffect()
}

// Panel holds what the panel remembers between frames.
type Panel struct {
	ui        *ui.Context
	workspace Workspace
	layers    Selection
	clipboard Clipboard
	settings  *settings.Settings

	buffer   buffer
	doc      *document.Document // that the buffer is a copy of
	revision int
	joinable bool // the last thing done was typing, so more may join its undo step

	width  float64 // that a row's text may take
	layout layout
	tops   []float64 // of the rows, as last drawn

	followed int     // the first line of the selected layer or field
	movedAt  float64 // when the caret last moved, which restarts its blink
	column   float64 // the offset that Up and Down keep to, or -1
	reveal   bool    // the caret is to be scrolled to
	caret    image.Rectangle
}

// textName is the widget that has the keyboard while the user types.
const textName = "yaml/edit"

// typingPause is the seconds after which typing starts another undo step.
const typingPause = 1.5

// New returns the panel.
func New(c *ui.Context, w Workspace, selection Selection, clipboard Clipboard, s *settings.Settings) *Panel {
	return &Panel{ui: c, workspace: w, layers: selection, clipboard: clipboard, settings: s, column: -1}
}

// Caret returns where the input method should compose, as ui.Frame.Caret does.
func (p *Panel) Caret() image.Rectangle {
	if !p.ui.Focusing(textName) {
		return image.Rectangle{}
	}
	return p.caret
}

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	c := p.ui
	p.header(panel.Header(c, &r))
	p.width = r.W - gutterWidth - 2*ui.Pad
	p.followDocument()
	line := p.buffer.line()
	if c.Focusing(textName) && !c.Covered() {
		p.takeKeys()
	}
	c.Fill(r, ui.Well)
	c.Scroll("yaml/text", r, func(col *ui.Column) {
		p.point(c.Activate(textName, r.Inset(2, 2)), r)
		focused := c.Focusing(textName)
		if focused && (p.buffer.line() != line || c.Dragging()) {
			p.selectLayerAtCaret()
		}
		p.drawRows(col, focused)
	})
}

func (p *Panel) header(r ui.Rect) {
	c := p.ui
	if c.IconButton("yaml/close", panel.Square(r.CutRight(28)), ui.IconClose, false, "Hide the YAML") {
		p.settings.ShowYAML = false
	}
	if c.IconButton("yaml/copy", panel.Square(r.CutRight(28)), ui.IconCopy, false, "Copy the effect") {
		p.clipboard.CopyEffect()
	}
	panel.Title(c, r, "YAML")
}

// followDocument takes in what other panels, Undo or the disk have done to the text.
func (p *Panel) followDocument() {
	doc := p.workspace.Document()
	if doc == p.doc && doc.Revision() == p.revision {
		return
	}
	text := doc.Bytes()
	if !utf8.Valid(text) {
		text, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), text) // it puts U+FFFD for what it cannot read
	}
	p.buffer.adopt(string(text))
	if doc != p.doc {
		p.buffer.moveTo(0, false)
	}
	p.doc, p.revision = doc, doc.Revision()
	p.caretMoved()
}

func (p *Panel) caretMoved() {
	p.movedAt, p.column, p.reveal, p.joinable = p.ui.Input.Time, -1, true, false
}

// change makes an edit of the buffer, and of the document. Small ones that follow each other are one undo step.
func (p *Panel) change(small bool, edit func()) {
	before := p.buffer
	join := small && p.joinable && p.ui.Input.Time-p.movedAt < typingPause
	edit()
	if p.buffer.text != before.text {
		p.workspace.Type([]byte(p.buffer.text), join)
		if p.doc.Revision() == p.revision {
			p.buffer = before // it was refused
		}
		p.revision = p.doc.Revision()
	}
	p.caretMoved()
	p.joinable = small
}

// point moves the caret and selects with the mouse.
func (p *Panel) point(res ui.Response, area ui.Rect) {
	c, rows := p.ui, p.rows()
	if res.Hovered {
		c.SetCursor(ui.CursorText)
	}
	if !res.Pressed && !res.Dragged || len(p.tops) != len(rows) {
		return
	}
	below, _ := slices.BinarySearch(p.tops, c.Input.Mouse.Y)
	at := p.placeAt(rows[max(below-1, 0)], c.Input.Mouse.X-area.X-gutterWidth)
	p.buffer.moveTo(at, !res.Pressed || c.Input.Mods&ui.Shift != 0)
	if res.DoubleClicked {
		p.buffer.selectWord()
	}
	if !c.Focusing(textName) {
		c.Focus(textName)
	}
	p.caretMoved()
	p.reveal = !area.Contains(c.Input.Mouse) // a drag past the edge scrolls, and a click never does
}

func (p *Panel) selectLayerAtCaret() {
	if !p.workspace.Editable() {
		return
	}
	line := p.buffer.line()
	for i := range p.doc.Effect().Layers {
		if first, last, ok := p.doc.Lines(p.doc.Layer(i)); ok && first <= line && line <= last && i != p.layers.Selected() {
			p.layers.Select(i)
		}
	}
}

// followedLines returns those of the first error, or else of the selected field or layer.
func (p *Panel) followedLines() (first, last int) {
	if !p.workspace.Editable() {
		line := wording.FirstProblem(p.doc.Problems()).Line
		return line, line
	}
	path := cmp.Or(p.layers.Touched(), p.doc.Layer(p.layers.Selected()))
	if first, last, ok := p.doc.Lines(path); ok && path != "" {
		return first, last
	}
	return 0, 0
}
