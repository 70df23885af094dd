package kernel

import "github.com/chirashi-fx/chirashi/internal/geom"

// A Row is what every particle stores.
type Row struct {
	// Born and Dies are moments on a clock that wraps.
	Born, Dies uint32
	Seed       uint32
	// Pace is the fraction of life that passes in one count of that clock.
	Pace       float32
	Start, Aim geom.Vec
}

// readable reports whether the vector twins may read a whole group past the last row.
func readable[T Row | Body | Drift](rows []T) bool {
	return hasVectors && len(rows) > 0 && cap(rows) >= (len(rows)+Width-1)&^(Width-1)
}

// Age fills T for at most Size rows.
func (c *Columns) Age(rows []Row, now uint32) {
	if readable(rows) {
		ageAVX2(c, &rows[0], now, len(c.T[:len(rows)]))
		return
	}
	for i := range rows {
		c.T[i] = geom.Clamp(float32(int32(now-rows[i].Born))*rows[i].Pace, 0, 1)
	}
}

// Advance fills X and Y with each row's Start plus a share of its Aim. share may be X or Y.
func (c *Columns) Advance(rows []Row, share *Column) {
	if readable(rows) {
		advanceAVX2(c, &rows[0], share, len(c.X[:len(rows)]))
		return
	}
	for i := range rows {
		at := rows[i].Start.Add(rows[i].Aim.Times(share[i]))
		c.X[i], c.Y[i] = at.X, at.Y
	}
}

// Elapsed fills a column with the counts since each row's birth, times a unit.
func (c *Column) Elapsed(rows []Row, now uint32, unit float32) {
	if readable(rows) {
		elapsedAVX2(c, &rows[0], now, unit, len(c[:len(rows)]))
		return
	}
	for i := range rows {
		c[i] = float32(max(0, int32(now-rows[i].Born))) * unit
	}
}
