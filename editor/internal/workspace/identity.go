package workspace

import (
	"hash/maphash"
	"reflect"
	"slices"

	"github.com/chirashi-fx/chirashi/particle"
)

// A layerID stays with a layer through renaming, reordering, undo and reloading. 0 is no layer.
type layerID int

// identities follows an effect's layers from one version of the text to the next.
type identities struct {
	ids     []layerID        // never changed in place, since versions share it
	effect  *particle.Effect // the version that ids is for
	last    layerID
	earlier map[uint64][]layerID // by the hash of the text, so that undo brings back the very same layers
}

var textSeed = maphash.MakeSeed()

func (s *identities) fresh() layerID {
	s.last++
	return s.last
}

// set says which layer is which in a version.
func (s *identities) set(effect *particle.Effect, text []byte, ids []layerID) {
	if s.earlier == nil {
		s.earlier = map[uint64][]layerID{}
	}
	s.ids, s.effect, s.earlier[maphash.Bytes(textSeed, text)] = ids, effect, ids
}

// follow works out which layer is which after a change that did not say.
func (s *identities) follow(effect *particle.Effect, text []byte) {
	ids := s.earlier[maphash.Bytes(textSeed, text)]
	if len(ids) != len(effect.Layers) {
		ids = s.match(effect.Layers)
	}
	s.set(effect, text, ids)
}

// match pairs layers with those of the last version: by name, then by content, and then by place.
func (s *identities) match(layers []particle.Layer) []layerID {
	var old []particle.Layer
	if s.effect != nil {
		old = s.effect.Layers
	}
	ids := make([]layerID, len(layers))
	for _, same := range []func(was, now int) bool{
		func(was, now int) bool { return old[was].Name != "" && old[was].Name == layers[now].Name },
		func(was, now int) bool { return was == now && reflect.DeepEqual(old[was], layers[now]) },
		func(was, now int) bool { return reflect.DeepEqual(old[was], layers[now]) },
		func(was, now int) bool { return was == now && len(old) == len(layers) },
	} {
		for now := range layers {
			for was := 0; ids[now] == 0 && was < len(old); was++ {
				if !slices.Contains(ids, s.ids[was]) && same(was, now) {
					ids[now] = s.ids[was]
				}
			}
		}
	}
	for i := range ids {
		if ids[i] == 0 {
			ids[i] = s.fresh()
		}
	}
	return ids
}
