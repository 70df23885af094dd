package document

import (
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/chirashi-fx/chirashi/internal/dev/effecttest"
	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

func TestMain(m *testing.M) { effecttest.Main(m) }

// copyLooks sets the curves and the colour of a layer to those of another.
func copyLooks(tx *Tx, layer Path, from *particle.Layer) {
	a := &from.Animation
	tx.SetCurve(layer.Key("animation.alpha"), a.Alpha, Plain)
	tx.SetCurve(layer.Key("animation.scale_x"), a.ScaleX, Plain)
	tx.SetCurve(layer.Key("animation.rotation"), a.Rotation, Angle)
	tx.SetGradient(layer.Key("animation.color"), a.Color)
}

// nearly allows for angles and channels being rounded as they are written.
var nearly = cmp.Options{
	cmpopts.EquateApprox(0, 1e-4),
	cmp.Comparer(func(a, b particle.RGB) bool {
		return max(math.Abs(a.R-b.R), math.Abs(a.G-b.G), math.Abs(a.B-b.B)) <= 0.51/255
	}),
}

func TestTypedSettersSayWhatTheyAreGiven(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		doc := New("a.yaml", effecttest.Effect(t), nil)
		from := &New("b.yaml", effecttest.Effect(t), nil).Effect().Layers[0]
		err := doc.Edit("Looks", func(tx *Tx) {
			tx.SetRange(tx.Layer(0).Key("animation.duration"), from.Animation.Duration, Plain)
			copyLooks(tx, tx.Layer(0), from)
		})
		if err != nil {
			t.Fatal(err)
		}
		got, want := doc.Effect().Layers[0].Animation, from.Animation
		want.Position, want.Scale, want.ScaleY, want.Spin, want.Loop = got.Position, got.Scale, got.ScaleY, got.Spin, got.Loop
		if diff := cmp.Diff(want, got, nearly); diff != "" {
			t.Fatalf("%s\n%s", diff, doc.Bytes())
		}
	})
}

func checkSettingWhatIsThere(t rapid.TB, src []byte) {
	doc := New("a.yaml", src, nil)
	err := doc.Edit("Same", func(tx *Tx) {
		for i := range doc.Effect().Layers {
			layer := &doc.Effect().Layers[i]
			// A range has no value that means absent, so setting one that is not there would add it.
			if duration := tx.Layer(i).Key("animation.duration"); tx.Has(duration) {
				tx.SetRange(duration, layer.Animation.Duration, Plain)
			}
			copyLooks(tx, tx.Layer(i), layer)
		}
	})
	if diff := cmp.Diff(string(src), string(doc.Bytes())); err != nil || diff != "" {
		t.Fatalf("%v\n%s", err, diff)
	}
}

func TestSettingWhatIsThereChangesNoByte(t *testing.T) {
	for _, name := range presets.Names() {
		src, _ := fs.ReadFile(presets.FS, name+".yaml")
		checkSettingWhatIsThere(t, src)
	}
	if dir := os.Getenv("CHIRASHI_EXTRA_EFFECTS"); dir != "" {
		names, _ := fs.Glob(os.DirFS(dir), "*.yaml")
		for _, name := range names {
			src, _ := fs.ReadFile(os.DirFS(dir), name)
			checkSettingWhatIsThere(t, src)
		}
	}
}

// looks leaves out of the layers what adding, renaming and deleting are meant to change.
// In a file without layers, the drive is the layer's.
func looks(doc *Document) []particle.Layer {
	layers := slices.Clone(doc.Effect().Layers)
	if doc.Layer(0) == "" {
		layers[0].Drive = doc.Effect().Drive
	}
	for i := range layers {
		layers[i].Name, layers[i].Spawn.From = "", nil
	}
	return layers
}

func TestLayerEditsMatchAModelAndUndo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		src := effecttest.Effect(t)
		if rapid.Bool().Draw(t, "preset") {
			src, _ = fs.ReadFile(presets.FS, rapid.SampledFrom(presets.Names()).Draw(t, "name")+".yaml")
		}
		doc := New("a.yaml", src, nil)
		for step := range 4 {
			want := looks(doc)
			i, j := rapid.IntRange(0, len(want)-1).Draw(t, "i"), rapid.IntRange(0, len(want)-1).Draw(t, "j")
			layer := want[i]
			err := doc.Edit("Layers", func(tx *Tx) {
				switch op := rapid.IntRange(0, 4).Draw(t, "op"); {
				case op == 0:
					tx.MoveLayer(i, j)
					want = slices.Insert(slices.Delete(want, i, i+1), j, layer)
				case op == 1:
					tx.AddLayers(j, doc.LayerText(i))
					want = slices.Insert(want, j, layer)
				case op == 2:
					tx.RenameLayer(i, fmt.Sprint(step, rapid.String().Draw(t, "name")))
				case op == 3 && len(want) > 1:
					tx.DeleteLayer(i)
					want = slices.Delete(want, i, i+1)
				default:
					tx.DuplicateLayer(i)
					want = slices.Insert(want, i, layer)
				}
			})
			if err != nil && strings.Contains(err.Error(), "limit") {
				continue
			}
			if diff := cmp.Diff(want, looks(doc)); err != nil || diff != "" {
				t.Fatalf("%v\n%s\n%s", err, diff, doc.Bytes())
			}
		}
		last := doc.Bytes()
		for doc.Undo() {
		}
		first := doc.Bytes()
		for doc.Redo() {
		}
		if !bytes.Equal(first, src) || !bytes.Equal(doc.Bytes(), last) {
			t.Fatalf("undoing gave\n%s\nand redoing\n%s", first, doc.Bytes())
		}
	})
}

func BenchmarkDrag(b *testing.B) {
	src, _ := fs.ReadFile(presets.FS, "explosion.yaml")
	doc := New("a.yaml", src, nil)
	for x := 1.0; b.Loop(); x++ {
		if err := doc.Drag("Move", number("layers[1].emitter.x", x)); err != nil {
			b.Fatal(err)
		}
	}
}
