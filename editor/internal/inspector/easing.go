package inspector

import (
	"cmp"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/particle"
)

var (
	easingWays     = []string{"In", "Out", "InOut", "OutIn"}
	easingFamilies = []string{"Sine", "Quad", "Cubic", "Quart", "Quint", "Expo", "Circ", "Back", "Elastic", "Bounce"}
)

const (
	easingCell  = 44.0
	bezierLabel = "Bézier"
)

func easingLabel(e particle.Easing) string {
	if e.Bezier != nil {
		return bezierLabel
	}
	return cmp.Or(e.Name, "Linear")
}

// easing opens a chart of every easing. A Bézier also gets a row for its four numbers.
func (sh *sheet) easing(r row, l line, old particle.Easing) (particle.Easing, bool) {
	c, e := sh.c, old
	label := c.Opener(r.name, l.control)
	sh.drawEasing(label.CutLeft(22).Inset(0, 5), e, ui.Accent)
	label.CutLeft(ui.Pad)
	c.Text(label, easingLabel(e), ui.Style{Color: ui.Bright})
	size := ui.Point{X: easingCell*float64(len(easingFamilies)+1) + 24, Y: easingCell*float64(len(easingWays)) + 80}
	c.Popup(r.name, l.control, size, func(card ui.Rect) { sh.easingChart(r.name, card.Inset(12, 12), &e) })
	if old.Bezier != nil && e == old {
		e = sh.bezier(r, old)
	}
	return e, e != old
}

func (sh *sheet) easingChart(name string, r ui.Rect, e *particle.Easing) {
	c, heading := sh.c, ui.Style{Font: ui.Small, Color: ui.Dim, Align: ui.Center}
	others := r.CutBottom(32)
	for i, choice := range []particle.Easing{{Name: "Linear"}, {Name: "Step"}, {Bezier: &[4]float64{0.25, 0.1, 0.25, 1}}} {
		cell := others.Cell(i, 3, ui.Gap)
		sh.easingChoice(name, cell, choice, e)
		sh.drawEasing(cell.CutLeft(44).Inset(10, 8), choice, ui.Normal)
		c.Text(cell, easingLabel(choice), ui.Style{})
	}
	families := r.CutTop(20)
	for _, way := range easingWays {
		line := r.CutTop(easingCell)
		c.Text(line.CutLeft(easingCell), way, ui.Style{Font: ui.Small, Color: ui.Dim})
		for _, family := range easingFamilies {
			cell, choice := line.CutLeft(easingCell), particle.Easing{Name: way + family}
			if way == easingWays[0] {
				c.Text(ui.Rect{X: cell.X, Y: families.Y, W: cell.W, H: families.H}, family, heading)
			}
			sh.easingChoice(name, cell.Inset(2, 2), choice, e)
			sh.drawEasing(cell.Inset(8, 11), choice, ui.Normal)
		}
	}
}

func (sh *sheet) easingChoice(name string, cell ui.Rect, choice particle.Easing, e *particle.Easing) {
	current := easingLabel(choice) == easingLabel(*e)
	if sh.tile(name+"/"+easingLabel(choice), cell, current) && !current {
		*e = choice
	}
}

// tile is one choice in a popup's grid. A click closes the popup.
func (sh *sheet) tile(name string, cell ui.Rect, current bool) bool {
	res, ground := sh.c.Activate(name, cell), ui.Well
	if res.Hovered {
		ground = ui.Hovered
	}
	sh.c.Round(cell, ui.Radius, ground)
	if current {
		sh.c.Outline(cell, ui.Radius, ui.Accent)
	}
	if res.Clicked {
		sh.c.ClosePopup()
	}
	return res.Clicked
}

func (sh *sheet) drawEasing(r ui.Rect, e particle.Easing, col ui.Color) {
	if !sh.c.Visible(r) {
		return
	}
	var line [41]ui.Point
	ease := e.Func()
	for i := range line {
		t := float64(i) / float64(len(line)-1)
		line[i] = r.At(t, 1-min(max(ease(t), -0.35), 1.35))
	}
	sh.c.Line(1.2, col, line[:]...)
}

func (sh *sheet) bezier(r row, e particle.Easing) particle.Easing {
	line, points := sh.wide(ui.RowHeight), *e.Bezier
	for i, tip := range []string{"x1", "y1", "x2", "y2"} {
		name, s := r.name+"/bezier"+strconv.Itoa(i), ui.Scale{To: 1, Max: 1}
		if i%2 == 1 {
			s.Min, s.Max = -10, 10
		}
		points[i], _ = sh.c.Number(name, line.Cell(i, 4, ui.Gap), points[i], s)
		sh.c.Tooltip(name, tip+", as in CSS cubic-bezier(x1, y1, x2, y2)", "")
	}
	if points != *e.Bezier {
		e.Bezier = &points
	}
	return e
}
