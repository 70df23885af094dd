package runtime

import (
	"io/fs"
	"slices"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/handle"
	"github.com/chirashi-fx/chirashi/internal/render/gpu"
	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/particle"
)

// An Effect is a loaded effect file, with its images and shaders. It never changes.
type Effect struct {
	effectHandle
}

type effectHandle = handle.To[asset.Effect]

// loaded explains the mistake of using an Effect that was never loaded.
func (fx *Effect) loaded() *asset.Effect {
	if fx == nil {
		panic("chirashi: the *Effect is nil; check the error that Load returned")
	}
	compiled := handle.In(fx)
	if compiled == nil {
		panic("chirashi: the Effect is empty; get one from Load or Parse")
	}
	return compiled
}

// Load reads an effect, and the images and shaders that it names, from any file system. Their paths
// are relative to the effect's, and cannot leave fsys. It needs no display and no running game.
//
// For a file with mistakes the error is a [particle.Problems] that lists them all.
func Load(fsys fs.FS, name string) (*Effect, error) {
	source, err := asset.Read(fsys, name, particle.MaxFileSize)
	if err != nil {
		return nil, err
	}
	return Parse(fsys, name, source)
}

// Parse is [Load] for an effect whose text is in memory. fsys may be nil if the text names no file.
func Parse(fsys fs.FS, name string, source []byte) (*Effect, error) {
	compiled, err := asset.Compile(asset.Files{FS: fsys, Name: name, CompileShader: compileShader}, source)
	if err != nil {
		return nil, err
	}
	return &Effect{handle.New(compiled)}, nil
}

func compileShader(source []byte) (surface.UserShader, error) {
	shader, err := gpu.CompileUser(source)
	if err != nil {
		return nil, err
	}
	return shader, nil
}

// Name returns the name that the file gives, or else the file's own.
func (fx *Effect) Name() string { return fx.loaded().Description.Name }

// Description returns what the file says. It is shared, and must not be changed.
func (fx *Effect) Description() *particle.Effect { return fx.loaded().Description }

// Warnings returns what is doubtful in a file that loaded all the same.
func (fx *Effect) Warnings() particle.Problems { return slices.Clone(fx.loaded().Warnings) }

// Duration returns the longest that one play of the effect can last. If the effect loops, it never
// ends by itself, and the time is that after which it is in full flow and has shown a whole cycle.
func (fx *Effect) Duration() (seconds float64, loops bool) { return fx.loaded().Sim.Duration() }

// AfterimageTicks returns the number of ticks for which a drawn frame stays visible, or 0 for an
// effect with no afterimage. For an exact still, seek to that many ticks earlier and draw each one.
func (fx *Effect) AfterimageTicks() int { return fx.loaded().Passes.AfterimageTicks() }
