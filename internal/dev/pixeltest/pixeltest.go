// Package pixeltest holds the graphics card to the picture that the software rasteriser draws.
//
// Each YAML file in the folder effects is a case, and is checked on the desktop and in a browser.
// It is drawn 160 px square around the origin, over a patterned backdrop. Comment lines direct it:
//
//	# mistake: OLD => NEW   an edit to the file that the comparison must notice; one or more
//	# at: SECONDS           the moment that is drawn; 0.5 unless given
//	# upright               leaves out the tint, turn, flip and scale of the entity and the camera
package pixeltest

import (
	"embed"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/hajimehoshi/ebiten/v2"
)

// Two pictures are the same if no more than Strays of their 25,600 pixels differ by more than
// Tolerance of 255 in a channel. The strays are samples that fall on the very edge between two
// pixels of pixel art, or between two levels of an atlas.
const Tolerance, Strays = 8, 8

// LeastDrawn is the fewest pixels that an effect must change for a comparison to mean anything.
const LeastDrawn = 200

//go:embed effects
var files embed.FS

// Names lists the cases.
func Names() []string {
	names, _ := fs.Glob(files, "effects/*.yaml")
	for i, name := range names {
		names[i] = strings.TrimSuffix(strings.TrimPrefix(name, "effects/"), ".yaml")
	}
	return names
}

// A Case is an effect and how to show it.
type Case struct {
	path, text string
	seconds    float64
	upright    bool
	mistakes   []mistake
}

type mistake struct{ right, wrong string }

// Load reads one of the cases that Names lists.
func Load(name string) (*Case, error) {
	c := &Case{path: "effects/" + name + ".yaml", seconds: 0.5}
	data, err := files.ReadFile(c.path)
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(data)) {
		directive, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch directive {
		case "# mistake":
			right, wrong, _ := strings.Cut(value, " => ")
			c.mistakes = append(c.mistakes, mistake{right, wrong})
		case "# at":
			c.seconds, err = strconv.ParseFloat(value, 64)
		case "# upright":
			c.upright = true
		default:
			c.text += line
		}
		if err != nil {
			return nil, err
		}
	}
	if len(c.mistakes) == 0 {
		return nil, errors.New("the case has no line `# mistake: OLD => NEW`")
	}
	return c, nil
}

// Check compares both of the graphics card's paths with software, and then the card's picture of
// each mistake. It must run inside a game loop. keep is given every picture, under a name.
func (c *Case) Check(keep func(name string, picture *image.RGBA)) error {
	want, err := c.picture(c.text, (*runtime.World).Rasterize)
	if err != nil {
		return err
	}
	keep("software", want)
	if n := Differing(want, backdrop(), Tolerance); n < LeastDrawn {
		return fmt.Errorf("only %d pixels are drawn", n)
	}
	var failures []error
	for _, path := range []runtime.Path{runtime.PathVertex, runtime.PathKage} {
		got, _ := c.picture(c.text, OnCard(path))
		keep(path.String(), got)
		if n := Differing(got, want, Tolerance); n > Strays {
			failures = append(failures, fmt.Errorf("the %v path differs from software in %d pixels", path, n))
		}
	}
	for _, m := range c.mistakes {
		got, err := c.picture(strings.Replace(c.text, m.right, m.wrong, 1), OnCard(runtime.PathAuto))
		if err != nil {
			return err
		}
		if n := Differing(got, want, Tolerance); n <= 4*Strays {
			failures = append(failures, fmt.Errorf("%q for %q changes only %d pixels", m.wrong, m.right, n))
		}
	}
	return errors.Join(failures...)
}

// A Renderer draws a world over a picture.
type Renderer func(w *runtime.World, dst *image.RGBA, options *runtime.DrawOptions)

// OnCard returns the Renderer for one of the graphics card's paths.
func OnCard(path runtime.Path) Renderer {
	return func(w *runtime.World, dst *image.RGBA, options *runtime.DrawOptions) {
		img := ebiten.NewImageWithOptions(dst.Rect, nil)
		defer img.Deallocate()
		img.WritePixels(dst.Pix)
		w.SetPath(path)
		w.Draw(img, options)
		img.ReadPixels(dst.Pix)
	}
}

func (c *Case) picture(text string, draw Renderer) (*image.RGBA, error) {
	fx, err := runtime.Parse(files, c.path, []byte(text))
	if err != nil {
		return nil, err
	}
	world, options := runtime.NewWorld(&runtime.Options{Seed: 7}), &runtime.DrawOptions{}
	e := world.Spawn(fx, 0, 0)
	e.SetKeep(true)
	if !c.upright {
		e.SetTint(color.NRGBA{255, 230, 255, 240})
		e.SetRotation(0.2)
		e.SetScale(-1.1, 0.9)
		options.GeoM.Rotate(0.1)
		options.GeoM.Translate(1.3, -0.6)
	}
	for range int(c.seconds*60 + 0.5) {
		world.Advance(1.0 / 60)
	}
	picture := backdrop()
	draw(world, picture, options)
	return picture, nil
}

// backdrop is neither dark nor light, so that every blend shows, and has soft stripes for `distort` to bend.
func backdrop() *image.RGBA {
	img := image.NewRGBA(image.Rect(-80, -80, 80, 80))
	stripe := func(i int) uint8 { return uint8(8 * min(i&15, 16-i&15)) }
	for y := -80; y < 80; y++ {
		for x := -80; x < 80; x++ {
			img.SetRGBA(x, y, color.RGBA{30 + stripe(x), 50 + stripe(y), 110, 255})
		}
	}
	return img
}

// Gap returns the most by which two colours differ in a channel.
func Gap(a, b color.RGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
}

// Differing counts the pixels in which two pictures are further apart than a tolerance.
func Differing(a, b *image.RGBA, tolerance int) (n int) {
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if Gap(a.RGBAAt(x, y), b.RGBAAt(x, y)) > tolerance {
				n++
			}
		}
	}
	return n
}
