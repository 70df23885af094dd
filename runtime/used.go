package runtime

import "github.com/chirashi-fx/chirashi/internal/handle"

// Uses returns the effects that this one's layers play with `use`, but not those that they use in turn.
func (fx *Effect) Uses() []*Effect {
	var uses []*Effect
	for _, used := range fx.loaded().Uses {
		uses = append(uses, &Effect{handle.New(used)})
	}
	return uses
}
