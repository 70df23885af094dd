package timeline

import (
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/curve"
	"github.com/chirashi-fx/chirashi/particle"
)

// timeDrive is a channel that is a curve over time.
type timeDrive struct {
	edit.Channel
	over   particle.Range
	places []float64 // of its keys, or of a tween's two ends, as fractions of over
	keyed  bool
}

func timeDrives(doc *document.Document, effect *particle.Effect) (drives []timeDrive) {
	for _, channel := range edit.Channels(doc, effect) {
		over, ok := channel.Over(effect)
		if channel.By() != particle.InputTime || !ok || !channel.Curved() {
			continue
		}
		d := timeDrive{Channel: channel, over: over}
		for _, key := range channel.Child("keys").Children() {
			d.places, d.keyed = append(d.places, key.Child("at").Get().(float64)), true
		}
		if !d.keyed {
			d.places = []float64{0, 1}
		}
		drives = append(drives, d)
	}
	return drives
}

func (d timeDrive) seconds(place float64) float64 { return curve.Mix(d.over.Min, d.over.Max, place) }

// driveRows shows the time drives of a layer, or of edit.AllLayers, whose cycle begins at start.
func (p *Panel) driveRows(col *ui.Column, layer int, start float64) {
	for _, d := range p.drives {
		if d.Layer != layer {
			continue
		}
		row := col.Row(rowHeight)
		if p.ui.Visible(row) {
			p.driveRow(row, d, start)
		}
	}
}

func (p *Panel) driveRow(row ui.Rect, d timeDrive, start float64) {
	name, indent := "drive/"+d.Name, 12.0
	if d.Layer != edit.AllLayers {
		name, indent = "track/"+strconv.Itoa(d.Layer)+"/"+d.Name, 24
	}
	p.rowLabel(row, indent, d.Label, ui.Dim)
	from, to := p.x(start+d.over.Min), p.x(start+d.over.Max)
	p.drawDrive(ui.Rect{X: from, Y: row.Y + 4, W: to - from, H: row.H - 8}, d)
	times := make([]float64, len(d.places))
	for i, place := range d.places {
		times[i] = d.seconds(place)
	}
	for i, t := range times[:min(len(times), mostMarks)] {
		g := p.mark(name+"/"+strconv.Itoa(i), row, start+t, t, ui.IconDiamond, ui.AccentLight, "Drag to change when it gets there")
		switch {
		case g.pressed && d.Layer != edit.AllLayers:
			p.layers.Select(d.Layer)
		case g.removed && len(times) > 2:
			p.workspace.Change("Remove Key", func(tx *document.Tx) { tx.Delete(d.Path.Key("keys").Index(i)) })
		case g.moved:
			p.moveKey(d, times, i, between(g.seconds, times, i, 0.01))
		}
	}
}

// moveKey puts key i at a time and leaves the others at theirs. Past an end of over, that grows to hold it.
func (p *Panel) moveKey(d timeDrive, times []float64, i int, seconds float64) {
	times = slices.Clone(times)
	times[i] = seconds
	over := particle.Range{Min: min(d.over.Min, seconds), Max: max(d.over.Max, seconds)}
	if !d.keyed {
		over = particle.Range{Min: times[0], Max: times[1]}
	}
	p.layers.Touch(d.Path)
	p.workspace.Change("Key time", func(tx *document.Tx) {
		if over != d.over {
			tx.SetRange(d.Path.Key("over"), over, document.Plain)
		}
		for j, t := range times {
			if at := ui.Snap((t-over.Min)/(over.Max-over.Min), 1e-4); d.keyed && (j == i || over != d.over) {
				tx.SetNumber(d.Path.Key("keys").Index(j).Key("at"), at, document.Plain)
			}
		}
	})
}

func (p *Panel) drawDrive(r ui.Rect, d timeDrive) {
	switch channel := d.Get().(type) {
	case particle.Channel:
		panel.Sparkline(p.ui, r, curve.Func(channel.Curve, curve.Low))
	case particle.ColorChannel:
		p.ui.Ramp(r.Inset(0, 3), func(at float64) ui.Color { return panel.ToScreen(curve.Color(channel.Gradient, at)) })
	}
}
