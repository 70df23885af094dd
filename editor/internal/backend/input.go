package backend

import (
	"image"
	"runtime"
	"strings"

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
	inSession  bool // the input method had a session in the last tick
	layout     layout
	caret      image.Rectangle
	typed      string
	preedit    string
	held       ebiten.Key
	nextRepeat float64
	buttons    ui.Buttons
	owed       ui.Buttons // presses put off for a frame
	cursor     ui.Cursor
	fingers    fingers
}

// Read returns this tick's input. Call it once in Update.
func (r *Reader) Read(size ui.Point, scale, now float64) ui.Input {
	r.layout.watch()
	x, y := ebiten.CursorPositionF()
	in := ui.Input{Size: size, Scale: scale, Time: now, Mouse: ui.Point{X: x / scale, Y: y / scale}}
	in.Buttons, in.Wheel = r.readButtons(), wheelNotches()
	r.fingers.apply(&in, touches(scale))
	if commandHeld() {
		in.Mods |= ui.Ctrl
	}
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		in.Mods |= ui.Shift
	}
	tookKeys := r.compose()
	if !tookKeys {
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
		r.inSession = false
		r.takeCharacters() // a field may be about to get the keyboard
		return false
	}
	if r.composer.OnNewSession == nil {
		r.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: r.caret} }
		r.composer.OnComposition = func(c *textinput.Composition) { r.preedit = c.Text() }
		r.composer.OnCommit = func(c *textinput.Commit) { r.typed += c.Text() }
	}
	wasComposing := r.preedit != ""
	handled, _ := r.composer.Update() // a session that fails is started afresh in the next tick
	// A new session drops what was typed in its first tick. In a browser it starts only when a key is next let go.
	if !handled && (!r.inSession || runtime.GOOS == "js") {
		r.takeCharacters()
	}
	r.inSession = true
	// Plain typing counts as handled too, but an Enter in the same tick is still ours.
	return handled && (wasComposing || r.preedit != "")
}

// takeCharacters reads typing that the input method has not seen.
func (r *Reader) takeCharacters() {
	if runtime.GOOS != "js" || !commandHeld() { // a browser reports the letters of shortcuts too
		r.typed += string(ebiten.AppendInputChars(nil))
	}
}

// commandHeld reports Ctrl or Command. AltGr reads as Ctrl with Alt, and types characters.
func commandHeld() bool {
	return ebiten.IsKeyPressed(ebiten.KeyControl) && !ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}

func (r *Reader) readKeys(now float64) []ui.Key {
	var keys []ui.Key
	for _, key := range inpututil.AppendJustPressedKeys(nil) {
		if name := keyName(key, r.layout.character(key)); name != "" {
			keys = append(keys, name)
			r.held, r.nextRepeat = key, now+repeatDelay
		}
	}
	name := keyNames[r.held]
	deletesLayers := name == ui.KeyBackspace && r.caret.Empty() // on a Mac, and one press must take only one
	if repeats[name] && !deletesLayers && ebiten.IsKeyPressed(r.held) && now >= r.nextRepeat {
		keys, r.nextRepeat = append(keys, name), now+repeatInterval
	}
	return keys
}

// keyName goes by the character that the key types, so that Ctrl+Z is right on every Latin layout. Other layouts
// go by the key's place.
func keyName(key ebiten.Key, character string) ui.Key {
	switch {
	case keyNames[key] != "":
		return keyNames[key]
	case len(character) == 1 && character[0] >= 'a' && character[0] <= 'z':
		return ui.Key(strings.ToUpper(character))
	case len(character) != 1 && isLetter(key):
		return ui.Key(key.String())
	}
	return ""
}

func isLetter(key ebiten.Key) bool { return key >= ebiten.KeyA && key <= ebiten.KeyZ }

// Follow takes the pointer's shape and the input method's place from a frame.
func (r *Reader) Follow(frame *ui.Frame) {
	r.caret = frame.Caret
	if r.cursor != frame.Cursor {
		r.cursor = frame.Cursor
		ebiten.SetCursorShape(cursors[frame.Cursor])
	}
}
