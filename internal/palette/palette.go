// Package palette reads the colours of a palette file: a picture, a .hex list or a GIMP .gpl file.
package palette

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/internal/literal"
)

var (
	errEmpty   = errors.New("it has no colours")
	errTooMany = fmt.Errorf("it has more than the limit of %d colours", field.MaxPalette)
)

// A set holds opaque colours, each once, in the order in which they came.
type set []color.RGBA

func (s *set) add(c color.RGBA) error {
	c.A = 255
	if slices.Contains(*s, c) {
		return nil
	}
	if len(*s) == field.MaxPalette {
		return errTooMany
	}
	*s = append(*s, c)
	return nil
}

func (s set) done() ([]color.RGBA, error) {
	if len(s) == 0 {
		return nil, errEmpty
	}
	return s, nil
}

// FromPicture returns the colours of the pixels that are at least half opaque, row by row.
func FromPicture(picture *image.RGBA) ([]color.RGBA, error) {
	var colors set
	seen := map[color.RGBA]bool{}
	var last color.RGBA
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			pixel := picture.RGBAAt(x, y)
			if pixel == last || pixel.A < 128 || seen[pixel] {
				continue
			}
			last, seen[pixel] = pixel, true
			if err := colors.add(color.RGBA(color.NRGBAModel.Convert(pixel).(color.NRGBA))); err != nil {
				return nil, fmt.Errorf("%w; save it as a strip of flat colours, with no smoothing", err)
			}
		}
	}
	return colors.done()
}

var (
	// notHexColor matches the separators and comments of a .hex file.
	notHexColor = regexp.MustCompile(`[,"]|(;|//|#\s|#$).*`)
	hexColor    = regexp.MustCompile(`^(?:#|0[xX])?([[:xdigit:]]{6}|[[:xdigit:]]{3})$`)
	hexAlpha    = regexp.MustCompile(`^(?:#|0[xX])?[[:xdigit:]]{8}$`)
)

// FromHex reads colours such as ff8800 or #ff8800, on lines of their own or with commas or spaces between them.
func FromHex(file []byte) ([]color.RGBA, error) {
	var colors set
	for number, line := range lines(file) {
		for word := range strings.FieldsSeq(notHexColor.ReplaceAllString(line, " ")) {
			digits := hexColor.FindStringSubmatch(word)
			switch {
			case hexAlpha.MatchString(word):
				return nil, fmt.Errorf("line %d: %s has an alpha; write 6 hex digits, as in ff8800", number, word)
			case digits == nil:
				return nil, fmt.Errorf("line %d: %.24q is not a colour; write 6 hex digits, as in ff8800", number, word)
			}
			c, _ := literal.Color("#" + digits[1])
			if err := colors.add(c); err != nil {
				return nil, err
			}
		}
	}
	return colors.done()
}

// gplRemark matches the lines of a .gpl file that hold no colour. Channels is Aseprite's.
var gplRemark = regexp.MustCompile(`(?i)^(#|gimp palette|name\s*:|columns\s*:|channels\s*:)`)

// FromGPL reads a GIMP palette, whose lines have red, green and blue from 0 to 255, and then a name.
func FromGPL(file []byte) ([]color.RGBA, error) {
	var colors set
	hasAlpha := false
	for number, line := range lines(file) {
		if gplRemark.MatchString(line) {
			hasAlpha = hasAlpha || field.Key(line) == "channels:rgba"
			continue
		}
		c, ok := gplColor(strings.Fields(line), hasAlpha)
		if !ok {
			return nil, fmt.Errorf("line %d: %.24q is not a colour; write red, green and blue from 0 to 255, as in 255 136 0", number, line)
		}
		if c.A < 128 {
			continue
		}
		if err := colors.add(c); err != nil {
			return nil, err
		}
	}
	return colors.done()
}

func gplColor(words []string, hasAlpha bool) (color.RGBA, bool) {
	levels := []uint8{0, 0, 0, 255}
	count := 3
	if hasAlpha {
		count = 4
	}
	if len(words) < count {
		return color.RGBA{}, false
	}
	for i, word := range words[:count] {
		level, err := strconv.ParseUint(word, 10, 8)
		if err != nil {
			return color.RGBA{}, false
		}
		levels[i] = uint8(level)
	}
	return color.RGBA{levels[0], levels[1], levels[2], levels[3]}, true
}

// lines yields the lines that are not blank, trimmed, with their numbers.
func lines(file []byte) iter.Seq2[int, string] {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(file))
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	return func(yield func(int, string) bool) {
		for i, line := range strings.Split(text, "\n") {
			line = strings.TrimSpace(line)
			if line != "" && !yield(i+1, line) {
				return
			}
		}
	}
}
