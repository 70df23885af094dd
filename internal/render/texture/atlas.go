// Package texture prepares pictures for drawing as particles.
//
// Ebitengine's own mipmaps cost more than the rest of a draw and Kage has none, so an [Atlas] holds
// every frame at every size, each inside a clear margin. All renderers sample the same atlas.
package texture

import (
	"fmt"
	"image"
	"math"
)

const (
	// largestSide is a texture size that every graphics driver takes.
	largestSide = 4096
	// largestTriangleSide is the largest level whose margin is wide enough to draw it as one triangle.
	largestTriangleSide = 32
)

// A Spec says how a picture is cut and how it will be sampled. The zero Spec is one plain frame.
type Spec struct {
	// Columns and Rows cut the picture into frames.
	Columns, Rows int
	// Squash halves the frames' height that many times, or their width if negative, so that a sprite
	// drawn much thinner than its picture does not shimmer.
	Squash int
	// Margin is how far outside a frame it may be sampled, in pixels of the picture.
	Margin int
	// OneLevel keeps only the full size, for pixel art.
	OneLevel bool
}

// An Atlas never changes once built.
type Atlas struct {
	Pixels *image.RGBA
	// Columns is the number of frames in each row of a level.
	Columns int
	// Levels goes from the largest size to the smallest, each with half the area of the last.
	// Halving the sides instead would leave sizes between two levels to flicker or to blur.
	Levels []Level
}

// A Level holds all the frames at one size.
type Level struct {
	// Origin is the corner of the first frame, and Stride the way to the next column and row.
	Origin, Size, Stride image.Point
	// Radius bounds the distance from a frame's centre at which a sample is not clear, in frame sizes.
	Radius float32
	// Roomy says that the margin holds a triangle around Radius.
	Roomy bool

	frames []*image.RGBA
}

// Build makes the atlas of a picture. One too large for a graphics card is shrunk until it fits.
func Build(picture *image.RGBA, spec Spec) (*Atlas, error) {
	spec.Columns, spec.Rows = max(spec.Columns, 1), max(spec.Rows, 1)
	size := FrameSize(picture, spec)
	if size.X == 0 || size.Y == 0 {
		return nil, fmt.Errorf("the image is %d×%d px, too small for %d×%d frames", picture.Rect.Dx(), picture.Rect.Dy(), spec.Columns, spec.Rows)
	}
	if spec.frames() > mostFrames {
		return nil, fmt.Errorf("the sheet has %d frames; the limit is %d", spec.frames(), mostFrames)
	}
	a := &Atlas{Columns: spec.Columns}
	levels := makeLevels(cut(picture, spec), size, spec)
	for ; len(levels) > 0; levels = levels[1:] {
		a.Levels = levels
		if spec.OneLevel {
			a.Levels = levels[:1]
		}
		for _, roomy := range []bool{true, false} {
			whole := a.arrange(spec, size, roomy)
			if whole.X <= largestSide && whole.Y <= largestSide {
				a.paste(whole)
				return a, nil
			}
		}
	}
	return nil, fmt.Errorf("the sheet's %d frames do not fit in a texture of %d px a side", spec.frames(), largestSide)
}

const mostFrames = 16384

func (s Spec) frames() int { return s.Columns * s.Rows }

// FrameSize returns the size of one frame of a picture.
func FrameSize(picture *image.RGBA, spec Spec) image.Point {
	return image.Pt(picture.Rect.Dx()/max(spec.Columns, 1), picture.Rect.Dy()/max(spec.Rows, 1))
}

// Bare returns an atlas that is just the picture, with its frames where they are, for a user's shader.
func Bare(picture *image.RGBA, spec Spec) (*Atlas, error) {
	if picture.Rect.Dx() > largestSide || picture.Rect.Dy() > largestSide {
		return nil, fmt.Errorf("an image for a shader of your own may be at most %d px a side", largestSide)
	}
	size := FrameSize(picture, spec)
	if size.X == 0 || size.Y == 0 {
		return Build(picture, spec)
	}
	return &Atlas{Pixels: picture, Columns: max(spec.Columns, 1), Levels: []Level{{Size: size, Stride: size, Radius: math.Sqrt2 / 2}}}, nil
}

func cut(picture *image.RGBA, spec Spec) []*image.RGBA {
	size, frames := FrameSize(picture, spec), make([]*image.RGBA, spec.frames())
	for i := range frames {
		corner := picture.Rect.Min.Add(image.Pt(i%spec.Columns*size.X, i/spec.Columns*size.Y))
		frames[i] = picture.SubImage(image.Rectangle{corner, corner.Add(size)}).(*image.RGBA)
	}
	return frames
}

func makeLevels(frames []*image.RGBA, size image.Point, spec Spec) (levels []Level) {
	for step := 0; ; step++ {
		side := func(full, halvings int) int {
			return max(1, int(math.Round(float64(full)*math.Exp2(-float64(step)/2-float64(max(halvings, 0))))))
		}
		level := Level{Size: image.Pt(side(size.X, -spec.Squash), side(size.Y, spec.Squash))}
		if level.Size != image.Pt(1, 1) && max(level.Size.X*spec.Columns, level.Size.Y*spec.Rows) > largestSide {
			continue
		}
		if len(levels) >= 4 {
			// From a level four times as wide, averaging is quick and does not blur twice.
			frames = levels[len(levels)-4].frames
		}
		for _, frame := range frames {
			frame = shrunk(frame, level.Size)
			level.frames, level.Radius = append(level.frames, frame), max(level.Radius, visibleRadius(frame))
		}
		levels = append(levels, level)
		if level.Size == image.Pt(1, 1) {
			return levels
		}
	}
}

// arrange stacks the levels in columns twice as high as the first, and returns the size of all.
func (a *Atlas) arrange(spec Spec, source image.Point, roomy bool) (whole image.Point) {
	var corner image.Point
	grid := image.Pt(a.Columns, (spec.frames()+a.Columns-1)/a.Columns)
	for i := range a.Levels {
		l := &a.Levels[i]
		l.Roomy = roomy && max(l.Size.X, l.Size.Y) <= largestTriangleSide
		margin := image.Pt(l.margin(l.Size.X, source.X, spec), l.margin(l.Size.Y, source.Y, spec))
		l.Stride = l.Size.Add(margin.Mul(2))
		block := image.Pt(l.Stride.X*grid.X, l.Stride.Y*grid.Y)
		if corner.Y+block.Y > min(2*a.Levels[0].Stride.Y*grid.Y, largestSide) {
			corner = image.Pt(whole.X, 0)
		}
		l.Origin = corner.Add(margin)
		corner.Y += block.Y
		whole = image.Pt(max(whole.X, corner.X+block.X), max(whole.Y, corner.Y))
	}
	return whole
}

func (l *Level) margin(side, sourceSide int, spec Spec) int {
	// Geometry and blur each reach the spec's margin outward, and filtering a pixel more.
	needed := 2 * float64(spec.Margin*side) / float64(sourceSide)
	if l.Roomy {
		needed = max(needed, float64(2*l.Radius-0.5)*float64(side))
	}
	return int(math.Ceil(needed)) + 2
}

func (a *Atlas) paste(size image.Point) {
	a.Pixels = image.NewRGBA(image.Rectangle{Max: size})
	for i := range a.Levels {
		l := &a.Levels[i]
		for k, frame := range l.frames {
			at := l.Origin.Add(image.Pt(k%a.Columns*l.Stride.X, k/a.Columns*l.Stride.Y))
			for y := range l.Size.Y {
				copy(a.Pixels.Pix[a.Pixels.PixOffset(at.X, at.Y+y):], frame.Pix[y*frame.Stride:][:4*l.Size.X])
			}
		}
		l.frames = nil
	}
	a.Levels = append([]Level(nil), a.Levels...)
}
