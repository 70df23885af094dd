package literal

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/image/colornames"
)

// rebeccaPurple is the one name that CSS has added to SVG's.
const rebeccaPurple = "rebeccapurple"

// ColorNames returns the CSS colour names.
func ColorNames() []string {
	return append(slices.Clone(colornames.Names), rebeccaPurple)
}

// Color reads #rgb, #rrggbb or a CSS colour name, in any case and with any "_", "-" or spaces between its words.
// The colour is opaque.
func Color(text string) (color.RGBA, bool) {
	digits, isHex := strings.CutPrefix(strings.TrimSpace(text), "#")
	if !isHex {
		return named(text)
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	if len(digits) == 3 {
		n = (n&0xf00<<8 | n&0xf0<<4 | n&0xf) * 0x11
	}
	return color.RGBA{R: uint8(n >> 16), G: uint8(n >> 8), B: uint8(n), A: 0xff}, err == nil && (len(digits) == 3 || len(digits) == 6)
}

// TypedColor is Color with the # optional, for a text box or a command line. In a file, 202030 would be a number.
func TypedColor(text string) (color.RGBA, bool) {
	if c, ok := Color(text); ok {
		return c, true
	}
	return Color("#" + strings.TrimSpace(text))
}

func named(text string) (color.RGBA, bool) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '_' || r == '-' || unicode.IsSpace(r) })
	name := strings.Join(words, "")
	if name == rebeccaPurple {
		return Color("#639")
	}
	c, ok := colornames.Map[name]
	return c, ok
}

// Hex spells a colour as #rrggbb.
func Hex(r, g, b uint8) string { return fmt.Sprintf("#%02x%02x%02x", r, g, b) }

// Level returns the nearest of the 256 levels to a channel from 0 to 1.
func Level(channel float64) uint8 { return uint8(math.Round(255 * min(max(channel, 0), 1))) }
