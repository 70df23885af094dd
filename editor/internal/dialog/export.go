package dialog

import (
	"fmt"
	"image/color"
	"path/filepath"
	"slices"

	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/settings"
	"github.com/chirashi-fx/chirashi/editor/internal/workspace"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/runtime"
)

type exportFormat struct {
	format           export.Format
	label, extension string
	help             string
}

// exportFormats are in the order that the dialog lists them.
var exportFormats = []exportFormat{
	{export.GIF, "GIF", ".gif", "An animation that plays anywhere."},
	{export.APNG, "Animated PNG", ".png", "An animation with full colour and soft transparency."},
	{export.Sheet, "Sprite sheet", ".png", "Frames in a grid, with JSON in TexturePacker's hash layout."},
	{export.Frames, "PNG frames", ".png", "One numbered file for each frame."},
	{export.Still, "Still", ".png", "One moment."},
	{export.Contact, "Contact sheet", ".png", "Labelled moments across the effect's life."},
}

// sizing is how a frame's size is chosen.
type sizing int

const (
	cutToEffect sizing = iota
	fitInFrame
	fixedFrame // around the effect's origin, at the chosen scale
)

// ExportSource is what the Export dialog needs of the workspace.
type ExportSource interface {
	Path() string
	Compiled() *runtime.Effect
	Playable() bool
	Files() []string
	Download(name string, data []byte)
	Tell(format string, args ...any)
	Fail(err error)
}

// Export is the Export dialog. It keeps its choices from one export to the next.
type Export struct {
	// GPU, if set, draws the effects that have shaders of the user's own.
	GPU *export.Relay

	workspace ExportSource
	player    *preview.Player
	settings  *settings.Settings

	format               int
	transparent          bool
	sizing               sizing
	timed, atHead        bool
	width, height, scale float64
	fps, from, to        float64
	moments              float64
	playhead             int // the tick at which the dialog opened
	preview              exportPreview
	frame                exportFrame
}

// NewExport returns the dialog with its usual choices.
func NewExport(w ExportSource, player *preview.Player, s *settings.Settings) *Export {
	return &Export{
		workspace: w, player: player, settings: s,
		width: 256, height: 256, scale: 1, fps: export.DefaultFPS, to: 2, moments: export.DefaultMoments,
	}
}

// Open shows the dialog.
func (e *Export) Open(s *Stack) {
	e.playhead = e.player.Ticks()
	s.Push(e)
}

func (e *Export) cancel() { e.preview.close() }

func (e *Export) title() string { return "Export" }

func (e *Export) size(*ui.Context) ui.Point { return ui.Point{X: 1004, Y: 452} }

func (e *Export) options() export.Options {
	o := export.Options{Format: exportFormats[e.format].format, Scale: e.scale, Seed: e.player.Seed(), Background: e.settings.BackgroundColor()}
	o.Script = e.script()
	if e.transparent {
		o.Background = color.Transparent
	}
	if e.sizing != cutToEffect {
		o.Width, o.Height = int(e.width), int(e.height)
	}
	if e.sizing == fitInFrame {
		o.Fit, o.Scale = true, 0
	}
	switch {
	case o.Format.Animated():
		o.FPS = e.fps
	case o.Format == export.Contact:
		o.Moments = int(e.moments)
	case e.atHead:
		o.Tick = new(e.playhead)
	}
	if e.timed && o.Format != export.Still {
		o.From, o.Length = new(e.from), e.to-e.from
	}
	return o
}

// script does what the user has done in the Game card: it sets the parameters, and fires the triggers on the timeline.
func (e *Export) script() script.Script {
	var params, triggers []string
	game := e.player.Game
	for i, p := range game.Params() {
		switch {
		case !game.Changed(i):
		case p.Color != nil:
			params = append(params, p.Name+"="+ui.Hex(panel.ToScreen(*p.Color)))
		default:
			params = append(params, fmt.Sprint(p.Name, "=", p.Value))
		}
	}
	for _, press := range game.Presses() {
		triggers = append(triggers, fmt.Sprint(press.Trigger, "@", press.Time()))
	}
	s, _ := script.Parse(e.player.Effect(), params, triggers) // the game has only what the effect declares
	return s
}

// painter returns nil, for the software renderer, unless the effect needs the GPU.
func (e *Export) painter() export.Painter {
	if e.GPU == nil || !export.NeedsGPU(e.workspace.Compiled()) {
		return nil
	}
	return e.GPU.Paint
}

func (e *Export) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	c := s.ui
	e.formatList(s, body.CutLeft(140))
	body.CutLeft(20)
	picture := body.CutRight(296)
	body.CutRight(20)
	c.Text(body.CutTop(32), exportFormats[e.format].help, ui.Style{Color: ui.Dim})
	e.pictureForm(form{c, &body})
	e.timeForm(form{c, &body})
	opts := e.options()
	e.preview.follow(e.workspace.Compiled(), opts, e.painter())
	e.preview.build(c, picture, c.Input.Time)
	notes, tone := e.preview.notes()
	if !e.workspace.Playable() {
		notes, tone = "The file has errors now, and this is its last good version. Mend them to export it.", ui.Danger
	}
	c.Scroll("export/notes", body.Inset(0, ui.Gap), func(col *ui.Column) {
		col.W -= ui.Pad
		c.Paragraph(col, notes, ui.Style{Color: tone})
	})
	c.Disable(opts.Check() != nil || e.preview.err != nil || !e.workspace.Playable(), func() {
		if c.DialogButton(buttons, "Export", true) {
			s.dismiss(e)
			e.choosePath(s, opts, exportFormats[e.format].extension)
		}
	})
	if c.DialogButton(buttons, "Cancel", false) {
		s.dismiss(e)
	}
}

func (e *Export) formatList(s *Stack, r ui.Rect) {
	s.ui.Round(r, ui.Radius, ui.Well)
	r = r.Inset(ui.Gap, ui.Gap)
	for i, f := range exportFormats {
		row := r.CutTop(30)
		res := s.ui.Activate("export/"+f.label, row)
		if res.Clicked {
			e.format, e.transparent = i, f.format.DefaultBackground() == color.Transparent
		}
		panel.Highlight(s.ui, row, i == e.format, res.Hovered)
		s.ui.Text(row.Inset(ui.Pad, 0), f.label, ui.Style{Color: ui.Bright})
	}
}

func (e *Export) pictureForm(f form) {
	f.either("Background", &e.transparent, "As in the viewport", "Transparent")
	i, _ := f.c.Choice("export/Size", f.row("Size"), []string{"Cut to the effect", "Fit in a frame", "Fixed frame"}, int(e.sizing))
	e.sizing = sizing(i)
	if e.sizing != fitInFrame {
		f.slider("Scale", &e.scale, ui.Scale{From: 0.25, To: 4, Min: export.MinScale, Max: export.MaxScale})
	}
	if e.sizing == cutToEffect {
		return
	}
	side := ui.Scale{From: 16, To: 1024, Min: 1, Max: export.MaxSide, Whole: true, Curved: true}
	f.slider("Width, px", &e.width, side)
	f.slider("Height, px", &e.height, side)
}

func (e *Export) timeForm(f form) {
	switch format := exportFormats[e.format].format; {
	case format == export.Still:
		f.either("Moment", &e.atHead, "The fullest", "At the playhead")
		return
	case format.Animated():
		f.slider("Frames a second", &e.fps, ui.Scale{From: 5, To: export.MaxFPS, Min: 1, Max: export.MaxFPS, Whole: true})
	default:
		f.slider("Moments", &e.moments, ui.Scale{From: 2, To: 32, Min: 1, Max: export.MaxMoments, Whole: true})
	}
	f.either("Time", &e.timed, "All of it, or one loop", "A range")
	if e.timed {
		e.from, e.to, _ = f.c.RangeSlider("export/range", f.row("From and to, s"), e.from, e.to, ui.Scale{To: 10, Max: export.MaxSeconds})
		e.to = max(e.to, e.from+0.05)
	}
}

// form lays out labelled controls, each the widget "export/" + label.
type form struct {
	c    *ui.Context
	area *ui.Rect
}

func (f form) row(label string) ui.Rect {
	r := f.area.CutTop(34).Inset(0, 4)
	f.c.Text(r.CutLeft(124), label, ui.Style{})
	return r
}

func (f form) slider(label string, v *float64, s ui.Scale) {
	*v, _ = f.c.Slider("export/"+label, f.row(label), *v, s)
}

func (f form) either(label string, second *bool, options ...string) {
	i, _ := f.c.Choice("export/"+label, f.row(label), options, slices.Index([]bool{false, true}, *second))
	*second = i == 1
}

func (e *Export) choosePath(s *Stack, opts export.Options, extension string) {
	dir, base := filepath.Dir(e.workspace.Path()), workspace.Stem(e.workspace.Path())
	name := base + extension
	if s.host.Transfer() != nil {
		e.start(s, opts, name)
		return
	}
	if disk.Overlap([]string{filepath.Join(dir, name)}, e.workspace.Files()) != "" {
		name = base + "_export" + extension
	}
	s.Browse(workspace.FileRequest{
		Title: "Export to", Verb: "Export", Dir: dir, Types: []string{extension}, Saving: true, Name: name,
		Use: func(path string) { e.start(s, opts, path) },
	})
}
