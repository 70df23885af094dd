package export

import (
	"context"
	"image"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// Area returns the corners of the part of the effect's world that a frame of an animation would show.
func Area(ctx context.Context, fx *runtime.Effect, opts Options) (topLeft, bottomRight particle.Point, err error) {
	j, err := newJob(ctx, fx, opts)
	if err != nil {
		return topLeft, bottomRight, err
	}
	c, err := j.planClip()
	if err != nil {
		return topLeft, bottomRight, err
	}
	b := c.view.boxOf(image.Rectangle{Max: c.view.size})
	return particle.Point{X: b.x0, Y: b.y0}, particle.Point{X: b.x1, Y: b.y1}, nil
}
