package editor

import (
	"slices"
	"strings"
	"testing"
)

func (u *user) shownPresets() (names []string) {
	for widget := range u.snapshot().Widgets {
		if name, ok := strings.CutPrefix(widget, "preset/"); ok && !strings.Contains(name, "/") {
			names = append(names, name)
		}
	}
	return names
}

func TestTheLibraryFindsByCategoryTagAndPlural(t *testing.T) {
	u, _, _ := openText(t, []byte(rate(1)))
	u.in.Size.Y = 3000
	u.wait(1)
	u.pick("library/category", "Water and liquids")
	if shown := u.shownPresets(); !slices.Contains(shown, "splash") || slices.Contains(shown, "campfire") {
		t.Errorf("Water has %v", shown)
	}
	u.pick("library/category", "All")
	for query, want := range map[string]string{"explosions": "explosion", "magic": "heal", "guns": "muzzle-flash"} {
		u.enter("library/search", query)
		if shown := u.shownPresets(); !slices.Contains(shown, want) || slices.Contains(shown, "snow") {
			t.Errorf("%q finds %v", query, shown)
		}
	}
	u.click("library/Folder")
	u.enter("library/search", "Effects")
	u.find("file/effect.yaml")
}
