package editor

import (
	"cmp"
	"math"
	"path/filepath"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

const (
	barHeight     = 40.0
	headerHeight  = 36.0
	statusHeight  = 26.0
	seam          = 1.0
	leastViewport = 300.0
)

// panes is where each panel goes, and the seams between them.
type panes struct {
	bar, status, inspector, timeline, layers, library, yaml, viewport ui.Rect
	dividers                                                          []divider
}

type divider struct {
	name   string
	seam   ui.Rect
	size   float64
	sign   float64
	stored *float64
}

func (a *app) arrange(r ui.Rect) panes {
	var p panes
	s := &a.settings
	// dock cuts a panel and its seam off one side. It has the usual size until the user drags the seam.
	dock := func(name string, cut func(float64) ui.Rect, stored *float64, usual, least, most, sign float64) ui.Rect {
		size := math.Round(max(min(cmp.Or(*stored, usual), most), least))
		panel := cut(size)
		p.dividers = append(p.dividers, divider{"divider/" + name, cut(seam), size, sign, stored})
		return panel
	}
	p.bar, p.status = r.CutTop(barHeight), r.CutBottom(statusHeight)
	r = r.Inset(0, seam)
	p.inspector = dock("inspector", r.CutRight, &s.InspectorWidth, min(0.26*r.W, 420), 348, r.W-236-leastViewport, -1)
	p.timeline = dock("timeline", r.CutBottom, &s.TimelineHeight, min(0.23*r.H, 240), 96, r.H-320, -1)
	left := dock("left", r.CutLeft, &s.LeftWidth, min(0.23*r.W, 336), 236, r.W-leastViewport, 1)
	p.layers = dock("layers", left.CutTop, &s.LayersHeight, min(0.38*left.H, 280), 96, left.H-120, 1)
	p.library = left
	if s.ShowYAML {
		p.yaml = dock("yaml", r.CutRight, &s.YAMLWidth, min(0.45*r.W, 520), 160, r.W-200, -1)
	}
	p.viewport = r
	return p
}

func (a *app) build(window ui.Rect) {
	c, p := a.ui, a.arrange(window)
	a.settings.Width, a.settings.Height = int(window.W), int(window.H)
	a.layers.keepWithin(a.effect())
	for _, d := range p.dividers {
		c.Fill(d.seam, ui.Backdrop)
	}
	// The inspector goes first: a field being typed in must commit before a click picks another layer.
	for _, panel := range []struct {
		area  ui.Rect
		build func(ui.Rect)
	}{
		{p.inspector, a.inspectorPanel}, {p.layers, a.layersPanel}, {p.library, a.libraryPanel},
		{p.timeline, a.timelinePanel}, {p.yaml, a.yamlPanel},
	} {
		if !panel.area.Empty() {
			c.Fill(panel.area, ui.Panel)
			c.Clip(panel.area, func() { panel.build(panel.area) })
			a.layers.keepWithin(a.effect())
		}
	}
	c.Clip(p.viewport, func() { a.viewportPanel(p.viewport) })
	for _, d := range p.dividers {
		if size := c.Divider(d.name, d.seam, d.size, d.sign); size != d.size {
			*d.stored = max(size, 1)
		}
	}
	a.topBar(p.bar)
	a.statusBar(p.status)
	a.buildDialog()
	a.shortcuts()
}

func (a *app) inspectorPanel(r ui.Rect) {
	if a.effect() == nil {
		a.ui.Text(r, "Nothing to edit until the file loads", ui.Style{Color: ui.Dim, Align: ui.Center})
		return
	}
	a.ui.Disable(!a.editable(), func() { a.inspector.Build(a.ui, r, a.file.doc, a.layers.selected) })
}

// header paints the strip at the top of a panel and returns the room in it.
func (a *app) header(panel *ui.Rect) ui.Rect {
	r := panel.CutTop(headerHeight)
	a.ui.Fill(r, ui.Header)
	return r.Inset(ui.Gap, 0)
}

// square returns the room for an icon button in a strip's slice.
func square(r ui.Rect) ui.Rect { return r.Centered(26, 26) }

func (a *app) topBar(whole ui.Rect) {
	c, r := a.ui, whole.Inset(ui.Pad, 6)
	c.Fill(whole, ui.Panel)
	c.Fill(ui.Rect{Y: whole.Bottom(), W: whole.W, H: seam}, ui.Backdrop)
	c.Icon(r.CutLeft(28), ui.IconSpark, ui.Accent)
	for _, m := range a.commands {
		c.BarMenu(&r, m.title, func() []ui.MenuItem { return m.items() })
	}
	r.CutLeft(ui.Pad)
	a.historyButton("undo", r.CutLeft(28), ui.IconUndo, "Undo", a.file.doc.UndoLabel(), a.undo)
	a.historyButton("redo", r.CutLeft(28), ui.IconRedo, "Redo", a.file.doc.RedoLabel(), a.redo)
	c.Disable(a.player.Effect() == nil, func() {
		if c.PrimaryButton("export", r.CutRight(76), "Export") {
			a.openExport()
		}
	})
	r.CutRight(ui.Pad)
	if c.Button("save", r.CutRight(64), "Save") {
		a.save(nil)
	}
	a.fileTitle(whole.Centered(min(2*(whole.Center().X-r.X), r.W)-2*ui.Pad, r.H))
}

func (a *app) historyButton(name string, r ui.Rect, icon ui.Icon, verb, step string, do func()) {
	a.ui.Disable(step == "", func() {
		if a.ui.IconButton(name, r, icon, false, verb+" "+step) {
			do()
		}
	})
}

func (a *app) fileTitle(r ui.Rect) {
	c, name := a.ui, filepath.Base(a.file.path)
	r = r.Centered(min(c.Measure(name, ui.Strong)+1, r.W-32), r.H)
	c.Text(r, name, ui.Style{Font: ui.Strong, Color: ui.Bright})
	c.Interact("title", r)
	if a.file.onDisk {
		c.Tooltip("title", a.file.path, "")
	} else {
		c.Tooltip("title", "Not saved to a file yet", "")
	}
	if a.file.doc.Dirty() {
		c.Disc(ui.Point{X: r.Right() + 10, Y: r.Center().Y}, 3, ui.Accent)
	}
}

func (a *app) windowTitle() string {
	title := filepath.Base(a.file.path)
	if a.file.doc.Dirty() {
		title += " •"
	}
	return title + " – chirashi"
}
