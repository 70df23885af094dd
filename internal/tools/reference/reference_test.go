package reference

import (
	"flag"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/field"
)

var update = flag.Bool("update", false, "write the generated files instead of comparing them")

const repository = "../../../"

func allPages() string { return strings.Join(slices.Collect(maps.Values(Pages())), "\n") }

func TestFilesAreCurrent(t *testing.T) {
	files := map[string]string{"chirashi.schema.json": string(Schema())}
	for name, page := range Pages() {
		files["docs/"+name] = page
	}
	for name, want := range files {
		if *update {
			if err := os.WriteFile(repository+name, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		got, err := os.ReadFile(repository + name)
		if err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s is stale; run go generate ./internal/tools/reference (%v)", name, err)
		}
	}
}

func TestGuideIsCompactAndEndsWithTheLoop(t *testing.T) {
	guide := Guide()
	if len(guide) >= 20000 {
		t.Errorf("the guide has %d bytes, want under 20000", len(guide))
	}
	last := guide[strings.LastIndex(guide, "\n## "):]
	if !regexp.MustCompile(`(?s)Write.*chirashi check.*chirashi render .*--as contact.*Look`).MatchString(last) {
		t.Errorf("the last section is not write, check, render, look:%s", last)
	}
}

func TestEveryFieldIsDocumented(t *testing.T) {
	guide, page := Guide(), allPages()
	field.Effect.Walk(func(path string, f *field.Field) {
		unit := strings.Replace(string(f.Unit), "rad", "angle", 1)
		if f.Name == "x" || f.Name == "y" {
			return // a point is documented as a whole
		}
		if !regexp.MustCompile(`\b` + f.Name + `\b[^;\n]*` + regexp.QuoteMeta(unit)).MatchString(guide) {
			t.Errorf("the guide lacks %s %s", path, unit)
		}
		if !regexp.MustCompile("(?m)^\\| `[^`]*" + f.Name + "` .*" + regexp.QuoteMeta(f.Help)).MatchString(page) {
			t.Errorf("the format page lacks %s", path)
		}
	})
}
