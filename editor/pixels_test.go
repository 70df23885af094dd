package editor

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/chirashi-fx/chirashi/editor/internal/viewport"
	"github.com/chirashi-fx/chirashi/editor/ui"
	"github.com/chirashi-fx/chirashi/runtime"
)

// colorAt returns what the window shows at a point.
func (w *window) colorAt(p ui.Point) color.RGBA {
	w.view()
	img := w.pixels(ui.Around(p, 1))
	return img.RGBAAt(img.Rect.Min.X+1, img.Rect.Min.Y+1)
}

const snappedDisc = "image: { sprite: disc, size: 5, snap: true }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { duration: 9, color: lime, alpha: 1 }\n"

func TestWindowShowsTruePixels(t *testing.T) {
	d := newDesk(t)
	u, w := d.openWindow(d.put("disc.yaml", []byte(snappedDisc)))
	u.click("handles")
	u.scrubTo(0.1)

	fx, _ := runtime.Parse(nil, "disc.yaml", []byte(snappedDisc))
	world, game := runtime.NewWorld(nil), image.NewRGBA(image.Rect(0, 0, 20, 20))
	world.Spawn(fx, 10, 10)
	world.Advance(0.5)
	draw.Draw(game, game.Rect, image.NewUniform(color.RGBA{0x0d, 0x0e, 0x12, 0xff}), image.Point{}, draw.Src)
	world.Rasterize(game, nil)

	// The effect's extent is 20 px a side, which a fit magnifies as much as it can.
	view := u.find(viewport.Name)
	zoom := math.Floor(0.86 * min(view.W, view.H) / 20)
	w.view()
	shown, k := w.pixels(view), ebiten.Monitor().DeviceScaleFactor()
	for y := -4; y < 4; y++ {
		for x := -4; x < 4; x++ {
			for _, within := range []float64{0.25, 0.75} {
				at := view.Center().Add(ui.Point{X: float64(x) + within, Y: float64(y) + within}.Mul(zoom)).Mul(k)
				if got, want := shown.RGBAAt(int(at.X), int(at.Y)), game.RGBAAt(10+x, 10+y); math.Abs(float64(got.G)-float64(want.G)) > 8 {
					t.Fatalf("pixel %d, %d is %v at %v of the way across, and %v in a game", x, y, got, within, want)
				}
			}
		}
	}
}

func TestWindowStandsACharacterAmongTheLayersAndTakesItsColour(t *testing.T) {
	layer := func(name, color string, x, depth int) string {
		return fmt.Sprintf("  - { name: %s, depth: %d, emitter: { x: %d }, image: { sprite: square, size: 20 }, spawn: { bursts: [{ count: 1 }] },\n"+
			"      animation: { duration: 9, alpha: 1, color: %s } }\n", name, depth, x, color)
	}
	d, hero := newDesk(t), color.RGBA{R: 0x20, G: 0x40, B: 0xc0, A: 0xff}
	picture := image.NewRGBA(image.Rect(0, 0, 100, 100))
	draw.Draw(picture, picture.Rect, image.NewUniform(hero), image.Point{}, draw.Src)
	var data bytes.Buffer
	_ = png.Encode(&data, picture)
	d.put("hero.png", data.Bytes())
	u, w := d.openWindow(d.put("aura.yaml", []byte("layers:\n"+layer("front", "lime", 20, 0)+layer("back", "red", -20, -1))))
	u.click("handles")
	u.scrubTo(0.1)
	middle := u.find(viewport.Name).Center()
	left, right := middle.Add(ui.Point{X: -40}), middle.Add(ui.Point{X: 40})
	if got := w.colorAt(left); got.R < 200 {
		t.Fatalf("with no character, the back layer is %v", got)
	}
	u.pick("menu/View", "Character…")
	u.enter("files/name", "hero.png")
	if behind, before := w.colorAt(left), w.colorAt(right); behind != hero || before.G < 200 {
		t.Fatalf("over the back layer is %v, and the front one is %v", behind, before)
	}

	u.click("animation.color", "animation.color/dropper")
	w.view()
	u.dragFrom(left, ui.Point{}, ui.LeftButton)
	u.wantText("#2040c0")
	u.press(0, ui.KeyEscape)
	u.click("layer/1", "animation.color", "animation.color/recent0")
	if n := strings.Count(u.text(), "#2040c0"); n != 2 {
		t.Errorf("after a recent colour:\n%s", u.text())
	}
}

func TestWindowExportRunsTheUsersShader(t *testing.T) {
	d := newDesk(t)
	d.put("red.kage", []byte("//kage:unit pixels\npackage main\nfunc Fragment(dst vec4, src vec2, color vec4) vec4 { return vec4(1, 0, 0, 1) * imageSrc0At(src).a }\n"))
	u, _ := d.openWindow(d.put("disc.yaml", []byte(snappedDisc+"render: { particle_shader: red.kage }\n")))
	u.exportStill("out.png")
	u.wait(2)
	img, err := png.Decode(bytes.NewReader(readFile(t, filepath.Join(d.dir, "out.png"))))
	if err != nil {
		t.Fatal(err)
	}
	middle := img.Bounds().Max.Div(2)
	if r, g, _, _ := img.At(middle.X, middle.Y).RGBA(); r < 0xf000 || g > 0x1000 || u.snapshot().Dialog != "" {
		t.Errorf("the disc is %v, and the dialog %q", img.At(middle.X, middle.Y), u.snapshot().Dialog)
	}
}

func TestTheExportsFrameFollowsTheChoices(t *testing.T) {
	u, a, _ := openText(t, []byte(snappedDisc))
	u.until("a frame around the disc", func(Snapshot) bool { r := a.Export.Frame(); return r.W >= 5 && r.W < 16 && r.Contains(ui.Point{}) })
	u.click("export", "export/Size/Fixed frame")
	u.enter("export/Width, px/value", "32")
	u.enter("export/Height, px/value", "16")
	u.click("dialog/Cancel")
	u.until("the fixed frame", func(Snapshot) bool { return a.Export.Frame() == ui.Rect{X: -16, Y: -8, W: 32, H: 16} })
}
