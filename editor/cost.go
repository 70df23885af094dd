package editor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/runtime"
)

// costDisplay holds the figures over the viewport, which change slowly enough to be read.
type costDisplay struct {
	figures []string
	reasons string
	next    float64
}

func pathName(path runtime.Path) string {
	if path == runtime.PathKage {
		return "Kage"
	}
	return "vertex"
}

func (a *app) measureCost() costDisplay {
	cost, d := a.player.Cost(), costDisplay{next: a.now + 0.25}
	var paths []string
	for _, layer := range a.player.Paths(a.viewport.camera(a.ui.Input.Scale, ui.Point{})) {
		paths = append(paths, pathName(layer.Path))
		d.reasons += fmt.Sprintf("%s: %s (%s)\n", layer.Layer, pathName(layer.Path), layer.Reason)
	}
	slices.Sort(paths)
	d.figures = []string{
		count(cost.Particles, "particle"),
		fmt.Sprintf("update %.3f ms", cost.Update.Seconds()*1000),
		fmt.Sprintf("draw %.3f ms", cost.Draw.Seconds()*1000),
		count(cost.DrawCalls, "draw call"),
		fmt.Sprintf("%d KiB", (cost.Bytes+1023)/1024),
		strings.Join(slices.Compact(paths), " + ") + " path",
	}
	return d
}

func (a *app) costLine(area ui.Rect) {
	c, d := a.ui, &a.viewport.cost
	if a.player.Thinned() {
		const note = "Thinned preview"
		r := area
		r = r.CutTop(32)
		r = r.CutLeft(min(c.Measure(note, ui.Small)+20, r.W-204))
		a.overlay("viewport/thinned", r)
		c.Tooltip("viewport/thinned", "Fewer particles are shown, to keep the editor quick. The file keeps them all. See the View menu.", "")
		c.Text(r.Inset(ui.Pad, 0), note, ui.Style{Font: ui.Small, Color: ui.Caution})
	}
	if !a.settings.ShowCost || a.player.Effect() == nil {
		return
	}
	if a.now >= d.next {
		*d = a.measureCost()
	}
	lines := []string{strings.Join(d.figures, "  ·  ")}
	if c.Measure(lines[0], ui.Small)+20 > area.W {
		lines = []string{strings.Join(d.figures[:3], "  ·  "), strings.Join(d.figures[3:], "  ·  ")}
	}
	r := area.CutBottom(16*float64(len(lines)) + ui.Pad)
	r = r.CutLeft(max(c.Measure(lines[0], ui.Small), c.Measure(lines[len(lines)-1], ui.Small)) + 18)
	a.overlay("viewport/cost", r)
	c.Tooltip("viewport/cost", strings.TrimSpace(d.reasons), "")
	r = r.Inset(ui.Pad, ui.Gap)
	for _, line := range lines {
		c.Text(r.CutTop(16), line, ui.Style{Font: ui.Small, Color: ui.Dim})
	}
}
