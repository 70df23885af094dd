// Package inspector is the panel that edits an effect's fields. It builds its controls from the
// descriptions in internal/field, so a new field of a known kind needs nothing here.
//
// A control is named by its field's path within the layer, such as "spawn.bursts[0].count".
//
// The work is in four parts. A sheet lays out rows and has the controls for single values; graphs adds those for
// curves and gradients; neither knows the document. edits changes the document, and Inspector joins the two.
package inspector

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/panel"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Owner is what the inspector needs of the editor around it.
type Owner interface {
	// Change edits the document and tells the user if that is refused. Changes with one label
	// are one undo step until the mouse button is let go. Tell puts a line in the status bar.
	edit.Owner
	// PickFile asks for a file, and calls use with its path from the effect's folder.
	PickFile(kind particle.AssetKind, use func(path string))
}

// UsedEffects reaches the files that layers play.
type UsedEffects interface {
	// Describe returns the effect that a layer uses, or nil if it does not load.
	Describe(layer int) *particle.Effect
	// Enter opens it in the editor.
	Enter(layer int)
}

// Inspector holds what the panel remembers between frames.
type Inspector struct {
	graphs
	edits

	used      UsedEffects
	onEffect  bool
	query     string
	pictures  pictureCache
	attention panel.Attention
	entering  bool // the used effect is to be opened

	// These last one frame.
	more       moreState
	searchHelp bool // no label has the words, so help lines count too
}

// New returns an inspector with the usual sections open.
func New(owner Owner, used UsedEffects) *Inspector {
	in := &Inspector{used: used, pictures: pictureCache{}}
	in.open, in.tell = map[string]bool{}, owner.Tell
	in.edits = edits{owner: owner, touched: &in.Touched}
	in.Forget()
	return in
}

// Forget drops what refers to one layer's fields, for when another is shown.
func (in *Inspector) Forget() {
	in.Touched, in.paired, in.chosen = "", map[document.Path]bool{}, map[document.Path]int{}
}

// ShowLayer turns from the effect's own settings back to the layer's.
func (in *Inspector) ShowLayer() { in.onEffect = false }

// ShowEffect turns to the effect's own settings, and scrolls to a field of them, such as "params[1]".
func (in *Inspector) ShowEffect(path document.Path) {
	in.onEffect, in.query, in.Touched = true, "", path
	in.scrollTo(string(path), effectSections)
}

// scrollTo unfolds the section that holds a control, and scrolls to the control when it is next built.
func (in *Inspector) scrollTo(name string, sections []section) {
	in.reveal = name
	for _, s := range sections {
		if slices.ContainsFunc(s.fields, func(f string) bool { return strings.HasPrefix(strings.TrimPrefix(name, "effect."), f) }) {
			in.open["section/"+s.title] = true
		}
	}
}

// ExpandAll opens every section, curve and rarely used field, or closes every section.
func (in *Inspector) ExpandAll(expand bool) {
	in.expandAll = expand
	clear(in.open)
	for _, s := range slices.Concat(layerSections, effectSections) {
		in.open["section/"+s.title] = expand
	}
}

// Build lays the panel out in r for one layer of doc's effect, which must not be nil.
func (in *Inspector) Build(c *ui.Context, r ui.Rect, doc *document.Document, layer int) {
	in.c = c
	in.begin(doc, layer)
	whole, head := r, r.CutTop(panel.HeaderHeight)
	c.Fill(head, ui.Header)
	in.heading(head)
	c.Scroll("inspector", r, func(col *ui.Column) {
		in.col = col
		top := col.Y
		in.body()
		if col.Y == top {
			c.Text(col.Row(64), "No field here matches “"+in.query+"”", ui.Style{Color: ui.Dim, Align: ui.Center})
		}
		col.Row(ui.Pad)
	})
	if in.attention.Deleting(c, whole) {
		in.tell("To delete the layer, click it in Layers first")
	}
	if in.entering { // last, since the rows are those of the file that it closes
		in.entering = false
		in.used.Enter(layer)
	}
}

func (in *Inspector) heading(r ui.Rect) {
	tab := 0
	if in.onEffect {
		tab = 1
	}
	r.CutLeft(ui.Gap)
	onEffect := in.c.Tabs("inspector", r.CutLeft(116), []string{"Layer", "Effect"}, tab) == 1
	query := in.c.SearchField("inspector/search", r.Inset(ui.Pad, 6), in.query, "Find a field")
	if onEffect != in.onEffect || query != in.query {
		in.onEffect, in.query, in.Touched = onEffect, query, ""
		in.c.ScrollToTop("inspector")
	}
}

func (in *Inspector) body() {
	root, layer := row{Value: field.Of(in.effect)}, in.layerRow(in.effect)
	in.searchHelp = false
	in.searchHelp = in.searching() && !slices.ContainsFunc(slices.Concat(root.children(), layer.children()), in.matches)
	if !in.onEffect || in.searching() {
		kinds{in}.build()
		in.sections(layer, layerSections)
	}
	if in.onEffect || in.searching() {
		in.sections(root, effectSections)
	}
}

func (in *Inspector) searching() bool { return strings.TrimSpace(in.query) != "" }

// line takes the next row and labels it. The label is bright, and offers a reset, when the file sets the field.
func (in *Inspector) line(r row) line {
	if !in.c.Visible(ui.Rect{X: in.col.X, Y: in.col.Y, W: in.col.W, H: ui.RowHeight}) {
		return in.labelled(r, false, nil)
	}
	var reset func()
	if !r.Required && in.has(r.path) {
		reset = func() { in.clear(r) }
	}
	return in.labelled(r, r.Required || reset != nil, reset, drives{in}.shortcut(r))
}

// clear takes a field out of the file.
func (in *Inspector) clear(r row) {
	delete(in.paired, r.path)
	if r.Kind == field.EffectFile {
		kinds{in}.become("", "")
		return
	}
	in.reset(r)
}
