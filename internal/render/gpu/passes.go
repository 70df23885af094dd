package gpu

import (
	"image"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/hajimehoshi/ebiten/v2"
)

var passShaders = [surface.Programs]func() *ebiten.Shader{
	surface.ProgramClear:    embedded("clear.kage"),
	surface.ProgramCopy:     embedded("copy.kage"),
	surface.ProgramNearest:  embedded("nearest.kage", "tile.kage"),
	surface.ProgramFade:     embedded("fade.kage", "tile.kage"),
	surface.ProgramBright:   embedded("bright.kage", "tile.kage"),
	surface.ProgramBlur:     embedded("blur.kage", "tile.kage"),
	surface.ProgramSplit:    embedded("split.kage", "tile.kage"),
	surface.ProgramMerge:    embedded("merge.kage", "tile.kage"),
	surface.ProgramOutline:  embedded("outline.kage", "tile.kage"),
	surface.ProgramDistort:  embedded("distort.kage", "tile.kage"),
	surface.ProgramQuantise: embedded("quantise.kage", "tile.kage"),
}

func (s *Surface) pass(m *surface.Material, vertices []ebiten.Vertex, indices []uint32) {
	options := ebiten.DrawTrianglesShaderOptions{Blend: blends[m.Blend]}
	options.Images[0], options.Images[1] = imageOf(m.Source), imageOf(m.Second)
	if m.Atlas != nil {
		options.Images[2] = atlases.of(m.Atlas)
	}
	s.Image.DrawTrianglesShader32(vertices, indices, passShaders[m.Program](), &options)
}

func imageOf(s surface.Surface) *ebiten.Image {
	if s == nil {
		return nil
	}
	return s.(*Surface).Image
}

func (s *Surface) TrianglesIn(clip image.Rectangle, m *surface.Material, vertices []surface.Vertex, indices []uint32) {
	whole := s.Image
	s.Image = whole.RecyclableSubImage(clip)
	s.Triangles(m, vertices, indices)
	s.Image.Recycle()
	s.Image = whole
}
