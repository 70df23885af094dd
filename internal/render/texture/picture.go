package texture

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // the format's second image type
	_ "image/png"
	"sync"

	"github.com/chirashi-fx/chirashi/internal/render/sprite"
	"github.com/chirashi-fx/chirashi/particle"
)

// builtInSide is the size at which a built-in sprite is shown unless a file says otherwise.
const builtInSide = 32

// A Picture is an image and the atlases made from it.
type Picture struct {
	Pixels *image.RGBA
	// Density is the number of the image's pixels in one pixel of the world at its natural size.
	Density float32
	// Whole marks a stand-in, which is never cut into the frames of a sheet.
	Whole bool

	atlases shelf[Spec, Atlas]
	noises  shelf[struct{}, Noise]
}

// Effects that name the same picture share it, and so share its atlases and their draw commands.
// That also spares the editor from decoding an image at each step of a slider.
var (
	files                  shelf[[sha256.Size]byte, Picture]
	builtIns, builtInForms sync.Map
)

// FromImage copies a part of an image.
func FromImage(img image.Image, part image.Rectangle) *Picture {
	pixels := image.NewRGBA(image.Rectangle{Max: part.Size()})
	draw.Draw(pixels, pixels.Rect, img, part.Min, draw.Src)
	return &Picture{Pixels: pixels, Density: 1}
}

// BuiltIn returns a built-in sprite, or its first form.
func BuiltIn(name particle.Sprite) *Picture { return paintOnce(&builtIns, name, sprite.Image) }

// Forms returns the forms of a built-in sprite, side by side.
func Forms(name particle.Sprite) *Picture { return paintOnce(&builtInForms, name, sprite.Forms) }

func paintOnce(painted *sync.Map, name particle.Sprite, paint func(particle.Sprite) *image.NRGBA) *Picture {
	p, ok := painted.Load(name)
	if !ok {
		img := paint(name)
		picture := FromImage(img, img.Bounds())
		picture.Density = sprite.Side / builtInSide
		p, _ = painted.LoadOrStore(name, picture)
	}
	return p.(*Picture)
}

// Measure returns the size of a PNG or JPEG file from its header. It refuses the other formats even in a program that
// has registered them, so that all programs take the same effects.
func Measure(file []byte) (image.Point, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case format != "png" && format != "jpeg":
		return image.Point{}, errors.New("it is not a PNG or JPEG image; save it as one")
	case err != nil:
		return image.Point{}, fmt.Errorf("the image is damaged: %w", err)
	case max(config.Width, config.Height) > particle.MaxImageSide:
		return image.Point{}, fmt.Errorf("it is %d×%d px; the limit is %d px a side", config.Width, config.Height, particle.MaxImageSide)
	}
	return image.Pt(config.Width, config.Height), nil
}

// Decode reads a PNG or JPEG file.
func Decode(file []byte) (*Picture, error) {
	return files.get(sha256.Sum256(file), func() (*Picture, error) {
		if _, err := Measure(file); err != nil {
			return nil, err
		}
		img, _, err := image.Decode(bytes.NewReader(file))
		if err != nil {
			return nil, fmt.Errorf("the image is damaged: %w", err)
		}
		return FromImage(img, img.Bounds()), nil
	})
}

// Atlas returns the picture's atlas for a spec.
func (p *Picture) Atlas(spec Spec) (*Atlas, error) {
	return p.atlases.get(spec, func() (*Atlas, error) { return Build(p.Pixels, spec) })
}
