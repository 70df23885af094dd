// Package editor is chirashi's window: a viewport, an inspector, layers, a timeline and a library.
//
//	h, err := host.New()
//	if err != nil {
//		return err
//	}
//	defer h.Close()
//	return editor.Run(h, "fire.yaml", nil)
//
// Everything that differs between the desktop and the browser is behind [host.Host].
package editor

import (
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/backend"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// Options adjusts Run. A nil *Options is the zero value.
type Options struct {
	// Observe, if set, is called after each frame with a function that describes the editor.
	// It is for programs that drive the window, such as tests.
	Observe func(snapshot func() Snapshot)
}

// Snapshot is what the editor shows at one moment.
type Snapshot struct {
	// Widgets holds the visible controls, in device-independent pixels. A field's control is
	// named by its path within the layer, such as "spawn.rate".
	Widgets   map[string]ui.Rect
	Text      string // the open file's
	Path      string // "" until it is saved
	Dirty     bool
	Status    string
	Dialog    string // the title of the one on top
	Tick      int
	Particles int
	Paths     []string // how each layer is drawn
}

// Run opens the window on a file or a folder, or on a preset if path is empty, and returns when
// the user closes it. Call it once, from the main goroutine.
func Run(h host.Host, path string, opts *Options) error {
	a := newApp(h)
	if err := a.start(path); err != nil {
		return err
	}
	defer a.stop()
	g := newGame(a)
	if opts != nil {
		g.observe = opts.Observe
	}
	return g.run(nil)
}

// The smallest window in which everything fits.
const minWidth, minHeight = 1024, 640

// game runs an app in Ebitengine.
type game struct {
	*app
	reader  backend.Reader
	now     func() float64
	observe func(func() Snapshot)
	size    ui.Point
	scale   float64
	title   string
	screen  *ebiten.Image // the one that holds the last picture
	changed bool
}

func newGame(a *app) *game {
	began := time.Now()
	return &game{app: a, now: func() float64 { return time.Since(began).Seconds() }}
}

func (g *game) run(opts *ebiten.RunGameOptions) error {
	width, height := g.settings.Width, g.settings.Height
	if monitor := ebiten.Monitor(); monitor != nil {
		if w, h := monitor.Size(); w > 0 {
			width, height = min(width, w), min(height, h)
		}
	}
	ebiten.SetWindowSize(max(width, minWidth), max(height, minHeight))
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // a slow frame must not be paid for with extra updates
	err := ebiten.RunGameWithOptions(g, opts)
	if err != nil && g.frame == nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the editor needs a display and could not open a window (%s)", cause)
	}
	return err
}

// Update implements ebiten.Game.
func (g *game) Update() error {
	if ebiten.IsWindowBeingClosed() {
		g.askToQuit()
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		g.drop(dropped)
	}
	g.minimized = ebiten.IsWindowMinimized()
	g.update(g.reader.Read(g.size, g.scale, g.now()))
	g.reader.Follow(g.frame)
	g.changed = g.changed || g.frame.Changed
	if title := g.windowTitle(); title != g.title {
		g.title = title
		ebiten.SetWindowTitle(title)
	}
	if g.observe != nil {
		g.observe(g.snapshot)
	}
	if g.quit {
		return ebiten.Termination
	}
	return nil
}

// Draw implements ebiten.Game. It leaves the screen alone when nothing has changed.
func (g *game) Draw(screen *ebiten.Image) {
	if g.frame == nil || g.minimized || !g.changed && !g.stale() && screen == g.screen {
		return
	}
	g.draw(screen)
	g.screen, g.changed = screen, false
}

// Layout implements ebiten.Game. The screen is in device pixels, so that nothing is resampled.
func (g *game) Layout(width, height int) (int, int) {
	g.size, g.scale = ui.Point{X: float64(width), Y: float64(height)}, 1
	if monitor := ebiten.Monitor(); monitor != nil {
		g.scale = monitor.DeviceScaleFactor()
	}
	return int(math.Ceil(g.size.X * g.scale)), int(math.Ceil(g.size.Y * g.scale))
}
