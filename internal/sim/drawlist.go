package sim

import "sort"

// DrawListsIn returns the draw lists of one group, in drawing order.
func (w *World) DrawListsIn(group int) []*DrawList {
	end := w.endOfGroup(group)
	first := end
	for first > 0 && w.DrawLists[first-1].Group == group {
		first--
	}
	return w.DrawLists[first:end]
}

// endOfGroup returns the place in DrawLists of the first list of a higher group.
func (w *World) endOfGroup(group int) int {
	return sort.Search(len(w.DrawLists), func(i int) bool { return w.DrawLists[i].Group > group })
}

// DrawList returns the draw list of an effect and group, or nil.
func (w *World) DrawList(fx *Effect, group int) *DrawList {
	for _, list := range w.DrawListsIn(group) {
		if list.Effect == fx {
			return list
		}
	}
	return nil
}

// DrawListOf returns the draw list of a live entity.
func (w *World) DrawListOf(id ID) *DrawList {
	return w.DrawList(w.emitters[id.slot].effect, w.groups[id.slot])
}

func (e *Entity) Group() int { return e.world.groups[e.id.slot] }

// Zoom returns the factor by which the entity's scale and size lengthen things on average.
func (e *Entity) Zoom() float32 { return e.transform.wanted.linear.Zoom() }
