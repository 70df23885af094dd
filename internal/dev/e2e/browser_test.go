//go:build !js

package e2e

import (
	"encoding/json"
	"image"
	"io"
	"math"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
	"github.com/chirashi-fx/chirashi/presets"
)

func TestTheEditorsDownload(t *testing.T) {
	request, err := http.NewRequest("GET", serve(t, webbuild.Editor, webbuild.Handler)+"main.wasm", nil)
	check(t, err)
	request.Header.Set("Accept-Encoding", "gzip")
	response, err := http.DefaultClient.Do(request)
	check(t, err)
	defer response.Body.Close()
	for name, want := range map[string]string{
		"Content-Type": "application/wasm", "Content-Encoding": "gzip",
		"Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp",
	} {
		if got := response.Header.Get(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
	size, err := io.Copy(io.Discard, response.Body)
	t.Logf("%d bytes", size)
	if err != nil || size != int64(gzippedSizes[webbuild.Editor]) || size >= 9e6 {
		t.Errorf("the download is %d bytes (%v), want all of it and under 9 MB", size, err)
	}
}

func TestABrowserWithoutWebGLIsTold(t *testing.T) {
	url := serve(t, webbuild.Editor, plainHost)
	b := openBrowser(t, chromedp.Flag("disable-3d-apis", true))
	b.do(chromedp.Navigate(url))
	b.await(`document.body.innerText.includes("needs WebGL 2")`)
	b.screenshot("message")
}

func TestAMoveOfThePuzzle(t *testing.T) {
	url := serve(t, webbuild.Puzzle, plainHost)
	b := openBrowser(t)
	// At half the stage's size, these are the two blocks that the opening board asks to have swapped.
	from, to := image.Pt(204, 298), image.Pt(176, 298)
	for _, touch := range []bool{false, true} {
		b.do(chromedp.EmulateViewport(240, 380, chromedp.EmulateTouch), chromedp.Navigate(url))
		b.await(`document.title == "Liftoff: 0"`)
		if touch {
			b.swipe(from, to)
		} else {
			b.drag(from, to)
		}
		b.screenshot("move")
		b.await(`Number(document.title.split(" ")[1]) >= 80`) // all eight coins have flown to the score
	}
}

type replayed struct {
	// Simulated is false for an effect of fields alone, which store no particles.
	Simulated bool
	Name      string
	Cues      []string
	Particles []struct {
		Layer                                  int
		Age, X, Y, Scale, Rotation, R, G, B, A float64
	}
}

func parseReplay(t *testing.T, lines []string) (effects []replayed) {
	for _, line := range lines {
		if strings.HasPrefix(line, "{") {
			effects = append(effects, replayed{})
			check(t, json.Unmarshal([]byte(line), &effects[len(effects)-1]))
		}
	}
	if len(effects) <= len(presets.Names()) {
		t.Fatalf("%d effects were played, want more than the %d presets", len(effects), len(presets.Names()))
	}
	return effects
}

const replayPackage = module + "/internal/dev/e2e/replay"

func TestWebAssemblyGivesTheSameParticles(t *testing.T) {
	url := serve(t, webbuild.App{Title: "replay", Package: replayPackage, Folder: "replay"}, plainHost)
	b := openBrowser(t)
	b.do(chromedp.Navigate(url))
	var lines []string
	eventually(t, "the replay to end", func() bool {
		for _, m := range b.messages()[len(lines):] {
			lines = append(lines, m.Text)
		}
		return slices.Contains(lines, "end")
	})
	wantNativeParticles(t, lines)
}

// wantNativeParticles compares what the replay printed somewhere else with what it prints here.
func wantNativeParticles(t *testing.T, lines []string) {
	native := parseReplay(t, strings.Split(run(t, checkout, "go", "run", replayPackage), "\n"))
	compared, furthest := 0, 0.0
	for i, got := range parseReplay(t, lines) {
		if !slices.Equal(got.Cues, native[i].Cues) {
			t.Errorf("%s: the cues are %v, and %v natively", got.Name, got.Cues, native[i].Cues)
		}
		want := native[i].Particles
		if len(got.Particles) != len(want) || len(want) == 0 && got.Simulated {
			t.Errorf("%s: %d particles, and %d natively", got.Name, len(got.Particles), len(want))
			continue
		}
		for j, p := range got.Particles {
			q := want[j]
			apart := math.Hypot(p.X-q.X, p.Y-q.Y)
			looks := max(math.Abs(p.Age-q.Age), math.Abs(p.Scale-q.Scale), math.Abs(p.Rotation-q.Rotation), math.Abs(p.R-q.R), math.Abs(p.G-q.G), math.Abs(p.B-q.B), math.Abs(p.A-q.A))
			compared, furthest = compared+1, max(furthest, apart)
			if p.Layer != q.Layer || apart > 0.01 || looks > 0.001 {
				t.Errorf("%s: particle %d is %+v, and %+v natively", got.Name, j, p, q)
				break
			}
		}
	}
	t.Logf("%d particles, at most %g px apart", compared, furthest)
}
