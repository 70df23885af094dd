package export

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/runtime"
)

// A Relay lets an export on another goroutine draw with the GPU of a game that is running.
type Relay struct {
	calls  chan func()
	canvas *ebiten.Image
}

// NewRelay returns a relay, which a game must Serve in each Update.
func NewRelay() *Relay { return &Relay{calls: make(chan func())} }

// Paint is a Painter. It waits for Serve.
func (r *Relay) Paint(world *runtime.World, dst *image.RGBA, opts *runtime.DrawOptions) {
	done := make(chan struct{})
	r.calls <- func() {
		defer close(done)
		if r.canvas == nil || r.canvas.Bounds() != dst.Rect {
			r.canvas = ebiten.NewImageWithOptions(dst.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		}
		r.canvas.WritePixels(dst.Pix)
		world.Draw(r.canvas, opts)
		r.canvas.ReadPixels(dst.Pix)
	}
	<-done
}

// Serve returns at once if no Paint is waiting. Otherwise it draws what it is asked to for about that long.
func (r *Relay) Serve(limit time.Duration) {
	select {
	case call := <-r.calls:
		over := time.After(limit)
		call()
		r.serveUntil(over, nil)
	default:
	}
}

// serveUntil draws what it is asked to until the time is over, or reports that ended was closed.
func (r *Relay) serveUntil(over <-chan time.Time, ended <-chan struct{}) bool {
	for {
		select {
		case call := <-r.calls:
			call()
		case <-over:
			return false
		case <-ended:
			return true
		}
	}
}

// NeedsGPU reports whether an effect has a shader of the user's own, which the software renderer cannot run.
func NeedsGPU(fx *runtime.Effect) bool { return len(traitsOf(fx).userShaders()) > 0 }

func (t *traits) userShaders() (shaders []string) {
	for _, layer := range t.layers {
		shaders = append(shaders, layer.Render.ParticleShader, layer.Trail.Shader)
	}
	slices.Sort(shaders)
	return slices.DeleteFunc(slices.Compact(shaders), func(shader string) bool {
		return shader == "" || shader == particle.ShaderDefault || shader == particle.ShaderBlur
	})
}
