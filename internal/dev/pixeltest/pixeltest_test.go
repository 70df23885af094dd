package pixeltest

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/dev/displaytest"
)

func TestMain(m *testing.M) { displaytest.Main(m) }

// `go test -artifacts` leaves the pictures on disk.
func TestTheCardAndSoftwareAgree(t *testing.T) {
	displaytest.Need(t)
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) {
			c, err := Load(name)
			if err != nil {
				t.Fatal(err)
			}
			err = c.Check(func(name string, picture *image.RGBA) {
				var file bytes.Buffer
				err := errors.Join(png.Encode(&file, picture), os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), file.Bytes(), 0o644))
				if err != nil {
					t.Error(err)
				}
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
}
