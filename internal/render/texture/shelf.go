package texture

import (
	"maps"
	"sync"
	"weak"
)

// A shelf shares values by key for as long as someone else holds them.
type shelf[K comparable, V any] struct {
	mutex  sync.Mutex
	values map[K]weak.Pointer[V]
}

func (s *shelf[K, V]) get(key K, build func() (*V, error)) (*V, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if value := s.values[key].Value(); value != nil {
		return value, nil
	}
	value, err := build()
	if err != nil {
		return nil, err
	}
	if s.values == nil {
		s.values = map[K]weak.Pointer[V]{}
	}
	maps.DeleteFunc(s.values, func(_ K, p weak.Pointer[V]) bool { return p.Value() == nil })
	s.values[key] = weak.Make(value)
	return value, nil
}
