package field

import (
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/literal"
)

// Value is a Field at its place in one effect. Below an optional block that is absent, values are the defaults that
// the block would have.
type Value struct {
	*Field
	parent *Value
	index  int           // in the parent, if that is a List
	slot   reflect.Value // the struct field or slice element, which is a pointer for an optional field
}

// Of returns the root value of a *particle.Effect.
func Of(effect any) Value { return Effect.At(effect) }

// At returns f as a root value, held in the variable that pointer points to.
func (f *Field) At(pointer any) Value {
	return Value{Field: f, slot: reflect.ValueOf(pointer).Elem()}
}

// Child follows names down through Fields or Parts. It panics on a name that is not there.
func (v Value) Child(names ...string) Value {
	for _, name := range names {
		m := v.Member(name)
		if m == nil {
			panic(fmt.Sprintf("field: %q has no field %q", v.Name, name))
		}
		v = v.child(m)
	}
	return v
}

func (v Value) child(f *Field) Value {
	slot := v.content()
	if f.Go == NotStored {
		return Value{Field: f, parent: &v}
	}
	return Value{Field: f, parent: &v, slot: f.in(slot)}
}

// structPlace is where a field is in a type of struct.
type structPlace struct {
	of    reflect.Type
	index []int
}

// in returns f's part of a struct. It remembers the place, since finding a name takes most of a reader's time.
func (f *Field) in(block reflect.Value) reflect.Value {
	place := f.place.Load()
	if place == nil || place.of != block.Type() {
		place = &structPlace{of: block.Type()}
		t := block.Type()
		for name := range strings.SplitSeq(f.Go, ".") {
			member, _ := t.FieldByName(name)
			place.index, t = append(place.index, member.Index...), member.Type
		}
		f.place.Store(place)
	}
	return block.FieldByIndex(place.index)
}

// Children returns the fields of a Block or Point, or the elements of a List.
func (v Value) Children() []Value {
	var children []Value
	if v.Kind == List {
		for i := range v.slot.Len() {
			children = append(children, v.Item(i))
		}
	}
	for _, f := range v.Fields {
		children = append(children, v.child(f))
	}
	return children
}

// Item returns an element of a List.
func (v Value) Item(i int) Value {
	return Value{Field: v.Element, parent: &v, index: i, slot: v.slot.Index(i)}
}

// Keys returns the way from the root to v, with list indexes in decimal: layers, 0, spawn, rate. In a file without
// layers, the first two are not there.
func (v Value) Keys() []string {
	switch {
	case v.parent == nil:
		return nil
	case v.parent.Kind == List:
		return append(v.parent.Keys(), strconv.Itoa(v.index))
	}
	return append(v.parent.Keys(), v.Name)
}

// Applies reports whether the field's When holds, and its layer takes it. It does not ask the When of the blocks
// around it.
func (v Value) Applies() bool {
	return (v.When == nil || v.When.holds(*v.parent)) && v.RefusedBy() == nil
}

// MayVary reports whether a Curve may now be more than a constant range.
func (v Value) MayVary() bool { return v.Varies == nil || v.Varies.holds(*v.parent) }

// Optional reports whether leaving the field out differs from every value that it can have.
func (v Value) Optional() bool {
	return v.slot.Kind() == reflect.Pointer || v.Kind == Choice && v.Field.Default == nil
}

// IsSet is false for an Optional field, a Curve or a Gradient that the file leaves out, and true for all else.
func (v Value) IsSet() bool {
	if v.Kind == Curve || v.Kind == Gradient {
		return v.form() != formAbsent
	}
	return !v.Optional() || !v.slot.IsZero()
}

// Get returns the value, in the type that Kind lists and never as a pointer. Where IsSet is false, it is Default.
func (v Value) Get() any {
	if !v.IsSet() {
		return v.Default()
	}
	return v.plain(v.content())
}

// Default returns what the field amounts to when a file leaves it out, in the type that Get returns. For a Curve or
// Gradient that is an equivalent one, never the absent form. Field.Absent has the cases that no value can tell.
func (v Value) Default() any {
	fresh := v.fresh()
	switch v.Kind {
	case Curve, Channel:
		if t, ok := v.Field.Default.(Tween); ok {
			fresh.FieldByName("Kind").SetUint(formTween)
			setRange(fresh.FieldByName("Start"), t.Start)
			setRange(fresh.FieldByName("End"), t.End)
			break
		}
		fresh.FieldByName("Kind").SetUint(formConstant)
		setRange(fresh.FieldByName("Value"), v.defaultNumber())
	case Gradient, ColorChannel:
		fresh.FieldByName("Kind").SetUint(formConstant)
		for _, end := range []string{"Min", "Max"} {
			for channel := range 3 {
				fresh.FieldByName("Value").FieldByName(end).Field(channel).SetFloat(1)
			}
		}
	}
	return v.plain(fresh)
}

// IsDefault reports whether a file could leave the field out and mean the same.
func (v Value) IsDefault() bool {
	switch {
	case v.Optional() || v.Kind == Curve || v.Kind == Gradient:
		return !v.IsSet()
	case v.Kind == Block || v.Kind == Point:
		return !slices.ContainsFunc(v.Fields, func(f *Field) bool { return !v.child(f).IsDefault() })
	case v.Kind == List || v.Kind == Flags || v.Kind == Settings:
		return v.slot.Len() == 0
	case v.slot.IsZero() && (v.ZeroIsDefault || v.slot.Kind() == reflect.String):
		return true
	}
	return v.slot.Equal(v.fresh())
}

// Reset gives the field, and all below it, the values that the reader starts from. It makes an optional one absent.
func (v Value) Reset() {
	v.slot.SetZero()
	v.fill(v.slot)
}

// Pointer returns the address of the struct field, which for an optional field is the address of a pointer.
func (v Value) Pointer() any { return v.slot.Addr().Interface() }

// Make returns the address of the value, after making an absent optional one present with its defaults.
func (v Value) Make() any {
	if v.slot.Kind() == reflect.Pointer && v.slot.IsNil() {
		v.slot.Set(v.fresh().Addr())
	}
	return reflect.Indirect(v.slot).Addr().Interface()
}

// SetText stores the value of a field of any kind that is held in a string.
func (v Value) SetText(s string) { v.slot.SetString(s) }

// SetLen makes a List hold n default elements.
func (v Value) SetLen(n int) {
	v.slot.Set(reflect.MakeSlice(v.slot.Type(), n, n))
	for i := range n {
		v.Element.fill(v.slot.Index(i))
	}
}

// content returns what the slot holds or points to.
func (v Value) content() reflect.Value {
	if v.slot.Kind() == reflect.Pointer && v.slot.IsNil() {
		return v.fresh()
	}
	return reflect.Indirect(v.slot)
}

// fresh returns a new variable of the content's type, with its defaults.
func (v Value) fresh() reflect.Value {
	t := v.slot.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	fresh := reflect.New(t).Elem()
	v.fill(fresh)
	return fresh
}

func (v Value) form() uint64 { return v.content().FieldByName("Kind").Uint() }

// plain turns the named string types of package particle into strings, so that one widget serves them all.
func (f *Field) plain(content reflect.Value) any {
	switch {
	case content.Kind() == reflect.String:
		return content.String()
	case f.Kind == Flags:
		flags := make([]string, content.Len())
		for i := range flags {
			flags[i] = content.Index(i).String()
		}
		return flags
	}
	return content.Interface()
}

// fill writes f's defaults into a zero variable.
func (f *Field) fill(slot reflect.Value) {
	if slot.Kind() == reflect.Pointer {
		return
	}
	for _, child := range f.Fields {
		if child.Default != nil || child.Fields != nil {
			child.fill(child.in(slot))
		}
	}
	switch d := f.Default.(type) {
	case bool:
		slot.SetBool(d)
	case string:
		if f.Kind == RGB {
			c, _ := literal.Color(d)
			setRGB(slot, c)
			break
		}
		slot.SetString(d)
	case float64:
		switch f.Kind {
		case Number:
			slot.SetFloat(d)
		case Integer:
			slot.SetInt(int64(d))
		case Range:
			setRange(slot, d)
		}
	}
}

func (f *Field) defaultNumber() float64 {
	d, _ := f.Default.(float64)
	return d
}

func setRGB(rgb reflect.Value, c color.RGBA) {
	for i, level := range []uint8{c.R, c.G, c.B} {
		rgb.Field(i).SetFloat(float64(level) / 255)
	}
}

func setRange(r reflect.Value, x float64) {
	r.FieldByName("Min").SetFloat(x)
	r.FieldByName("Max").SetFloat(x)
}
