//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/chirashi-fx/chirashi/internal/dev/released"
	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

func (e editorTab) reload() editorTab {
	e.do(chromedp.Reload())
	return e.editorLoaded()
}

// wantZip downloads the open effect, and fails unless the zip has a file with these contents.
func (e editorTab) wantZip(archive, name string, want []byte) {
	e.t.Helper()
	e.pick("File", "Download")
	data := e.downloaded(archive)
	files, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	check(e.t, err)
	if got, err := fs.ReadFile(files, name); !bytes.Equal(got, want) {
		e.t.Errorf("%s has %d bytes in the download, want %d (%v)", name, len(got), len(want), err)
	}
}

func TestReleasedBrowserStorageOpens(t *testing.T) {
	url := serve(t, webbuild.Editor, func(root string) http.Handler {
		mux := http.NewServeMux()
		mux.Handle("/", webbuild.Handler(root))
		mux.HandleFunc("/favicon.ico", func(http.ResponseWriter, *http.Request) {})
		return mux
	})
	released.Each(t, func(t *testing.T, r released.Release) {
		b, saved := openBrowser(t), r.Text(t, "local-storage.json")
		var items map[string]string
		check(t, json.Unmarshal([]byte(saved), &items))
		b.do(chromedp.Navigate(url + "loader.js")) // a page of the site that runs nothing
		evaluate[bool](b, "(Object.entries("+saved+").forEach(([k, v]) => localStorage.setItem(k, v)), true)")
		stored := func(name string) []byte {
			data, err := base64.StdEncoding.DecodeString(items["chirashi/file:effects/"+name])
			check(t, err)
			return data
		}

		b.openEditor(url)
		e := editorTab{b}.reload() // the files have moved by now
		if s := e.state(); s.Text != string(stored("candle.yaml")) || s.Widgets["yaml/text"].W == 0 {
			t.Fatalf("the settings are lost, or the file:\n%s", s.Text)
		}
		e.click("dialog/Recover")
		e.until("the work", func(s snapshot) bool { return s.Dirty && strings.Contains(s.Text, "not saved yet") })
		e.wantZip("candle.zip", "candle.png", stored("candle.png"))
	})
}

// noisePNG returns an image of a little over 4 MB.
func noisePNG(t *testing.T, seed uint64) []byte {
	img := image.NewNRGBA(image.Rect(0, 0, 1024, 1024))
	rand.NewChaCha8([32]byte{byte(seed)}).Read(img.Pix)
	var buf bytes.Buffer
	check(t, (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&buf, img))
	return buf.Bytes()
}

func TestABrowserHoldsALargeImageAndKeepsItWhenFull(t *testing.T) {
	const text = "image: { file: noise.png, size: 20 }\nspawn: { rate: 5 }\n"
	url, dir, noise := serve(t, webbuild.Editor, webbuild.Handler), t.TempDir(), noisePNG(t, 1)
	effect, picture := filepath.Join(dir, "noisy.yaml"), filepath.Join(dir, "noise.png")
	check(t, os.WriteFile(effect, []byte(text), 0o644))
	check(t, os.WriteFile(picture, noise, 0o644))
	b := openBrowser(t)
	origin := strings.Join(strings.Split(url, "/")[:3], "/")
	_, err := chromedp.Call(b.ctx, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: origin, QuotaSize: new(float64(6 << 20))})
	check(t, err)
	e := b.openEditor(url)
	e.drop(picture, effect)
	e.until("the effect", func(s snapshot) bool { return s.Text == text && s.Particles > 0 })
	e.click("play")

	check(t, os.WriteFile(picture, slices.Concat(noisePNG(t, 2), noisePNG(t, 3)), 0o644))
	e.upload(picture)
	e.until("the question", func(s snapshot) bool { return s.Dialog == "Replace noise.png?" })
	e.click("dialog/Replace")
	e.until("the refusal", func(s snapshot) bool { return s.Dialog == "Could not take the files" })
	e.screenshot("full")

	other := b.another().openEditor(url)
	other.wantZip("noisy.zip", "noise.png", noise)
	other.pick("File", "Stored files…")
	other.screenshot("stored")
	other.click("stored/delete/noise.png", "dialog/Delete")
	_, err = chromedp.Call(e.ctx, page.BringToFront, cdp.Empty{})
	check(t, err)
	e.until("the first tab to miss the image", func(s snapshot) bool { return strings.Contains(s.Status, "no such file") })
}
