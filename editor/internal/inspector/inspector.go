// Package inspector is the panel that edits an effect's fields. It builds its controls from the
// descriptions in internal/field, so a new field needs nothing here.
//
// A control is named by its field's path within the layer, such as "spawn.bursts[0].count".
package inspector

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// Owner is what the inspector needs of the editor around it.
type Owner interface {
	// Change edits the document and tells the user if that is refused. Changes with one label
	// are one undo step until the mouse button is let go.
	Change(label string, edit func(*document.Tx)) bool
	// PickFile asks for an image or a shader, and calls use with its path from the effect's folder.
	PickFile(kind particle.AssetKind, use func(path string))
}

// Inspector holds what the panel remembers between frames.
type Inspector struct {
	// Touched is the field that was last edited or pointed at, or "" for the layer as a whole.
	Touched document.Path

	owner     Owner
	onEffect  bool
	query     string
	expandAll bool
	open      map[string]bool        // sections, curves and "more" rows, where the user has chosen
	paired    map[document.Path]bool // ranges and colours shown with two ends, even while those are equal
	chosen    map[document.Path]int  // the selected key of each curve
	sprites   spriteCache
	present   map[document.Path]bool // answers of has, for one revision
	revision  int

	// These last one frame.
	c          *ui.Context
	col        *ui.Column
	doc        *document.Document
	effect     *particle.Effect
	layer      int
	indent     float64
	more       moreState
	searchHelp bool // no label has the words, so help lines count too
}

// New returns an inspector with the usual sections open.
func New(owner Owner) *Inspector {
	in := &Inspector{owner: owner, open: map[string]bool{}, sprites: spriteCache{}}
	in.Forget()
	return in
}

// Forget drops what refers to one layer's fields, for when another is shown.
func (in *Inspector) Forget() {
	in.Touched, in.paired, in.chosen = "", map[document.Path]bool{}, map[document.Path]int{}
}

// ShowLayer turns from the effect's own settings back to the layer's.
func (in *Inspector) ShowLayer() { in.onEffect = false }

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
	if in.doc != doc {
		in.present = nil
	}
	in.c, in.doc, in.effect, in.layer = c, doc, doc.Effect(), layer
	head := r.CutTop(36)
	c.Fill(head, ui.Header)
	c.Scroll("inspector", r, func(col *ui.Column) {
		in.col = col
		top := col.Y
		in.body()
		if col.Y == top {
			c.Text(col.Row(64), "No field here matches “"+in.query+"”", ui.Style{Color: ui.Dim, Align: ui.Center})
		}
		col.Row(ui.Pad)
	})
	in.heading(head) // last, so that a field being typed in commits before it is put away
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
	root := row{Value: field.Of(in.effect)}
	in.searchHelp = false
	in.searchHelp = in.searching() && !slices.ContainsFunc(slices.Concat(root.children(), in.layerRow(in.effect).children()), in.matches)
	if !in.onEffect || in.searching() {
		in.sections(in.layerRow(in.effect), layerSections)
	}
	if in.onEffect || in.searching() {
		in.sections(root, effectSections)
	}
}

func (in *Inspector) layerRow(effect *particle.Effect) row {
	return row{Value: field.Of(effect).Child("layers").Item(in.layer), path: in.doc.Layer(in.layer), inLayer: true}
}

func (in *Inspector) searching() bool { return strings.TrimSpace(in.query) != "" }

// isOpen reports whether something that folds is unfolded.
func (in *Inspector) isOpen(name string, byDefault bool) bool {
	if open, ok := in.open[name]; ok {
		return open
	}
	return byDefault || in.expandAll
}

func (in *Inspector) current() *particle.Layer { return &in.effect.Layers[in.layer] }

// has reports whether the file sets a field. Every row asks in every frame, so answers are kept.
func (in *Inspector) has(path document.Path) bool {
	if in.present == nil || in.revision != in.doc.Revision() {
		in.present, in.revision = map[document.Path]bool{}, in.doc.Revision()
	}
	present, known := in.present[path]
	if !known {
		present = in.doc.Has(path)
		in.present[path] = present
	}
	return present
}

// at returns the place in the file of a field of the current layer.
func (in *Inspector) at(name string) document.Path { return in.doc.Layer(in.layer).Key(name) }
