package main

import (
	"encoding/json"
	"image"
	"image/color"
	_ "image/gif"
	"os"
	"os/exec"
	"path/filepath"
	goruntime "runtime"
	"slices"
	"strings"
	"testing"
)

// redSquare lasts six ticks.
const redSquare = `
image: { sprite: square, size: 10 }
emitter: { x: 20 }
spawn: { bursts: [{ count: 1 }] }
animation: { duration: 0.1, color: red }
`

func decodeImage(t *testing.T, path string) (image.Image, string) {
	t.Helper()
	img, format, err := image.Decode(strings.NewReader(textOf(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	return img, format
}

func wantColor(t *testing.T, img image.Image, x, y int, want color.NRGBA) {
	t.Helper()
	if got := color.NRGBAModel.Convert(img.At(x, y)); got != want {
		t.Errorf("%d,%d is %v, want %v", x, y, got, want)
	}
}

func TestRenderStill(t *testing.T) {
	source, out := tempFile(t, "red.yaml", redSquare), filepath.Join(t.TempDir(), "out.png")
	for background, want := range map[string]color.NRGBA{
		"none": {}, "Navy": {0, 0, 128, 255}, "#123": {0x11, 0x22, 0x33, 255}, "A0b0c0": {0xa0, 0xb0, 0xc0, 255},
	} {
		runCommand("render", source, "-o", out, "--tick", "3", "--size", "80x40", "--background", background).want(t, exitOK, "80x40")
		img, _ := decodeImage(t, out)
		wantColor(t, img, 60, 20, color.NRGBA{255, 0, 0, 255})
		wantColor(t, img, 40, 20, want)
	}
}

func TestRenderAgreesWithDump(t *testing.T) {
	source := tempFile(t, "red.yaml", strings.Replace(redSquare, "x: 20", "shape: { type: box, width: 150, height: 150 }", 1))
	out := filepath.Join(t.TempDir(), "out.png")
	for _, seed := range []string{"0", "1", "77"} {
		shared := []string{source, "--tick", "5", "--seed", seed, "--move", "120,-60"}
		var state struct{ Particles []struct{ X, Y float64 } }
		if err := json.Unmarshal([]byte(runCommand(append([]string{"dump"}, shared...)...).want(t, exitOK).stdout), &state); err != nil {
			t.Fatal(err)
		}
		runCommand(append([]string{"render", "-o", out, "--size", "200x200"}, shared...)...).want(t, exitOK)
		img, _ := decodeImage(t, out)
		wantColor(t, img, int(100+state.Particles[0].X), int(100+state.Particles[0].Y), color.NRGBA{255, 0, 0, 255})
	}
}

func TestRenderNamesItsFiles(t *testing.T) {
	source := tempFile(t, "red.yaml", redSquare)
	for line, want := range map[string][]string{
		"a.PNG":              {"a.PNG"},
		"a.gif":              {"a.gif"},
		"a.apng":             {"a.apng"},
		"a.png --as contact": {"a.png"},
		"a.json":             {"a.json", "a.png"},
		"a.png --as sheet":   {"a.json", "a.png"},
		"new/ --fps 20":      {"new/red_0000.png", "new/red_0001.png"},
		"a.png --as frames --from 0.02 --to 0.05": {"a_0000.png"},
	} {
		dir, args := t.TempDir(), strings.Fields(line)
		runCommand(append([]string{"render", source, "-o", dir + "/" + args[0]}, args[1:]...)...).want(t, exitOK, want[0])
		if got := filesUnder(t, dir); !slices.Equal(got, want) {
			t.Fatalf("-o %s wrote %v, want %v", line, got, want)
		}
		if _, format := decodeImage(t, filepath.Join(dir, want[len(want)-1])); (format == "gif") != (line == "a.gif") {
			t.Errorf("-o %s wrote a %s", line, format)
		}
	}
}

func TestRenderUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"":                           "-o",
		"-o a.jpg":                   ".png",
		"-o a.png --as gif":          "cannot be written to a.png",
		"-o a.png --as movie":        "contact",
		"-o a.png --size 0x5":        "640x360",
		"-o a.png --size 9000x5":     "4096",
		"-o a.png --fit":             "--size",
		"-o a.png --fps 10":          "does not apply",
		"-o a.png --background blu":  "CSS",
		"-o a.png --renderer metal":  "software",
		"-o a.png --move 3":          "--move",
		"-o a.gif --columns 5":       "does not apply",
		"-o a.json --columns -1":     "columns",
		"-o a.gif --tick 5":          "does not apply",
		"-o a.gif --fps 0":           "above 0",
		"-o a.gif --from 2 --to 1":   "later",
		"-o a.gif --to 1 --length 1": "not both",
	} {
		runCommand(append([]string{"render", "a.yaml"}, strings.Fields(line)...)...).want(t, exitBadUsage, want)
	}
}

func TestFailedRenderLeavesFilesAlone(t *testing.T) {
	good, out := tempFile(t, "red.yaml", redSquare), tempFile(t, "out.png", "mine")
	runCommand("render", tempFile(t, "bad.yaml", "blend: aditive\n"), "-o", out).want(t, exitBadInput, "bad.yaml:1:")
	runCommand("render", good, "-o", out, "--as", "sheet", "--size", "4096", "--fps", "60").want(t, exitBadInput, "limit")
	if err := os.Mkdir(strings.TrimSuffix(out, "png")+"json", 0o755); err != nil {
		t.Fatal(err)
	}
	runCommand("render", good, "-o", out, "--as", "sheet").want(t, exitBadInput, "out.json")
	if textOf(t, out) != "mine" {
		t.Error("the old picture is gone")
	}
}

func TestRenderSparesTheEffectsOwnFiles(t *testing.T) {
	png := string(smallPNG(t))
	for image, output := range map[string]string{
		"jet.png":      "fx/jet.png",
		"candle.png":   "fx/Candle.png",
		"sheet.png":    "fx/sheet.json",
		"jet_0000.png": "fx/",
		"jet_0002.png": "fx/",
	} {
		inFolder(t, map[string]string{"fx/jet.yaml": "image: { file: " + image + " }\nspawn: { rate: 5 }\n", "fx/" + image: png})
		runCommand("render", "fx/jet.yaml", "-o", output).want(t, exitBadInput, "part of the effect")
		if textOf(t, "fx/"+image) != png || len(filesUnder(t, "fx")) != 2 {
			t.Errorf("-o %s left %v", output, filesUnder(t, "fx"))
		}
	}
}

func TestRenderOverAPicture(t *testing.T) {
	inFolder(t, map[string]string{"red.yaml": redSquare, "broken.png": "text"})
	runCommand("render", "red.yaml", "-o", "scene.png", "--size", "90x50", "--tick", "60", "--background", "rebeccapurple").want(t, exitOK)
	runCommand("render", "red.yaml", "-o", "out.png", "--background", "scene.png").want(t, exitOK, "90x50")
	img, _ := decodeImage(t, "out.png")
	wantColor(t, img, 65, 25, color.NRGBA{255, 0, 0, 255})
	wantColor(t, img, 0, 0, color.NRGBA{0x66, 0x33, 0x99, 255})
	runCommand("render", "red.yaml", "-o", "scene.png", "--background", "scene.png").want(t, exitBadInput, "its background")
	runCommand("render", "red.yaml", "-o", "out.png", "--background", "broken.png").want(t, exitBadInput, "broken.png", "not a PNG")
}

// programArgs, when set, makes the test binary be the program. A window and a signal each need a process.
const programArgs = "CHIRASHI_TEST_RENDER_ARGS"

func init() {
	if args := os.Getenv(programArgs); args != "" {
		os.Exit(execute(strings.Split(args, "\n"), os.Stdout, os.Stderr))
	}
}

func process(args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), programArgs+"="+strings.Join(args, "\n"))
	return cmd
}

func renderProcess(args ...string) *exec.Cmd { return process(append([]string{"render"}, args...)...) }

func TestInterruptedRenderLeavesFilesAlone(t *testing.T) {
	if goruntime.GOOS == "windows" {
		t.Skip("Windows cannot send an interrupt")
	}
	out := tempFile(t, "out.apng", "mine")
	cmd := renderProcess(tempFile(t, "big.yaml", "image: { sprite: glow, size: 300 }\nspawn: { rate: 20 }\n"), "-o", out, "--length", "100", "--size", "400")
	messages, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	for seen, buf := "", make([]byte, 256); !strings.Contains(seen, "%"); { // until progress shows
		n, err := messages.Read(buf)
		seen += string(buf[:n])
		if err != nil {
			t.Fatalf("it ended early: %s", seen)
		}
	}
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitBadInput || textOf(t, out) != "mine" || len(filesUnder(t, filepath.Dir(out))) != 1 {
		t.Errorf("it ended with %v and left %v", err, filesUnder(t, filepath.Dir(out)))
	}
}

func TestGPURenderers(t *testing.T) {
	if os.Getenv("DISPLAY") == "" && os.Getenv("CHIRASHI_TEST_ALL") == "" {
		t.Skip("no display")
	}
	for _, renderer := range []string{"vertex", "kage"} {
		out := filepath.Join(t.TempDir(), "out.png")
		said, err := renderProcess(tempFile(t, "red.yaml", redSquare), "-o", out, "--size", "80x40", "--background", "none", "--renderer", renderer).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, said)
		}
		img, _ := decodeImage(t, out)
		wantColor(t, img, 60, 20, color.NRGBA{255, 0, 0, 255})
		wantColor(t, img, 40, 20, color.NRGBA{})
	}
}

func TestGPURendererSaysThatItNeedsADisplay(t *testing.T) {
	if goruntime.GOOS != "linux" {
		t.Skip("only Linux can be without a display")
	}
	cmd := renderProcess(tempFile(t, "red.yaml", redSquare), "-o", filepath.Join(t.TempDir(), "out.png"), "--renderer", "kage")
	cmd.Env = append(cmd.Env, "DISPLAY=", "WAYLAND_DISPLAY=")
	said, _ := cmd.CombinedOutput()
	if text := string(said); cmd.ProcessState.ExitCode() != exitBadInput || !strings.Contains(text, "need a display") || strings.Count(text, "\n") != 1 {
		t.Errorf("exit status %d: %s", cmd.ProcessState.ExitCode(), said)
	}
}
