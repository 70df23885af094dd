package catalog

import (
	"slices"
	"testing"
)

func TestSearchForgivesPluralsAndRanksNamesFirst(t *testing.T) {
	for query, want := range map[string]string{
		"Explosions": "explosion", "splashes": "splash", "galaxies": "galaxy", "a pixel torch": "pixel-torch", "butterfly": "butterflies",
	} {
		found := Search(query)
		if !slices.ContainsFunc(found[:min(len(found), 3)], func(e Entry) bool { return e.Name == want }) {
			t.Errorf("%q finds %v", query, found)
		}
	}
	if len(Search(" ")) != len(All()) || len(Search("qqqq")) != 0 {
		t.Error("an empty query must find all, and a strange one nothing")
	}
}

func TestEveryPresetHasACategoryAndTags(t *testing.T) {
	lines := 0
	for _, category := range Categories {
		lines += len(category.Presets)
	}
	for _, e := range All() {
		if e.Category == "" || len(e.Tags) == 0 {
			t.Errorf("%s needs a line in tags.go", e.Name)
		}
	}
	if lines != len(All()) {
		t.Errorf("tags.go has %d lines for %d presets", lines, len(All()))
	}
}

func TestSearchKnowsCategoriesAndTags(t *testing.T) {
	for query, want := range map[string][]string{
		"magic": {"heal", "portal", "wand-trail"}, "explosions": {"firework", "emp-blast"}, "guns": {"muzzle-flash"}, "ice": {"frost-nova"},
	} {
		for _, name := range want {
			if !slices.ContainsFunc(Search(query), func(e Entry) bool { return e.Name == name }) {
				t.Errorf("%q does not find %s", query, name)
			}
		}
	}
}
