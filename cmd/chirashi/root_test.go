package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/internal/disk"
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

// inFolder makes a fresh folder with those files the current one.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := disk.WriteAll([]disk.File{{Path: name, Data: []byte(text)}}); err != nil {
			t.Fatal(err)
		}
	}
}

// closedConsole is standard error in a program that was double-clicked on Windows.
type closedConsole struct{}

func (closedConsole) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAStartupErrorWithNoConsoleGoesToADialog(t *testing.T) {
	var shown []string
	showInDialog = func(message string) { shown = append(shown, message) }
	defer func() { showInDialog = systemDialog }()
	runCommand("a.yaml", "b.yaml")
	execute([]string{"check"}, closedConsole{}, closedConsole{})
	execute([]string{"a.yaml", "b.yaml"}, closedConsole{}, closedConsole{})
	if len(shown) != 1 || !strings.Contains(shown[0], "one file") {
		t.Errorf("the dialogs said %q", shown)
	}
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
