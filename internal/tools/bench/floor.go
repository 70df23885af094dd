package bench

import (
	"image/color"
	"math/rand/v2"

	"github.com/hajimehoshi/ebiten/v2"
)

const quadsPerCall = 1000

// The floor is what DrawTriangles32 takes for prebuilt quads, with FilterNearest. It draws the same
// thousand again and again, so they are always in cache and the floor is as low as it can be.
type floor struct {
	image    *ebiten.Image
	vertices []ebiten.Vertex
	indices  []uint32
}

func newFloor() *floor {
	const side, shown = 8, 2
	f := &floor{image: ebiten.NewImage(side, side)}
	f.image.Fill(color.White)
	random := rand.New(rand.NewPCG(2, 2))
	for quad := range uint32(quadsPerCall) {
		x, y := Width*random.Float32(), Height*random.Float32()
		for corner := range 4 {
			right, down := float32(corner%2), float32(corner/2)
			f.vertices = append(f.vertices, ebiten.Vertex{
				DstX: x + right*shown, DstY: y + down*shown, SrcX: right * side, SrcY: down * side, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
			})
		}
		i := 4 * quad
		f.indices = append(f.indices, i, i+1, i+2, i+1, i+3, i+2)
	}
	return f
}

func (f *floor) draw(screen *ebiten.Image, quads int) {
	options := &ebiten.DrawTrianglesOptions{Filter: ebiten.FilterNearest, Blend: ebiten.BlendLighter}
	for ; quads > 0; quads -= quadsPerCall {
		n := min(quads, quadsPerCall)
		screen.DrawTriangles32(f.vertices[:4*n], f.indices[:6*n], f.image, options)
	}
}
