package sim

import "slices"

// Replace makes every entity that plays old play fx from where it is. A layer that goes on
// keeps its particles.
func (w *World) Replace(old, fx *Effect) {
	if old == fx {
		return
	}
	w.dropKilled()
	matches := matchLayers(old, fx)
	for _, t := range w.DrawLists {
		if t.Effect != old {
			continue
		}
		for _, id := range t.Members {
			e := w.entity(id)
			e.replace(fx, matches)
		}
		if twin := w.DrawList(fx, t.Group); twin != nil {
			twin.Members, t.Members, w.vacated = append(twin.Members, t.Members...), t.Members[:0], true
		} else {
			t.Effect = fx
		}
	}
	w.joinCopies()
	w.dropKilled()
}

// matchLayers gives, for each layer of fx, the layer of old that it continues, or -1. Layers are
// matched by name and then by position, which covers a layer that was renamed.
func matchLayers(old, fx *Effect) []int {
	matches := make([]int, len(fx.Layers))
	for i, layer := range fx.Layers {
		matches[i] = slices.IndexFunc(old.Layers, func(l *Layer) bool { return l.Name == layer.Name && l.Name != "" })
		if slices.Contains(matches[:i], matches[i]) {
			matches[i] = -1
		}
	}
	for i := range matches {
		if matches[i] < 0 && i < len(old.Layers) && !slices.Contains(matches, i) {
			matches[i] = i
		}
	}
	return matches
}

func (e *Entity) replace(fx *Effect, matches []int) {
	e.countSkipped()
	e.dropAllDeferred()
	em, old := e.emitters, *e.emitters
	courses := make([][]course, len(fx.Layers))
	for i, from := range matches {
		if from >= 0 && !fx.Layers[i].storesAlike(old.effect.Layers[from]) {
			courses[i] = e.courses(from)
		}
	}
	e.world.particles -= e.ownParticles()
	em.effect, em.layers, em.requests = fx, make([]layerState, len(fx.Layers)), nil
	e.carryParams(old.effect)
	e.carryCues(old.effect)
	hidden := uint64(0)
	for i, layer := range fx.Layers {
		state := &em.layers[i]
		if from := matches[i]; from >= 0 {
			*state = old.layers[from]
			state.adapt(old.effect.Layers[from], layer, e.clock.now())
			if state.pool.len() > 0 && courses[i] != nil {
				e.convert(i, old.effect.Layers[from], courses[i])
			}
			state.includeCentres()
			hidden |= e.controls.Hidden >> from & 1 << i
			continue
		}
		state.reset(layer)
		state.key, state.emission.tick = layerKey(e.controls.Seed, i), e.clock.ticks
		if e.clock.stopped && e.Running(i) {
			state.emission.phase = stopped
		}
	}
	e.relaunchLasting()
	e.controls.Hidden = hidden
	if fx.uses || old.effect.uses {
		em.needControl()
		e.replaceCopies(old.effect, matches)
	}
	e.clock.finished = e.clock.finished && e.spent()
	e.clock.wake()
	e.world.particles += e.ownParticles()
}

// includeCentres widens the extent for a layer that may now have a plane, which draws particles toward their centres.
func (s *layerState) includeCentres() {
	if s.pool.has&hasCentres == 0 {
		return
	}
	for _, centre := range s.pool.centres.live() {
		s.extent.recent.Include(centre)
	}
}

// relaunchLasting has lasting particles born again. They never die, so no change to their births would show.
func (e *Entity) relaunchLasting() {
	fx, relaunched := e.Effect(), uint64(0)
	for _, i := range fx.order {
		layer, s := fx.Layers[i], &e.emitters.layers[i]
		if !layer.lasting || !e.Running(i) || layer.source != nil && relaunched>>layer.source.parent&1 == 0 {
			continue
		}
		waited := min(s.emission.tick, layer.schedule.delay)
		s.reset(layer)
		s.emission, relaunched = emission{tick: waited}, relaunched|1<<i
	}
}

// adapt drops what a changed layer cannot carry on with. Particles beyond a lower cap live out their lives.
func (s *layerState) adapt(old, l *Layer, now uint32) {
	if l.startOn != "" && old.startOn == "" || l.startOn == "" && s.emission.phase == waiting {
		s.emission.phase = l.firstEmission().phase
	}
	if l.Field == nil {
		s.field = nil
	}
	a, b := old.Trail, l.Trail
	switch {
	case a == nil || b == nil || a.local != b.local || a.perParticle != b.perParticle || a.blade != b.blade:
		s.resetRibbons(b, now)
	case a.points != b.points || a.extended != b.extended:
		s.ribbons.repack(a, b)
	}
	// A layer that has been switched off has no capacity, and a field stores no particles.
	if l.capacity == 0 || l.Field != nil || s.pool.len() == 0 {
		s.pool.reset(l.columns)
		s.retired, s.newborn = 0, newborn{}
	}
	s.extent.allow(l)
}
