//go:build platforms && linux

package e2e

import (
	"encoding/json"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/disk"
)

// wine is a Windows of its own on a screen of its own, with a working folder.
type wine struct {
	*testing.T
	screen       screen
	dir, program string
}

// Wine 8 lacks a library from which Go takes random numbers. This makes one that forwards to an older one.
const randomLibrary = `
printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >exports.def
echo | as -o elf.o && objcopy -O pe-x86-64 elf.o empty.o
library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
test -e "$library" || ld -m i386pep --shared -e 0 -o "$library" exports.def empty.o`

func TestPlatformWindows(t *testing.T) {
	w := wine{T: t, screen: openScreen(t), dir: t.TempDir(), program: crossBuild(t, "windows", "amd64", "./cmd/chirashi")}
	for name, value := range map[string]string{
		"DISPLAY": w.screen.display, "WINEPREFIX": t.TempDir(), "WINEDEBUG": "-all",
		"WINEDLLOVERRIDES":            "mscoree,mshtml,winemenubuilder.exe=", // no downloads, and no entries in the user's menus
		"EBITENGINE_GRAPHICS_LIBRARY": "opengl",                              // Wine's HLSL compiler is incomplete
	} {
		t.Setenv(name, value)
	}
	t.Cleanup(func() {
		exec.Command("wineserver", "--kill").Run() // this prefix's only
		exec.Command("wineserver", "--wait").Run()
	})
	w.succeed("wineboot", "--init")
	run(t, t.TempDir(), "sh", "-ec", randomLibrary)

	for name, test := range map[string]func(wine){
		"commands": wine.testCommands, "bench": wine.testBench, "editor": wine.testEditor, "startup error": wine.testStartupError,
	} {
		t.Run(name, func(t *testing.T) { test(wine{t, w.screen, t.TempDir(), w.program}) })
	}
}

// command prepares a Windows program. Its output goes to a file, because Wine's services keep a pipe open.
func (w wine) command(args ...string) (cmd *exec.Cmd, output func() string) {
	log, err := os.CreateTemp(scratch, "wine")
	check(w.T, err)
	w.Cleanup(func() { log.Close() })
	cmd = exec.CommandContext(w.Context(), "wine", args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = w.dir, log, log
	return cmd, func() string { return read(w.T, log.Name()) }
}

func (w wine) succeed(args ...string) string {
	w.Helper()
	cmd, output := w.command(args...)
	if err := cmd.Run(); err != nil {
		w.Fatalf("%v: %v\n%s", args, err, output())
	}
	return output()
}

func (w wine) refuse(words string, args ...string) {
	w.Helper()
	cmd, output := w.command(args...)
	if err := cmd.Run(); err == nil || !strings.Contains(output(), words) {
		w.Errorf("%v ended with %v, and should say %q:\n%s", args, err, words, output())
	}
}

func (w wine) write(name, text string) {
	check(w.T, disk.WriteAll([]disk.File{{Path: filepath.Join(w.dir, name), Data: []byte(text)}}))
}

// hold has another program keep a file open until the test ends.
func (w wine) hold(name string) {
	cmd, output := w.command(crossBuild(w.T, "windows", "amd64", "./internal/dev/e2e/hold"), name)
	start(w.T, cmd)
	eventually(w.T, name+" to be held", func() bool { return strings.Contains(output(), "holding") })
}

// square is an effect of one large, lasting square.
func square(color string) string {
	return "layers:\n  - name: " + color + "\n    image: { sprite: square, size: 150 }\n    spawn: { bursts: [{ count: 1 }] }\n" +
		"    animation: { loop: true, color: " + color + " }\n"
}

func (w wine) testCommands() {
	w.succeed(w.program, "new", "explosion", `effects\boom.yaml`)
	w.succeed(w.program, "new", "candle", `effects\ろうそく.yaml`)
	w.succeed(w.program, "check", "--strict", `effects\*.yaml`)
	w.succeed(w.program, "render", `effects\boom.yaml`, "-o", `out\boom.json`, "--fps", "5")
	w.refuse("part of the effect", w.program, "render", `effects\ろうそく.yaml`, "-o", `Effects\Candle.png`)
	w.write("effects/case.yaml", "image: { file: CANDLE.png }\nspawn: { rate: 1 }\n")
	w.refuse("candle.png", w.program, "check", `effects\case.yaml`)

	dump := []string{"dump", "effects/boom.yaml", "--tick", "20"}
	native := run(w.T, w.dir, append([]string{crossBuild(w.T, "linux", "amd64", "./cmd/chirashi")}, dump...)...)
	if w.succeed(append([]string{w.program}, dump...)...) != native {
		w.Error("dump prints other particles than on Linux")
	}

	w.write("lime.yaml", square("lime"))
	w.write("held.png", "old")
	w.hold("held.png")
	for _, renderer := range []string{"software", "vertex", "kage"} {
		w.succeed(w.program, "render", "lime.yaml", "-o", "held.png", "--size", "20", "--renderer", renderer)
		img, err := png.Decode(strings.NewReader(read(w.T, w.dir, "held.png")))
		check(w.T, err)
		if r, g, b, _ := img.At(10, 10).RGBA(); r != 0 || g != 0xffff || b != 0 {
			w.Errorf("the %s renderer drew %v", renderer, img.At(10, 10))
		}
	}
}

func (w wine) testBench() {
	w.write("lime.yaml", square("lime"))
	var report struct {
		Paths []struct {
			CPU   float64 `json:"cpu_ms"`
			Floor float64 `json:"floor_ms"`
		}
	}
	check(w.T, json.Unmarshal([]byte(w.succeed(w.program, "bench", "lime.yaml", "--json")), &report))
	for _, path := range report.Paths {
		if path.CPU <= 0 || path.Floor <= 0 {
			w.Errorf("bench gives %+v", path)
		}
	}
	if len(report.Paths) == 0 {
		w.Error("bench measured nothing")
	}
}

// window waits for a window with that title, and returns its number.
func (w wine) window(title string) (id string) {
	w.Helper()
	eventually(w.T, "a window called "+title, func() bool {
		found, _ := exec.Command("xdotool", "search", "--name", title).Output()
		id, _, _ = strings.Cut(string(found), "\n")
		return id != ""
	})
	return id
}

// press holds the keys for some frames, since a slow frame can miss a quick press.
func (w wine) press(window, keys string) {
	run(w.T, w.dir, "xdotool", "windowfocus", window, "sleep", "0.5", "keydown", keys, "sleep", "0.2", "keyup", keys)
}

func (w wine) testEditor() {
	shows := func(c [3]byte) {
		w.Helper()
		eventually(w.T, fmt.Sprint("the editor to show ", c), func() bool { return w.screen.colours()[c] > 100*100 })
	}
	w.write("fire.yaml", square("lime"))
	cmd, output := w.command(w.program, "fire.yaml")
	start(w.T, cmd)
	defer func() { w.Log(output()) }()
	shows([3]byte{0, 255, 0})

	// As a checkout does. With so many events queued, the watcher's next change of folders must not block.
	w.write("fire.yaml", square("magenta"))
	for i := range 400 {
		w.write(fmt.Sprintf("note%d.txt", i), "text")
	}
	shows([3]byte{255, 0, 255})
	w.write("fire.yaml", square("cyan"))
	shows([3]byte{0, 255, 255})

	w.hold("fire.yaml")
	window := w.window("fire.yaml")
	w.press(window, "ctrl+d")
	w.window("fire.yaml •")
	w.press(window, "ctrl+s")
	eventually(w.T, "a copy of the layer to be saved", func() bool { return strings.Count(read(w.T, w.dir, "fire.yaml"), "color: cyan") == 2 })
}

// Explorer starts the program, as it does when two files are dropped on it.
func (w wine) testStartupError() {
	cmd, _ := w.command("explorer", "/desktop=test,600x400", "Z:"+strings.ReplaceAll(w.program, "/", `\`), "a.yaml", "b.yaml")
	start(w.T, cmd)
	w.window("chirashi could not start")
}
