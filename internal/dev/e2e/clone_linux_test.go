package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

// Git for Windows turns line endings into CRLF unless the repository says otherwise, and gofmt then fails.
func TestACloneOnWindowsKeepsItsLineEndings(t *testing.T) {
	parent := clone(t)
	run(t, parent, "git", "clone", "--quiet", "--config", "core.autocrlf=true", "chirashi", "windows")
	for line := range strings.Lines(run(t, filepath.Join(parent, "windows"), "git", "ls-files", "--eol")) {
		if strings.HasPrefix(line, "i/lf") && strings.Contains(line, "w/crlf") {
			t.Fatalf("the clone has changed %s", line)
		}
	}
}
