package gpu

import (
	"image"
	"runtime"
	"sync"
	"unsafe"
	"weak"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/internal/render/texture"
	"github.com/hajimehoshi/ebiten/v2"
)

// drawing guards what all worlds share: the caches, and the shaders with their uniforms.
var drawing sync.Mutex

var (
	atlases     = cache[texture.Atlas, *ebiten.Image]{make: func(a *texture.Atlas) *ebiten.Image { return upload(a.Pixels) }}
	curveTables = cache[surface.Curves, curveTable]{make: uploadCurves}
)

// A cache keeps the graphics card's form of a value for as long as someone holds the value.
type cache[K, V any] struct {
	make func(*K) V
	// entries go by address, since making a weak pointer at every draw is slow.
	entries map[uintptr]entry[K, V]
}

type entry[K, V any] struct {
	// original tells the value from a later one at the same address.
	original weak.Pointer[K]
	value    V
}

// of needs the lock drawing.
func (c *cache[K, V]) of(original *K) V {
	address := uintptr(unsafe.Pointer(original))
	e := c.entries[address]
	if e.original.Value() != original {
		if c.entries == nil {
			c.entries = map[uintptr]entry[K, V]{}
		}
		e = entry[K, V]{weak.Make(original), c.make(original)}
		c.entries[address] = e
		runtime.AddCleanup(original, c.forget, address)
	}
	return e.value
}

func (c *cache[K, V]) forget(address uintptr) {
	drawing.Lock()
	defer drawing.Unlock()
	if c.entries[address].original.Value() == nil {
		delete(c.entries, address)
	}
}

// upload copies the bytes as they are, which a table needs.
func upload(pixels *image.RGBA) *ebiten.Image {
	img := ebiten.NewImage(pixels.Rect.Dx(), pixels.Rect.Dy())
	img.WritePixels(pixels.Pix)
	return img
}

// A curveTable keeps the uniforms in the form that Ebitengine takes, since making that allocates.
type curveTable struct {
	table    *ebiten.Image
	uniforms map[string]any
	shader   *ebiten.Shader
}

func uploadCurves(c *surface.Curves) curveTable {
	table, uniforms := c.Bake()
	uploaded := curveTable{upload(table), map[string]any{}, curvesShader(c.Variant)}
	for name, values := range uniforms {
		uploaded.uniforms[name] = values
	}
	return uploaded
}
