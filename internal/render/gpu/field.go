package gpu

import (
	"reflect"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/hajimehoshi/ebiten/v2"
)

var fieldShader = withVariants[surface.FieldVariant]("field.kage", "atlas.kage")

// The lock drawing guards all of these.
var (
	fieldTables = cache[surface.FieldTable, fieldTable]{make: uploadField}

	// fieldValues backs fieldUniforms. It is changed in place, since assigning to the map allocates.
	fieldValues struct {
		surface.FieldUniforms
		Looks [1]int32
	}
	fieldUniforms = slicesOf(reflect.ValueOf(&fieldValues).Elem())
)

type fieldTable struct {
	image *ebiten.Image
	// looks masks the number of a particle's look.
	looks int32
}

func uploadField(t *surface.FieldTable) fieldTable {
	table, alike := t.Bake()
	if alike {
		return fieldTable{upload(table), 0}
	}
	return fieldTable{upload(table), -1}
}

// slicesOf names each array of a struct.
func slicesOf(arrays reflect.Value) map[string]any {
	named := map[string]any{}
	for _, f := range reflect.VisibleFields(arrays.Type()) {
		if !f.Anonymous {
			named[f.Name] = arrays.FieldByIndex(f.Index).Slice(0, f.Type.Len()).Interface()
		}
	}
	return named
}

// useField fills in the options for a plane, and returns its shader.
func useField(m *surface.Material, options *ebiten.DrawTrianglesShaderOptions) *ebiten.Shader {
	table := fieldTables.of(m.Field.Table)
	fieldValues.FieldUniforms, fieldValues.Looks[0] = m.Field.FieldUniforms, table.looks
	options.Uniforms, options.Images = fieldUniforms, [4]*ebiten.Image{1: source(m), 2: table.image}
	return fieldShader(m.Field.Variant)
}
