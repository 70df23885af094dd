package ui

import "image/color"

// Color is a colour with straight alpha.
type Color = color.NRGBA

// The palette: neutral greys and one warm accent.
var (
	Backdrop    = hex(0x131315)
	Well        = hex(0x18181b)
	Panel       = hex(0x212124)
	Header      = hex(0x29292d)
	Raised      = hex(0x343439)
	Hovered     = hex(0x414147)
	Border      = hex(0x3a3a40)
	Bright      = hex(0xececee)
	Normal      = hex(0xc6c6cb)
	Dim         = hex(0x94949c)
	Faint       = hex(0x606068)
	Accent      = hex(0xff9a3d)
	AccentLight = hex(0xffb570)
	OnAccent    = hex(0x221406)
	Danger      = hex(0xff7b72)
	Caution     = hex(0xe8c55a)
	White       = hex(0xffffff)
	Black       = hex(0x000000)
)

// Sizes on the 4 px grid.
const (
	Gap       = 4.0
	Pad       = 8.0
	RowHeight = 28.0
	Radius    = 4.0
)

func hex(rgb uint32) Color {
	return Color{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

// Fade returns col with its alpha multiplied by a.
func Fade(col Color, a float64) Color {
	col.A = uint8(float64(col.A) * clamp(a, 0, 1))
	return col
}
