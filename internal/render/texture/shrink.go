package texture

import (
	"image"
	"math"
)

// shrunk averages a picture down to a size by area, which keeps its total light.
func shrunk(picture *image.RGBA, size image.Point) *image.RGBA {
	from := picture.Rect.Size()
	if from == size {
		return picture
	}
	out := image.NewRGBA(image.Rectangle{Max: size})
	area, sums := int64(from.X)*int64(from.Y), make([]int32, 4*from.X)
	for y := range size.Y {
		sumRows(sums, picture, y, size.Y)
		row := out.Pix[y*out.Stride:]
		for x, sx := 0, 0; x < size.X; x++ {
			var r, g, b, a int64
			for ; sx*size.X < (x+1)*from.X; sx++ {
				weight, sum := overlap(x, sx, from.X, size.X), (*[4]int32)(sums[4*sx:])
				r, g, b, a = r+weight*int64(sum[0]), g+weight*int64(sum[1]), b+weight*int64(sum[2]), a+weight*int64(sum[3])
			}
			sx-- // the last may lie under the next pixel too
			if r|g|b|a != 0 {
				*(*[4]uint8)(row[4*x:]) = [4]uint8{uint8((r + area/2) / area), uint8((g + area/2) / area), uint8((b + area/2) / area), uint8((a + area/2) / area)}
			}
		}
	}
	return out
}

// sumRows adds up the rows of a picture that lie under row y of a number of new ones, each by its overlap.
func sumRows(sums []int32, picture *image.RGBA, y, rows int) {
	clear(sums)
	from := picture.Rect.Dy()
	for sy := y * from / rows; sy*rows < (y+1)*from; sy++ {
		weight := int32(overlap(y, sy, from, rows))
		for i, value := range picture.Pix[sy*picture.Stride:][:len(sums)] {
			sums[i] += weight * int32(value)
		}
	}
}

// overlap returns how much a new pixel shares with an old one, where a new one is `from` units wide
// and an old one `to`.
func overlap(pixel, old, from, to int) int64 {
	return int64(min((pixel+1)*from, (old+1)*to) - max(pixel*from, old*to))
}

// visibleRadius returns Level.Radius for one frame. Filtering spreads each pixel by one pixel.
func visibleRadius(frame *image.RGBA) float32 {
	size, farthest := frame.Rect.Size(), 0.0
	for y := range size.Y {
		dy := (float64(y)+0.5)/float64(size.Y) - 0.5
		for x := range size.X {
			if dx := (float64(x)+0.5)/float64(size.X) - 0.5; frame.Pix[y*frame.Stride+4*x+3] > 0 {
				farthest = max(farthest, dx*dx+dy*dy)
			}
		}
	}
	return float32(math.Sqrt(farthest) + 1/float64(min(size.X, size.Y)))
}
