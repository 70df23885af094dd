package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/chirashi-fx/chirashi/internal/tools/reference"
)

func TestCheckStatusAndOutput(t *testing.T) {
	clean := tempFile(t, "clean.yaml", "spawn: {rate: 5}")
	doubtful := tempFile(t, "doubtful.yaml", "spawn: {rate: [5, 1]}")
	broken := tempFile(t, "broken.yaml", "blend: aditive\nimage: {file: nowhere.png}")
	missing := filepath.Join(t.TempDir(), "missing.yaml")
	for _, c := range []struct {
		args   []string
		status int
		lines  []string // how each line of the output starts
	}{
		{[]string{clean, "--strict"}, exitOK, nil},
		{[]string{doubtful}, exitOK, []string{doubtful + ":1:9: warning: spawn.rate: "}},
		{[]string{doubtful, "--strict"}, exitBadInput, []string{doubtful + ":1:9: warning: "}},
		{[]string{missing, broken, clean}, exitBadInput, []string{missing + ": error: ", broken + ":1:8: error: blend: ", broken + ":2:15: error: image.file: "}},
		{nil, exitBadUsage, nil},
	} {
		out := runCommand(append([]string{"check"}, c.args...)...).want(t, c.status).stdout
		lines := strings.FieldsFunc(out, func(r rune) bool { return r == '\n' })
		if len(lines) != len(c.lines) {
			t.Fatalf("check %v printed\n%s", c.args, out)
		}
		for i, start := range c.lines {
			if !strings.HasPrefix(lines[i], start) {
				t.Errorf("got %q, want it to start with %q", lines[i], start)
			}
		}
	}
}

func TestWildcardsNeedNoShell(t *testing.T) {
	inFolder(t, map[string]string{"fx [new]/a.yaml": "blend: a", "fx [new]/b.yaml": "blend: b", "fx [new]/c.txt": "blend: c"})
	out := runCommand("check", "fx [new]/*.yaml", "*.yml").want(t, exitBadInput).stdout
	for _, want := range []string{"a.yaml:1:", "b.yaml:1:", "*.yml: error: no file matches"} {
		if !strings.Contains(out, want) || strings.Count(out, "\n") != 3 {
			t.Errorf("want three lines, one with %q; got\n%s", want, out)
		}
	}
	runCommand("import", "fx [new]/?.txt", "-o", "out").want(t, exitBadInput, "c.txt: error")
}

func TestCheckSaysOK(t *testing.T) {
	runCommand("check", tempFile(t, "a.yaml", "spawn: {rate: 5}")).want(t, exitOK, "ok")
}

func TestCheckJSON(t *testing.T) {
	if got := runCommand("check", "--json", tempFile(t, "a.yaml", "spawn: {rate: 5}")).want(t, exitOK).stdout; got != "[]\n" {
		t.Errorf("a clean file gives %q", got)
	}
	path := tempFile(t, "b.yaml", "spawn: {rate: 5}\nblend: aditive")
	var got []map[string]any
	if err := json.Unmarshal([]byte(runCommand("check", "--json", path).want(t, exitBadInput).stdout), &got); err != nil {
		t.Fatal(err)
	}
	want := []map[string]any{{
		"file": path, "line": 2.0, "column": 8.0, "path": "blend", "severity": "error",
		"message": `unknown name "aditive"; did you mean additive?`,
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestSchemaAndGuidePrintTheReference(t *testing.T) {
	if runCommand("schema").want(t, exitOK).stdout != string(reference.Schema()) {
		t.Error("schema printed something else")
	}
	if runCommand("guide").want(t, exitOK).stdout != reference.Guide() {
		t.Error("guide printed something else")
	}
}
