package editor

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/ui"
)

// These tests do an artist's whole job in the real window, with mouse and keys alone, and judge it by its pixels.

// keep leaves a picture of the window among the test's artifacts, which `go test -artifacts` puts on disk.
func (w *window) keep(t *testing.T, name string) {
	var buf bytes.Buffer
	_ = png.Encode(&buf, w.pixels(ui.Rect{W: laptop.X, H: laptop.Y})) // a buffer takes all writes
	if err := os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), buf.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

// bare returns the effect's picture with the Game card folded, and then unfolds it again.
func (u *user) bare(w *window) *image.RGBA {
	u.click("game")
	defer u.click("game")
	return w.view()
}

// lit returns the box around the pixels that are brighter than a dark background.
func lit(img *image.RGBA) (box image.Rectangle) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if c := img.RGBAAt(x, y); max(c.R, c.G, c.B) > 64 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

func TestWindowMakeAThrottledThrusterThatCoughsWhenCutOff(t *testing.T) {
	d := newDesk(t)
	u, w := d.openWindow(d.put("thruster.yaml", nil))
	u.pick("layers/add", "Stream")
	u.click("handles")
	u.hoverClick("animation.position.speed/label", "animation.position.speed/drive")
	w.keep(t, "drive-by")
	u.click("animation.position.speed/drive/A new parameter")
	u.enter("drive.speed.start/value", "0.3")
	u.pick("game/param/power/menu", "Rename")
	u.enter("game/name", "throttle")
	u.wantText("by: throttle")
	u.hoverClick("spawn.rate/label", "spawn.rate/drive")
	u.click("spawn.rate/drive/throttle")
	u.scrubTo(0.5)
	made, full := u.text(), lit(u.bare(w))
	u.enter("game/param/throttle/value", "0.3")
	if low := lit(u.bare(w)); low.Empty() || low.Dy() > full.Dy()*3/4 || u.text() != made {
		t.Errorf("the flame is %d px long at full throttle and %d at 0.3", full.Dy(), low.Dy())
	}
	u.click("game/reset")

	u.enter("spawn.stop_on", "cutoff")
	u.pick("layers/add", "Burst")
	u.pick("spawn.start_on/known", "cutoff")
	u.scrubTo(0.3)
	u.click("game/trigger/cutoff")
	u.scrubTo(0.28)
	u.click("cue/add") // before the first picture, since its row takes room from the viewport
	cough := u.bare(w)
	w.keep(t, "thruster")
	u.scrubTo(0.6)
	if n := u.snapshot().Particles; n != 0 {
		t.Errorf("%d particles are left long after the cutoff", n)
	}
	u.scrubTo(0.28)
	if again := u.bare(w); lit(cough).Empty() || !bytes.Equal(again.Pix, cough.Pix) {
		t.Error("scrubbing back to the cutoff gave another picture")
	}
	u.drag("trigger/cutoff/0", u.find("timeline/ruler").W/2, 0)
	u.scrubTo(0.45)
	if n := u.snapshot().Particles; n < 30 {
		t.Errorf("with the cutoff moved later, the flame has %d particles", n)
	}
	u.press(ui.Ctrl, "S")
	u.wantStatus("Saved")
	u.effect()
}

func TestWindowMakeALightningBoltWithHandles(t *testing.T) {
	d := newDesk(t)
	u, w := d.openWindow(d.put("bolt.yaml", nil))
	u.pick("layers/add", "Beam")
	u.pick("menu/View", "Actual size")
	u.scrubTo(0.2)
	u.drag("handle/beam/to", -90, 60)
	w.keep(t, "beam")
	from, to := u.find("handle/emitter").Center(), u.find("handle/beam/to").Center()
	u.enter("beam.jag.forks/value", "0")
	u.click("handles")
	if box := lit(w.view()); math.Abs(float64(box.Min.X)-from.X) > 12 || math.Abs(float64(box.Max.X)-to.X) > 12 || float64(box.Max.Y) < to.Y-4 {
		t.Errorf("the bolt covers %v, and its handles are at %v and %v", box, from, to)
	}

	u.pick("layers/add", "Arc")
	u.click("layer/0/hide", "material.noise.type")
	w.keep(t, "noise")
	u.click("material.noise.type/cells", "material.ramp/form", "material.ramp/form/Ready-made…")
	w.keep(t, "ramps")
	u.click("material.ramp/ramps/Poison Cel")
	u.scrubTo(0.05)
	if r, g, b := light(w.view()); g <= r || g <= b {
		t.Errorf("the poison slash gives %d red, %d green and %d blue", r, g, b)
	}
	u.click("handles")
	w.keep(t, "arc")
	u.effect()
}

func TestWindowMakeAPixelArtPuff(t *testing.T) {
	d := newDesk(t)
	u, w := d.openWindow(d.put("puff.yaml", nil))
	u.pick("layers/add", "Burst")
	u.click("handles", "image.sprite")
	w.keep(t, "sprites")
	u.click("image.sprite/cloud")
	u.pick("blend", "Normal")
	u.click("inspector/Effect", "render.pixel", "render.pixel.palette")
	w.keep(t, "palettes")
	u.click("render.pixel.palette/Handheld")
	u.dragFrom(u.find("render.pixel.palette[3]").Center(), ui.Point{}, ui.RightButton)
	u.scrubTo(0.2)
	w.keep(t, "puff")
	picture, colors := w.view(), map[string]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		colors[ui.Hex(ui.Color{R: picture.Pix[i], G: picture.Pix[i+1], B: picture.Pix[i+2]})] = true
	}
	shown := len(colors)
	for _, allowed := range []string{"#0d0e12", "#18301c", "#3f6b38", "#8fb04a"} {
		delete(colors, allowed)
	}
	if shown < 2 || len(colors) > 0 {
		t.Errorf("the puff has %d colours with its background, and these are not in its palette: %v", shown, colors)
	}
}
