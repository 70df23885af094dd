package inspector

import (
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// scheme is a ready-made set of colours, from dark to light.
type scheme struct {
	name   string
	colors []particle.RGB
}

func newScheme(name, hexes string) scheme {
	s := scheme{name: name}
	for hex := range strings.FieldsSeq(hexes) {
		c, _ := ui.ParseColor(hex)
		s.colors = append(s.colors, panel.FromScreen(c))
	}
	return s
}

var (
	ramps = []scheme{
		newScheme("Fire", "7a1408 e0440e ffa424 fff3c0"),
		newScheme("Ice", "1c3fa8 3d9bff a6e9ff ffffff"),
		newScheme("Poison", "1d4a1c 46a524 b4ec3c f4ffc4"),
		newScheme("Arcane", "35126e 8a2be8 ee6bff ffe9ff"),
		newScheme("Gold", "7a4410 d9931c ffd94f fffbe0"),
		newScheme("Blood", "3d060c 8f0f1a d4282c ff8f7a"),
		newScheme("Smoke", "2e2c33 5a5761 9794a0 dedce4"),
	}
	palettes = append(slices.Clone(ramps),
		newScheme("Handheld", "18301c 3f6b38 8fb04a dcecb0"),
		newScheme("Blaze", "1e1620 45323c 7d6a6c 8c1e22 d8481c f78e22 ffd34e fffbe6"),
		newScheme("Sixteen", "16141f 3a3650 77748c c3c2d1 ffffff 5e2230 b8302e f06a28 ffb83a fff08a 24603e 5cbc4a 25388c 3f8ee8 8ae6f5 b85ad0"),
	)
)

// gradient runs from the dark end to the light one, or the other way, smoothly or in hard bands.
func (s scheme) gradient(lightFirst, banded bool) particle.Gradient {
	colors, g := slices.Clone(s.colors), particle.Gradient{Kind: particle.GradientKeys}
	if lightFirst {
		slices.Reverse(colors)
	}
	for i, c := range colors {
		key := particle.ColorKey{At: ui.Snap(float64(i)/float64(len(colors)-1), 0.01), Value: plain(c)}
		if banded {
			key.At = ui.Snap(float64(i)/float64(len(colors)+1), 0.01)
		}
		if banded && i > 0 {
			key.Easing.Name = "Step"
		}
		g.Keys = append(g.Keys, key)
	}
	return g
}

const schemeRow = 30.0

// rampPicker is the popup of ready-made gradients. A colour over life cools, while a ramp is lightest at its core.
func (gr *graphs) rampPicker(r row, anchor ui.Rect, chosen *particle.Gradient) {
	c, name := gr.c, r.name+"/ramps"
	c.Popup(name, anchor, ui.Point{X: 320, Y: float64(len(ramps))*schemeRow + 38}, func(card ui.Rect) {
		card = card.Inset(ui.Pad, ui.Pad)
		headings, forms := card.CutTop(22), []string{"Smooth", "Cel"}
		headings.CutLeft(64)
		for i, form := range forms {
			c.Text(headings.Cell(i, len(forms), ui.Gap), form, ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Center})
		}
		for _, s := range ramps {
			line := card.CutTop(schemeRow).Inset(0, 2)
			c.Text(line.CutLeft(64), s.name, ui.Style{})
			for i, form := range forms {
				cell, offered := line.Cell(i, len(forms), ui.Gap), s.gradient(!isRamp(r), form == "Cel")
				if gr.tile(name+"/"+s.name+" "+form, cell, reflect.DeepEqual(offered, *chosen)) {
					*chosen, gr.open[r.name] = offered, true
				}
				c.Ramp(cell.Inset(3, 3), ramp(offered))
			}
		}
	})
}

// isRamp tells a gradient over a shape, which has no random forms, from one over life.
func isRamp(r row) bool { return r.Name == "ramp" }

// palette edits the colours of pixel art: a ready-made set, a file, or swatches.
func (p pickers) palette(r row) {
	l, old := p.line(r), r.Get().(particle.Palette)
	label := p.c.Opener(r.name, l.control)
	switch {
	case old.File != "":
		p.c.Text(label, path.Base(old.File), ui.Style{Color: ui.Bright})
	case r.IsSet():
		p.strip(label.Inset(0, ui.Gap), old.Colors)
	default:
		p.c.Text(label, sentence(r.Absent), ui.Style{Color: ui.Bright})
	}
	colors := slices.Clone(old.Colors)
	p.c.Popup(r.name, l.control, ui.Point{X: 320, Y: float64(len(palettes))*schemeRow + 48}, func(card ui.Rect) {
		p.paletteChoices(r, card.Inset(ui.Pad, ui.Pad), &colors)
	})
	if len(old.Colors) > 0 {
		p.nested(func() { colors = p.swatches(r, colors) })
	}
	if !slices.Equal(colors, old.Colors) {
		p.set(r, func(tx *document.Tx) { edit.Set(tx, r.path, r.Field, particle.Palette{Colors: colors}) })
	}
}

func (p pickers) paletteChoices(r row, card ui.Rect, colors *[]particle.RGB) {
	c := p.c
	for _, s := range palettes {
		line := card.CutTop(schemeRow).Inset(0, 2)
		if p.tile(r.name+"/"+s.name, line, slices.Equal(s.colors, *colors)) {
			*colors = slices.Clone(s.colors)
		}
		line = line.Inset(ui.Pad, 4)
		c.Text(line.CutLeft(72), s.name, ui.Style{})
		p.strip(line, s.colors)
	}
	buttons := card.CutBottom(ui.RowHeight)
	if c.Button(r.name+"/any", buttons.Cell(0, 2, ui.Gap), sentence(r.Absent)) {
		c.ClosePopup()
		p.reset(r)
	}
	if c.Button(r.name+"/file", buttons.Cell(1, 2, ui.Gap), "A palette file…") {
		c.ClosePopup()
		p.owner.PickFile(particle.AssetPalette, p.setString(r))
	}
}

func (p pickers) strip(r ui.Rect, colors []particle.RGB) {
	for i, c := range colors {
		p.c.Fill(r.Cell(i, len(colors), 0), panel.ToScreen(c))
	}
}

// swatches is a grid of colours to change or remove, with a button that adds one.
func (p pickers) swatches(r row, colors []particle.RGB) []particle.RGB {
	const across = 9
	var line ui.Rect
	cell := func(i int) ui.Rect {
		if i%across == 0 {
			line = p.wide(ui.RowHeight)
		}
		return line.Cell(i%across, across, ui.Gap)
	}
	remove := -1
	for i := range colors {
		name, area := r.name+"["+strconv.Itoa(i)+"]", cell(i)
		colors[i] = p.rgb(name, area, colors[i])
		p.c.Tooltip(name, "Click to change, right-click to remove", ui.Hex(panel.ToScreen(colors[i])))
		if p.c.Interact(name, area).RightClicked && len(colors) > 1 {
			remove = i
		}
	}
	if len(colors) < field.MaxPalette && p.c.IconButton(r.name+"/add", cell(len(colors)), ui.IconPlus, false, "Add a colour") {
		colors = append(colors, colors[len(colors)-1])
	}
	if remove >= 0 {
		colors = slices.Delete(colors, remove, remove+1)
	}
	return colors
}
