package kernel

// A Step is a place in the tables, for reading several at the same t.
type Step struct {
	row   uint32
	share float32
}

// StepAt returns the step for t, which must lie from 0 to 1.
func StepAt(t float32) Step {
	place := float32(t * TableSteps)
	row := int32(place)
	return Step{min(uint32(row), TableSteps), place - float32(row)}
}

// In is Table.At.
func (s Step) In(tb *Table) float32 { return tb[s.row].Value + float32(tb[s.row].Rise*s.share) }
