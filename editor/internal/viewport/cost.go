package viewport

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/wording"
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

// Paths says how each layer is drawn.
func (p *Panel) Paths() (names []string) {
	for _, layer := range p.player.Paths(p.camera.GeoM(1, ui.Point{})) {
		names = append(names, pathName(layer.Path))
	}
	return names
}

func (p *Panel) measureCost() costDisplay {
	cost, d := p.player.Cost(), costDisplay{next: p.ui.Input.Time + 0.25}
	var paths []string
	for _, layer := range p.player.Paths(p.camera.GeoM(p.ui.Input.Scale, ui.Point{})) {
		paths = append(paths, pathName(layer.Path))
		d.reasons += fmt.Sprintf("%s: %s (%s)\n", layer.Layer, pathName(layer.Path), layer.Reason)
	}
	slices.Sort(paths)
	d.figures = []string{
		wording.Count(cost.Particles, "particle"),
		fmt.Sprintf("update %.3f ms", cost.Update.Seconds()*1000),
		fmt.Sprintf("draw %.3f ms", cost.Draw.Seconds()*1000),
		wording.Count(cost.DrawCalls, "draw call"),
		fmt.Sprintf("%d KiB", (cost.Bytes+1023)/1024),
		strings.Join(slices.Compact(paths), " + ") + " path",
	}
	return d
}

func (p *Panel) costLine(area ui.Rect) {
	c, d := p.ui, &p.cost
	if p.player.Thinned() {
		const note = "Thinned preview"
		r := area
		r = r.CutTop(32)
		r = r.CutLeft(min(c.Measure(note, ui.Small)+20, r.W-204))
		p.overlay("viewport/thinned", r)
		c.Tooltip("viewport/thinned", "Fewer particles are shown, to keep the editor quick. The file keeps them all. See the View menu.", "")
		c.Text(r.Inset(ui.Pad, 0), note, ui.Style{Font: ui.Small, Color: ui.Caution})
	}
	if !p.settings.ShowCost || p.player.Effect() == nil {
		return
	}
	if p.ui.Input.Time >= d.next {
		*d = p.measureCost()
	}
	lines := []string{strings.Join(d.figures, "  ·  ")}
	if c.Measure(lines[0], ui.Small)+20 > area.W {
		lines = []string{strings.Join(d.figures[:3], "  ·  "), strings.Join(d.figures[3:], "  ·  ")}
	}
	r := area.CutBottom(16*float64(len(lines)) + ui.Pad)
	r = r.CutLeft(max(c.Measure(lines[0], ui.Small), c.Measure(lines[len(lines)-1], ui.Small)) + 18)
	p.overlay("viewport/cost", r)
	c.Tooltip("viewport/cost", strings.TrimSpace(d.reasons), "")
	r = r.Inset(ui.Pad, ui.Gap)
	for _, line := range lines {
		c.Text(r.CutTop(16), line, ui.Style{Font: ui.Small, Color: ui.Dim})
	}
}
