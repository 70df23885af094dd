package inspector

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/internal/field"
	"github.com/chirashi-fx/chirashi/particle"
)

// set writes a field, with whatever else must change for the file to stay valid.
func (in *Inspector) set(r row, write func(*document.Tx)) bool {
	in.Touched = r.path
	return in.owner.Change(r.Label, func(tx *document.Tx) {
		write(tx)
		for _, rival := range r.Excludes {
			tx.Delete(r.path.Parent().Key(rival))
		}
		in.keepTiming(tx, r)
	})
}

// keepTiming gives bursts the times that they need in order to repeat.
func (in *Inspector) keepTiming(tx *document.Tx, r row) {
	spawn := &in.current().Spawn
	switch r.pattern() {
	case "spawn.bursts[].cycles":
		fill(tx, r.path.Parent().Key("every"), "0.1")
	case "spawn.is_loop":
		endless := spawn.Rate.Kind != particle.CurveAbsent || spawn.PerDistance > 0
		if spawn.Loops() && endless || !spawn.Loops() && len(spawn.Bursts) > 0 {
			in.fillDuration(tx)
		}
	case "spawn.bursts":
		if spawn.IsLoop != nil && *spawn.IsLoop {
			in.fillDuration(tx)
		}
	}
}

func (in *Inspector) fillDuration(tx *document.Tx) {
	tx.Delete(in.at("spawn.life_time"))
	fill(tx, in.at("spawn.duration"), "1")
}

// fill sets a field that the file leaves out.
func fill(tx *document.Tx, path document.Path, yaml string) {
	if !tx.Has(path) {
		tx.SetYAML(path, yaml)
	}
}

// switchTo makes a change that alters which fields apply. Those that come into play get useful
// values, and those that drop out leave the file, all in one undo step.
func (in *Inspector) switchTo(r row, choice string, write func(*document.Tx)) {
	before := in.layerRow(in.doc.Effect())
	changed := in.set(r, func(tx *document.Tx) {
		write(tx)
		in.prepare(tx, r, choice)
	})
	if changed {
		in.dropUnused(r, before)
	}
}

func (in *Inspector) reset(r row) {
	before := in.layerRow(in.doc.Effect())
	in.Touched = r.path
	delete(in.paired, r.path)
	if in.owner.Change(r.Label, func(tx *document.Tx) { tx.Delete(r.path) }) {
		in.dropUnused(r, before)
	}
}

func (in *Inspector) dropUnused(cause, before row) {
	if unused := in.unused(before, in.layerRow(in.doc.Effect())); len(unused) > 0 {
		in.owner.Change(cause.Label, func(tx *document.Tx) {
			for _, path := range unused {
				tx.Delete(path)
			}
		})
	}
}

// unused lists the fields in the file that applied before a change and no longer do.
func (in *Inspector) unused(before, after row) []document.Path {
	var paths []document.Path
	for _, f := range after.Fields {
		was, now := before.child(f.Name), after.child(f.Name)
		switch {
		case !in.has(now.path) || !was.Applies():
		case now.Applies():
			paths = append(paths, in.unused(was, now)...)
		case !f.Quiet:
			paths = append(paths, now.path)
		}
	}
	return paths
}

// start gives an absent field a useful first value.
func (in *Inspector) start(r row) {
	in.switchTo(r, "", func(tx *document.Tx) {
		switch parents := in.possibleParents(); {
		case r.name == "spawn.from" && len(parents) > 0:
			in.setParent(tx, parents[max(slices.Index(parents, in.layer-1), 0)])
			tx.SetYAML(r.path.Key("count"), "10")
		case r.name == "spawn.from":
			tx.SetYAML(r.path.Key("layer"), "another layer") // refused, with the reason
		case r.Starter != "":
			tx.Set(r.path, r.StarterNode())
		default:
			tx.Set(r.path, r.Encode(r.Default()))
		}
	})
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

func (in *Inspector) prepare(tx *document.Tx, r row, choice string) {
	block, layer := r.path.Parent(), in.current()
	for _, starter := range starters[r.name+"="+choice] {
		fill(tx, block.Key(starter[0]), starter[1])
	}
	switch r.name {
	case "emitter.vector.type":
		fill(tx, block.Key(choice), field.Layer.Member("emitter").Member("vector").Member(choice).Starter)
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
			fill(tx, "target", "{x: 160, y: -100}")
		}
	case "physics.attract":
		fill(tx, "target", "{x: 160, y: -100}")
	case "trail.enabled":
		if !layer.Trail.Enabled && !in.has(block) && layer.Animation.Position.Type != particle.PositionCartesian {
			tx.SetString(block.Key("mode"), string(particle.TrailParticle)) // a still emitter leaves no ribbon to see
		}
	}
}

// LayerLabel returns what the editor calls a layer.
func LayerLabel(effect *particle.Effect, i int) string {
	return cmp.Or(effect.Layers[i].Name, "layer "+strconv.Itoa(i+1))
}

// possibleParents returns the layers that the current one can emit from without a cycle.
func (in *Inspector) possibleParents() []int {
	var parents []int
	for i := range in.effect.Layers {
		ancestor := i
		for ancestor >= 0 && ancestor != in.layer {
			ancestor = in.effect.Parent(ancestor)
		}
		if ancestor < 0 {
			parents = append(parents, i)
		}
	}
	return parents
}

func (in *Inspector) setParent(tx *document.Tx, parent int) {
	name := LayerLabel(in.effect, parent)
	tx.RenameLayer(parent, name)
	tx.SetString(in.at("spawn.from.layer"), name)
}
