package ui

// Input is everything that a frame knows of the outside.
type Input struct {
	Size    Point   // of the window
	Scale   float64 // device pixels to one of ours; 0 means 1
	Time    float64 // seconds since any fixed moment
	Mouse   Point
	Buttons Buttons // held now
	Wheel   float64 // notches; positive is away from the user
	Mods    Mods
	Keys    []Key  // pressed or repeated since the last frame
	Text    string // typed since the last frame
	Preedit string // what the input method is composing
}

// Buttons is a set of mouse buttons.
type Buttons uint8

// The mouse buttons.
const (
	LeftButton Buttons = 1 << iota
	RightButton
	MiddleButton
)

// Mods is a set of modifier keys.
type Mods uint8

// The modifiers. Ctrl is also the Command key.
const (
	Ctrl Mods = 1 << iota
	Shift
)

// Key names a key. A letter's name is its capital.
type Key string

// The keys other than letters.
const (
	KeyEnter     Key = "Enter"
	KeyEscape    Key = "Esc"
	KeyTab       Key = "Tab"
	KeySpace     Key = "Space"
	KeyBackspace Key = "Backspace"
	KeyDelete    Key = "Delete"
	KeyLeft      Key = "Left"
	KeyRight     Key = "Right"
	KeyUp        Key = "Up"
	KeyDown      Key = "Down"
	KeyHome      Key = "Home"
	KeyEnd       Key = "End"
	KeyF1        Key = "F1"
	KeyF2        Key = "F2"
)

// Chord is a key with its modifiers.
type Chord struct {
	Mods Mods
	Key  Key
}

// String spells the chord as menus show it.
func (k Chord) String() string {
	s := string(k.Key)
	if k.Mods&Shift != 0 {
		s = "Shift+" + s
	}
	if k.Mods&Ctrl != 0 {
		s = "Ctrl+" + s
	}
	return s
}

// Cursor is the shape of the mouse pointer.
type Cursor uint8

// The pointer's shapes.
const (
	CursorArrow Cursor = iota
	CursorText
	CursorHand
	CursorMove
	CursorAcross
	CursorUpDown
)

// Clipboard is what text fields copy to and paste from.
type Clipboard interface {
	Copy(text string)
	// Paste calls use with the clipboard's text, now or between two later frames.
	Paste(use func(text string))
}
