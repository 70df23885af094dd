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

func (s *Surface) Free() { s.Image.Deallocate() }

func (s *Surface) Runs(surface.Program) bool { return true }

func (s *Surface) NewBuffer(size image.Point) surface.Surface {
	// A buffer is drawn on and from in every frame, so Ebitengine's atlas would only shuffle it about.
	return &Surface{Image: ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})}
}

func (s *Surface) Triangles(m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	drawing.Lock()
	defer drawing.Unlock()
	same := unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(unsafe.SliceData(vertices))), len(vertices))
	if m.Program.IsPass() {
		s.pass(m, same, indices)
		return
	}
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
		shader = useUserProgram(m.User, &options)
	case surface.ProgramMaterial:
		shading := shadings.of(m.Shading)
		shader, options.Uniforms = shading.shader, shading.uniforms
		options.Images = [4]*ebiten.Image{1: source(m), 2: shading.table, 3: shading.noise}
	case surface.ProgramCurves:
		curves := curveTables.of(m.Curves)
		shader, options.Uniforms = curves.shader, curves.uniforms
		options.Images = [4]*ebiten.Image{1: source(m), 2: curves.table}
	case surface.ProgramField:
		shader = useField(m, &options)
	default:
		shader = builtIn[m.Program]()
	}
	s.Image.DrawTrianglesShader32(same, indices, shader, &options)
}

func source(m *surface.Material) *ebiten.Image { return atlases.of(m.Atlas) }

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
