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
	area := int64(from.X) * int64(from.Y)
	for y := range size.Y {
		for x := range size.X {
			var sum [4]int64
			for sy := y * from.Y / size.Y; sy*size.Y < (y+1)*from.Y; sy++ {
				for sx := x * from.X / size.X; sx*size.X < (x+1)*from.X; sx++ {
					weight := overlap(x, sx, from.X, size.X) * overlap(y, sy, from.Y, size.Y)
					for c, value := range picture.Pix[sy*picture.Stride+4*sx:][:4] {
						sum[c] += weight * int64(value)
					}
				}
			}
			for c, total := range sum {
				out.Pix[y*out.Stride+4*x+c] = uint8((total + area/2) / area)
			}
		}
	}
	return out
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
