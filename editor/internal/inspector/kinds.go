package inspector

import (
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// kinds is the row that says what a layer draws. One key decides each kind but the first.
type kinds struct{ *Inspector }

var (
	kindKeys   = []string{"", "arc", "beam", "field", "use"}
	kindLabels = []string{"Sprites", "Arcs and rings", "Beams", "A field (weather)", "Another effect…"}
	kindField  = &field.Field{
		Label: "Draws",
		Help:  "Each particle as a sprite, an arc or a beam; a field that fills any view; or another effect file, to use as it is.",
	}
)

func (k kinds) build() {
	r := row{Value: field.Value{Field: kindField}, name: "kind", path: k.doc.Layer(k.layer)}
	if k.searching() && !k.found(r) && !slices.Contains(kindKeys, strings.ToLower(strings.TrimSpace(k.query))) {
		return
	}
	layer := k.layerRow(k.effect)
	current := max(slices.IndexFunc(kindKeys, func(key string) bool { return key != "" && !layer.Child(key).IsDefault() }), 0)
	k.col.Row(ui.Gap)
	i, picked := k.c.Dropdown(r.name, k.labelled(r, true, nil).control, kindLabels, current)
	k.col.Row(ui.Gap)
	switch {
	case picked && kindKeys[i] == "use":
		k.owner.PickFile(particle.AssetEffect, func(path string) { k.become("use", path) })
	case picked:
		k.become(kindKeys[i], "")
	}
}

// become makes the layer another kind in one step, and says what had to go. file is for use.
func (k kinds) become(key, file string) {
	layer, was := k.layerRow(k.effect), k.current()
	refused := k.refusedBy(key)
	changed := k.owner.Change("Kind of layer", func(tx *document.Tx) {
		switch key {
		case "use":
			tx.SetString(k.at(key), file)
		case "arc", "beam", "field":
			tx.Set(k.at(key), layer.Member(key).StarterNode())
		}
		if key != "use" && key != "field" && (was.Use != "" || was.Field != nil) {
			ensureBirths(tx, layer.path)
		}
		if (key == "arc" || key == "beam") && was.Arc == nil && was.Beam == nil && was.Image.Sprite != "" {
			tx.SetString(k.at("image.sprite"), "band") // most sprites fade out at the ends of a band
		}
		for _, other := range []string{"arc", "beam", "field", "with", "scale", "use"} {
			if other != key {
				tx.Delete(k.at(other))
			}
		}
		for _, r := range refused {
			tx.Delete(r.path)
		}
	})
	var lost []string
	for _, r := range refused {
		lost = append(lost, r.name)
	}
	if changed && len(lost) > 0 {
		k.tell("Removed what this kind of layer does not take: %s. Undo brings it back", strings.Join(lost, ", "))
	}
}

// refusedBy returns the fields in the file that the layer could not have with key.
func (k kinds) refusedBy(key string) (refused []row) {
	changed := *k.effect
	changed.Layers = slices.Clone(changed.Layers)
	layer := &changed.Layers[k.layer]
	layer.Use, layer.Field = "", nil
	switch key {
	case "use":
		layer.Use = "a file"
	case "field":
		layer.Field = &particle.Field{}
	}
	var visit func(r row)
	visit = func(r row) {
		for _, child := range r.children() {
			switch {
			case child.name == "render" && child.path == "render": // in a file without layers, the passes are there too
				visit(child)
			case !k.has(child.path):
			case child.RefusedBy() != nil, key == "use" && r.name == "spawn" && slices.Contains(repeatKeys, child.Name):
				refused = append(refused, child)
			default:
				visit(child)
			}
		}
	}
	visit(k.layerRow(&changed))
	return refused
}

// birthKeys are the keys of spawn that give a layer births of its own.
var birthKeys = []string{"rate", "bursts", "per_distance", "particles_per_spawn"}

// repeatKeys would start a whole copy of a used effect for each particle that the layer had.
var repeatKeys = append([]string{"duration", "is_loop", "max_particles"}, birthKeys...)

// ensureBirths gives a layer a rate if nothing else would make it emit.
func ensureBirths(tx *document.Tx, layer document.Path) {
	spawn := layer.Key("spawn")
	if !tx.Has(spawn.Key("from")) && !slices.ContainsFunc(birthKeys, func(key string) bool { return tx.Has(spawn.Key(key)) }) {
		edit.Fill(tx, spawn.Key("rate"), "20")
	}
}
