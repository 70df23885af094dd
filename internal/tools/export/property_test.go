package export

import (
	"bytes"
	"image"
	"testing"

	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
)

func TestAnyEffectExports(t *testing.T) {
	effects, formats := rapid.Custom(effecttest.Effect), Formats()
	for seed := range 18 {
		text := effects.Example(seed)
		opts := Options{Format: formats[seed%len(formats)], Width: 24, Height: 24, Fit: true, FPS: 4, Length: 0.5, Moments: 2}
		result, err := Render(t.Context(), effect(t, string(text)), opts)
		if err == nil {
			_, _, err = image.Decode(bytes.NewReader(result.Files[0].Data))
		}
		if err != nil {
			t.Errorf("%s: %v, from\n%s", opts.Format, err, text)
		}
	}
}
