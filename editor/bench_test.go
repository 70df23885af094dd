package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/starter"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/presets"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func tenLayers() []byte {
	var layers string
	for i := range 10 {
		layers += strings.Replace(starter.Stream, "stream", fmt.Sprint("stream", i), 1)
	}
	return starter.Effect(layers)
}

// screenFor returns an image to draw a frame on, and a function that waits for the GPU to finish it.
func screenFor(b *testing.B, u *user) (*ebiten.Image, func()) {
	displaytest.Need(b)
	screen := ebiten.NewImage(int(u.in.Size.X), int(u.in.Size.Y))
	b.Cleanup(screen.Deallocate)
	return screen, func() { screen.At(0, 0) }
}

// BenchmarkFrame times the editor's update and draw with ten layers playing, without the GPU's
// share. The target is 3 ms. While a slider is dragged, each frame also edits, loads and replays the file.
func BenchmarkFrame(b *testing.B) {
	for _, dragging := range []bool{false, true} {
		b.Run(fmt.Sprint("dragging=", dragging), func(b *testing.B) {
			u, a, _ := openText(b, tenLayers())
			u.in.Size = ui.Point{X: 1920, Y: 1080}
			screen, finish := screenFor(b, u)
			u.enter("library/search", "smoke")
			u.until("thumbnails", func(Snapshot) bool { return !a.Library.Thumbnails.Busy() })
			u.in.Mouse = u.find("spawn.rate").Center()
			if dragging {
				u.in.Buttons = ui.LeftButton
			}
			for i := 0; b.Loop(); i++ {
				u.in.Mouse.X += float64(i%2*8 - 4)
				u.wait(1)
				a.Draw(screen)
				b.StopTimer()
				finish()
				b.StartTimer()
			}
		})
	}
}

// BenchmarkScrub times a jump to 10 s, the costliest place, in every preset. The target is 30 ms.
func BenchmarkScrub(b *testing.B) {
	_, a := openApp(b, hosttest.New(), "")
	a.Library.Thumbnails.Close()
	times := map[string][]time.Duration{}
	for b.Loop() {
		for _, name := range presets.Names() {
			a.Workspace.OpenPreset(name)
			a.Player.Playing = false
			start := time.Now()
			for a.Player.Seek(10); !a.Player.Settled(); {
				a.Player.Update(0)
			}
			times[name] = append(times[name], time.Since(start))
		}
	}
	var worst time.Duration
	var worstName string
	for name, runs := range times {
		slices.Sort(runs)
		if runs[len(runs)/2] > worst {
			worst, worstName = runs[len(runs)/2], name
		}
	}
	b.ReportMetric(milliseconds(worst), "ms/slowest-preset")
	b.Log("the slowest is", worstName)
}

// BenchmarkMillionParticles times whole frames, GPU included, from the moment that such a file opens.
func BenchmarkMillionParticles(b *testing.B) {
	u, a, _ := openText(b, []byte(millionParticles))
	screen, finish := screenFor(b, u)
	var frames []time.Duration
	for b.Loop() {
		start := time.Now()
		u.wait(1)
		a.Draw(screen)
		finish()
		frames = append(frames, time.Since(start))
		u.in.Time += time.Since(start).Seconds() - 1.0/60
	}
	slices.Sort(frames)
	b.ReportMetric(milliseconds(frames[len(frames)/2]), "ms/median-frame")
	b.ReportMetric(milliseconds(frames[len(frames)-1]), "ms/slowest-frame")
}

const millionParticles = `spawn: { rate: 500000, max_particles: 1000000, prewarm: 2 }
animation: { duration: 2, position: { type: polar, angle: [0, 360deg], speed: [20, 200] } }
`
