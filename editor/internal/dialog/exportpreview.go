package dialog

import (
	"context"
	"fmt"
	"image"
	"reflect"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/thumbnail"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/runtime"
)

// exportPreview shows what the Export dialog's choices would give. It renders in the background,
// and shows the last result meanwhile.
type exportPreview struct {
	fx      *runtime.Effect
	opts    export.Options
	cancel  context.CancelFunc
	pending chan previewOutcome // nil when the outcome is that of fx and opts
	ended   chan struct{}       // closed when the latest rendering has returned
	previewOutcome
}

type previewOutcome struct {
	preview *export.Preview
	fps     float64
	err     error
}

// follow starts on a new preview if the effect or the options have changed, and takes one that is ready.
func (p *exportPreview) follow(fx *runtime.Effect, opts export.Options, painter export.Painter) {
	if fx != p.fx || !reflect.DeepEqual(opts, p.opts) {
		p.start(fx, opts, painter)
	}
	select {
	case p.previewOutcome = <-p.pending:
		p.pending = nil
	default:
	}
}

func (p *exportPreview) start(fx *runtime.Effect, opts export.Options, painter export.Painter) {
	p.stop()
	ctx, cancel := context.WithCancel(context.Background())
	pending, yield := make(chan previewOutcome, 1), thumbnail.Yielder()
	p.fx, p.opts, p.cancel, p.pending, p.err = fx, opts, cancel, pending, nil
	opts.Painter, opts.Progress = painter, func(float64) { yield() }
	before, ended := p.ended, make(chan struct{})
	p.ended = ended
	go func() {
		defer close(ended)
		// One at a time, or a drag would fill the memory with copies of a heavy effect.
		if before != nil {
			<-before
		}
		if ctx.Err() != nil {
			return
		}
		preview, err := export.RenderPreview(ctx, fx, opts)
		pending <- previewOutcome{preview, opts.FPS, err}
	}()
}

func (p *exportPreview) stop() {
	if p.cancel != nil {
		p.cancel()
	}
}

// close stops the rendering and frees the pictures.
func (p *exportPreview) close() {
	p.stop()
	*p = exportPreview{ended: p.ended}
}

// caption gives the export's size and length.
func (p *exportPreview) caption() string {
	switch {
	case p.pending != nil:
		return "Rendering…"
	case p.err != nil:
		return ""
	}
	size := fmt.Sprintf("%d × %d px", p.preview.Width, p.preview.Height)
	if p.fps == 0 {
		return size
	}
	return fmt.Sprintf("%s · %s · %.1f s", size, wording.Count(p.preview.Frames, "frame"), float64(p.preview.Frames)/p.fps)
}

// notes returns why the export would fail, or else what it would warn of.
func (p *exportPreview) notes() (string, ui.Color) {
	switch {
	case p.pending != nil:
		return "", ui.Dim
	case p.err != nil:
		return p.err.Error(), ui.Danger
	}
	return strings.Join(p.preview.Warnings, "\n"), ui.Dim
}

// picture returns the frame to show at a time, or nil.
func (p *exportPreview) picture(now float64) *image.NRGBA {
	if p.preview == nil {
		return nil
	}
	return p.preview.Pictures[int(now*p.fps)%len(p.preview.Pictures)]
}

func (p *exportPreview) build(c *ui.Context, r ui.Rect, now float64) {
	c.Text(r.CutBottom(28), p.caption(), ui.Style{Color: ui.Dim, Align: ui.Center})
	c.Round(r, ui.Radius, ui.Well)
	if picture := p.picture(now); picture != nil {
		frame := r.Inset(ui.Gap, ui.Gap).Fit(picture.Rect.Size())
		c.Checker(frame, panel.CheckerSquare, ui.Header, ui.Raised)
		c.Picture(frame, picture)
	}
}
