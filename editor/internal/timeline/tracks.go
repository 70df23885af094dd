package timeline

import (
	"math"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

// span is when a layer emits, when its last particle dies, and until when its trails are seen.
// Endless times are +Inf.
type span struct{ start, end, gone, seen float64 }

func spanOf(effect *particle.Effect, i int) span {
	layer := &effect.Layers[i]
	spawn := &layer.Spawn
	s := span{start: spawn.Delay, end: spawn.Delay + emitsFor(spawn)}
	if spawn.Loops() {
		s.end = math.Inf(1)
	}
	if parent := effect.Parent(i); parent >= 0 {
		p := spanOf(effect, parent)
		s.start, s.end = p.start, p.gone
		switch spawn.From.Event {
		case particle.EventBirth:
			s.end = p.end
		case particle.EventDeath:
			s.start += effect.Layers[parent].Animation.Duration.Min
		}
	}
	s.gone = s.end + layer.Animation.Duration.Max
	if layer.Animation.Loop {
		s.gone = math.Inf(1)
	}
	s.seen = s.gone
	if layer.Trail.Enabled {
		s.seen += layer.Trail.MaxPointAge
	}
	return s
}

// flows reports whether a layer has births other than bursts.
func flows(spawn *particle.Spawn) bool {
	return spawn.Rate.Kind != particle.CurveAbsent || spawn.PerDistance > 0 || spawn.ParticlesPerSpawn > 0
}

// emitsFor returns the seconds of one cycle of emission.
func emitsFor(spawn *particle.Spawn) (seconds float64) {
	if spawn.Duration != nil {
		return *spawn.Duration
	}
	if spawn.ParticlesPerSpawn > 0 {
		seconds = float64(spawn.LifeTime) * preview.Tick
	}
	for _, burst := range spawn.Bursts {
		seconds = max(seconds, burst.Time+float64(burst.Cycles-1)*burst.Every)
	}
	return seconds
}

func (p *Panel) layerTrack(row ui.Rect, effect *particle.Effect, i int, hidden bool) {
	c := p.ui
	if !c.Visible(row) {
		return
	}
	name, s := "track/"+strconv.Itoa(i), spanOf(effect, i)
	tint, style := ui.Dim, ui.Style{Color: ui.Dim}
	if i == p.layers.Selected() {
		tint, style.Color = ui.Accent, ui.Bright
		c.Fill(row, ui.Fade(ui.White, 0.035))
	}
	if hidden || !effect.Layers[i].Enabled {
		tint, style.Color = ui.Fade(tint, 0.35), ui.Faint
	}
	label := ui.Rect{X: row.X, Y: row.Y, W: layerNameWidth - ui.Pad, H: row.H}
	if c.Interact(name+"/name", label).Pressed {
		p.layers.Select(i)
	}
	label.CutLeft(12)
	c.Text(label, wording.LayerName(effect, i), style)
	bar := func(from, to float64) ui.Rect {
		return ui.Rect{X: p.x(from), Y: row.Y + 5, W: p.x(to) - p.x(from), H: 12}
	}
	c.Round(bar(s.start, s.seen), 3, ui.Fade(tint, 0.25))
	spawn := &effect.Layers[i].Spawn
	if flows(spawn) || spawn.From != nil {
		c.Round(bar(s.start, s.end), 3, ui.Fade(tint, 0.8))
	}
	if spawn.From != nil {
		return // its parent says when it emits
	}
	if v, ok := p.dragTime(name, bar(s.start, s.seen).Inset(0, -3), i, spawn.Delay, "Drag to delay the layer"); ok {
		p.setSpawn(i, "Delay", "delay", v)
	}
	p.durationGrip(name+"/end", row, i, spawn, tint)
	p.burstMarks(name, row, i, spawn)
}

// dragTime lets r be dragged along the timeline, and returns what that makes of a number of seconds.
func (p *Panel) dragTime(name string, r ui.Rect, layer int, seconds float64, tip string) (float64, bool) {
	c := p.ui
	res := c.Interact(name, r)
	c.Tooltip(name, tip, "")
	if res.Hovered || res.Held {
		c.SetCursor(ui.CursorAcross)
	}
	if res.Pressed {
		p.grabbed = seconds
		p.layers.Select(layer)
	}
	next := max(ui.Snap(p.grabbed+p.seconds(res.Travel.X), 0.01), 0)
	return next, res.Dragged && next != seconds
}

func (p *Panel) setSpawn(layer int, label, key string, v float64) {
	path := p.workspace.Document().Layer(layer).Key("spawn." + key)
	p.layers.Touch(path)
	p.workspace.Change(label, func(tx *document.Tx) { tx.SetNumber(path, v, document.Plain) })
}

// durationGrip sits where emission ends, or at the timeline's end if it never does.
func (p *Panel) durationGrip(name string, row ui.Rect, i int, spawn *particle.Spawn, tint ui.Color) {
	seconds := emitsFor(spawn)
	if spawn.Duration == nil && !flows(spawn) {
		return
	}
	if spawn.Duration == nil && spawn.Loops() {
		seconds = max(p.length-spawn.Delay, 0)
	}
	grip := ui.Around(ui.Point{X: p.x(spawn.Delay + seconds), Y: row.Center().Y}, 7)
	v, ok := p.dragTime(name, grip, i, seconds, "Drag to set how long the layer emits")
	p.ui.Round(grip.Centered(6, 16), 3, ui.Well)
	p.ui.Round(grip.Centered(4, 16), 2, tint)
	switch {
	case !ok:
	case p.workspace.Document().Has(p.workspace.Document().Layer(i).Key("spawn.life_time")):
		p.setSpawn(i, "Duration", "life_time", max(math.Round(v/preview.Tick), 1))
	default:
		p.setSpawn(i, "Duration", "duration", max(v, 0.02))
	}
}

func (p *Panel) burstMarks(name string, row ui.Rect, i int, spawn *particle.Spawn) {
	const mostMarks = 64
	c := p.ui
	for j, burst := range spawn.Bursts[:min(len(spawn.Bursts), mostMarks)] {
		at := func(seconds float64) ui.Point { return ui.Point{X: p.x(spawn.Delay + seconds), Y: row.Center().Y} }
		for cycle := 1; cycle < min(burst.Cycles, mostMarks); cycle++ {
			c.Disc(at(burst.Time+float64(cycle)*burst.Every), 2, ui.Bright)
		}
		mark := ui.Around(at(burst.Time), 6)
		if v, ok := p.dragTime(name+"/burst/"+strconv.Itoa(j), mark, i, burst.Time, "Drag to move the burst"); ok {
			p.setSpawn(i, "Burst time", "bursts["+strconv.Itoa(j)+"].time", v)
		}
		c.Icon(mark, ui.IconDiamond, ui.Bright)
	}
}
