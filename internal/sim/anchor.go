package sim

import "github.com/chirashi-fx/chirashi/internal/geom"

// keepAnchorNear moves the anchor once the entity has left it behind, and with it all that is
// stored in world coordinates.
func (e *Entity) keepAnchorNear(p geom.Point) {
	t := e.transform
	if away := p.From(t.anchor); geom.Abs(away.X) < anchorRange && geom.Abs(away.Y) < anchorRange {
		return
	}
	anchor := anchorNear(p)
	shift := t.anchor.From(anchor)
	t.anchor = anchor
	for i, layer := range e.emitters.effect.Layers {
		state := &e.emitters.layers[i]
		state.shiftParticles(shift, layer.local)
		if layer.Trail != nil && !layer.Trail.local {
			state.ribbons.shift(shift)
		}
	}
}

func (s *layerState) shiftParticles(by geom.Vec, local bool) {
	if s.pool.has&hasBodies != 0 {
		bodies := s.pool.bodies.live()
		for i := range bodies {
			bodies[i].Floor += by.Y
		}
	}
	if local {
		return
	}
	rows := s.pool.rows.live()
	for i := range rows {
		rows[i].Start = rows[i].Start.Add(by)
	}
	if s.pool.has&hasCentres != 0 {
		for i, centre := range s.pool.centres.live() {
			s.pool.centres.live()[i] = centre.Add(by)
		}
	}
	s.extent.shift(by)
}

func (rs *ribbons) shift(by geom.Vec) {
	for i := range rs.points {
		rs.points[i].at = rs.points[i].at.Add(by)
	}
	for i := range rs.list {
		r := &rs.list[i]
		r.head.at, r.lastHead = r.head.at.Add(by), r.lastHead.Add(by)
	}
	rs.bounds.shift(by)
}

func (e *extent) shift(by geom.Vec) {
	e.recent, e.earlier = e.recent.Shifted(by), e.earlier.Shifted(by)
}
