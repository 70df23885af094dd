// Package handle lets the rest of this module reach what a type of package runtime wraps, with no exported name
// there. The editor's preview needs that for what games have no use for.
package handle

// To is embedded in the wrapping type, under an unexported alias.
type To[T any] struct{ value *T }

// New returns a handle to a value.
func New[T any](value *T) To[T] { return To[T]{value} }

// In returns the value whose handle a wrapper embeds. That of the zero handle is nil.
func In[T any](wrapper interface{ wrapped() *T }) *T { return wrapper.wrapped() }

func (h *To[T]) wrapped() *T { return h.value }
