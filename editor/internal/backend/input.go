package backend

import (
	"image"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

const (
	repeatDelay    = 0.4
	repeatInterval = 0.04
)

var keyNames = map[ebiten.Key]ui.Key{
	ebiten.KeyEnter: ui.KeyEnter, ebiten.KeyNumpadEnter: ui.KeyEnter, ebiten.KeyEscape: ui.KeyEscape,
	ebiten.KeyTab: ui.KeyTab, ebiten.KeySpace: ui.KeySpace, ebiten.KeyBackspace: ui.KeyBackspace,
	ebiten.KeyDelete: ui.KeyDelete, ebiten.KeyArrowLeft: ui.KeyLeft, ebiten.KeyArrowRight: ui.KeyRight,
	ebiten.KeyArrowUp: ui.KeyUp, ebiten.KeyArrowDown: ui.KeyDown, ebiten.KeyHome: ui.KeyHome,
	ebiten.KeyEnd: ui.KeyEnd, ebiten.KeyF1: ui.KeyF1, ebiten.KeyF2: ui.KeyF2,
}

var repeats = map[ui.Key]bool{
	ui.KeyBackspace: true, ui.KeyLeft: true, ui.KeyRight: true, ui.KeyUp: true, ui.KeyDown: true, ui.KeyTab: true,
}

var buttons = map[ebiten.MouseButton]ui.Buttons{
	ebiten.MouseButtonLeft: ui.LeftButton, ebiten.MouseButtonRight: ui.RightButton, ebiten.MouseButtonMiddle: ui.MiddleButton,
}

var cursors = [...]ebiten.CursorShapeType{
	ui.CursorArrow: ebiten.CursorShapeDefault, ui.CursorText: ebiten.CursorShapeText,
	ui.CursorHand: ebiten.CursorShapePointer, ui.CursorMove: ebiten.CursorShapeMove,
	ui.CursorAcross: ebiten.CursorShapeEWResize, ui.CursorUpDown: ebiten.CursorShapeNSResize,
}

// Reader turns Ebitengine's input into ui.Input. The zero value is ready.
// The game's screen must be laid out in device pixels.
type Reader struct {
	composer   textinput.Composer
	caret      image.Rectangle
	typed      string
	preedit    string
	held       ebiten.Key
	nextRepeat float64
	buttons    ui.Buttons
	owed       ui.Buttons // presses put off for a frame
	cursor     ui.Cursor
}

// Read returns this tick's input. Call it once in Update.
func (r *Reader) Read(size ui.Point, scale, now float64) ui.Input {
	x, y := ebiten.CursorPositionF()
	in := ui.Input{Size: size, Scale: scale, Time: now, Mouse: ui.Point{X: x / scale, Y: y / scale}}
	in.Buttons, in.Wheel = r.readButtons(), wheelNotches()
	// AltGr reads as Ctrl with Alt, and types characters.
	if ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta) {
		in.Mods |= ui.Ctrl
	}
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		in.Mods |= ui.Shift
	}
	if !r.compose() {
		in.Keys = r.readKeys(now)
	}
	in.Text, in.Preedit, r.typed = r.typed, r.preedit, ""
	return in
}

// readButtons keeps two clicks apart even when a slow frame holds the release of one and the press of the next.
func (r *Reader) readButtons() ui.Buttons {
	now, again := r.owed, ui.Buttons(0)
	for button, bit := range buttons {
		if inpututil.IsMouseButtonJustPressed(button) && r.buttons&bit != 0 {
			again |= bit
		} else if ebiten.IsMouseButtonPressed(button) {
			now |= bit
		}
	}
	r.buttons, r.owed = now, again
	return now
}

func wheelNotches() float64 {
	_, dy := ebiten.Wheel()
	if runtime.GOOS == "js" {
		return dy / 100 // browsers count pixels
	}
	return dy
}

// compose runs the input method while a field is being typed in, and reports whether it took the keys.
func (r *Reader) compose() bool {
	if r.caret.Empty() {
		r.composer.Cancel()
		return false
	}
	if r.composer.OnNewSession == nil {
		r.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: r.caret} }
		r.composer.OnComposition = func(c *textinput.Composition) { r.preedit = c.Text() }
		r.composer.OnCommit = func(c *textinput.Commit) { r.typed += c.Text() }
	}
	wasComposing := r.preedit != ""
	handled, _ := r.composer.Update() // a session that fails is started afresh in the next tick
	// In a browser a session starts only when a key or button is next let go, so the first key arrives without one.
	if runtime.GOOS == "js" && !handled && !ebiten.IsKeyPressed(ebiten.KeyMeta) && (!ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyAlt)) {
		r.typed += string(ebiten.AppendInputChars(nil))
	}
	// Plain typing counts as handled too, but an Enter in the same tick is still ours.
	return handled && (wasComposing || r.preedit != "")
}

func (r *Reader) readKeys(now float64) []ui.Key {
	var keys []ui.Key
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(key); name != "" {
			keys = append(keys, name)
			r.held, r.nextRepeat = key, now+repeatDelay
		}
	}
	if name := keyNames[r.held]; repeats[name] && ebiten.IsKeyPressed(r.held) && now >= r.nextRepeat {
		keys, r.nextRepeat = append(keys, name), now+repeatInterval
	}
	return keys
}

// keyName goes by the letter on the key, so that Ctrl+Z is right on every Latin layout.
func keyName(key ebiten.Key) ui.Key {
	if name, ok := keyNames[key]; ok {
		return name
	}
	if s := ebiten.KeyName(key); len(s) == 1 && s[0] >= 'a' && s[0] <= 'z' {
		return ui.Key(rune(s[0] - 'a' + 'A'))
	}
	if key >= ebiten.KeyA && key <= ebiten.KeyZ {
		return ui.Key(key.String())
	}
	return ""
}

// Follow takes the pointer's shape and the input method's place from a frame.
func (r *Reader) Follow(frame *ui.Frame) {
	r.caret = frame.Caret
	if r.cursor != frame.Cursor {
		r.cursor = frame.Cursor
		ebiten.SetCursorShape(cursors[frame.Cursor])
	}
}
