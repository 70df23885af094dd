package timeline

import (
	"math"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/sim"
	"github.com/chirashi-fx/chirashi/particle"
)

const rowHeight = 22.0

// rows lays out the triggers, the cues and the effect's own drives, and then each layer with its drives.
func (p *Panel) rows(col *ui.Column, effect *particle.Effect) {
	if p.timed != effect {
		p.timed, p.timings, p.drives = effect, sim.Timings(effect, p.lengths), timeDrives(p.workspace.Document(), effect)
	}
	top := col.Y
	if len(p.player.Game.Presses()) > 0 || len(effect.Triggers()) > 0 {
		p.triggerRow(col.Row(rowHeight))
	}
	hidden := p.layers.Hidden()
	p.ui.Disable(!p.workspace.Editable(), func() {
		if len(effect.Cues) > 0 {
			p.cueRow(col.Row(rowHeight), effect)
		}
		shared := 0.0 // each layer counts the effect's drives from its own cycle
		if len(effect.Layers) == 1 {
			shared = effect.Layers[0].Spawn.Delay
		}
		p.driveRows(col, edit.AllLayers, shared)
		for i := range effect.Layers {
			t := p.trackOf(effect, i, col.Row(rowHeight), i < len(hidden) && hidden[i])
			if p.ui.Visible(t.row) {
				t.build(wording.LayerName(effect, i))
			}
			p.driveRows(col, i, t.start+t.layer.Spawn.Delay)
		}
	})
	p.extraHeight = col.Y - top - rowHeight*float64(len(effect.Layers))
}

// track is one layer's row.
type track struct {
	*Panel
	sim.Timing
	index  int
	name   string
	layer  *particle.Layer
	row    ui.Rect
	faded  bool
	waits  string    // the trigger that it starts on, or ""
	starts []float64 // when that was pressed
	start  float64   // the first of those, from which its marks count
}

func (p *Panel) trackOf(effect *particle.Effect, i int, row ui.Rect, hidden bool) track {
	layer := &effect.Layers[i]
	t := track{Panel: p, Timing: p.timings[i], index: i, name: "track/" + strconv.Itoa(i), layer: layer, row: row, faded: hidden || !layer.Enabled}
	for at := i; t.Waits && t.waits == "" && at >= 0; at = effect.Parent(at) {
		t.waits = effect.Layers[at].Spawn.StartOn
	}
	t.starts = p.pressesOf(t.waits)
	t.start = first(t.starts)
	return t
}

func (t track) build(label string) {
	c, spawn := t.ui, &t.layer.Spawn
	tint := t.heading(label)
	if t.waits != "" && len(t.starts) == 0 {
		tint = ui.Fade(tint, 0.4)
	}
	seen := t.bars(t.start, tint)
	for _, again := range t.starts[min(1, len(t.starts)):] {
		t.bars(again, tint)
	}
	switch {
	case t.layer.Field != nil:
		t.fixed(seen, "A field is always there")
		return
	case spawn.From != nil && !flows(spawn) && len(spawn.Bursts) == 0:
		t.fixed(seen, "Its parent says when it emits")
	default:
		t.change(t.drag(t.name, seen, spawn.Delay, "Drag to delay the layer"), "Delay", "delay")
		t.durationGrip(tint)
		t.burstMarks()
	}
	if t.waits != "" && len(t.starts) == 0 {
		text := "waits for " + t.waits
		left := min(seen.Right()+10, t.track.Right()-c.Measure(text, ui.Small)-3*ui.Pad)
		note := ui.Rect{X: left, Y: t.row.Y + 3, W: c.Measure(text, ui.Small) + ui.Pad, H: t.row.H - 6}
		c.Round(note, 3, ui.Well)
		c.Text(note, text, ui.Style{Font: ui.Small, Color: triggerColor, Align: ui.Center})
	}
}

// heading writes the layer's name, and returns the colour of its bars.
func (t track) heading(text string) ui.Color {
	c, tint, style := t.ui, ui.Dim, ui.Style{Color: ui.Dim}
	if t.index == t.layers.Selected() {
		tint, style.Color = ui.Accent, ui.Bright
		c.Fill(t.row, ui.Fade(ui.White, 0.035))
	}
	if t.faded {
		tint, style.Color = ui.Fade(tint, 0.35), ui.Faint
	}
	label := ui.Rect{X: t.row.X, Y: t.row.Y, W: layerNameWidth - ui.Pad, H: t.row.H}
	if c.Interact(t.name+"/name", label).Pressed {
		t.layers.Select(t.index)
	}
	label.CutLeft(12)
	c.Text(label, text, style)
	return tint
}

// bars draws one run of the layer: pale while it is seen, and strong while it emits. It returns the whole.
func (t track) bars(start float64, tint ui.Color) ui.Rect {
	from, lastBirth, end := start+t.FirstBirth, orEndless(start+t.LastBirth, t.Loops), orEndless(start+t.End, t.Endless)
	if stop := t.stopAfter(start); t.layer.Spawn.From == nil {
		lastBirth, end = min(lastBirth, stop), min(end, stop+t.End-t.LastBirth)
	}
	bar := func(to float64) ui.Rect {
		return ui.Rect{X: t.x(from), Y: t.row.Y + 5, W: max(t.x(to)-t.x(from), 0), H: 12}
	}
	t.ui.Round(bar(end), 3, ui.Fade(tint, 0.25))
	if t.Flows {
		t.ui.Round(bar(lastBirth), 3, ui.Fade(tint, 0.8))
	}
	return bar(end).Inset(0, -3)
}

// stopAfter returns when a pressed trigger ends the run that began at start, or +Inf.
func (t track) stopAfter(start float64) float64 {
	stops := slices.Concat(t.pressesOf(t.layer.Spawn.StopOn), t.pressesOf(particle.TriggerStop), []float64{math.Inf(1)})
	return slices.Min(slices.DeleteFunc(stops, func(stop float64) bool { return stop <= start }))
}

// orEndless returns seconds, or +Inf for what never ends.
func orEndless(seconds float64, endless bool) float64 {
	if endless {
		return math.Inf(1)
	}
	return seconds
}

// flows reports whether a layer has births of its own other than bursts.
func flows(spawn *particle.Spawn) bool {
	return spawn.Rate.Kind != particle.CurveAbsent || spawn.PerDistance > 0 || spawn.ParticlesPerSpawn > 0
}

// fixed is a bar that cannot be dragged, and says why.
func (t track) fixed(r ui.Rect, why string) {
	t.ui.Tooltip(t.name, why, "")
	if t.ui.Interact(t.name, r).Pressed {
		t.layers.Select(t.index)
	}
}

func (t track) spawnKey(key string) document.Path {
	return t.workspace.Document().Layer(t.index).Key("spawn." + key)
}

// change selects the layer on a press, and writes a drag into a key of spawn.
func (t track) change(g gesture, label, key string) {
	if g.pressed {
		t.layers.Select(t.index)
	}
	if g.moved {
		t.setNumber(label, t.spawnKey(key), g.seconds)
	}
}

// durationGrip sits where emission ends, or at the timeline's end if it never does.
func (t track) durationGrip(tint ui.Color) {
	spawn, seconds := &t.layer.Spawn, t.Length
	if spawn.Duration == nil && !flows(spawn) {
		return
	}
	if spawn.Duration == nil && spawn.Loops() {
		seconds = max(t.length-t.start-spawn.Delay, 0)
	}
	grip := ui.Around(ui.Point{X: t.x(t.start + spawn.Delay + seconds), Y: t.row.Center().Y}, 7)
	g := t.drag(t.name+"/end", grip, seconds, "Drag to set how long the layer emits")
	t.ui.Round(grip.Centered(6, 16), 3, ui.Well)
	t.ui.Round(grip.Centered(4, 16), 2, tint)
	if g.moved && t.workspace.Document().Has(t.spawnKey("life_time")) {
		g.seconds = max(math.Round(g.seconds/preview.Tick), 1)
		t.change(g, "Duration", "life_time")
		return
	}
	g.seconds = max(g.seconds, 0.02)
	t.change(g, "Duration", "duration")
}

func (t track) burstMarks() {
	for j, burst := range t.Bursts[:min(len(t.Bursts), mostMarks)] {
		at, key := t.start+burst.Time, "bursts["+strconv.Itoa(j)+"]"
		for cycle := 1; cycle < min(burst.Cycles, mostMarks); cycle++ {
			t.ui.Disc(ui.Point{X: t.x(at + float64(cycle)*burst.Every), Y: t.row.Center().Y}, 2, ui.Bright)
		}
		col, tip := ui.Bright, "Drag to move the burst. Right-click to remove it."
		if burst.Cycles == 0 {
			col, tip = ui.Faint, "This burst never fires, since the layer has stopped emitting"
		}
		g := t.mark(t.name+"/burst/"+strconv.Itoa(j), t.row, at, t.layer.Spawn.Bursts[j].Time, ui.IconDiamond, col, tip)
		t.change(g, "Burst time", key+".time")
		if g.removed {
			t.workspace.Change("Remove Burst", func(tx *document.Tx) { tx.Delete(t.spawnKey(key)) })
		}
	}
}

// ExtraHeight returns the room that the rows other than layers took in the last frame.
func (p *Panel) ExtraHeight() float64 { return p.extraHeight }
