package export

import (
	"fmt"
	"image"
	"math"
)

// clip is the plan of an animation.
type clip struct {
	view  view
	ticks []float64
	// fade is how many of the first ticks are not frames. They lead up to the first frame,
	// and the last frames fade into them.
	fade int
}

func (c clip) frames() int { return len(c.ticks) - c.fade }

// encoder collects the frames of an animation.
type encoder interface {
	add(frame *image.NRGBA) error
	finish() ([]File, error)
}

func (j *job) animation() ([]File, error) {
	c, err := j.planClip()
	if err != nil {
		return nil, err
	}
	var enc encoder
	switch j.Format {
	case Sheet:
		enc = newSheetEncoder(j, c)
	case GIF:
		enc = &gifEncoder{job: j}
	case APNG:
		enc = &apngEncoder{opts: j.Options, frames: c.frames()}
	default:
		enc = &framesEncoder{name: j.Name}
	}
	if err := j.shootClip(c, enc.add); err != nil {
		return nil, err
	}
	return enc.finish()
}

func (j *job) planClip() (c clip, err error) {
	if j.seamless() {
		c, err = j.loopTiming()
	} else {
		c, err = j.stretchTiming()
	}
	if err != nil {
		return clip{}, err
	}
	if c.frames() > MaxFrames {
		return clip{}, tooManyFrames(float64(c.frames()))
	}
	c.view, err = j.viewOf(c.ticks, j.longestFrameSide(c.frames()))
	if err != nil {
		return clip{}, err
	}
	j.result.Width, j.result.Height, j.result.Frames = c.view.size.X, c.view.size.Y, c.frames()
	return c, j.checkBulk(c.view.size, c.frames())
}

// loopTiming plans one period of an effect in full flow.
func (j *job) loopTiming() (c clip, err error) {
	const fadeSeconds = 0.6
	j.repeater, err = j.planRepeat()
	if err != nil {
		return clip{}, err
	}
	frames := max(1, int(math.Round(float64(j.period)*j.FPS/ticksPerSecond)))
	start := j.settle
	if j.repeater.exact(j.fx.Description()) {
		start = j.repeater.ready
	} else {
		c.fade = min(frames/2, int(fadeSeconds*j.FPS))
		if j.repeater != nil {
			start = max(start, j.repeater.ready)
		}
	}
	start += 1 + min(j.traits.afterimage, longestWait)
	c.ticks = frameTicks(start, float64(j.period)/float64(frames), c.fade+frames)
	return c, nil
}

// stretchTiming plans a stretch of the effect as it really plays.
func (j *job) stretchTiming() (clip, error) {
	first, length := max(1, toTicks(j.from())), j.Length*ticksPerSecond
	switch {
	case j.loops:
		j.warnf("with a start time, a looping effect is shown as it plays and the end does not meet the start")
		setDefault(&length, float64(j.period))
	case length == 0:
		last := j.oneShotEnd(first)
		busy, _, err := j.measure(everyTick(first, last))
		if err != nil {
			return clip{}, err
		}
		if len(busy) > 0 {
			length = busy[len(busy)-1] + 1 - float64(first)
			length += min(float64(j.traits.afterimage), longestWait)
		}
		if last < j.settle && length > float64(last-first) {
			j.warnf("the effect is cut after %d s; set a length for more", longestWait/ticksPerSecond)
		}
	}
	step := ticksPerSecond / j.FPS
	return clip{ticks: frameTicks(first, step, max(1, int(math.Ceil(length/step-1e-9))))}, nil
}

func frameTicks(first int, step float64, n int) []float64 {
	ticks := make([]float64, n)
	for i := range ticks {
		// Rounding lets a frame that is meant to fall on a tick do so exactly.
		ticks[i] = float64(first) + math.Round(float64(i)*step*1024)/1024
	}
	return ticks
}

// longestFrameSide is the size to which a large effect is shrunk when no scale is asked for.
func (j *job) longestFrameSide(frames int) float64 {
	const inGames, inPages, commonTextureLimit, leastFrameSide = 1024, 640, 4096, 16
	affordable := math.Floor(math.Sqrt(j.pixelLimit() / float64(frames)))
	switch j.Format {
	case Sheet:
		grid := j.sheetGrid(image.Pt(1, 1), frames)
		return min(inGames, max(leastFrameSide, math.Floor(commonTextureLimit/float64(max(grid.X, grid.Y)))))
	case Frames:
		return min(inGames, affordable)
	}
	return min(inPages, affordable)
}

func (j *job) pixelLimit() float64 {
	if j.Format == GIF || j.Format == Contact {
		return maxHeldPixels
	}
	return maxTotalPixels
}

func (j *job) checkBulk(size image.Point, frames int) error {
	const advice = "ask for fewer or smaller ones"
	if grid := j.sheetGrid(size, frames); j.Format == Sheet && max(grid.X*size.X, grid.Y*size.Y) > maxSheetSide {
		return fmt.Errorf("%d frames of %dx%d make a sheet of %dx%d, and the limit is %d a side; %s",
			frames, size.X, size.Y, grid.X*size.X, grid.Y*size.Y, maxSheetSide, advice)
	}
	if pixels := float64(size.X*size.Y) * float64(frames); pixels > j.pixelLimit() {
		return fmt.Errorf("%d frames of %dx%d are %.0f million pixels, and the limit for %s is %.0f million; %s",
			frames, size.X, size.Y, pixels/1e6, j.Format, j.pixelLimit()/1e6, advice)
	}
	return nil
}

func (j *job) shootClip(c clip, each func(*image.NRGBA) error) error {
	// The lead-in waits in memory, so large frames get a shorter fade.
	if most := maxHeldPixels / (c.view.size.X * c.view.size.Y); c.fade > most {
		c.ticks, c.fade = c.ticks[c.fade-most:], most
	}
	leadIn := make([]*image.RGBA, c.fade)
	return j.shoot(c.ticks, c.view, func(_ *stage, i int, frame *image.RGBA) error {
		if i < c.fade {
			leadIn[i] = frame
			return nil
		}
		if k := i - c.frames(); k >= 0 {
			share := (1 - math.Cos(math.Pi*float64(k+1)/float64(c.fade+1))) / 2
			if j.traits.cell > 0 {
				dissolve(frame, leadIn[k], share, c.view, j.traits.cell)
			} else {
				mix(frame, leadIn[k], share)
			}
		}
		return each(j.straighten(frame))
	})
}

// mix moves dst a share of the way to src.
func mix(dst, src *image.RGBA, share float64) {
	weight := int(share * 256)
	for i, from := range dst.Pix {
		dst.Pix[i] = uint8((int(from)*(256-weight) + int(src.Pix[i])*weight + 128) >> 8)
	}
}

// dissolve is mix for pixel art: it takes a share of the cells from src, and so makes no new colours.
func dissolve(dst, src *image.RGBA, share float64, v view, cell float64) {
	cellAt := func(pixel int, origin float64) int {
		return int(math.Floor((float64(pixel)+0.5-origin)/(cell*v.scale))) & (len(bayer) - 1)
	}
	for y := range v.size.Y {
		for x := range v.size.X {
			if float64(bayer[cellAt(y, v.originY)][cellAt(x, v.originX)])+0.5 < 16*share {
				dst.SetRGBA(x, y, src.RGBAAt(x, y))
			}
		}
	}
}

// framesEncoder makes a PNG of each frame.
type framesEncoder struct {
	name  string
	files []File
}

// FrameName is the name of a frame's file, and its key in a sprite sheet's JSON.
func FrameName(name string, index int) string { return fmt.Sprintf("%s_%04d.png", name, index) }

func (e *framesEncoder) add(frame *image.NRGBA) error {
	data, err := encodePNG(frame)
	e.files = append(e.files, File{FrameName(e.name, len(e.files)), data})
	return err
}

func (e *framesEncoder) finish() ([]File, error) { return e.files, nil }
