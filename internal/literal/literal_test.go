package literal

import "testing"

func TestColors(t *testing.T) {
	for text, want := range map[string][2]string{ // in a file, and typed
		"#F80":           {"#ff8800", "#ff8800"},
		" #102030 ":      {"#102030", "#102030"},
		"102030":         {"", "#102030"},
		"RebeccaPurple":  {"#663399", "#663399"},
		"light sky_blue": {"#87cefa", "#87cefa"},
		"#1234":          {},
		"#red":           {},
		"##123":          {},
		"":               {},
	} {
		var got [2]string
		if c, ok := Color(text); ok && c.A == 0xff {
			got[0] = Hex(c.R, c.G, c.B)
		}
		if c, ok := TypedColor(text); ok && c.A == 0xff {
			got[1] = Hex(c.R, c.G, c.B)
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
	for _, name := range ColorNames() {
		if _, ok := Color(name); !ok {
			t.Errorf("%s is listed and not read", name)
		}
	}
}

func TestASwitchIsWrittenAsItWasSpelt(t *testing.T) {
	for like, want := range map[string]string{"Yes": "no", "off": "off", "y": "n", "": "false", "maybe": "false"} {
		got := FormatBool(false, like)
		if value, ok := Bool(got); got != want || value || !ok {
			t.Errorf("false like %q is %q, want %q", like, got, want)
		}
	}
}
