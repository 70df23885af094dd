package document

import (
	"strconv"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/internal/yamltext"
)

// Path names a value as particle.Problem does, such as "layers[1].animation.alpha.keys[2]". The empty Path is the
// whole file. A key matches however the file spells it.
type Path string

// Key returns the path of a key under p. The key may itself be a path.
func (p Path) Key(key string) Path {
	if p == "" || key == "" {
		return p + Path(key)
	}
	return p + "." + Path(key)
}

// Index returns the path of an item of the list at p.
func (p Path) Index(i int) Path { return p + "[" + Path(strconv.Itoa(i)) + "]" }

// Parent returns p without its last key or index.
func (p Path) Parent() Path { return p[:max(0, strings.LastIndexAny(string(p), ".["))] }

// endsWith reports whether the last keys of p are those of suffix.
func (p Path) endsWith(suffix string) bool { return strings.HasSuffix("."+string(p), "."+suffix) }

func (p Path) steps() yamltext.Path {
	var steps yamltext.Path
	for part := range strings.FieldsFuncSeq(string(p), func(r rune) bool { return r == '.' || r == '[' }) {
		digits, isIndex := strings.CutSuffix(part, "]")
		if i, err := strconv.Atoi(digits); isIndex && err == nil {
			steps = steps.Index(i)
		} else {
			steps = steps.Key(part)
		}
	}
	return steps
}
