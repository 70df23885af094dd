package export

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Format is a kind of output.
type Format string

// The values of Format.
const (
	Still   Format = "still"   // one PNG
	Contact Format = "contact" // one PNG of labelled moments
	Sheet   Format = "sheet"   // a PNG of frames in a grid, and JSON in TexturePacker's hash layout
	Frames  Format = "frames"  // numbered PNGs
	GIF     Format = "gif"
	APNG    Format = "apng"
)

// Formats lists every Format.
func Formats() []Format { return []Format{Still, Contact, Sheet, Frames, GIF, APNG} }

// Animated reports whether the format has a frame rate.
func (f Format) Animated() bool { return f != Still && f != Contact }

func (f Format) forGames() bool { return f == Sheet || f == Frames || f == APNG }

// DefaultBackground is none for formats that go into games, and Dark for those that are looked at.
func (f Format) DefaultBackground() color.Color {
	if f.forGames() {
		return color.Transparent
	}
	return Dark
}

// Dark is a background on which both light and dark smoke show.
var Dark = color.RGBA{0x18, 0x1a, 0x20, 0xff}

// Limits on an export, and its defaults.
const (
	MaxSide    = 4096 // pixels, of a frame
	MaxFrames  = 3600
	MaxSeconds = 600 // how far into an effect an export can reach
	MaxFPS     = 60
	MaxGIFFPS  = 50 // players slow a GIF with shorter delays down to 10 a second
	MaxMoments = 64
	MinScale   = 0.01
	MaxScale   = 32

	DefaultFPS     = 30
	DefaultMoments = 12

	maxSheetSide   = particle.MaxImageSide
	maxHeldPixels  = 64e6  // of a GIF or a contact sheet, whose frames are all in memory at once
	maxTotalPixels = 500e6 // of any animation
	maxCoordinate  = 1e6
	ticksPerSecond = 60
)

// Options says what to export. The zero value is a still of a telling moment, cropped to the effect.
type Options struct {
	Format Format
	Name   string // of the files, without an extension; the default is "effect"

	// Width and Height are a frame's size, with the effect's origin at its centre. When they are 0,
	// the frame is cut to the effect's visible light.
	Width, Height int
	// Fit scales and centres the effect to fill Width by Height.
	Fit bool
	// Scale is the picture's pixels for each of the effect's. 0 is 1, or what it takes to fit.
	Scale float64
	// Background is opaque or color.Transparent. Nil is the format's default, but none for
	// render.pixel, and squares on a contact sheet of an effect that distorts.
	Background color.Color
	// Backdrop is a picture over the background and under the effect, with its centre at the effect's
	// origin and its pixels the size of the effect's. With no size, a frame is the whole picture.
	Backdrop image.Image
	// Columns is the number of frames in a row of a sheet or a contact sheet. 0 chooses.
	Columns int

	// Tick is the moment of a still. Nil picks the one where the effect covers the most.
	Tick *int
	// From is where an animation or a contact sheet starts, in seconds. With nil, a one-shot starts
	// at its beginning and a looping effect becomes a seamless loop in full flow.
	From *float64
	// Length is in seconds. 0 is to the end of a one-shot, or a length that suits a loop's rhythm.
	Length  float64
	FPS     float64 // 0 is DefaultFPS
	Moments int     // on a contact sheet; 0 is DefaultMoments

	// Seed is the entity's. 0 means 1, the commands' default, unless SeedGiven is set.
	Seed      uint64
	SeedGiven bool
	// Target replaces the file's target. It keeps its place in the picture.
	Target *particle.Point
	// Move is the effect's velocity in pixels a second. The picture follows a looping effect.
	// With nil, an effect that needs movement to show travels a figure of eight.
	Move *particle.Point

	// Script sets parameters and fires triggers. Unless it is steady, a looping effect is shown as it
	// plays, until it has settled after the last step.
	Script script.Script

	// Path and Painter choose the renderer. A nil Painter is the software rasteriser.
	Path    runtime.Path
	Painter Painter

	// Progress is called often, on the exporting goroutine, with a fraction that rises to 1.
	Progress func(fraction float64)
}

func (o Options) withDefaults() Options {
	setDefault(&o.Format, Still)
	setDefault(&o.Name, "effect")
	setDefault(&o.FPS, DefaultFPS)
	setDefault(&o.Moments, DefaultMoments)
	if o.Backdrop != nil {
		setDefault[color.Color](&o.Background, Dark)
	}
	setDefault(&o.Background, o.Format.DefaultBackground())
	if !o.SeedGiven {
		setDefault(&o.Seed, 1)
	}
	return o
}

func setDefault[T comparable](field *T, value T) {
	var zero T
	if *field == zero {
		*field = value
	}
}

// Check reports what is wrong with the options, whatever the effect. Every export calls it.
func (o Options) Check() error {
	o = o.withDefaults()
	if !slices.Contains(Formats(), o.Format) {
		return fmt.Errorf("unknown format %q; the formats are %v", o.Format, Formats())
	}
	for _, check := range []func() error{o.checkPicture, o.checkTime, o.checkPoints} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (o Options) checkPicture() error {
	_, _, _, alpha := o.Background.RGBA()
	switch {
	case o.sized() && (min(o.Width, o.Height) < 1 || max(o.Width, o.Height) > MaxSide):
		return fmt.Errorf("the size is %dx%d; each side must be from 1 to %d", o.Width, o.Height, MaxSide)
	case o.Scale != 0 && !within(o.Scale, MinScale, MaxScale):
		return fmt.Errorf("the scale is %g; it must be from %g to %d", o.Scale, MinScale, MaxScale)
	case o.Columns < 0 || o.Columns > MaxFrames:
		return fmt.Errorf("%d columns were asked for; a sheet has from 1 to %d", o.Columns, MaxFrames)
	case alpha == 0 && o.Backdrop != nil:
		return errors.New("an export over a picture cannot be transparent")
	case alpha != 0 && alpha != 0xffff:
		return errors.New("the background must be opaque or none")
	}
	return nil
}

func (o Options) checkTime() error {
	switch from := o.from(); {
	case o.Tick != nil && !within(float64(*o.Tick), 0, MaxSeconds*ticksPerSecond):
		return fmt.Errorf("the tick is %d; it must be from 0 to %d", *o.Tick, MaxSeconds*ticksPerSecond)
	case !within(from, 0, MaxSeconds) || !within(o.Length, 0, MaxSeconds-from):
		return fmt.Errorf("the time range must lie between 0 and %d s", MaxSeconds)
	case o.Script.End() > MaxSeconds*ticksPerSecond:
		return fmt.Errorf("parameters and triggers must act within %d s", MaxSeconds)
	case !within(o.FPS, 1, MaxFPS):
		return fmt.Errorf("the frame rate is %g; it must be from 1 to %d", o.FPS, MaxFPS)
	case o.Format == GIF && o.FPS > MaxGIFFPS:
		return fmt.Errorf("a GIF cannot play faster than %d frames a second; an APNG can", MaxGIFFPS)
	case o.Format.Animated() && o.Length*o.FPS > MaxFrames:
		return tooManyFrames(o.Length * o.FPS)
	case o.Moments < 1 || o.Moments > MaxMoments:
		return fmt.Errorf("%d moments were asked for; a contact sheet has from 1 to %d", o.Moments, MaxMoments)
	}
	return nil
}

func (o Options) checkPoints() error {
	for _, p := range []*particle.Point{o.Target, o.Move} {
		if p != nil && !(within(p.X, -maxCoordinate, maxCoordinate) && within(p.Y, -maxCoordinate, maxCoordinate)) {
			return fmt.Errorf("%g,%g is out of range; the limit is %.0f each way", p.X, p.Y, maxCoordinate)
		}
	}
	return nil
}

func tooManyFrames(n float64) error {
	return fmt.Errorf("that is %.0f frames and the limit is %d; shorten the time or lower the frame rate", n, MaxFrames)
}

// within is false for NaN.
func within(x, low, high float64) bool { return x >= low && x <= high }

func (o Options) sized() bool { return o.Width != 0 || o.Height != 0 }

func (o Options) from() float64 {
	if o.From == nil {
		return 0
	}
	return *o.From
}

func (o Options) transparent() bool {
	_, _, _, alpha := o.Background.RGBA()
	return alpha == 0
}
