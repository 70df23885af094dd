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
