// Package export turns an effect into pictures: stills, contact sheets, sprite sheets and animations.
// It needs no display and touches no files.
//
// An export has three steps. A survey plays the effect in miniature to find when and where it can be
// seen, a view is chosen from that, and the effect is played again and drawn.
package export

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"github.com/chirashi-fx/chirashi/runtime"
)

// File is one output. Its name is Options.Name with a suffix.
type File struct {
	Name string
	Data []byte
}

// Result is a finished export.
type Result struct {
	Files         []File
	Width, Height int // of one frame
	Frames        int
	Warnings      []string
}

// Render exports fx. It returns ctx's error soon after ctx ends.
func Render(ctx context.Context, fx *runtime.Effect, opts Options) (*Result, error) {
	j, err := newJob(ctx, fx, opts)
	if err != nil {
		return nil, err
	}
	if j.Format.Animated() {
		j.result.Files, err = j.animation()
	} else {
		j.result.Files, err = j.pictureFile()
	}
	if err == nil {
		err = j.report(1)
	}
	if err != nil {
		return nil, err
	}
	return &j.result, nil
}

// Picture returns a still, or a contact sheet if that is the format, without encoding it.
func Picture(ctx context.Context, fx *runtime.Effect, opts Options) (*image.NRGBA, error) {
	j, err := newJob(ctx, fx, opts)
	if err != nil {
		return nil, err
	}
	return j.picture()
}

// Animate calls each with the frames of an animation in order. It may keep them.
func Animate(ctx context.Context, fx *runtime.Effect, opts Options, each func(*image.NRGBA) error) error {
	setDefault(&opts.Format, Frames)
	j, err := newJob(ctx, fx, opts)
	if err != nil {
		return err
	}
	c, err := j.planClip()
	if err != nil {
		return err
	}
	return j.shootClip(c, each)
}

// job is one export in progress.
type job struct {
	Options
	ctx       context.Context
	fx        *runtime.Effect
	traits    *traits
	chequered bool // the background has squares, for a distortion to bend
	loops     bool
	settle    int // ticks until a loop is in full flow, or at most until a one-shot is over
	period    int // ticks of one turn of a loop
	route     route
	repeater  *repeater // set when the effect is played as a seamless loop
	done      float64
	result    Result
}

func newJob(ctx context.Context, fx *runtime.Effect, opts Options) (*job, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	j := &job{ctx: ctx, fx: fx, traits: traitsOf(fx)}
	if opts.Background == nil && opts.Backdrop == nil {
		j.chequered = opts.Format == Contact && j.traits.distorts()
		if j.traits.cell > 0 && opts.Format != Contact {
			opts.Background = color.Transparent // which adds no colour to the palette
		}
	}
	j.Options = opts.withDefaults()
	var seconds float64
	seconds, j.loops = fx.Duration()
	j.settle = toTicks(min(seconds, MaxSeconds))
	j.period = naturalPeriod(j.traits.layers)
	if j.loops {
		j.settle = min(j.settle, longestWait)
	}
	if j.seamless() && j.Script.Steady() && j.Length > 0 {
		j.period = max(1, toTicks(j.Length))
	}
	j.route = j.chooseRoute()
	if !j.Script.Steady() { // it has a start and an end, as a one-shot does
		if j.loops {
			j.settle += j.period
		}
		j.settle, j.loops = j.settle+j.Script.End(), false
	}
	j.warnOfShaders()
	j.warnOfDistortion()
	return j, nil
}

func (j *job) seamless() bool { return j.loops && j.Format.Animated() && j.From == nil }

func (j *job) warnf(format string, args ...any) {
	j.result.Warnings = append(j.result.Warnings, fmt.Sprintf(format, args...))
}

func (j *job) warnOfShaders() {
	if j.Painter != nil {
		return
	}
	for _, shader := range j.traits.userShaders() {
		j.warnf("the software renderer cannot run %s and draws plain sprites; the vertex renderer can", shader)
	}
}

func (j *job) warnOfDistortion() {
	switch {
	case !j.traits.distorts() || j.Backdrop != nil || j.chequered:
	case j.transparent():
		j.warnf("layers with distort are left out, since a transparent picture has no scene for them to bend; give a picture as the background to see them")
	default:
		j.warnf("layers with distort do not show on a plain colour; give a picture as the background to see them")
	}
}

// report passes progress on, never backwards, and says whether to stop.
func (j *job) report(fraction float64) error {
	j.done = max(j.done, min(fraction, 1))
	if j.Progress != nil {
		j.Progress(j.done)
	}
	return j.ctx.Err()
}

// phase is the share of the progress that one step of the work fills.
type phase struct{ from, to float64 }

var (
	tryingLoop = phase{0, 0.03}
	measuring  = phase{0.03, 0.08}
	surveying  = phase{0.08, 0.25}
	shooting   = phase{0.25, 0.9}
	encoding   = phase{0.9, 1}
)

func (p phase) at(fraction float64) float64 { return p.from + (p.to-p.from)*fraction }

func (j *job) picture() (*image.NRGBA, error) {
	draw := j.still
	if j.Format == Contact {
		draw = j.contactSheet
	}
	img, err := draw()
	if err != nil {
		return nil, err
	}
	j.result.Width, j.result.Height, j.result.Frames = img.Rect.Dx(), img.Rect.Dy(), 1
	return img, nil
}

func (j *job) pictureFile() ([]File, error) {
	img, err := j.picture()
	if err != nil {
		return nil, err
	}
	data, err := encodePNG(img)
	return []File{{j.Name + ".png", data}}, err
}

func encodePNG(img image.Image) ([]byte, error) {
	var buf bytes.Buffer
	err := png.Encode(&buf, img)
	return buf.Bytes(), err
}
