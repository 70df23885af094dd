package ease

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
)

type entry struct {
	name    string
	curve   Func
	builtIn bool
}

// registry is shared by the whole program, like the image package's formats: files name curves, and are read
// before any world exists.
var registry struct {
	sync.RWMutex
	names []string
	byKey map[string]entry
}

func init() {
	registry.byKey = map[string]entry{}
	builtIn := func(name string, f Func) { add(entry{name, f, true}) }
	builtIn("Linear", Linear)
	builtIn("Step", Step)
	for _, f := range families {
		out, half := reversed(f.in), f.in
		if f.inOfInOut != nil {
			half = f.inOfInOut
		}
		builtIn("In"+f.name, pinned(f.in))
		builtIn("Out"+f.name, pinned(out))
		builtIn("InOut"+f.name, pinned(joined(half, reversed(half))))
		builtIn("OutIn"+f.name, pinned(joined(out, f.in)))
	}
}

func add(e entry) {
	k := key(e.name)
	if old, ok := registry.byKey[k]; ok {
		e.name = old.name
	} else {
		registry.names = append(registry.names, e.name)
	}
	registry.byKey[k] = e
}

// key is what all spellings of a name have in common.
func key(name string) string {
	k := strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
	if k == "ease" {
		return k
	}
	return strings.TrimPrefix(k, "ease")
}

func find(name string) (entry, bool) {
	registry.RLock()
	defer registry.RUnlock()
	e, ok := registry.byKey[key(name)]
	return e, ok
}

// Lookup returns the curve with the given name. Case, "_", "-", spaces and a leading "ease" make no difference, so
// OutQuad, out_quad and easeOutQuad are one curve.
func Lookup(name string) (Func, bool) {
	e, ok := find(name)
	return e.curve, ok
}

// Canonical returns the spelling that [Names] has for name.
func Canonical(name string) (string, bool) {
	e, ok := find(name)
	return e.name, ok
}

// Names lists every curve: Linear, Step, then In, Out, InOut and OutIn of each family, then those registered.
func Names() []string {
	registry.RLock()
	defer registry.RUnlock()
	return slices.Clone(registry.names)
}

// Register lets effect files name f. It replaces a curve registered earlier under that name; effects already loaded
// keep the old one. f is called only between 0 and 1, and should return finite numbers.
//
// Register panics if name is empty or built in, or if f is nil. It is safe for concurrent use.
func Register(name string, f Func) {
	if key(name) == "" || f == nil {
		panic(fmt.Sprintf("ease: Register(%q) needs a name and a function", name))
	}
	registry.Lock()
	defer registry.Unlock()
	if old := registry.byKey[key(name)]; old.builtIn {
		panic(fmt.Sprintf("ease: %q is the built-in curve %s; choose another name", name, old.name))
	}
	add(entry{name: name, curve: pinned(f)})
}

// FromTween adapts a curve in Penner's four-argument form (time, beginning, change, duration), as gween has them:
//
//	ease.Register("Wobble", ease.FromTween(wobble))
func FromTween(f func(t, b, c, d float32) float32) Func {
	return pinned(func(t float64) float64 { return float64(f(float32(t), 0, 1, 1)) })
}
