package palette

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/chirashi-fx/chirashi/internal/field"
)

var want = []color.RGBA{{255, 136, 0, 255}, {0, 0, 0, 255}, {17, 34, 51, 255}}

type reader func([]byte) ([]color.RGBA, error)

var samples = []struct {
	read reader
	text string
}{
	{FromHex, "ff8800\n000000\n112233"},
	{FromHex, "; warm\n\n  #FF8800 ; orange\n# dark ones\n0x000000\t// black\n123\nff8800\n"},
	{FromHex, `"#ff8800", "#000000", "#112233",`},
	{FromGPL, "GIMP Palette\nName: Warm\nColumns: 3\n#\n255 136   0\tOrange 2\n  0   0   0\n17\t34\t51\t112233\n"},
	{FromGPL, "GIMP Palette\nChannels: RGBA\n#\n9 9 9 0 Clear\n255 136 0 255 A\n0 0 0 255 B\n17 34 51 255 C\n"},
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	for _, sample := range samples {
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample.text)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{sample.text, "\uFEFF" + strings.ReplaceAll(sample.text, "\n", "\r\n"), strings.ReplaceAll(sample.text, "\n", "\r"), wide} {
			if got, err := sample.read([]byte(text)); !slices.Equal(got, want) {
				t.Errorf("%q gives %v, %v", text, got, err)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	var many string
	for i := range field.MaxPalette + 1 {
		many += fmt.Sprintf("%06x\n", i)
	}
	for _, c := range []struct {
		read       reader
		text, want string
	}{
		{FromHex, "", "no colours"},
		{FromHex, "ff8800\n\nFFff8800", "line 3: FFff8800 has an alpha"},
		{FromHex, "orange", `line 1: "orange" is not a colour`},
		{FromHex, many, "limit of 256"},
		{FromGPL, "GIMP Palette\n", "no colours"},
		{FromGPL, "GIMP Palette\n256 0 0", "line 2:"},
		{FromGPL, "JASC-PAL\n0100", "line 1:"},
	} {
		if _, err := c.read([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gives %v, want %s", c.text, err, c.want)
		}
	}
}

func TestPicture(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 20, 20))
	for i, c := range []color.RGBA{want[0], {}, want[0], want[1], {9, 9, 9, 100}, want[2], want[1]} {
		picture.SetRGBA(i%3, i/3, c)
	}
	if got, err := FromPicture(picture); !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for i := range 400 {
		picture.SetRGBA(i%20, i/20, color.RGBA{uint8(i), uint8(i >> 8), 0, 255})
	}
	if _, err := FromPicture(picture); err == nil || !strings.Contains(err.Error(), "limit of 256") {
		t.Errorf("400 colours give %v", err)
	}
}

func FuzzText(f *testing.F) {
	for _, sample := range samples {
		f.Add([]byte(sample.text))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		for _, read := range []reader{FromHex, FromGPL} {
			colors, err := read(file)
			if err != nil {
				continue
			}
			var text string
			for _, c := range colors {
				text += fmt.Sprintf("%02x%02x%02x\n", c.R, c.G, c.B)
			}
			if again, err := FromHex([]byte(text)); !slices.Equal(again, colors) || err != nil {
				t.Errorf("%v written out gives %v, %v", colors, again, err)
			}
		}
	})
}
