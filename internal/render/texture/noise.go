package texture

import (
	"errors"
	"image"
	"math"
	"sync"

	"github.com/chirashi-fx/chirashi/particle"
)

const (
	noiseSide = 256
	// largestNoiseSide is the size to which a larger file is shrunk.
	largestNoiseSide = 512
)

// A Noise is a pattern that repeats, and whose values are spread evenly from 0 to 1.
type Noise struct {
	// Pixels has the pattern in red. Green and blue have it moved, for two more numbers at each place.
	Pixels *image.RGBA
	// Slope is how steep the middle half of the values is on average, for the width of one repeat.
	Slope float32
}

// Each pattern is a function of a place in one repeat, from 0 to 1.
var noises = map[particle.NoiseType]func() *Noise{
	particle.NoiseClouds: generated(func(x, y float64) float64 {
		return hills(x, y, 4, 4) + 0.5*hills(x+0.37, y+0.11, 7, 7) + 0.2*hills(x+0.71, y+0.53, 15, 15)
	}),
	particle.NoiseCells: generated(func(x, y float64) float64 { return nearestPoint(x, y, 5) }),
	particle.NoiseStreaks: generated(func(x, y float64) float64 {
		return hills(x, y, 1, 13) + 0.7*hills(x+0.37, y+0.11, 2, 22) + 0.25*hills(x+0.71, y+0.53, 3, 41)
	}),
}

// BuiltInNoise returns a built-in pattern, or the clouds for an unknown name.
func BuiltInNoise(name particle.NoiseType) *Noise {
	if noise, ok := noises[name]; ok {
		return noise()
	}
	return noises[particle.NoiseClouds]()
}

func generated(pattern func(x, y float64) float64) func() *Noise {
	return sync.OnceValue(func() *Noise {
		levels := make([]uint16, noiseSide*noiseSide)
		for i := range levels {
			// Every pattern stays between -2 and 2.
			levels[i] = uint16((pattern(float64(i%noiseSide)/noiseSide, float64(i/noiseSide)/noiseSide) + 2) / 4 * math.MaxUint16)
		}
		return evened(levels, image.Pt(noiseSide, noiseSide))
	})
}

// Noise returns the pattern of a picture's brightness, in which clear counts as black.
func (p *Picture) Noise() (*Noise, error) {
	return p.noises.get(struct{}{}, func() (*Noise, error) {
		size := p.Pixels.Rect.Size()
		if longest := max(size.X, size.Y); longest > largestNoiseSide {
			size = image.Pt(max(size.X*largestNoiseSide/longest, 1), max(size.Y*largestNoiseSide/longest, 1))
		}
		pixels, levels, varied := shrunk(p.Pixels, size), make([]uint16, size.X*size.Y), false
		for i := range levels {
			c := pixels.RGBAAt(i%size.X, i/size.X)
			levels[i] = 54*uint16(c.R) + 183*uint16(c.G) + 19*uint16(c.B)
			varied = varied || levels[i] != levels[0]
		}
		if !varied {
			return nil, errors.New("it is equally bright all over, so it has no pattern; a noise file needs light and dark parts")
		}
		return evened(levels, size), nil
	})
}

// evened replaces each level by its rank among all, so that a threshold removes its own share of the pixels.
func evened(levels []uint16, size image.Point) *Noise {
	counts := make([]int, math.MaxUint16+1)
	for _, level := range levels {
		counts[level]++
	}
	ranks, below := make([]uint8, len(counts)), 0
	for level, count := range counts {
		ranks[level] = uint8(min((2*below+count)*128/len(levels), 255))
		below += count
	}
	at := func(x, y int) uint8 { return ranks[levels[y%size.Y*size.X+x%size.X]] }
	noise, steepness := &Noise{Pixels: image.NewRGBA(image.Rectangle{Max: size})}, 0.0
	for y := range size.Y {
		for x := range size.X {
			copy(noise.Pixels.Pix[noise.Pixels.PixOffset(x, y):], []byte{at(x, y), at(x+size.X/3, y+size.Y*3/5), at(x+size.X*5/7, y+size.Y*2/7), 255})
			// Where few values lie in the middle, as in a file of two tones, this still counts the steps over it.
			middle := func(x, y int) float64 { return float64(max(64, min(at(x, y), 192))) }
			steepness += 2 * math.Hypot(middle(x+1, y)-middle(x, y), middle(x, y+1)-middle(x, y))
		}
	}
	noise.Slope = float32(steepness / 256 / float64(size.Y))
	return noise
}

// scatter returns two numbers from 0 to 1 for a cell of a grid that repeats.
func scatter(column, row, columns, rows int) (a, b float64) {
	h := uint32((column+columns)%columns+64*((row+rows)%rows)+4096*(columns+64*rows)) * 0x9e3779b9
	h = (h ^ h>>15) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	h ^= h >> 16
	return float64(h>>16) / 0x10000, float64(h&0xffff) / 0x10000
}

// hills blends a random slope from each corner of a grid.
func hills(x, y float64, columns, rows int) (height float64) {
	column, across := math.Modf(x * float64(columns))
	row, down := math.Modf(y * float64(rows))
	weight := func(way float64) float64 {
		near := 1 - math.Abs(way)
		return near * near * near * (near*(6*near-15) + 10)
	}
	for corner := range 4 {
		a, b := scatter(int(column)+corner%2, int(row)+corner/2, columns, rows)
		dx, dy := across-float64(corner%2), down-float64(corner/2)
		height += weight(dx) * weight(dy) * ((2*a-1)*dx + (2*b-1)*dy)
	}
	return height
}

// nearestPoint returns the distance, in cells, to the nearest of the points that lie one in each cell of a grid.
func nearestPoint(x, y float64, cells int) float64 {
	column, across := math.Modf(x * float64(cells))
	row, down := math.Modf(y * float64(cells))
	nearest := math.Inf(1)
	for neighbour := range 9 {
		right, below := neighbour%3-1, neighbour/3-1
		a, b := scatter(int(column)+right, int(row)+below, cells, cells)
		dx, dy := float64(right)+0.1+0.8*a-across, float64(below)+0.1+0.8*b-down
		nearest = min(nearest, dx*dx+dy*dy)
	}
	return math.Sqrt(nearest)
}
