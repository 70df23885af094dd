package gpu

import (
	"testing"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
)

// Kage checks both sides of every `if`, so the two extremes cover the text of all variants.
func TestTheMaterialShaderCompiles(t *testing.T) {
	whole := surface.Parts{
		Pictured: true, Sheet: true, Nearest: true, BeyondX: surface.BeyondRepeat, BeyondY: surface.BeyondClamp,
		Noisy: true, Blocky: true, Warps: true, Erodes: true, Opaque: true, Edged: true, Ramped: true,
	}
	if materialShader(whole) == materialShader(surface.Parts{}) || materialShader(whole) != materialShaders[whole] {
		t.Error("each set of parts must have one shader of its own")
	}
}
