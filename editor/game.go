package editor

import (
	"fmt"
	"image"
	"math"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/backend"
	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/internal/tools/export"
)

// The smallest window in which everything fits.
const minWidth, minHeight = 1024, 640

const (
	// idleSleep slows Ebitengine's own polling, which is most of what an idle editor costs. The first key or move waits that long at most.
	idleSleep = 40 * time.Millisecond
	// exportSlice is how much of a frame an export may have the GPU for.
	exportSlice = 25 * time.Millisecond
)

// game runs the editor in Ebitengine.
type game struct {
	shell   *shell.Shell
	reader  backend.Reader
	now     func() float64
	observe func(func() Snapshot)
	size    ui.Point
	scale   float64
	title   string
	screen  *ebiten.Image // the one that holds the last picture
	changed bool
}

func newGame(s *shell.Shell) *game {
	began := time.Now()
	s.Export.GPU = export.NewRelay()
	return &game{shell: s, now: func() float64 { return time.Since(began).Seconds() }}
}

// screenMargin is the part of a screen that a window's contents cannot have. Ebitengine does not tell the work area,
// so this allows for the frame, the title, and a task bar or a menu bar and dock. Ebitengine leaves a third of
// the margin above the window, and the rest below.
var screenMargin = image.Pt(16, 136)

// windowSize returns the nearest size to wanted that fits on a screen, whose size is zero if it is not known.
func windowSize(wanted, screen image.Point) image.Point {
	size := image.Pt(max(wanted.X, minWidth), max(wanted.Y, minHeight))
	if room := screen.Sub(screenMargin); room.X > 0 && room.Y > 0 {
		size = image.Pt(min(size.X, room.X), min(size.Y, room.Y))
	}
	return size
}

func (g *game) run(opts *ebiten.RunGameOptions) error {
	var screen image.Point
	if monitor := ebiten.Monitor(); monitor != nil {
		screen.X, screen.Y = monitor.Size()
	}
	size := windowSize(image.Pt(g.shell.Settings.Width, g.shell.Settings.Height), screen)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowSizeLimits(min(size.X, minWidth), min(size.Y, minHeight), -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS) // a slow frame must not be paid for with extra updates
	err := ebiten.RunGameWithOptions(g, opts)
	if err != nil && g.shell.Frame == nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return fmt.Errorf("the editor needs a display and could not open a window (%s)", cause)
	}
	return err
}

// Update implements ebiten.Game.
func (g *game) Update() error {
	if ebiten.IsWindowBeingClosed() {
		g.shell.Workspace.Quit()
	}
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		g.shell.Workspace.Inbox.Drop(dropped)
	}
	g.shell.Minimized = ebiten.IsWindowMinimized()
	in := g.reader.Read(g.size, g.scale, g.now())
	idle := g.shell.Idle(in)
	if idle {
		time.Sleep(idleSleep)
	} else {
		g.shell.Update(in)
		g.reader.Follow(g.shell.Frame)
		g.changed = g.changed || g.shell.Frame.Changed
	}
	g.shell.Export.GPU.Serve(exportSlice)
	if title := g.shell.Title(); title != g.title {
		g.title = title
		backend.SetTitle(title)
	}
	if g.observe != nil {
		g.observe(func() Snapshot { return snapshot(g.shell) })
	}
	if g.shell.Workspace.Quitting() {
		return ebiten.Termination
	}
	return nil
}

// Draw implements ebiten.Game. It leaves the screen alone when nothing has changed.
func (g *game) Draw(screen *ebiten.Image) {
	if g.shell.Frame == nil || g.shell.Minimized || !g.changed && !g.shell.Stale() && screen == g.screen {
		return
	}
	g.shell.Draw(screen)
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
