package sim

// These are the loops that every particle passes through. Each has a vector twin for amd64 that
// gives the same bits, so the order of their operations matters.

func fillLifeFractionsGo(out *Column, rows []row, now uint32) {
	for i := range rows {
		out[uint8(i)] = clamp(float32(int32(now-rows[i].born))*rows[i].pace, 0, 1)
	}
}

func (tb *Table) fillGo(out, t *Column, n int) {
	for i := range out[:n] {
		out[i] = tb.At(t[i])
	}
}

func fillAxesGo(axes *[4]Column, angle, scaleX, scaleY *Column, size Vec, n int) {
	for i := range angle[:n] {
		along, width, height := direction(angle[i]), scaleX[i]*size.X, scaleY[i]*size.Y
		axes[0][i], axes[1][i], axes[2][i], axes[3][i] = along.X*width, along.Y*width, -along.Y*height, along.X*height
	}
}

func fillLifeFractions(out *Column, rows []row, now uint32) { fillLifeFractionsGo(out, rows, now) }

func (tb *Table) fill(out, t *Column, n int) { tb.fillGo(out, t, n) }

func fillAxes(axes *[4]Column, angle, scaleX, scaleY *Column, size Vec, n int) {
	fillAxesGo(axes, angle, scaleX, scaleY, size, n)
}

func addCurl(o *octave, f *field, n int) { addCurlGo(o, f, n) }
