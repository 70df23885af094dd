package live_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/runtime"
	"github.com/chirashi-fx/chirashi/runtime/live"
)

var (
	red   = color.RGBA{255, 0, 0, 255}
	green = color.RGBA{0, 255, 0, 255}
	blue  = color.RGBA{0, 0, 255, 255}
)

// square is an effect of one lasting square.
func square(image, color string) string {
	return fmt.Sprintf("image: { %s, size: 8 }\nspawn: { bursts: [{ count: 1 }] }\nanimation: { loop: true, color: %s }\n", image, color)
}

func pixel(c color.RGBA) string {
	img := image.NewRGBA(image.Rect(0, 0, 4, 4))
	copy(img.Pix, bytes.Repeat([]byte{c.R, c.G, c.B, c.A}, 16))
	var buf bytes.Buffer
	png.Encode(&buf, img)
	return buf.String()
}

// game plays the effect "fire" from the folder "effects" of a real folder, in two worlds.
type game struct {
	*testing.T
	root    string
	library *live.Library
	worlds  []*runtime.World
}

func start(t *testing.T, files map[string]string) *game {
	g := &game{T: t, root: t.TempDir(), worlds: []*runtime.World{runtime.NewWorld(nil), runtime.NewWorld(nil)}}
	for name, text := range files {
		g.save(name, text)
	}
	library, err := live.Load(os.DirFS(g.root), "effects")
	if err != nil {
		t.Fatal(err)
	}
	g.library = library
	t.Cleanup(func() { library.Close() })
	for _, world := range g.worlds {
		world.Spawn(library.Effect("fire"), 4, 4)
	}
	return g
}

// save writes as the editor does.
func (g *game) save(name, text string) {
	g.Helper()
	if err := disk.WriteAll([]disk.File{{Path: filepath.Join(g.root, name), Data: []byte(text)}}); err != nil {
		g.Fatal(err)
	}
}

// await updates until a reload's message holds the words.
func (g *game) await(words string) {
	g.Helper()
	var said []live.Reload
	for deadline := time.Now().Add(30 * time.Second); !strings.Contains(fmt.Sprint(said), words); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			g.Fatalf("waited for %q, and got %v", words, said)
		}
		said = append(said, g.library.Update(g.worlds...)...)
	}
}

func (g *game) wantColor(want color.RGBA) {
	g.Helper()
	for i, world := range g.worlds {
		screen := image.NewRGBA(image.Rect(0, 0, 8, 8))
		world.Advance(0.1)
		world.Rasterize(screen, nil)
		if got := screen.RGBAAt(4, 4); got != want {
			g.Fatalf("world %d shows %v, want %v", i, got, want)
		}
	}
}

func TestASaveReplacesWhatIsPlayingAndAMistakeDoesNot(t *testing.T) {
	g := start(t, map[string]string{"effects/fire.yaml": square("sprite: square", "red")})
	g.wantColor(red)
	g.save("effects/fire.yaml", square("sprite: square", "lime"))
	g.await("reloaded fire")
	g.wantColor(green)
	g.save("effects/fire.yaml", square("sprite: square", "bluu"))
	g.await("effects/fire.yaml:3:")
	g.wantColor(green)
	g.save("effects/fire.yaml", square("sprite: square", "blue"))
	g.await("reloaded fire")
	g.wantColor(blue)
}

func TestImagesAreFollowedAlsoOutsideTheFolderAndBeforeTheyExist(t *testing.T) {
	g := start(t, map[string]string{"effects/fire.yaml": square("file: ../art/a.png", "white"), "art/a.png": pixel(red)})
	g.save("art/a.png", pixel(green))
	g.await("reloaded fire")
	g.wantColor(green)
	g.save("effects/fire.yaml", square("file: ../later/b.png", "white"))
	g.await("no such file")
	g.save("later/b.png", pixel(blue))
	g.await("reloaded fire")
	g.wantColor(blue)
}

func TestUsedFilesAndTheirImagesAreFollowed(t *testing.T) {
	g := start(t, map[string]string{
		"effects/fire.yaml": "layers: [{ use: ../shared/core.yaml }]",
		"shared/core.yaml":  square("sprite: square", "red"),
		"shared/a.png":      pixel(green),
	})
	g.wantColor(red)
	g.save("shared/core.yaml", square("file: a.png", "white"))
	g.await("reloaded fire")
	g.wantColor(green)
	g.save("shared/a.png", pixel(blue))
	g.await("reloaded fire")
	g.wantColor(blue)
}

func TestNewFilesArriveAndRemovedOnesStay(t *testing.T) {
	g := start(t, map[string]string{"effects/fire.yaml": square("sprite: square", "red")})
	g.save("effects/bosses/roar.yml", square("sprite: square", "red"))
	g.await("reloaded bosses/roar")
	if err := os.RemoveAll(filepath.Join(g.root, "effects")); err != nil {
		t.Fatal(err)
	}
	for range 30 {
		time.Sleep(10 * time.Millisecond)
		g.library.Update(g.worlds...)
	}
	if names := g.library.Names(); !slices.Equal(names, []string{"bosses/roar", "fire"}) {
		t.Errorf("the names are %q", names)
	}
	g.save("effects/fire.yaml", square("sprite: square", "blue"))
	g.await("reloaded fire")
	g.wantColor(blue)
}

func TestAnIdleUpdateAllocatesNothing(t *testing.T) {
	g := start(t, map[string]string{"effects/fire.yaml": square("sprite: square", "red")})
	if n := testing.AllocsPerRun(100, func() { g.library.Update(g.worlds[0]); g.library.Effect("fire") }); n != 0 {
		t.Errorf("%g allocations", n)
	}
}

func TestFilesInMemory(t *testing.T) {
	good := &fstest.MapFile{Data: []byte(square("sprite: square", "red"))}
	bad := &fstest.MapFile{Data: []byte("blend: x")}
	library, err := live.Load(fstest.MapFS{"fire.yaml": good, "._fire.yaml": bad, ".git/a.yaml": bad, "notes.txt": bad}, ".")
	if err != nil || !slices.Equal(library.Names(), []string{"fire"}) || library.Update() != nil {
		t.Fatalf("got %v", err)
	}
	if _, err := library.Lookup("fier"); err == nil || !strings.Contains(err.Error(), "did you mean fire?") {
		t.Errorf("got %v", err)
	}
	for want, files := range map[string]fstest.MapFS{
		"fx/b.yaml:1:": {"fx/a.yaml": bad, "fx/b.yaml": bad},
		"rename one":   {"fx/a.yaml": good, "fx/a.yml": good},
		"not exist":    {"a.yaml": good},
	} {
		if _, err := live.Load(files, "fx/"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
