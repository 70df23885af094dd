// Package timeline is the panel with the playhead and a track for each layer.
package timeline

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

// Workspace is what the panel needs of the open file.
type Workspace interface {
	Document() *document.Document
	Effect() *particle.Effect
	Editable() bool
	Change(label string, edit func(*document.Tx)) bool
}

// Selection is the selected layer and field, and what the preview leaves out.
type Selection interface {
	Selected() int
	Select(i int)
	Touch(path document.Path)
	Hidden() []bool
}

// Panel holds what the panel remembers between frames.
type Panel struct {
	ui        *ui.Context
	workspace Workspace
	layers    Selection
	player    *preview.Player
	lengths   sim.Lengths
	show      func(document.Path)

	length         float64 // seconds across, held still during a drag
	track          ui.Rect // where time is laid out
	grabbed        float64 // the seconds that the thing being dragged had at the press
	chosen         string  // the mark that was last clicked
	held, deleting bool

	timed   *particle.Effect // the version that timings is for
	timings []sim.Timing
	drives  []timeDrive

	extraHeight float64
}

// New returns the panel. lengths knows the used effects, and show turns the inspector to a field of the effect.
func New(c *ui.Context, w Workspace, selection Selection, player *preview.Player, lengths sim.Lengths, show func(document.Path)) *Panel {
	return &Panel{ui: c, workspace: w, layers: selection, player: player, lengths: lengths, show: show}
}

const layerNameWidth = 116.0

var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4}

func (p *Panel) x(seconds float64) float64 {
	return p.track.X + min(seconds/p.length, 1.02)*p.track.W
}

func (p *Panel) seconds(dx float64) float64 { return dx / max(p.track.W, 1) * p.length }

// Build lays the panel out in r.
func (p *Panel) Build(r ui.Rect) {
	c := p.ui
	p.transport(panel.Header(c, &r))
	if !c.Dragging() || p.length == 0 {
		p.length = p.player.Length()
	}
	p.track = r
	p.track.CutLeft(layerNameWidth)
	p.track.CutRight(20)
	p.watchKeys()
	top := r.CutTop(22)
	p.ruler(top)
	if effect := p.workspace.Effect(); effect != nil {
		c.Disable(!p.workspace.Editable(), func() { p.addCueButton(top.CutLeft(64).Inset(ui.Gap, 1), effect) })
		c.Scroll("timeline", r, func(col *ui.Column) {
			p.scrub("timeline/tracks", p.track.Inset(-ui.Pad, 0))
			p.rows(col, effect)
		})
	}
	x := p.x(p.player.Playhead())
	c.Fill(ui.Rect{X: x, Y: p.track.Y + 4, W: 1, H: p.track.H}, ui.Bright)
	c.Round(ui.Rect{X: x - 4, Y: p.track.Y + 2, W: 9, H: 12}, 3, ui.Bright)
}

func (p *Panel) transport(r ui.Rect) {
	c, player := p.ui, p.player
	button := func(name string, icon ui.Icon, on bool, tip string, do func()) {
		if c.IconButton(name, panel.Square(r.CutLeft(30)), icon, on, tip) {
			do()
		}
	}
	playIcon := ui.IconPlay
	if player.Playing {
		playIcon = ui.IconPause
	}
	button("rewind", ui.IconRewind, false, "Back to the start", func() { player.Seek(0) })
	button("step back", ui.IconStepBack, false, "One tick back (Left)", func() { player.Step(-1) })
	button("play", playIcon, true, "Play or pause (Space)", player.Toggle)
	button("step", ui.IconStep, false, "One tick on (Right)", func() { player.Step(1) })
	button("loop", ui.IconLoop, player.Loop, "Loop", func() { player.Loop = !player.Loop })
	r.CutLeft(ui.Pad)
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = ui.FormatNumber(speed) + "×"
	}
	if i, ok := c.Dropdown("speed", r.CutLeft(68).Inset(0, 6), labels, slices.Index(speeds, player.Speed)); ok {
		player.Speed = speeds[i]
	}
	c.Tooltip("speed", "Playback speed", "")
	r.CutLeft(16)
	c.Text(r.CutLeft(60), fmt.Sprintf("%.2f s", player.Playhead()), ui.Style{Font: ui.Mono, Color: ui.Bright})
	detail := "tick " + strconv.Itoa(player.Ticks())
	if laps := player.Laps(); laps > 0 {
		detail = "lap " + strconv.Itoa(laps+1)
	}
	c.Text(r.CutLeft(76), detail, ui.Style{Font: ui.Mono, Color: ui.Dim})
	p.seedControl(r)
}

func (p *Panel) seedControl(r ui.Rect) {
	const mostSeeds = 1e9
	c, seed := p.ui, p.player.Seed()
	if c.IconButton("seed/next", panel.Square(r.CutRight(32)), ui.IconDice, false, "Try another seed") {
		p.player.SetSeed(seed%mostSeeds + 1)
	}
	if v, ok := c.Number("seed", r.CutRight(56).Inset(0, 6), float64(seed), ui.Scale{To: 100, Min: 1, Max: mostSeeds, Whole: true}); ok {
		p.player.SetSeed(uint64(v))
	}
	c.Tooltip("seed", "The same seed gives the same particles. It is not saved in the file.", "")
	c.Text(r.Inset(ui.Pad, 0), "Seed", ui.Style{Color: ui.Dim, Align: ui.Right})
}

// scrub pauses and moves the playhead to the pointer while r is held.
func (p *Panel) scrub(name string, r ui.Rect) {
	res := p.ui.Interact(name, r)
	if res.Pressed || res.Held && res.Delta.X != 0 {
		p.player.Playing = false
		p.player.Seek(min(p.seconds(p.ui.Input.Mouse.X-p.track.X), p.length))
	}
}

func (p *Panel) ruler(r ui.Rect) {
	c := p.ui
	p.scrub("timeline/ruler", ui.Rect{X: p.track.X - ui.Pad, Y: r.Y, W: p.track.W + 2*ui.Pad, H: r.H})
	c.Fill(ui.Rect{X: p.track.X, Y: r.Bottom(), W: r.Right() - p.track.X, H: p.track.H - r.H}, ui.Well)
	step := roundStep(p.seconds(64))
	for i := 0; float64(i)*step/5 <= p.length+1e-9; i++ {
		seconds := float64(i) * step / 5
		x := p.x(seconds)
		if i%5 != 0 {
			c.Fill(ui.Rect{X: x, Y: r.Bottom() - 3, W: 1, H: 3}, ui.Faint)
			continue
		}
		c.Fill(ui.Rect{X: x, Y: r.Bottom() - 7, W: 1, H: 7}, ui.Faint)
		c.Fill(ui.Rect{X: x, Y: r.Bottom(), W: 1, H: p.track.H}, ui.Header)
		label := strconv.FormatFloat(ui.Snap(seconds, 0.001), 'f', -1, 64) + " s"
		if width := c.Measure(label, ui.Small); x+width+5 < r.Right() {
			c.Text(ui.Rect{X: x + 5, Y: r.Y, W: width + 1, H: r.H - 2}, label, ui.Style{Font: ui.Small, Color: ui.Dim})
		}
	}
}

// roundStep returns the first of 0.1, 0.2, 0.5, 1 and so on that is at least v.
func roundStep(v float64) float64 {
	decade := math.Pow(10, math.Floor(math.Log10(v)))
	for _, k := range []float64{1, 2, 5} {
		if k*decade >= v {
			return k * decade
		}
	}
	return 10 * decade
}
