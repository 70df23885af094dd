// Package gpu draws triangles with Ebitengine.
package gpu

import (
	"image"
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/hajimehoshi/ebiten/v2"
)

// These fail to compile if the two vertex types differ in size.
var (
	_ [unsafe.Sizeof(surface.Vertex{}) - unsafe.Sizeof(ebiten.Vertex{})]struct{}
	_ [unsafe.Sizeof(ebiten.Vertex{}) - unsafe.Sizeof(surface.Vertex{})]struct{}
)

// A Surface is a surface.Surface on an Ebitengine image. It can be pointed at another image at any time.
type Surface struct {
	Image *ebiten.Image
}

func (s *Surface) Bounds() image.Rectangle { return s.Image.Bounds() }

func (s *Surface) Clear() { s.Image.Clear() }

func (s *Surface) Free() { s.Image.Deallocate() }

func (s *Surface) Runs(surface.Program) bool { return true }

func (s *Surface) NewBuffer(size image.Point) surface.Surface {
	// A buffer is drawn on and from in every frame, so Ebitengine's atlas would only shuffle it about.
	return &Surface{Image: ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})}
}

func (s *Surface) Triangles(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	same := unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(unsafe.SliceData(vertices))), len(vertices))
	if m.Program == surface.ProgramSprite {
		options := ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, Blend: blends[m.Blend], DisableMipmaps: true,
		}
		if !m.Nearest {
			options.Filter = ebiten.FilterLinear
		}
		s.Image.DrawTriangles32(same, indices, source(m), &options)
		return
	}
	options := ebiten.DrawTrianglesShaderOptions{Blend: blends[m.Blend]}
	options.Images[0] = source(m)
	var shader *ebiten.Shader
	switch m.Program {
	case surface.ProgramUser:
		user := m.User.(*UserShader)
		user.time[0] = m.Time
		shader, options.Uniforms = user.shader, user.uniforms
	case surface.ProgramCurves:
		curves := uploadCurves(m.Curves)
		shader, options.Uniforms = curves.shader, curves.uniforms
		options.Images = [4]*ebiten.Image{1: source(m), 2: curves.Image}
	default:
		shader = builtIn[m.Program]()
	}
	s.Image.DrawTrianglesShader32(same, indices, shader, &options)
}

func source(m *surface.Material) *ebiten.Image {
	if m.Source != nil {
		return m.Source.(*Surface).Image
	}
	if m.Atlas.Uploaded == nil {
		m.Atlas.Uploaded = upload(m.Atlas.Pixels)
	}
	return m.Atlas.Uploaded.(*ebiten.Image)
}

// upload copies the bytes as they are, which a table needs.
func upload(pixels *image.RGBA) *ebiten.Image {
	img := ebiten.NewImage(pixels.Rect.Dx(), pixels.Rect.Dy())
	img.WritePixels(pixels.Pix)
	return img
}

// uploadedCurves keeps the uniforms in the form that Ebitengine takes, since making that allocates.
type uploadedCurves struct {
	*ebiten.Image
	uniforms map[string]any
	shader   *ebiten.Shader
}

func uploadCurves(c *surface.Curves) *uploadedCurves {
	if c.Uploaded == nil {
		table, uniforms := c.Bake()
		uploaded := &uploadedCurves{upload(table), map[string]any{}, curvesShader(c.Variant)}
		for name, values := range uniforms {
			uploaded.uniforms[name] = values
		}
		c.Uploaded = uploaded
	}
	return c.Uploaded.(*uploadedCurves)
}

var blends = [...]ebiten.Blend{
	surface.BlendNormal:        ebiten.BlendSourceOver,
	surface.BlendAdditive:      ebiten.BlendLighter,
	surface.BlendMultiply:      keepingAlpha(ebiten.BlendFactorDestinationColor, ebiten.BlendFactorOneMinusSourceAlpha),
	surface.BlendScreen:        screen(),
	surface.BlendAdditiveLight: keepingAlpha(ebiten.BlendFactorOne, ebiten.BlendFactorOne),
	surface.BlendScreenLight:   keepingAlpha(ebiten.BlendFactorOne, ebiten.BlendFactorOneMinusSourceColor),
	surface.BlendCopy:          ebiten.BlendCopy,
}

func keepingAlpha(source, destination ebiten.BlendFactor) ebiten.Blend {
	return ebiten.Blend{
		BlendFactorSourceRGB: source, BlendFactorDestinationRGB: destination,
		BlendFactorSourceAlpha: ebiten.BlendFactorZero, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	}
}

func screen() ebiten.Blend {
	blend := ebiten.BlendSourceOver
	blend.BlendFactorDestinationRGB = ebiten.BlendFactorOneMinusSourceColor
	return blend
}
