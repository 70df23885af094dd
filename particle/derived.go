package particle

import "github.com/chirashi-fx/chirashi/particle/ease"

// Func returns the curve. A name that is not known, which Parse never leaves, gives Linear.
func (e Easing) Func() ease.Func {
	if b := e.Bezier; b != nil {
		return ease.Bezier(b[0], b[1], b[2], b[3])
	}
	if f, ok := ease.Lookup(e.Name); ok {
		return f
	}
	return ease.Linear
}

// Loops reports whether the layer emits for ever: IsLoop where the file gives it, and otherwise whether Rate or
// PerDistance has no Duration to end it.
func (s *Spawn) Loops() bool {
	if s.IsLoop != nil {
		return *s.IsLoop
	}
	return s.Duration == nil && (s.Rate.Kind != CurveAbsent || s.PerDistance > 0)
}

// Parent returns the index of the layer that the given one emits from, or -1.
func (e *Effect) Parent(layer int) int {
	if from := e.Layers[layer].Spawn.From; from != nil {
		for i := range e.Layers {
			if e.Layers[i].Name == from.Layer {
				return i
			}
		}
	}
	return -1
}

// SpaceOf returns a layer's space: its own, or else its parent's, or else SpaceLocal.
func (e *Effect) SpaceOf(layer int) Space {
	if l := e.inherit(layer, func(l *Layer) bool { return l.Emitter.Space != "" }); l != nil {
		return l.Emitter.Space
	}
	return SpaceLocal
}

// PrewarmOf returns a layer's seconds of prewarm: its own, or else its parent's, or else 0.
func (e *Effect) PrewarmOf(layer int) float64 {
	if l := e.inherit(layer, func(l *Layer) bool { return l.Spawn.Prewarm != nil }); l != nil {
		return *l.Spawn.Prewarm
	}
	return 0
}

// inherit returns the nearest of a layer and its ancestors that has a setting, or nil. It ends even on a cycle.
func (e *Effect) inherit(layer int, has func(*Layer) bool) *Layer {
	for range e.Layers {
		if layer < 0 {
			break
		}
		if l := &e.Layers[layer]; has(l) {
			return l
		}
		layer = e.Parent(layer)
	}
	return nil
}
