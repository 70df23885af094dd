package sim

import "math"

// TableSteps is the number of straight pieces in which a curve is baked.
const TableSteps = 256

// A Cell is one straight piece of a curve.
type Cell struct {
	Value, Rise float32
}

// A Table is a baked curve from t = 0 to 1. Its last cell holds the end value. Every renderer reads
// the same tables, so they cannot drift apart.
type Table [TableSteps + 1]Cell

func bake(curve func(t float64) float64) *Table {
	table := new(Table)
	start := curve(0)
	for i := range TableSteps {
		end := curve(float64(i+1) / TableSteps)
		table[i] = Cell{float32(start), float32(end - start)}
		// A jump must stay a jump, not become a short ramp.
		if middle := curve((float64(i) + 0.5) / TableSteps); middle == start {
			table[i].Rise = 0
		} else if middle == end {
			table[i] = Cell{Value: float32(start)}
		}
		start = end
	}
	table[TableSteps].Value = float32(start)
	return table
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

// At reads the table at t, which must lie from 0 to 1.
func (tb *Table) At(t float32) float32 {
	place := float32(t * TableSteps)
	row := int32(place)
	cell := tb[row]
	return cell.Value + float32(cell.Rise*(place-float32(row)))
}

// Fill reads the table at the first n places of t.
func (tb *Table) Fill(out, t *Column, n int) { tb.fill(out, t, n) }

// Extremes returns the lowest and highest value in the table.
func (tb *Table) Extremes() (low, high float32) {
	low, high = math.MaxFloat32, -math.MaxFloat32
	for _, cell := range tb {
		low, high = min(low, cell.Value), max(high, cell.Value)
	}
	return low, high
}

func (tb *Table) largest() float32 {
	low, high := tb.Extremes()
	return max(-low, high)
}

func mix(a, b, share float64) float64 { return a + float64((b-a)*share) }

// segment finds the keys on both sides of t among n keys in order, and how far t is between them.
// Before the first key and after the last, both are that key.
func segment(n int, at func(key int) float64, t float64) (from, to int, share float64) {
	for to < n && at(to) <= t {
		to++
	}
	if to == 0 || to == n {
		end := max(to-1, 0)
		return end, end, 0
	}
	return to - 1, to, (t - at(to-1)) / (at(to) - at(to-1))
}
