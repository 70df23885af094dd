package export

import (
	"context"
	"errors"
	"image"

	"github.com/chirashi-fx/chirashi/runtime"
)

// A preview of an animation is held in memory, so it is small and may stop early.
const (
	previewSide       = 288
	mostPreviewFrames = 240
)

// Preview shows what an export would give, at less cost.
type Preview struct {
	Result                  // without Files
	Pictures []*image.NRGBA // of an animation, its first frames, shrunk if they are large
}

// RenderPreview plans an export as Render does, and fails as it would, but encodes nothing.
func RenderPreview(ctx context.Context, fx *runtime.Effect, opts Options) (*Preview, error) {
	j, err := newJob(ctx, fx, opts)
	if err != nil {
		return nil, err
	}
	pictures, err := j.previewPictures()
	if err != nil {
		return nil, err
	}
	return &Preview{j.result, pictures}, nil
}

func (j *job) previewPictures() (pictures []*image.NRGBA, err error) {
	if !j.Format.Animated() {
		img, err := j.picture()
		return []*image.NRGBA{img}, err
	}
	c, err := j.planClip()
	if err != nil {
		return nil, err
	}
	c.view = c.view.shrunkTo(previewSide)
	enough := errors.New("enough frames")
	err = j.shootClip(c, func(frame *image.NRGBA) error {
		pictures = append(pictures, frame)
		if len(pictures) == mostPreviewFrames {
			return enough
		}
		return nil
	})
	if errors.Is(err, enough) {
		err = nil
	}
	return pictures, err
}

// shrunkTo returns the same framing with no side longer than side.
func (v view) shrunkTo(side int) view {
	longest := max(v.size.X, v.size.Y)
	if longest <= side {
		return v
	}
	size, k := v.size.Mul(side).Div(longest), float64(side)/float64(longest)
	return view{size: image.Pt(max(size.X, 1), max(size.Y, 1)), scale: k * v.scale, originX: k * v.originX, originY: k * v.originY}
}
