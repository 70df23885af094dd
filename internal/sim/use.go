package sim

import (
	"slices"

	"github.com/chirashi-fx/chirashi/internal/geom"
	"github.com/chirashi-fx/chirashi/particle"
)

// A layer with `use` has copies of another effect where other layers have particles. Each copy is an
// entity in its own effect's draw list. Its outer entity places it and runs its ticks, and the game
// never sees it.
//
// Loops over copies declare their Entity outside the loop. Within it, recursion would put it on the heap.

// A use is the compiled part of such a layer.
type use struct {
	effect *Effect
	file   string
	// most is the cap on live copies.
	most  int
	size  float32
	depth int
	// params has the source of each of the effect's parameters.
	params []paramSource
	loops  bool
	// permanent says that the layer has one copy from the entity's start to its end. That copy is
	// there for a trigger even before the first tick, or after it has played out.
	permanent bool
	// ticks is how long a copy emits before it is stopped, or 0 for no limit.
	ticks int64
	// whole says that the copy is all there is to the outer effect, and so takes its very seed.
	whole bool
}

// A paramSource is the index of an outer parameter, or -1 and a value.
type paramSource struct {
	outer int
	value paramValue
}

// playsOnce reports whether a layer uses an effect and gives no births, which stands for one.
func playsOnce(layer *particle.Layer) bool {
	d := &layer.Spawn
	return layer.Use != "" && len(d.Bursts) == 0 && d.Rate.Kind == particle.CurveAbsent && d.PerDistance == 0 && d.From == nil
}

// compileUses finishes the layers that play other effects, which used has by their paths.
func (fx *Effect) compileUses(d *particle.Effect, used map[string]*Effect) {
	for i, layer := range fx.Layers {
		described := &d.Layers[i]
		inner := used[described.Use]
		if inner == nil || !described.Enabled {
			continue
		}
		layer.use, layer.capacity = fx.compileUse(described, inner), 0
		// Copies that mark the way must stay on it.
		layer.local = layer.local && (described.Emitter.Space != "" || described.Spawn.PerDistance == 0)
		fx.uses, fx.leavesMarks = true, true
		fx.Triggers, fx.Cues = appendNew(fx.Triggers, inner.Triggers), appendNew(fx.Cues, inner.Cues)
	}
}

func (fx *Effect) compileUse(d *particle.Layer, inner *Effect) *use {
	s := &d.Spawn
	u := &use{effect: inner, file: d.Use, most: s.MaxParticles, size: 1, depth: d.Depth, whole: len(fx.Layers) == 1}
	_, u.loops = inner.Duration()
	u.permanent = playsOnce(d) && s.Delay == 0 && s.StartOn == "" && !s.Loops()
	if playsOnce(d) && s.Duration != nil {
		u.ticks = max(1, ticksOf(*s.Duration))
	}
	if d.Scale != nil {
		u.size = float32(*d.Scale)
	}
	for _, p := range inner.Params {
		u.params = append(u.params, fx.sourceOf(&p, d.With))
	}
	return u
}

func (fx *Effect) sourceOf(p *particle.Param, with particle.Settings) paramSource {
	i := slices.IndexFunc(with, func(s particle.Setting) bool { return s.Name == p.Name })
	switch {
	case i >= 0 && p.Color != nil:
		c := with[i].Numbers
		return paramSource{-1, paramValue{color: RGB{float32(c[0]), float32(c[1]), float32(c[2])}}}
	case i >= 0:
		return paramSource{-1, paramValue{number: with[i].Numbers[0]}}
	case p.Color != nil:
		return paramSource{fx.Param(p.Name, true), paramValue{color: RGBOf(*p.Color)}}
	}
	return paramSource{fx.Param(p.Name, false), paramValue{number: p.Value}}
}

func appendNew(names, more []string) []string {
	for _, name := range more {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// family is the part of a control that ties copies to their outer entity.
type family struct {
	// copies are the entity's, oldest first, and launches those that it is about to start.
	copies   []ID
	launches []launch
	// launch is how the entity began, if it is a copy itself.
	launch launch
	// since is the outer entity's count of played ticks at the copy's first.
	since int64
}

// A launch is what one copy has of its own.
type launch struct {
	layer int
	seed  uint32
	// A copy in local space is at offset from the emitter. One in world space stays at place.
	offset geom.Vec
	place  placement
	// turn, size and tint are beyond what the outer entity and the layer give.
	turn, size float32
	tint       [4]float32
	text       string
	// velocity is in the world. The copy does not move by it, but its particles may inherit it.
	velocity geom.Vec
}

// copies returns the entity's own, not those within them.
func (e *Entity) copies() []ID {
	if !e.emitters.effect.uses {
		return nil
	}
	return e.emitters.control.copies
}

// AppendCopies appends the copies that the entity plays, and those that they do.
func (e *Entity) AppendCopies(ids []ID) []ID {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		ids = inner.AppendCopies(append(ids, id))
	}
	return ids
}

// IsCopy reports whether the entity is part of another.
func (e *Entity) IsCopy() bool { return e.emitters.inherits }

// Root returns the entity that the game spawned, and its layer that this one is part of, or -1 if it is this one.
func (e *Entity) Root() (root Entity, layer int) {
	root, layer = *e, -1
	for root.IsCopy() {
		c := root.emitters.control
		root, layer = e.world.entity(c.outer), c.outerLayer
	}
	return root, layer
}

// rootID returns the entity under which events and cues are reported.
func (e *Entity) rootID() ID {
	root, _ := e.Root()
	return root.id
}

// launch is addParticles for a layer that uses an effect. The copies start once the tick's layers have run.
func (r *run) launch(o *origin, n int) {
	c := r.emitters.control
	for range n {
		l := launch{
			layer: r.index, text: o.text, seed: r.state.nextSeed(), turn: o.override.rotation, size: geom.Abs(o.override.scale),
			tint: [4]float32{o.tint[0], o.tint[1], o.tint[2], o.override.alpha}, velocity: r.ToWorld.Linear.Apply(o.velocity.Add(o.override.velocity)),
		}
		if r.Layer.local {
			l.offset = o.centre.Sub(r.Layer.offset.Add(r.shift.offset))
		} else {
			way := r.targetAt(&r.entityAfter).From(r.Anchor).Sub(o.base)
			l.place = r.place
			l.place.at = r.Anchor.Add(o.centre.Add(r.Layer.mount.along(l.seed, way)))
			l.place.adjust(r.shift.angle+float64(l.turn), l.size*r.Layer.use.size)
			l.size *= r.transform.size
		}
		c.launches = append(c.launches, l)
	}
	r.state.copies += n
}

// adjust turns a placement within its own frame, and enlarges it.
func (p *placement) adjust(turn float64, size float32) {
	if p.scale.X*p.scale.Y < 0 {
		turn = -turn
	}
	if turn != 0 || size != 1 {
		p.pose(p.angle+turn, p.scale.Times(size))
	}
}

// launchPermanent starts the copies that are there from the start, where a layer lacks its own.
func (e *Entity) launchPermanent() {
	for i, layer := range e.Effect().Layers {
		if s := &e.emitters.layers[i]; layer.use != nil && layer.use.permanent && s.copies == 0 {
			s.copies++
			e.startCopy(launch{layer: i, size: 1, tint: [4]float32{1, 1, 1, 1}, place: e.transform.wanted})
		}
	}
}

// startCopy adds an entity, which may move the components of all. e is brought up to date.
func (e *Entity) startCopy(l launch) {
	w, u := e.world, e.Effect().Layers[l.layer].use
	inner := w.add(u.effect, e.Position())
	*e = w.entity(e.id)
	inner.Inherit(e, l.layer)
	inner.emitters.control.launch = l
	w.groups[inner.id.slot], w.joining = e.Group()+u.depth, append(w.joining, inner.id)
	e.emitters.control.copies = append(e.emitters.control.copies, inner.id)
	inner.launchPermanent()
	*e = w.entity(e.id)
}

// joinCopies puts new copies in their draw lists, which must not change while they are walked.
func (w *World) joinCopies() {
	for _, id := range w.joining {
		if w.Alive(id) {
			w.join(id)
		}
	}
	w.joining = w.joining[:0]
}

// killCopies is for an entity that is killed.
func (e *Entity) killCopies() {
	var inner Entity
	for _, id := range e.copies() {
		inner = e.world.entity(id)
		inner.Kill()
	}
	if c := e.emitters.control; c != nil {
		c.copies, c.launches = c.copies[:0], c.launches[:0]
	}
}

// forgetKilledCopies keeps the others in order.
func (e *Entity) forgetKilledCopies() {
	c := e.emitters.control
	c.copies = slices.DeleteFunc(c.copies, func(id ID) bool { return !e.world.Alive(id) })
}
