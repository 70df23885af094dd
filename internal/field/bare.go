package field

// Bare returns a field of a value type that has no name, default or limits, for writing a value whose place in the
// file is not known.
func Bare(kind Kind, unit Unit) *Field {
	f := &Field{Kind: kind, Unit: unit}
	if kind == Point {
		f = point(*f)
	}
	return complete(f)
}
