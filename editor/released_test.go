package editor

import (
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/editor/internal/shell"
	"github.com/chirashi-fx/chirashi/internal/dev/released"
	"github.com/chirashi-fx/chirashi/internal/host"
)

// desktopOf returns this computer's host, with a copy of the configuration that a release left.
func desktopOf(t *testing.T, r released.Release) host.Host {
	dir := t.TempDir()
	config, _ := fs.Sub(r, "config")
	if err := os.CopyFS(dir, config); err != nil {
		t.Fatal(err)
	}
	t.Setenv("CHIRASHI_CONFIG_DIR", dir)
	h, err := host.New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { h.Close() })
	return h
}

// storedData returns what is inside one of a release's stored files.
func storedData[T any](t *testing.T, text string) T {
	var file struct{ Data T }
	if err := json.Unmarshal([]byte(text), &file); err != nil {
		t.Fatal(err)
	}
	return file.Data
}

func TestReleasedSettingsAndRecentFilesOpen(t *testing.T) {
	released.Each(t, func(t *testing.T, r released.Release) {
		h := desktopOf(t, r)
		a, err := shell.New(h, "")
		if err != nil {
			t.Fatal(err)
		}
		now, _ := json.Marshal(map[string]any{"data": a.Settings})
		got := storedData[map[string]any](t, string(now))
		for key, want := range storedData[map[string]any](t, r.Text(t, "config/settings.json")) {
			if got[key] != want {
				t.Errorf("%s is %v, want %v", key, got[key], want)
			}
		}
		if got, want := host.Recent(h), storedData[[]string](t, r.Text(t, "config/recent.json")); !slices.Equal(got, want) {
			t.Errorf("the recent files are %v, want %v", got, want)
		}
	})
}

func TestReleasedRecoveryFilesOpen(t *testing.T) {
	released.Each(t, func(t *testing.T, r released.Release) {
		names, _ := fs.Glob(r, "config/recovery/*.json")
		want := storedData[struct{ Text []byte }](t, r.Text(t, names[0])).Text
		u, a := openApp(t, desktopOf(t, r), "")
		u.click("dialog/Recover")
		if s := u.snapshot(); s.Text != string(want) || !s.Dirty || !a.Workspace.Playable() {
			t.Errorf("dirty is %v, the status %q, and the text\n%s", s.Dirty, s.Status, s.Text)
		}
	})
}

func TestReleasedLinksOpen(t *testing.T) {
	released.Each(t, func(t *testing.T, r released.Release) {
		u, a := follow(t, newBrowser(), "memory:#"+strings.TrimSpace(r.Text(t, "link.txt")))
		if s := u.snapshot(); s.Text != r.Text(t, "effects/campfire.yaml") || s.Dialog != "" || !strings.Contains(s.Status, "link") || !a.Workspace.Playable() {
			t.Errorf("the dialog is %q, the status %q, and the text\n%s", s.Dialog, s.Status, s.Text)
		}
	})
}
