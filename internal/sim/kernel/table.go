package kernel

// TableSteps is the number of straight pieces in which a curve is baked.
const TableSteps = 256

// A Cell is one straight piece of a curve.
type Cell struct {
	Value, Rise float32
}

// A Table is a baked curve from t = 0 to 1. Its last cell holds the end value. Every renderer reads
// the same tables, so they cannot drift apart.
type Table [TableSteps + 1]Cell

// At reads the table at t, which must lie from 0 to 1.
func (tb *Table) At(t float32) float32 {
	place := float32(t * TableSteps)
	row := int32(place)
	cell := tb[row]
	return cell.Value + float32(cell.Rise*(place-float32(row)))
}

// Fill reads the table at the first n places of t.
func (tb *Table) Fill(out, t *Column, n int) {
	if hasVectors {
		fillAVX2(tb, out, t, n)
		return
	}
	for i := range out[:n] {
		out[i] = tb.At(t[i])
	}
}

// Level returns a table that has one value throughout.
func Level(value float32) *Table {
	table := new(Table)
	for i := range table {
		table[i].Value = value
	}
	return table
}

// Times returns the product of two tables.
func (tb *Table) Times(other *Table) *Table {
	product := new(Table)
	for i, a := range tb {
		b := other[i]
		product[i] = Cell{a.Value * b.Value, (a.Value+a.Rise)*(b.Value+b.Rise) - a.Value*b.Value}
	}
	return product
}

// Extremes returns the lowest and highest value in the table.
func (tb *Table) Extremes() (low, high float32) {
	low, high = tb[0].Value, tb[0].Value
	for _, cell := range tb {
		low, high = min(low, cell.Value), max(high, cell.Value)
	}
	return low, high
}

// Largest returns the greatest magnitude in the table.
func (tb *Table) Largest() float32 {
	low, high := tb.Extremes()
	return max(-low, high)
}
