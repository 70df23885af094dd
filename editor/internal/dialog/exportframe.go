package dialog

import (
	"context"
	"reflect"

	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/thumbnail"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/runtime"
)

// exportFrame works out, in the background, which part of the effect's world an export would show.
type exportFrame struct {
	fx      *runtime.Effect
	opts    export.Options
	cancel  context.CancelFunc
	pending chan ui.Rect
	area    ui.Rect
}

// Frame returns the part of the effect's world that a frame of an animation would show, with the dialog's choices.
// It gives the last answer, or an empty one, while it works on a new one.
func (e *Export) Frame() ui.Rect {
	f, fx, opts := &e.frame, e.workspace.Compiled(), e.options()
	if !opts.Format.Animated() {
		opts.Format, opts.Tick, opts.Moments = export.Sheet, nil, 0
	}
	select {
	case f.area = <-f.pending:
		f.cancel()
		f.pending = nil
	default:
	}
	switch outdated := fx != f.fx || !reflect.DeepEqual(opts, f.opts); {
	case fx == nil || preview.Heavy(fx):
		return ui.Rect{}
	case outdated && f.pending != nil:
		f.cancel() // one at a time: the next starts once this one has returned
	case outdated && !e.player.Rough:
		f.start(fx, opts)
	}
	return f.area
}

func (f *exportFrame) start(fx *runtime.Effect, opts export.Options) {
	ctx, cancel := context.WithCancel(context.Background())
	pending, yield, area := make(chan ui.Rect, 1), thumbnail.Yielder(), f.area
	f.fx, f.opts, f.cancel, f.pending = fx, opts, cancel, pending
	opts.Progress = func(float64) { yield() }
	go func() {
		from, to, _ := export.Area(ctx, fx, opts) // the dialog says why an export would fail
		if ctx.Err() == nil {
			area = ui.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y}
		}
		pending <- area
	}()
}
