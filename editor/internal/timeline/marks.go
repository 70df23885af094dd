package timeline

import (
	"math"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

var (
	triggerColor = ui.Color{R: 0x7f, G: 0xdc, B: 0x8c, A: 0xff}
	cueColor     = ui.Color{R: 0x6c, G: 0xc4, B: 0xff, A: 0xff}
)

const iconFlag ui.Icon = "L 8 2 8 14;F 8 2 14 4.8 8 7.6"

const mostMarks = 64 // of one kind in a row

// gesture is what the user did to something on the timeline.
type gesture struct {
	seconds float64 // where a drag has taken it
	pressed bool
	moved   bool
	removed bool
}

// drag lets r, which stands for a number of seconds, be dragged along the timeline.
func (p *Panel) drag(name string, r ui.Rect, seconds float64, tip string) gesture {
	c := p.ui
	res := c.Interact(name, r)
	c.Tooltip(name, tip, "")
	if res.Hovered || res.Held {
		c.SetCursor(ui.CursorAcross)
	}
	if res.Pressed {
		p.grabbed = seconds
	}
	next := max(ui.Snap(p.grabbed+p.seconds(res.Travel.X), 0.01), 0)
	return gesture{next, res.Pressed, res.Dragged && next != seconds, res.RightClicked}
}

// mark is drag for a small thing at a moment, which a right click removes, or Delete once it has been clicked.
// seconds is its own number, and at is where that puts it.
func (p *Panel) mark(name string, row ui.Rect, at, seconds float64, icon ui.Icon, col ui.Color, tip string) gesture {
	c, r := p.ui, ui.Around(ui.Point{X: p.x(at), Y: row.Center().Y}, 6)
	g := p.drag(name, r, seconds, tip)
	if g.pressed {
		p.chosen = name
	}
	if p.chosen == name {
		c.Outline(r.Inset(-2, -2), ui.Radius, ui.Fade(col, 0.7))
		g.removed = g.removed || p.deleting
	}
	if g.removed {
		p.chosen = removedMark
	}
	c.Icon(r, icon, col)
	return g
}

// removedMark stays chosen after a removal, so that a second Delete does not take the layer.
const removedMark = "removed"

// watchKeys lets go of the chosen mark on any new click, and takes the Delete key while there is one.
func (p *Panel) watchKeys() {
	c, held := p.ui, p.ui.Input.Buttons != 0
	if held && !p.held {
		p.chosen = ""
	}
	p.held = held
	p.deleting = p.chosen != "" && !c.Covered() && !c.Typing() && (c.Pressed(0, ui.KeyDelete) || c.Pressed(0, ui.KeyBackspace))
}

func (p *Panel) rowLabel(row ui.Rect, indent float64, text string, col ui.Color) {
	label := ui.Rect{X: row.X + indent, Y: row.Y, W: layerNameWidth - ui.Pad - indent, H: row.H}
	p.ui.Text(label, text, ui.Style{Font: ui.Small, Color: col})
}

// caption names a mark, in the room before the next of the row's marks.
func (p *Panel) caption(row ui.Rect, at float64, all []float64, text string, col ui.Color) {
	right := row.Right()
	for _, other := range all {
		if other > at {
			right = min(right, p.x(other)-4)
		}
	}
	if left := p.x(at) + 9; right-left > 16 {
		p.ui.Text(ui.Rect{X: left, Y: row.Y, W: right - left, H: row.H}, text, ui.Style{Font: ui.Small, Color: col})
	}
}

// pressesOf returns when a trigger was fired.
func (p *Panel) pressesOf(trigger string) (times []float64) {
	for _, press := range p.player.Game.Presses() {
		if press.Trigger == trigger {
			times = append(times, press.Time())
		}
	}
	return times
}

// first returns the earliest of some presses, or 0, from where what waits for one is shown meanwhile.
func first(presses []float64) float64 {
	if len(presses) == 0 {
		return 0
	}
	return presses[0]
}

// triggerRow shows the triggers that were pressed. They belong to the preview, and not to the file.
func (p *Panel) triggerRow(row ui.Rect) {
	game := p.player.Game
	presses := slices.Clone(game.Presses())
	p.rowLabel(row, 12, "Triggers", triggerColor)
	var times []float64
	for _, press := range presses {
		times = append(times, press.Time())
	}
	if len(presses) == 0 {
		p.caption(row, 0, nil, "Press one under Game, and it stays here", ui.Faint)
	}
	count := map[string]int{}
	for i, press := range presses {
		nth, siblings := count[press.Trigger], p.pressesOf(press.Trigger)
		count[press.Trigger]++
		p.caption(row, press.Time(), times, press.Trigger, triggerColor)
		g := p.mark("trigger/"+press.Trigger+"/"+strconv.Itoa(nth), row, press.Time(), press.Time(), iconFlag, triggerColor, "Drag to fire it at another time. Right-click to remove it.")
		switch {
		case g.removed:
			game.RemovePress(i)
			return
		case g.moved:
			game.MovePress(i, between(min(g.seconds, p.length), siblings, nth, preview.Tick))
		}
	}
}

// between keeps item i of some times in order a gap away from its neighbours.
func between(t float64, times []float64, i int, gap float64) float64 {
	lo, hi := math.Inf(-1), math.Inf(1)
	if i > 0 {
		lo = times[i-1] + gap
	}
	if i+1 < len(times) {
		hi = times[i+1] - gap
	}
	if lo > hi {
		return times[i]
	}
	return min(max(t, lo), hi)
}

// apart returns where to show marks, with each that would cover an earlier one moved past that one's caption.
func (p *Panel) apart(times []float64, caption func(i int) string) []float64 {
	shown := slices.Clone(times)
	for i := range shown {
		for j := range i {
			if math.Abs(shown[i]-shown[j]) < p.seconds(8) {
				shown[i] = shown[j] + p.seconds(p.ui.Measure(caption(j), ui.Small)+22)
			}
		}
	}
	return shown
}

const cues document.Path = "cues"

func (p *Panel) cueRow(row ui.Rect, effect *particle.Effect) {
	p.rowLabel(row, 12, "Cues", cueColor)
	shown := effect.Cues[:min(len(effect.Cues), mostMarks)]
	times := make([]float64, len(shown))
	for i, cue := range shown {
		times[i] = cue.Time + first(p.pressesOf(cue.StartOn))
	}
	places := p.apart(times, func(i int) string { return shown[i].Name })
	for i, cue := range shown {
		col, text := cueColor, cue.Name
		if cue.StartOn != "" && len(p.pressesOf(cue.StartOn)) == 0 {
			col, text = ui.Fade(col, 0.5), cue.Name+", after "+cue.StartOn
		}
		for n := 1.0; cue.Every > 0 && n < mostMarks && times[i]+n*cue.Every <= p.length; n++ {
			p.ui.Disc(ui.Point{X: p.x(times[i] + n*cue.Every), Y: row.Bottom() - 3}, 1.5, col)
		}
		if places[i] != times[i] { // a line leads back to its true time
			p.ui.Fill(ui.Rect{X: p.x(times[i]), Y: row.Bottom() - 4, W: p.x(places[i]) - p.x(times[i]), H: 1}, ui.Fade(col, 0.6))
		}
		p.caption(row, places[i], places, text, col)
		g := p.mark("cue/"+strconv.Itoa(i), row, places[i], cue.Time, iconFlag, col, "Drag to move the cue. Right-click to remove it.")
		switch path := cues.Index(i); {
		case g.pressed:
			p.show(path)
		case g.removed:
			p.workspace.Change("Remove Cue", func(tx *document.Tx) { tx.Delete(path) })
		case g.moved:
			p.setNumber("Cue time", path.Key("time"), g.seconds)
		}
	}
}

// addCueButton puts a cue at the playhead, and shows it in the inspector to be named.
func (p *Panel) addCueButton(r ui.Rect, effect *particle.Effect) {
	p.ui.Tooltip("cue/add", "Add a cue at the playhead: a moment that the game is told of, for a sound or a shake", "")
	if !p.ui.FlatButton("cue/add", r, ui.IconPlus, "Cue") {
		return
	}
	n, time := len(effect.Cues), field.FormatNumber(ui.Snap(p.player.Playhead(), 0.01))
	added := p.workspace.Change("Add cue", func(tx *document.Tx) { tx.InsertYAML(cues, n, "{name: hit, time: "+time+"}") })
	if added {
		p.show(cues.Index(n))
	}
}

func (p *Panel) setNumber(label string, path document.Path, v float64) {
	p.layers.Touch(path)
	p.workspace.Change(label, func(tx *document.Tx) { tx.SetNumber(path, v, document.Plain) })
}
