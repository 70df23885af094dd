package sim

import (
	"math"

	"github.com/chirashi-fx/chirashi/particle"
)

// frameTicksOf returns the ticks for which `render.pixel.fps` holds each frame, or 0. Copies run on
// their outer entity's clock, so a file that only uses effects with one fps takes that over.
func frameTicksOf(d *particle.Effect, used map[string]*Effect) (ticks float64) {
	if pixel := d.Render.Pixel; pixel != nil && pixel.FPS != 0 {
		return TicksPerSecond / pixel.FPS
	}
	for i, layer := range d.Layers {
		inner := used[layer.Use]
		if inner == nil || i > 0 && inner.frameTicks != ticks {
			return 0
		}
		ticks = inner.frameTicks
	}
	return ticks
}

// release takes in time, in ticks, and returns what the clock is to be given of it. An effect that
// holds its frames is given its time a frame at once. Its particles do not depend on how time is
// sliced, so they are the same, and a sought moment shows the frame that a played one does.
func (e *Entity) release(ticks float64) float64 {
	c, frame := e.clock, e.emitters.effect.frameTicks
	if frame == 0 && c.held == 0 {
		return ticks
	}
	shown := float64(c.ticks) - c.lag
	now := shown + c.held + ticks
	next := now
	// Frames count from the first tick, so that an effect shows as soon as it starts.
	if frame > 0 && now > 1 {
		next = 1 + frame*math.Floor((now-1+slack)/frame)
	}
	if next < shown+slack {
		next = shown
	}
	c.held = now - next
	return next - shown
}
