package editor

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// timeline is the state of the Timeline panel.
type timeline struct {
	length  float64 // seconds across, held still during a drag
	track   ui.Rect // where time is laid out
	grabbed float64 // the seconds that the thing being dragged had at the press
}

const layerNameWidth = 116.0

var speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4}

func (t *timeline) x(seconds float64) float64 {
	return t.track.X + min(seconds/t.length, 1.02)*t.track.W
}

func (t *timeline) seconds(dx float64) float64 { return dx / max(t.track.W, 1) * t.length }

func (a *app) timelinePanel(r ui.Rect) {
	c, t := a.ui, &a.timeline
	a.transport(a.header(&r))
	if !c.Dragging() || t.length == 0 {
		t.length = a.player.Length()
	}
	t.track = r
	t.track.CutLeft(layerNameWidth)
	t.track.CutRight(20)
	a.ruler(r.CutTop(22))
	if effect := a.effect(); effect != nil {
		c.Scroll("timeline", r, func(col *ui.Column) {
			a.scrub("timeline/tracks", t.track.Inset(-ui.Pad, 0))
			hidden := a.hiddenLayers()
			for i := range effect.Layers {
				row := col.Row(22)
				c.Disable(!a.editable(), func() { a.layerTrack(row, effect, i, i < len(hidden) && hidden[i]) })
			}
		})
	}
	x := t.x(a.player.Playhead())
	c.Fill(ui.Rect{X: x, Y: t.track.Y + 4, W: 1, H: t.track.H}, ui.Bright)
	c.Round(ui.Rect{X: x - 4, Y: t.track.Y + 2, W: 9, H: 12}, 3, ui.Bright)
}

func (a *app) transport(r ui.Rect) {
	c, p := a.ui, a.player
	button := func(name string, icon ui.Icon, on bool, tip string, do func()) {
		if c.IconButton(name, square(r.CutLeft(30)), icon, on, tip) {
			do()
		}
	}
	playIcon := ui.IconPlay
	if p.Playing {
		playIcon = ui.IconPause
	}
	button("rewind", ui.IconRewind, false, "Back to the start", func() { p.Seek(0) })
	button("step back", ui.IconStepBack, false, "One tick back (Left)", func() { p.Step(-1) })
	button("play", playIcon, true, "Play or pause (Space)", p.Toggle)
	button("step", ui.IconStep, false, "One tick on (Right)", func() { p.Step(1) })
	button("loop", ui.IconLoop, p.Loop, "Loop", func() { p.Loop = !p.Loop })
	r.CutLeft(ui.Pad)
	labels := make([]string, len(speeds))
	for i, speed := range speeds {
		labels[i] = ui.FormatNumber(speed) + "×"
	}
	if i, ok := c.Dropdown("speed", r.CutLeft(68).Inset(0, 6), labels, slices.Index(speeds, p.Speed)); ok {
		p.Speed = speeds[i]
	}
	c.Tooltip("speed", "Playback speed", "")
	r.CutLeft(16)
	c.Text(r.CutLeft(60), fmt.Sprintf("%.2f s", p.Playhead()), ui.Style{Font: ui.Mono, Color: ui.Bright})
	detail := "tick " + strconv.Itoa(p.Ticks())
	if laps := p.Laps(); laps > 0 {
		detail = "lap " + strconv.Itoa(laps+1)
	}
	c.Text(r.CutLeft(76), detail, ui.Style{Font: ui.Mono, Color: ui.Dim})
	a.seedControl(r)
}

func (a *app) seedControl(r ui.Rect) {
	const mostSeeds = 1e9
	c, seed := a.ui, a.player.Seed()
	if c.IconButton("seed/next", square(r.CutRight(32)), ui.IconDice, false, "Try another seed") {
		a.player.SetSeed(seed%mostSeeds + 1)
	}
	if v, ok := c.Number("seed", r.CutRight(56).Inset(0, 6), float64(seed), ui.Scale{To: 100, Min: 1, Max: mostSeeds, Whole: true}); ok {
		a.player.SetSeed(uint64(v))
	}
	c.Tooltip("seed", "The same seed gives the same particles. It is not saved in the file.", "")
	c.Text(r.Inset(ui.Pad, 0), "Seed", ui.Style{Color: ui.Dim, Align: ui.Right})
}

// scrub pauses and moves the playhead to the pointer while r is held.
func (a *app) scrub(name string, r ui.Rect) {
	t, res := &a.timeline, a.ui.Interact(name, r)
	if res.Pressed || res.Held && res.Delta.X != 0 {
		a.player.Playing = false
		a.player.Seek(min(t.seconds(a.ui.Input.Mouse.X-t.track.X), t.length))
	}
}

func (a *app) ruler(r ui.Rect) {
	c, t := a.ui, &a.timeline
	a.scrub("timeline/ruler", ui.Rect{X: t.track.X - ui.Pad, Y: r.Y, W: t.track.W + 2*ui.Pad, H: r.H})
	c.Fill(ui.Rect{X: t.track.X, Y: r.Bottom(), W: r.Right() - t.track.X, H: t.track.H - r.H}, ui.Well)
	step := roundStep(t.seconds(64))
	for i := 0; float64(i)*step/5 <= t.length+1e-9; i++ {
		seconds := float64(i) * step / 5
		x := t.x(seconds)
		if i%5 != 0 {
			c.Fill(ui.Rect{X: x, Y: r.Bottom() - 3, W: 1, H: 3}, ui.Faint)
			continue
		}
		c.Fill(ui.Rect{X: x, Y: r.Bottom() - 7, W: 1, H: 7}, ui.Faint)
		c.Fill(ui.Rect{X: x, Y: r.Bottom(), W: 1, H: t.track.H}, ui.Header)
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
