package gpu

import (
	"io/fs"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/render/surface"
	"github.com/chirashi-fx/chirashi/shaders"
)

// valuesOf lists what a field of a variant can be.
func valuesOf(t *testing.T, field reflect.StructField) []any {
	switch {
	case field.Type.Kind() == reflect.Bool:
		return []any{false, true}
	case field.Type == reflect.TypeFor[surface.Beyond]():
		return []any{surface.BeyondClear, surface.BeyondClamp, surface.BeyondRepeat}
	case field.Name == "Window":
		return []any{1, 2, 3, 4}
	}
	t.Fatalf("add the values of %s here", field.Name)
	return nil
}

// variants returns all of a family's variants if there are no more than most. Otherwise it returns the
// first, the last and a seeded sample.
func (f family) variants(t *testing.T, most int) (variants []reflect.Value) {
	total := 1
	for field := range f.variant.Fields() {
		total *= len(valuesOf(t, field))
	}
	numbers := rand.New(rand.NewPCG(1, 1)).Perm(total)
	if total > most {
		numbers = append(numbers[:most-2], 0, total-1)
	}
	for _, number := range numbers {
		variant := reflect.New(f.variant).Elem()
		for field, value := range variant.Fields() {
			values := valuesOf(t, field)
			value.Set(reflect.ValueOf(values[number%len(values)]))
			number /= len(values)
		}
		variants = append(variants, variant)
	}
	return variants
}

// Kage checks both sides of every `if`, so a few variants cover the text of all.
func TestEveryShaderFileIsInAFamilyThatCompiles(t *testing.T) {
	unused, _ := fs.Glob(shaders.FS, "*.kage")
	for _, f := range families {
		unused = slices.DeleteFunc(unused, func(name string) bool { return slices.Contains(f.files, name) })
		for _, variant := range f.variants(t, 4) {
			f.mustCompile(variant)
		}
	}
	if len(unused) > 0 {
		t.Errorf("%v must be compiled through withVariants or embedded, or nothing validates them", unused)
	}
}

func TestEachVariantHasOneShaderOfItsOwn(t *testing.T) {
	plain, eroding := surface.Parts{}, surface.Parts{Erodes: true}
	first := materialShader(eroding)
	if first == materialShader(plain) || first != materialShader(eroding) {
		t.Error("a variant shares a shader, or was compiled twice")
	}
	if n := testing.AllocsPerRun(10, func() { materialShader(eroding) }); n != 0 {
		t.Errorf("finding a shader allocates %g times", n)
	}
}
