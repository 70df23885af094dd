package export

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io/fs"
	"testing"
)

// flame is a moving glow, with smooth gradients in every frame.
const flame = `
image: { sprite: glow, size: 60 }
spawn: { bursts: [{ count: 1 }] }
animation:
  duration: 0.5
  position: { type: polar, angle: 0, speed: 60 }
  color: { start: "#ffd040", end: "#ff3010" }
`

func decodePNG(t *testing.T, data []byte) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// wantPixels compares want with the part of got that starts at a point.
func wantPixels(t *testing.T, got image.Image, at image.Point, want *image.NRGBA, tolerance float64) {
	t.Helper()
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if c := color.NRGBAModel.Convert(got.At(at.X+x, at.Y+y)).(color.NRGBA); !alike(c, want.NRGBAAt(x, y), tolerance) {
				t.Fatalf("%d,%d is %v, want %v", x, y, c, want.NRGBAAt(x, y))
			}
		}
	}
}

func TestSheetJSONFindsEveryFrame(t *testing.T) {
	opts := Options{Format: Sheet, Name: `a "b"`}
	files, frames := render(t, mover, opts).Files, animate(t, mover, opts)
	var index struct {
		Frames map[string]struct {
			Frame struct{ X, Y, W, H int }
			Pivot struct{ X, Y float64 }
		}
		Animations map[string][]string
		Meta       struct{ Image string }
	}
	if err := json.Unmarshal(files[1].Data, &index); err != nil {
		t.Fatal(err)
	}
	order, sheet := index.Animations[opts.Name], decodePNG(t, files[0].Data)
	if len(order) != 15 || index.Meta.Image != files[0].Name {
		t.Fatalf("got %s", files[1].Data)
	}
	for i, name := range order {
		f := index.Frames[name].Frame
		wantPixels(t, sheet, image.Pt(f.X, f.Y), frames[i], 0)
	}
	first := index.Frames[order[0]]
	origin := image.Pt(int(first.Pivot.X*float64(first.Frame.W)+0.5), int(first.Pivot.Y*float64(first.Frame.H)+0.5))
	if want := solid(frames[0]).Min.Add(image.Pt(5, 5)); origin != want {
		t.Errorf("the pivot is at %v, want %v", origin, want)
	}
}

func TestSheetSuitsPixiJSAndAseprite(t *testing.T) {
	var index atlas
	files := render(t, mover, Options{Format: Sheet, Name: "hit", Scale: 2, Columns: 4}).Files
	if err := json.Unmarshal(files[1].Data, &index); err != nil {
		t.Fatal(err)
	}
	fifth := index.Frames["hit_0004.png"]
	if fifth.Frame.X != 0 || fifth.Frame.Y != fifth.Frame.H || index.Meta.Size != (atlasSize{4 * fifth.Frame.W, 4 * fifth.Frame.H}) {
		t.Errorf("with four columns the fifth frame is at %v in %v", fifth.Frame, index.Meta.Size)
	}
	var text bytes.Buffer
	if err := json.Compact(&text, files[1].Data); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		fmt.Sprintf(`"anchor":{"x":%v,"y":%v}`, fifth.Pivot.X, fifth.Pivot.Y), `"scale":"1"`, `"effectScale":2`,
		`"frameTags":[{"name":"hit","from":0,"to":14,"direction":"forward","repeat":"1"}]`,
	} {
		if !bytes.Contains(text.Bytes(), []byte(want)) {
			t.Errorf("the JSON lacks %s", want)
		}
	}
}

func TestFramesZip(t *testing.T) {
	opts := Options{Format: Frames, Name: "fx"}
	data, err := Zip(render(t, flame, opts).Files)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	last, err := fs.ReadFile(archive, "fx_0014.png")
	if err != nil || len(archive.File) != 15 {
		t.Fatalf("%d files, %v", len(archive.File), err)
	}
	wantPixels(t, decodePNG(t, last), image.Point{}, animate(t, flame, opts)[14], 0)
}

func TestGIFPlaysAsRendered(t *testing.T) {
	opts := Options{Format: GIF}
	anim, err := gif.DecodeAll(bytes.NewReader(render(t, flame, opts).Files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	frames := animate(t, flame, opts)
	canvas, length := image.NewNRGBA(frames[0].Rect), 0
	for i, frame := range anim.Image {
		draw.Draw(canvas, frame.Rect, frame, frame.Rect.Min, draw.Over)
		wantPixels(t, canvas, image.Point{}, frames[i], 14) // a fixed palette is off by 25 or more
		length += anim.Delay[i]
	}
	if length != 50 || anim.LoopCount != 0 || canvas.NRGBAAt(0, 0) != color.NRGBA(Dark) {
		t.Errorf("it lasts %d hundredths, loops %d times, on %v", length, anim.LoopCount, canvas.At(0, 0))
	}
}

func TestTransparentGIFClearsEachFrame(t *testing.T) {
	anim, err := gif.DecodeAll(bytes.NewReader(render(t, mover, Options{Format: GIF, Background: color.Transparent}).Files[0].Data))
	if err != nil {
		t.Fatal(err)
	}
	last := image.NewNRGBA(anim.Image[14].Rect)
	draw.Draw(last, last.Rect, anim.Image[14], image.Point{}, draw.Src)
	if size := solid(last).Size(); size != image.Pt(10, 10) || anim.Disposal[13] != gif.DisposalBackground {
		t.Errorf("the last frame covers %v, after disposal %d", size, anim.Disposal[13])
	}
}

// apngFrames checks an APNG's chunks and makes a plain PNG of each frame.
func apngFrames(t *testing.T, data []byte) (frames [][]byte) {
	t.Helper()
	var header []byte
	var encoders []*apngEncoder
	var declared, sequence uint32
	for rest := data[len(pngSignature):]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest)
		kind, body := string(rest[4:8]), rest[8:8+length]
		if crc32.ChecksumIEEE(rest[4:8+length]) != binary.BigEndian.Uint32(rest[8+length:]) {
			t.Fatalf("%s has a wrong checksum", kind)
		}
		rest = rest[12+length:]
		if kind == "fcTL" || kind == "fdAT" {
			if binary.BigEndian.Uint32(body) != sequence {
				t.Fatalf("%s is out of sequence", kind)
			}
			body, sequence = body[4:], sequence+1
		}
		switch kind {
		case "IHDR":
			header = body
		case "acTL":
			declared = binary.BigEndian.Uint32(body)
		case "fcTL":
			if num, den := binary.BigEndian.Uint16(body[16:]), binary.BigEndian.Uint16(body[18:]); den != num*DefaultFPS {
				t.Fatalf("a frame lasts %d/%d s", num, den)
			}
			encoders = append(encoders, &apngEncoder{out: []byte(pngSignature)})
			encoders[len(encoders)-1].chunk("IHDR", header)
		case "IDAT", "fdAT":
			encoders[len(encoders)-1].chunk("IDAT", body)
		}
	}
	for _, e := range encoders {
		e.chunk("IEND", nil)
		frames = append(frames, e.out)
	}
	if int(declared) != len(frames) {
		t.Fatalf("%d frames are declared and %d present", declared, len(frames))
	}
	return frames
}

func TestAPNGHoldsEveryFrame(t *testing.T) {
	// The square fills the first frames and then leaves, so only some frames are opaque.
	opts := Options{Format: APNG, Width: 4, Height: 4}
	got, want := apngFrames(t, render(t, mover, opts).Files[0].Data), animate(t, mover, opts)
	if len(got) != len(want) || !want[0].Opaque() || want[14].Opaque() {
		t.Fatalf("%d frames, want %d", len(got), len(want))
	}
	for i, frame := range got {
		wantPixels(t, decodePNG(t, frame), image.Point{}, want[i], 0)
	}
}
