package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// result is what a command line printed, and its exit status.
type result struct {
	stdout, stderr string
	status         int
}

// runCommand runs the program in this process.
func runCommand(args ...string) result {
	var stdout, stderr strings.Builder
	status := execute(args, &stdout, &stderr)
	return result{stdout.String(), stderr.String(), status}
}

// want fails the test unless the command ended with status and its messages hold every one of words.
func (r result) want(t *testing.T, status int, words ...string) result {
	t.Helper()
	if r.status != status {
		t.Fatalf("exit status %d, want %d\n%s%s", r.status, status, r.stdout, r.stderr)
	}
	for _, word := range words {
		if !strings.Contains(r.stderr, word) {
			t.Errorf("the messages lack %q:\n%s", word, r.stderr)
		}
	}
	return r
}

// tempFile writes text to a file in a fresh folder and returns its path.
func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestVersion(t *testing.T) {
	version = "v9.8.7"
	defer func() { version = "" }()
	if got := runCommand("--version").want(t, exitOK).stdout; got != "chirashi v9.8.7\n" {
		t.Errorf("got %q", got)
	}
}

func TestMistakesDoNotOpenTheEditor(t *testing.T) {
	runCommand("frobnicate").want(t, exitBadUsage, "not a command")
	runCommand("frobnicate", "a.yaml", "-o", "a.png").want(t, exitBadUsage, "not a command")
	runCommand("a.yaml", "b.yaml").want(t, exitBadUsage, "one file")
	runCommand("--frobnicate").want(t, exitBadUsage, "--frobnicate")
}
