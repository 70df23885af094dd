package inspector

import (
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/edit"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// edits changes the document so that it stays valid, and so that each change shows at once.
type edits struct {
	owner    Owner
	touched  *document.Path
	present  map[document.Path]bool // answers of has, for one revision
	revision int

	// These last one frame.
	doc    *document.Document
	effect *particle.Effect
	layer  int
}

func (e *edits) begin(doc *document.Document, layer int) {
	if e.doc != doc {
		e.present = nil
	}
	e.doc, e.effect, e.layer = doc, doc.Effect(), layer
}

func (e *edits) current() *particle.Layer { return &e.effect.Layers[e.layer] }

func (e *edits) drawsBands() bool { return e.current().Arc != nil || e.current().Beam != nil }

func (e *edits) layerRow(effect *particle.Effect) row {
	return row{Value: field.Of(effect).Child("layers").Item(e.layer), path: e.doc.Layer(e.layer), inLayer: true}
}

// driveRow returns the layer's drive. In a file without layers, that is the effect's.
func (e *edits) driveRow() row {
	if e.doc.Layer(e.layer) == "" {
		return row{Value: field.Of(e.effect).Child("drive"), name: "drive", path: "drive"}
	}
	return e.layerRow(e.effect).child("drive")
}

// has reports whether the file sets a field. Every row asks in every frame, so answers are kept.
func (e *edits) has(path document.Path) bool {
	if e.present == nil || e.revision != e.doc.Revision() {
		e.present, e.revision = map[document.Path]bool{}, e.doc.Revision()
	}
	present, known := e.present[path]
	if !known {
		present = e.doc.Has(path)
		e.present[path] = present
	}
	return present
}

// at returns the place in the file of a field of the current layer.
func (e *edits) at(name string) document.Path { return e.doc.Layer(e.layer).Key(name) }

// setString returns a function that sets a field of text, for a picker to call.
func (e *edits) setString(r row) func(string) {
	return func(s string) { e.switchTo(r, "", func(tx *document.Tx) { tx.SetString(r.path, s) }) }
}

// set writes a field, with whatever else must change for the file to stay valid.
func (e *edits) set(r row, write func(*document.Tx)) bool {
	*e.touched = r.path
	return e.owner.Change(r.Label, func(tx *document.Tx) {
		write(tx)
		for _, rival := range r.Excludes {
			tx.Delete(r.path.Parent().Key(rival))
		}
		e.keepTiming(tx, r)
	})
}

// keepTiming gives bursts the times that they need in order to repeat.
func (e *edits) keepTiming(tx *document.Tx, r row) {
	spawn := &e.current().Spawn
	switch r.pattern() {
	case "spawn.bursts[].cycles":
		edit.Fill(tx, r.path.Parent().Key("every"), "0.1")
	case "spawn.is_loop":
		endless := spawn.Rate.Kind != particle.CurveAbsent || spawn.PerDistance > 0
		if spawn.Loops() && endless || !spawn.Loops() && len(spawn.Bursts) > 0 {
			e.fillDuration(tx)
		}
	case "spawn.bursts":
		if spawn.IsLoop != nil && *spawn.IsLoop {
			e.fillDuration(tx)
		}
	}
}

func (e *edits) fillDuration(tx *document.Tx) {
	tx.Delete(e.at("spawn.life_time"))
	edit.Fill(tx, e.at("spawn.duration"), "1")
}

// switchTo makes a change that alters which fields apply. Those that come into play get useful
// values, and those that drop out leave the file, all in one undo step.
func (e *edits) switchTo(r row, choice string, write func(*document.Tx)) {
	before := e.layerRow(e.doc.Effect())
	changed := e.set(r, func(tx *document.Tx) {
		write(tx)
		e.prepare(tx, r, choice)
	})
	if changed {
		e.dropUnused(r, before)
	}
}

func (e *edits) reset(r row) {
	before := e.layerRow(e.doc.Effect())
	*e.touched = r.path
	changed := e.owner.Change(r.Label, func(tx *document.Tx) {
		e.release(tx, r)
		tx.Delete(r.path)
	})
	if changed {
		e.dropUnused(r, before)
	}
}

// release mends what depends on a field that is about to go.
func (e *edits) release(tx *document.Tx, r row) {
	switch r.name {
	case "spawn.from":
		tx.Delete(r.path)
		if e.current().Use == "" {
			ensureBirths(tx, e.at(""))
		}
	case "image.file", "image.sheet", "image.glyphs":
		if e.current().Image.Glyphs != "" {
			tx.Delete(e.at("image.glyphs"))
			tx.Delete(e.at("image.text"))
		}
	case "spawn.duration":
		e.pinTimeDrives(tx)
	}
}

// pinTimeDrives writes out the seconds that curves by time took from the layer's duration.
func (e *edits) pinTimeDrives(tx *document.Tx) {
	for _, c := range edit.Channels(tx, e.effect) {
		if c.Curved() && c.By() == particle.InputTime && (c.Layer == e.layer || c.Layer == edit.AllLayers) && !tx.Has(c.Path.Key("over")) {
			tx.SetRange(c.Path.Key("over"), particle.Range{Max: *e.current().Spawn.Duration}, document.Plain)
		}
	}
}

func (e *edits) dropUnused(cause, before row) {
	if unused := e.unused(before, e.layerRow(e.doc.Effect())); len(unused) > 0 {
		e.owner.Change(cause.Label, func(tx *document.Tx) {
			for _, path := range unused {
				tx.Delete(path)
			}
		})
	}
}

// unused lists the fields in the file that applied before a change and no longer do.
func (e *edits) unused(before, after row) []document.Path {
	var paths []document.Path
	for _, f := range after.Fields {
		was, now := before.child(f.Name), after.child(f.Name)
		switch {
		case !e.has(now.path) || !was.Applies():
		case now.Applies():
			paths = append(paths, e.unused(was, now)...)
		case !f.Quiet:
			paths = append(paths, now.path)
		}
	}
	return paths
}

// start gives an absent field a useful first value.
func (e *edits) start(r row) {
	parents := e.possibleParents()
	if r.name == "spawn.from" && len(parents) == 0 {
		e.owner.Tell("There is no other layer of particles to emit from. Add one first")
		return
	}
	e.switchTo(r, "", func(tx *document.Tx) {
		switch {
		case r.name == "spawn.from":
			e.setParent(tx, parents[max(slices.Index(parents, e.layer-1), 0)])
			count := "10"
			if e.current().Use != "" {
				count = "1" // a whole effect for each event
			}
			tx.SetYAML(r.path.Key("count"), count)
			e.dropOwnBirths(tx)
		case r.Starter != "":
			tx.Set(r.path, r.StarterNode())
		default:
			tx.Set(r.path, r.Encode(r.Default()))
		}
	})
}

// dropOwnBirths makes a layer emit from its parent alone, which is what switching that on is taken to mean.
func (e *edits) dropOwnBirths(tx *document.Tx) {
	for _, key := range birthKeys {
		if tx.Has(e.at("spawn." + key)) {
			e.owner.Tell("The layer now emits only from its parent. Undo brings back its own births")
		}
		tx.Delete(e.at("spawn." + key))
	}
	if e.current().Spawn.Duration != nil {
		e.pinTimeDrives(tx)
	}
	tx.Delete(e.at("spawn.is_loop"))
}

// starters holds, for a choice, the values that make it show at once. Each is set if the file lacks it.
var starters = map[string][][2]string{
	"emitter.shape.type=circle":         {{"radius", "40"}},
	"emitter.shape.type=ellipse":        {{"width", "120"}, {"height", "60"}},
	"emitter.shape.type=box":            {{"width", "120"}, {"height", "60"}},
	"emitter.shape.type=line":           {{"length", "160"}},
	"animation.position.type=cartesian": {{"end_x", "[-40, 40]"}, {"end_y", "[-140, -80]"}},
	"animation.position.type=polar":     {{"angle", "[0, 360deg]"}, {"speed", "[80, 160]"}},
	"animation.position.type=attractor": {{"control_x", "[-120, 120]"}, {"control_y", "[-160, -60]"}},
	"animation.position.type=orbit":     {{"angle", "[0, 360deg]"}, {"radius", "60"}, {"angular_speed", "180deg"}},
}

func (e *edits) prepare(tx *document.Tx, r row, choice string) {
	block, layer := r.path.Parent(), e.current()
	for _, starter := range starters[r.name+"="+choice] {
		edit.Fill(tx, block.Key(starter[0]), starter[1])
	}
	switch r.name {
	case "emitter.vector.type":
		edit.Fill(tx, block.Key(choice), field.Layer.Member("emitter").Member("vector").Member(choice).Starter)
	case "emitter.vector.polyline.interpolation":
		if points := layer.Emitter.Vector.Polyline.Points; choice == string(particle.InterpolationQuadratic) {
			tx.Delete(block.Key("closed"))
			if len(points)%2 == 0 {
				tx.SetPoints(block.Key("points"), append(slices.Clone(points), beyond(points[len(points)-1], 1)))
			}
		}
	case "animation.position.type":
		if angle := layer.Animation.Position.Angle; angle.Kind > particle.CurveConstant {
			tx.SetCurve(block.Key("angle"), constant(exactly(sample(angle, 0))), document.Angle)
		}
		if layer.Animation.Position.Type == particle.PositionOrbit {
			tx.Delete(block.Key("angular_speed")) // it would bend a polar launch into a spiral
		}
		if choice == string(particle.PositionAttractor) {
			edit.NeedTarget(tx)
		}
	case "physics.attract", "emitter.at", "emitter.aim":
		edit.NeedTarget(tx)
	case "image.file", "image.text":
		if layer.Image.Glyphs == "" { // only a sheet of glyphs goes with text
			tx.Delete(block.Key(map[string]string{"file": "text", "text": "file"}[r.Name]))
		}
	case "image.sprite", "image.path":
		tx.Delete(block.Key("glyphs"))
	case "image.glyphs":
		edit.Fill(tx, block.Key("sheet"), "{columns: "+strconv.Itoa(utf8.RuneCountInString(tx.Node(r.path).Value))+"}")
	case "trail.enabled":
		if !layer.Trail.Enabled && !e.has(block) && layer.Animation.Position.Type != particle.PositionCartesian {
			tx.SetString(block.Key("mode"), string(particle.TrailParticle)) // a still emitter leaves no ribbon to see
		}
	}
}

// possibleParents returns the layers that the current one can emit from without a cycle.
func (e *edits) possibleParents() []int {
	var parents []int
	for i := range e.effect.Layers {
		ancestor := i
		for ancestor >= 0 && ancestor != e.layer {
			ancestor = e.effect.Parent(ancestor)
		}
		if l := &e.effect.Layers[i]; ancestor < 0 && l.Use == "" && l.Field == nil {
			parents = append(parents, i)
		}
	}
	return parents
}

func (e *edits) setParent(tx *document.Tx, parent int) {
	name := wording.LayerName(e.effect, parent)
	tx.RenameLayer(parent, name)
	tx.SetString(e.at("spawn.from.layer"), name)
}
