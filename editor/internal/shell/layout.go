package shell

import (
	"cmp"
	"math"

	"github.com/chirashi-fx/chirashi/editor/internal/viewport"
	"github.com/chirashi-fx/chirashi/editor/ui"
)

const (
	barHeight     = 40.0
	statusHeight  = 26.0
	seam          = 1.0
	leastViewport = 300.0
)

// panes is where each panel goes, and the seams between them.
type panes struct {
	bar, status, inspector, timeline, layers, library, source, viewport ui.Rect
	dividers                                                            []divider
}

type divider struct {
	name   string
	seam   ui.Rect
	size   float64
	sign   float64
	stored *float64
}

func (s *Shell) arrange(r ui.Rect) panes {
	var p panes
	// dock cuts a panel and its seam off one side. It has the usual size until the user drags the seam.
	dock := func(name string, cut func(float64) ui.Rect, stored *float64, usual, least, most, sign float64) ui.Rect {
		size := math.Round(max(min(cmp.Or(*stored, usual), most), least))
		panel := cut(size)
		p.dividers = append(p.dividers, divider{"divider/" + name, cut(seam), size, sign, stored})
		return panel
	}
	p.bar, p.status = r.CutTop(barHeight), r.CutBottom(statusHeight)
	r = r.Inset(0, seam)
	p.inspector = dock("inspector", r.CutRight, &s.Settings.InspectorWidth, min(0.26*r.W, 420), 348, r.W-236-leastViewport, -1)
	p.timeline = dock("timeline", r.CutBottom, &s.Settings.TimelineHeight, min(0.23*r.H, 240)+min(s.timeline.ExtraHeight(), 0.1*r.H), 96, r.H-320, -1)
	left := dock("left", r.CutLeft, &s.Settings.LeftWidth, min(0.23*r.W, 336), 236, r.W-leastViewport, 1)
	p.layers = dock("layers", left.CutTop, &s.Settings.LayersHeight, min(0.38*left.H, 280), 96, left.H-120, 1)
	p.library = left
	if s.Settings.ShowYAML {
		p.source = dock("yaml", r.CutRight, &s.Settings.YAMLWidth, min(0.45*r.W, 520), 160, r.W-200, -1)
	}
	p.viewport = r
	return p
}

func (s *Shell) build(window ui.Rect) {
	if isPhone(window) {
		s.buildPhone(window)
		return
	}
	c, p := s.UI, s.arrange(window)
	s.Settings.Width, s.Settings.Height = int(window.W), int(window.H)
	for _, d := range p.dividers {
		c.Fill(d.seam, ui.Backdrop)
	}
	for _, panel := range []struct {
		area  ui.Rect
		build func(ui.Rect)
	}{
		{p.inspector, s.inspectorPanel}, {p.layers, s.layers.Build}, {p.library, s.Library.Build},
		{p.timeline, s.timeline.Build}, {p.source, s.source.Build},
	} {
		if !panel.area.Empty() {
			c.Fill(panel.area, ui.Panel)
			c.Clip(panel.area, func() { panel.build(panel.area) })
		}
	}
	c.Clip(p.viewport, func() {
		s.viewport.Build(p.viewport)
		s.game.Build(viewport.Corner(p.viewport))
	})
	for _, d := range p.dividers {
		if size := c.Divider(d.name, d.seam, d.size, d.sign); size != d.size {
			*d.stored = max(size, 1)
		}
	}
	s.topBar(p.bar)
	s.statusBar(p.status)
	s.Dialogs.Build()
	s.shortcuts()
}

func (s *Shell) inspectorPanel(r ui.Rect) {
	if s.Workspace.Effect() == nil {
		s.UI.Text(r, "Nothing to edit until the file loads", ui.Style{Color: ui.Dim, Align: ui.Center})
		return
	}
	selection := s.Workspace.Layers
	s.inspector.Touched = selection.Touched()
	s.UI.Disable(!s.Workspace.Editable(), func() { s.inspector.Build(s.UI, r, s.Workspace.Document(), selection.Selected()) })
	selection.Touch(s.inspector.Touched)
}
