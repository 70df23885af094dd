package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// An override is what sets one particle apart from its layer: what it took from its parent or its
// pixel, or what the game gave it.
type override struct {
	// scale and alpha multiply, and rotation adds.
	scale, alpha, rotation float32
	// size is what it keeps from a drive; see Batch.Size.
	size float32
	// frame is the one that it starts on, counted from 1, or 0 to leave it to the layer.
	frame int32
	// velocity is for a particle that has no body to carry it.
	velocity geom.Vec
}

var noOverride = override{scale: 1, alpha: 1, size: 1}

// A Birth describes one particle that the game asks for. Its vectors are in the world.
type Birth struct {
	Offset                 geom.Point
	Velocity               geom.Vec
	Color                  RGB
	Scale, Alpha, Rotation float32
	// Frame counts from 1; 0 leaves it to the layer.
	Frame int32
	Text  string
}

// EmitWith asks for one birth from a layer in the next tick.
func (e *Entity) EmitWith(layer int, b Birth) {
	e.Emit(layer, 1)
	q := &e.emitters.requests[len(e.emitters.requests)-1]
	q.birth, q.single = b, true
}

// emitSingle serves a request from EmitWith, given the layer's placement for it.
func (r *run) emitSingle(b *Birth, place placement) {
	if r.room(1) == 0 {
		return
	}
	place.at = geom.Point{X: place.at.X + b.Offset.X, Y: place.at.Y + b.Offset.Y}
	o := r.originAt(place)
	o.tint, o.text = b.Color, b.Text
	o.override = override{size: 1, scale: b.Scale, alpha: b.Alpha, rotation: b.Rotation, frame: b.Frame}
	velocity := r.ToWorld.Linear.Inverse().Apply(b.Velocity)
	if r.Layer.columns&hasBodies != 0 {
		o.velocity = o.velocity.Add(velocity)
	} else {
		o.override.velocity = velocity
	}
	r.addParticles(&o, 0, 1, 1)
}

// makeRoomFor adds the columns that an origin needs and its layer does not always have.
func (r *run) makeRoomFor(o *origin) {
	pool, e := &r.state.pool, &r.state.extent
	if o.tint != white {
		useColumn(pool, hasTints, func(x *extra) *column[RGB] { return &x.tints }, white)
	}
	if r.Layer.lettered && o.text == "" {
		o.text = r.emitters.text
	}
	if o.text != "" {
		useColumn(pool, hasTexts, func(x *extra) *column[string] { return &x.texts }, "")
	}
	if o.override == noOverride {
		return
	}
	pool.useOverrides()
	// A small size does not make up for a large scale, since it leaves an arc or a beam as long as it was.
	e.pose = max(e.pose, o.pose.Stretch()*geom.Abs(o.override.scale)*max(o.override.size, 1))
	if speed := o.override.velocity.Len(); speed > 0 {
		e.coast = max(e.coast, speed*r.Layer.longestAge())
	}
}

// longestAge bounds the seconds that a particle lives.
func (l *Layer) longestAge() float32 {
	if l.lasting {
		return 1e12
	}
	return float32(l.lifetime.Max)
}

func (p *pool) useOverrides() {
	useColumn(p, hasOverrides, func(x *extra) *column[override] { return &x.overrides }, noOverride)
}

// useColumn adds an optional column, with a neutral value for the particles that live already.
func useColumn[T any](p *pool, name columnSet, of func(*extra) *column[T], neutral T) {
	if p.has&name != 0 {
		return
	}
	p.add(name)
	values := of(p.extra).live()
	for i := range values {
		values[i] = neutral
	}
}

// overrides returns those of the batch's particles, or nil if none has any.
func (b *Batch) overrides() []override {
	if pool := &b.view.state.pool; pool.has&hasOverrides != 0 {
		return window(&pool.overrides, b)
	}
	return nil
}

// SetText gives a text to the later births of every layer that shows one.
func (e *Entity) SetText(text string) { e.emitters.text = text }

// Texts returns the text that the game gave each particle, or nil if it gave none any. "" is the layer's own.
func (v *View) Texts() []string {
	if pool := &v.state.pool; pool.has&hasTexts != 0 {
		return pool.texts.live()
	}
	return nil
}

// ID returns a number that tells particle i from the others of its layer.
func (b *Batch) ID(i int) uint32 { return b.rows[i].Seed }

// applyOverrides changes Scale, Alpha and Rotation once they are filled.
func (b *Batch) applyOverrides() {
	for i, o := range b.overrides() {
		b.Scale[i] *= o.scale
		b.Alpha[i] *= o.alpha
		b.Rotation[i] += o.rotation
	}
}

// coast moves placed particles by the velocities of their overrides.
func (b *Batch) coast() {
	overrides := b.overrides()
	for i, age := range b.Ages() {
		b.move(i, overrides[i].velocity.Times(float32(age)))
	}
}
