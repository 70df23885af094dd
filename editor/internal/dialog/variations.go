package dialog

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/preview"
	"github.com/chirashi-fx/chirashi/editor/internal/variation"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/runtime"
)

const (
	variationColumns = 3
	variationCount   = variationColumns * variationColumns
	variationBudget  = 2000 // particles in each
)

// variations is a grid of mutations of the effect, all playing. The middle one is the effect as it is.
type variations struct {
	workspace  VariationSource
	options    variation.Options
	rng        *rand.Rand
	cells      []variant
	extent     ui.Rect
	scale      float64
	background ui.Color
	now, dt    float64
}

type variant struct {
	text   []byte
	world  *runtime.World
	entity runtime.Entity
	// view holds both this effect and the original, so that a smaller one looks smaller.
	view   preview.Camera
	extent ui.Rect
}

// VariationSource is what the Variations dialog needs of the workspace.
type VariationSource interface {
	Document() *document.Document
	Compiled() *runtime.Effect
	Compile(text []byte) (*runtime.Effect, error)
	Replace(label string, text []byte) bool
}

// Variations returns the dialog that plays mutations of the open effect over a background. now is the frame's time.
func Variations(w VariationSource, background ui.Color, now float64) Dialog {
	return &variations{
		workspace: w, background: background, now: now,
		options: variation.Options{Strength: 0.5, Colors: true},
		rng:     rand.New(rand.NewPCG(uint64(now*1000), uint64(w.Document().Revision()))),
		extent:  preview.Extent(w.Compiled()),
	}
}

func (v *variations) title() string { return "Variations" }

func (v *variations) size(c *ui.Context) ui.Point {
	return ui.Point{X: min(c.Window().W-120, 1100), Y: min(c.Window().H-48, 860)}
}

// grow adds one cell, so that the work is spread over frames.
func (v *variations) grow() {
	cell := variant{extent: v.extent, text: v.workspace.Document().Bytes(), world: runtime.NewWorld(nil)}
	if len(v.cells) != variationCount/2 {
		cell.text = variation.Mutate(cell.text, v.rng, v.options)
	}
	if fx, err := v.workspace.Compile(cell.text); err == nil {
		const ticksInSlowFrame = 6 * variationCount
		cell.world = preview.Sample(fx, ticksInSlowFrame, variationBudget)
		cell.entity = cell.world.Spawn(fx, 0, 0)
		cell.entity.SetKeep(true)
		cell.extent = around(v.extent, preview.Extent(fx))
	}
	v.cells = append(v.cells, cell)
}

func around(a, b ui.Rect) ui.Rect {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return ui.Rect{X: x, Y: y, W: max(a.Right(), b.Right()) - x, H: max(a.Bottom(), b.Bottom()) - y}
}

func (v *variations) build(s *Stack, body ui.Rect, buttons *ui.Rect) {
	c := s.ui
	if len(v.cells) < variationCount {
		v.grow()
	}
	v.scale, v.now, v.dt = c.Input.Scale, c.Input.Time, c.Input.Time-v.now
	height := (body.H + ui.Gap) / variationColumns
	for i, cell := range v.cells {
		row := ui.Rect{X: body.X, Y: body.Y + float64(i/variationColumns)*height, W: body.W, H: height - ui.Gap}
		if v.cell(s, row.Cell(i%variationColumns, variationColumns, ui.Gap), i) {
			s.dismiss(v)
			v.workspace.Replace("Variation", cell.text)
		}
	}
	if c.DialogButton(buttons, "Shuffle", true) {
		v.cells = nil
	}
	if c.DialogButton(buttons, "Cancel", false) {
		s.dismiss(v)
	}
	v.controls(c, buttons.Inset(0, 2))
}

func (v *variations) controls(c *ui.Context, r ui.Rect) {
	old, strengths := v.options, []float64{0.2, 0.5, 1}
	if i, ok := c.Choice("variations/strength", r.CutLeft(220), []string{"Subtle", "Bold", "Wild"}, slices.Index(strengths, old.Strength)); ok {
		v.options.Strength = strengths[i]
	}
	r.CutLeft(20)
	if c.Switch("variations/colors", r.CutLeft(36), old.Colors) {
		v.options.Colors = !old.Colors
	}
	c.Text(r.CutLeft(120), "Vary colours", ui.Style{})
	c.Text(r, "Click one to take it.", ui.Style{Color: ui.Dim})
	if v.options != old {
		v.cells = nil
	}
}

func (v *variations) cell(s *Stack, r ui.Rect, i int) (picked bool) {
	c, name, cell := s.ui, "variation/"+strconv.Itoa(i), &v.cells[i]
	cell.world.Advance(min(v.dt, 0.1))
	if cell.entity.Finished() {
		cell.entity.Restart()
	}
	cell.view.Area = r
	cell.view.Frame(cell.extent, 1)
	res := c.Activate(name, r)
	c.Surface(name, r)
	if res.Hovered {
		c.Outline(r, 1, ui.Accent)
	}
	if i == variationCount/2 {
		c.Text(r.CutTop(ui.RowHeight).Inset(ui.Pad, 0), "As it is", ui.Style{Font: ui.Small, Color: ui.Dim})
	}
	return res.Clicked
}

func (v *variations) paint(surface string, dst *ebiten.Image) {
	dst.Fill(v.background)
	if i, err := strconv.Atoi(strings.TrimPrefix(surface, "variation/")); err == nil && i < len(v.cells) {
		middle := dst.Bounds().Min.Add(dst.Bounds().Max).Div(2)
		v.cells[i].world.Draw(dst, &runtime.DrawOptions{GeoM: v.cells[i].view.GeoM(v.scale, ui.Point{X: float64(middle.X), Y: float64(middle.Y)})})
	}
}
