package host_test

import (
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chirashi-fx/chirashi/internal/dev/hosttest"
	"github.com/chirashi-fx/chirashi/internal/host"
	"github.com/chirashi-fx/chirashi/particle"
)

// eachHost runs a test on this computer's host and on the one in memory, which other tests trust to be like it.
func eachHost(t *testing.T, test func(t *testing.T, h host.Host, dir string)) {
	t.Run("memory", func(t *testing.T) { test(t, hosttest.New(), filepath.FromSlash("/art")) })
	t.Run("real", func(t *testing.T) {
		t.Setenv("CHIRASHI_CONFIG_DIR", t.TempDir())
		test(t, open(t), t.TempDir())
	})
}

func open(t *testing.T) host.Host {
	h, err := host.New()
	check(t, err)
	t.Cleanup(func() { h.Close() })
	return h
}

func write(h host.Host, path string, data []byte) error {
	return h.WriteAll([]host.File{{Path: path, Data: data}})
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// awaitChanges fails unless every path is reported, and no other.
func awaitChanges(t *testing.T, h host.Host, paths ...string) {
	t.Helper()
	missing := slices.Clone(paths)
	for deadline := time.Now().Add(time.Minute); len(missing) > 0; time.Sleep(5 * time.Millisecond) {
		for _, e := range h.Events() {
			if e.Kind != host.Changed || !slices.Contains(paths, e.Path) {
				t.Fatalf("unexpected event %+v", e)
			}
			missing = slices.DeleteFunc(missing, func(p string) bool { return p == e.Path })
		}
		if time.Now().After(deadline) {
			t.Fatalf("no change reported for %v", missing)
		}
	}
}

func TestFiles(t *testing.T) {
	eachHost(t, func(t *testing.T, h host.Host, dir string) {
		effect := filepath.Join(dir, "fx", "火.yaml")
		fsys, name, err := h.Root(effect)
		check(t, err)
		check(t, write(h, effect, []byte("a")))
		check(t, write(h, filepath.Join(dir, "dot.png"), []byte("b")))

		direct, _ := h.ReadFile(effect)
		rooted, _ := fs.ReadFile(fsys, name)
		if string(direct) != "a" || string(rooted) != "a" || !h.Exists(effect) || h.Exists(effect+"x") {
			t.Errorf("read %q and %q", direct, rooted)
		}
		if got, err := h.ReadDir(dir); !slices.Equal(got, []host.Entry{{Name: "dot.png"}, {Name: "fx", Dir: true}}) {
			t.Errorf("listed %v, %v", got, err)
		}
		if err := write(h, dir, nil); err == nil || !strings.Contains(err.Error(), "folder") {
			t.Errorf("writing over a folder: %v", err)
		}
		if _, err := h.ReadDir(h.Places()[0].Path); err != nil {
			t.Errorf("the first place: %v", err)
		}
	})
}

func TestWatchOutlastsSavesByRenaming(t *testing.T) {
	eachHost(t, func(t *testing.T, h host.Host, dir string) {
		effect := filepath.Join(dir, "a.yaml")
		check(t, h.Watch(effect))
		for range 2 {
			check(t, write(h, filepath.Join(dir, "unwatched"), nil))
			check(t, write(h, effect, nil))
			awaitChanges(t, h, effect)
		}
	})
}

func TestWatchAFileInAMissingFolder(t *testing.T) {
	eachHost(t, func(t *testing.T, h host.Host, dir string) {
		image := filepath.Join(dir, "later", "a.png")
		check(t, h.Watch(image))
		check(t, write(h, image, nil))
		awaitChanges(t, h, image)
	})
}

func TestWatchAFolder(t *testing.T) {
	eachHost(t, func(t *testing.T, h host.Host, dir string) {
		check(t, h.Watch(dir))
		check(t, write(h, filepath.Join(dir, "new.yaml"), nil))
		awaitChanges(t, h, dir)
	})
}

func TestSettings(t *testing.T) {
	type settings struct{ Zoom, Width int }
	eachHost(t, func(t *testing.T, h host.Host, _ string) {
		for stored, want := range map[string]settings{
			`{"version": 1, "data": {"Zoom": 2}}`:             {2, 9},
			`{"version": 7, "data": {"Zoom": 3, "New": "x"}}`: {3, 9},
			`{"version": 1, "data": {"Zoom": 4`:               {1, 9},
		} {
			check(t, h.Store("settings", []byte(stored)))
			got := settings{1, 9}
			host.LoadSettings(h, &got)
			if got != want {
				t.Errorf("%s gave %v, want %v", stored, got, want)
			}
		}
		for i := range 2 * 12 {
			check(t, host.AddRecent(h, fmt.Sprint(i)))
		}
		check(t, host.AddRecent(h, "22"))
		if got := host.Recent(h); len(got) != 12 || !slices.Equal(got[:3], []string{"22", "23", "21"}) {
			t.Errorf("recent files are %v", got)
		}
	})
}

func TestLinks(t *testing.T) {
	src := []byte("\uFEFFname: 炎 # hot\r\n")
	link, _ := host.EncodeLink(src, nil)
	huge, _ := host.EncodeLink(make([]byte, 20*particle.MaxFileSize), nil)
	for _, fragment := range []string{link, link + ")."} {
		if e, _ := host.LinkEvent(fragment); e.Kind != host.Linked || !bytes.Equal(e.Data, src) {
			t.Errorf("%s gave %+v", fragment, e)
		}
	}
	// Links that people hold must go on working.
	if e, _ := host.LinkEvent("fx1=eJzLS8xNtVJI5AIADLoCZw"); string(e.Data) != "name: a\n" {
		t.Errorf("a first-version link gave %+v", e)
	}
	bad := map[string]string{"fx3=abc": "newer", "fx2=" + link[4:]: "damaged", huge: "limit"}
	for n := len("fx"); n < len(link); n++ {
		bad[link[:n]] = "damaged"
	}
	for fragment, want := range bad {
		if e, _ := host.LinkEvent(fragment); e.Kind != host.Failed || !strings.Contains(e.Err.Error(), want) {
			t.Errorf("%.40s gave %v, want %q", fragment, e.Err, want)
		}
	}
	if _, ok := host.LinkEvent("top"); ok {
		t.Error("an ordinary fragment was taken for a link")
	}
}

func TestALinkCarriesFiles(t *testing.T) {
	files := []host.File{{Path: "../shared/煙.yaml", Data: []byte("name: a")}, {Path: "left out.png", Data: []byte{}}}
	link, err := host.EncodeLink([]byte("name: b"), files)
	check(t, err)
	if e, _ := host.LinkEvent(link); string(e.Data) != "name: b" || !reflect.DeepEqual(e.Files, files) {
		t.Errorf("the link gave %+v", e)
	}
}

func TestFilesAreWrittenTogetherOrNotAtAll(t *testing.T) {
	eachHost(t, func(t *testing.T, h host.Host, dir string) {
		first, blocked := filepath.Join(dir, "a.png"), filepath.Join(dir, "file", "b.json")
		check(t, write(h, filepath.Dir(blocked), nil))
		err := h.WriteAll([]host.File{{Path: first}, {Path: blocked}})
		if err == nil || h.Exists(first) {
			t.Errorf("the error is %v, and the first file exists: %v", err, h.Exists(first))
		}
	})
}
