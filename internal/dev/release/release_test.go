package release

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"strings"
	"testing"
)

func TestAZipHoldsOneFolder(t *testing.T) {
	data, err := zipped("chirashi_v1", []file{{"chirashi.exe", 0o755, []byte("MZ")}, {"docs/a.md", 0o644, []byte("# A")}})
	if err != nil {
		t.Fatal(err)
	}
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(r, "chirashi_v1/docs/a.md"); string(got) != "# A" {
		t.Errorf("read %q, %v", got, err)
	}
}

func TestAVersionStaysAName(t *testing.T) {
	for _, version := range []string{"", "v1 beta", "release/1", "-v1"} {
		if err := Build(".", t.TempDir(), version, Targets, io.Discard); err == nil || !strings.Contains(err.Error(), "the version") {
			t.Errorf("%q: %v", version, err)
		}
	}
}
