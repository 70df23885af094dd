package kernel

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
	"unsafe"

	"github.com/chirashi-fx/chirashi/internal/geom"
)

// state is all that the kernels read and write.
type state struct {
	Columns
	Shapes   Shapes
	Field    Field
	Table    Table
	Levels   Levels
	Setting  Setting
	Waves    [5]Wave
	Rows     [Size]Row
	Bodies   [Size]Body
	Drifts   [Size]Drift
	Strides  Strides
	Stray    float32
	Vertices [4 * Size]Vertex
}

func randomState(random *rand.Rand) *state {
	s := new(state)
	numbers := unsafe.Slice((*float32)(unsafe.Pointer(s)), unsafe.Sizeof(*s)/4)
	for i := range numbers {
		numbers[i] = float32(random.NormFloat64() * math.Pow(10, float64(random.IntN(5)-2)))
	}
	for i := range Size {
		s.T[i], s.Rows[i].Born, s.Rows[i].Pace = random.Float32(), uint32(random.IntN(2000)-1000), 0.002
	}
	s.T[0], s.T[1], s.Rotation[2], s.Field.X[3], s.ScaleX[4], s.Axes[0][5] = 0, 1, 1e9, -1e9, 0, 0
	s.Levels.PerArea, s.Setting.Longest = 1e-3, 3
	return s
}

// written returns the first n places of every column, and the vertices of n polygons.
func (s *state) written(n, corners int) (all []any) {
	for _, group := range []any{&s.Columns, &s.Shapes, &s.Field} {
		value := reflect.ValueOf(group)
		columns := unsafe.Slice((*[Size]uint32)(value.UnsafePointer()), value.Elem().Type().Size()/unsafe.Sizeof(Column{}))
		for i := range columns {
			all = append(all, columns[i][:n])
		}
	}
	return append(all, s.Vertices[:n*corners], s.Bodies, s.Drifts, s.Stray)
}

func TestTheVectorTwinsGiveTheSameBits(t *testing.T) {
	supported := hasVectors
	defer func() { hasVectors = supported }()
	if !supported {
		t.Skip("this processor has no AVX2")
	}
	corners := []geom.Vec{{X: 0, Y: -2}, {X: 1.7, Y: 1}, {X: -1.7, Y: 1}, {X: 3, Y: 4}}
	for name, kernel := range map[string]func(s *state, n int){
		"Set":       func(s *state, n int) { s.Alpha.Set(7, n) },
		"Age":       func(s *state, n int) { s.Age(s.Rows[:n], 100) },
		"Advance":   func(s *state, n int) { s.Advance(s.Rows[:n], &s.X) },
		"Fill":      func(s *state, n int) { s.Table.Fill(&s.Scale, &s.T, n) },
		"Turn":      func(s *state, n int) { s.Turn(geom.Vec{X: 3, Y: 5}, n) },
		"Sum":       func(s *state, n int) { s.Field.Sum(s.Waves[:], n) },
		"Sprites":   func(s *state, n int) { s.Shapes.Sprites(&s.Columns, &s.Setting, &s.Levels, n) },
		"Bounds":    func(s *state, n int) { s.Shapes.Bounds(&s.Columns, &s.ScaleY, nil, &s.Setting, &s.Levels, n) },
		"Elapsed":   func(s *state, n int) { s.Mix.Elapsed(s.Rows[:n], 100, 0.3) },
		"Follow":    func(s *state, n int) { Follow(&s.Columns, s.Bodies[:n], 0.3) },
		"Step":      func(s *state, n int) { s.Stray = s.Strides.Step(s.Bodies[:n], geom.Vec{X: 3, Y: 9}) },
		"Sample":    func(s *state, n int) { s.Field.Sample(&s.Columns, s.Drifts[:n], &s.Setting.ToSurface) },
		"Push":      func(s *state, n int) { s.Stray = s.Field.Push(s.Drifts[:n], 0.9, 0.02) },
		"triangles": func(s *state, n int) { s.Shapes.Write(s.Vertices[:3*n], corners[:3]) },
		"quads":     func(s *state, n int) { s.Shapes.Write(s.Vertices[:4*n], corners) },
	} {
		for _, n := range []int{0, 1, 7, 8, 9, 100, Size} {
			portable := randomState(rand.New(rand.NewPCG(1, uint64(n))))
			vector := *portable
			hasVectors = false
			kernel(portable, n)
			hasVectors = true
			kernel(&vector, n)
			perPolygon := map[string]int{"triangles": 3, "quads": 4}[name]
			if !reflect.DeepEqual(portable.written(n, perPolygon), vector.written(n, perPolygon)) {
				t.Errorf("%s differs for %d particles", name, n)
			}
		}
	}
}
