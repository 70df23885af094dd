package e2e

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/release"
)

// start runs a program until the test ends, and returns a channel that closes if it stops sooner.
func start(t *testing.T, cmd *exec.Cmd) (ended <-chan struct{}) {
	check(t, cmd.Start())
	done := make(chan struct{})
	go func() {
		cmd.Wait()
		close(done)
	}()
	t.Cleanup(func() {
		cmd.Process.Signal(syscall.SIGTERM)
		<-done
	})
	return done
}

// screen is a virtual screen that lasts until the test ends.
type screen struct {
	t            *testing.T
	display, dir string
}

func openScreen(t *testing.T) screen {
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-fbdir", dir, "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	check(t, err)
	start(t, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return screen{t, ":" + strings.TrimSpace(number), dir}
}

// colours counts the screen's pixels by their red, green and blue.
func (s screen) colours() map[[3]byte]int {
	const pixelBytes = 1280 * 800 * 4 // they follow the file's header
	dump, colours := []byte(read(s.t, s.dir, "Xvfb_screen0")), map[[3]byte]int{}
	for pixel := range slices.Chunk(dump[len(dump)-pixelBytes:], 4) {
		colours[[3]byte{pixel[2], pixel[1], pixel[0]}]++
	}
	return colours
}

// wantPicture runs a program on a screen of its own, until that shows more colours than an empty window has.
func wantPicture(t *testing.T, dir, program string) {
	t.Helper()
	screen, config := openScreen(t), t.TempDir()
	cmd := exec.Command(program)
	var output bytes.Buffer
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, &output, &output
	cmd.Env = append(os.Environ(), "DISPLAY="+screen.display, "CHIRASHI_CONFIG_DIR="+config)
	ended := start(t, cmd)
	eventually(t, program+" to draw", func() bool {
		select {
		case <-ended:
			t.Fatalf("%s stopped: %s", program, &output)
		default:
		}
		return len(screen.colours()) > 100
	})
}

// wantWorkingProgram uses chirashi as a new user would, in an empty folder.
func wantWorkingProgram(t *testing.T, program string) {
	dir := t.TempDir()
	run(t, dir, program, "new", "explosion", "boom.yaml")
	run(t, dir, program, "check", "--strict", "boom.yaml")
	run(t, dir, program, "render", "boom.yaml", "-o", "boom.png")
	if !strings.HasPrefix(read(t, dir, "boom.png"), "\x89PNG") {
		t.Error("render wrote no picture")
	}
	wantPicture(t, dir, program)
}

func TestTheUnpackedArchive(t *testing.T) {
	slow(t)
	dir := t.TempDir()
	check(t, release.Build(checkout, dir, "v1.2.3", []release.Target{{OS: "linux", Arch: runtime.GOARCH}}, io.Discard))
	name := "chirashi_v1.2.3_linux_" + runtime.GOARCH
	run(t, dir, "sha256sum", "--check", "--strict", "checksums.txt")
	run(t, dir, "tar", "-xzf", name+".tar.gz")

	program := filepath.Join(dir, name, "chirashi")
	if got := run(t, dir, program, "--version"); got != "chirashi v1.2.3\n" {
		t.Errorf("the version is %q", got)
	}
	if !strings.Contains(read(t, dir, name, "THIRD_PARTY_LICENSES.txt"), "Apache License") || !strings.Contains(read(t, dir, name, "LICENSE"), "MIT") {
		t.Error("a licence is missing")
	}
	wantWorkingProgram(t, program)
}

// clone returns a new folder that holds a clone, "chirashi", of what would be committed from the checkout now.
func clone(t *testing.T) (parent string) {
	slow(t)
	origin, parent := t.TempDir(), t.TempDir()
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	run(t, origin, "git", "init", "--quiet", "--bare")
	git := []string{"git", "--git-dir", origin, "--work-tree", checkout, "-c", "user.name=test", "-c", "user.email=test@example.com"}
	run(t, checkout, append(git, "add", "--all")...)
	run(t, checkout, append(git, "commit", "--quiet", "--message", "Everything")...)
	run(t, parent, "git", "clone", "--quiet", "file://"+origin, "chirashi")
	return parent
}

func TestGoInstallFromAClone(t *testing.T) {
	source, bin := filepath.Join(clone(t), "chirashi"), t.TempDir()
	t.Setenv("GOBIN", bin)
	run(t, source, "go", "install", "./cmd/chirashi")
	check(t, os.RemoveAll(source)) // the program needs nothing from it
	wantWorkingProgram(t, filepath.Join(bin, "chirashi"))
}

var codeBlock = regexp.MustCompile("(?s)```(sh|go)\n(.*?)```")

// The README's lines run as they are, in a folder beside the clone, with its Go saved as main.go first. The last
// `go run .` is a window that stays open, so that one is built and then watched.
func TestTheREADMEsGame(t *testing.T) {
	parent := clone(t)
	_, section, _ := strings.Cut(read(t, parent, "chirashi", "README.md"), "## Use it in a game\n")
	section, _, _ = strings.Cut(section, "\n## ")
	code := map[string]string{}
	for _, block := range codeBlock.FindAllStringSubmatch(section, -1) {
		code[block[1]] += block[2]
	}
	if code["sh"] == "" || code["go"] == "" {
		t.Fatalf("the section lacks its commands or its program:\n%s", section)
	}

	dir := filepath.Join(parent, "game")
	check(t, os.Mkdir(dir, 0o755))
	check(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(code["go"]), 0o644))
	run(t, dir, "sh", "-e", "-c", strings.Replace(code["sh"], "go run .", "go build -o play .", 1))
	wantPicture(t, dir, filepath.Join(dir, "play"))
}
