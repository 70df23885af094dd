// Package release builds the archives that users download.
package release

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// Target is a system to build for, in Go's names.
type Target struct {
	OS, Arch string
}

// Targets are the systems of a release.
var Targets = []Target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// The version goes into file names and a linker flag.
var validVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

// Build writes an archive for each target, and checksums.txt, from the checkout at source into dir. The same source and
// toolchain give the same bytes.
func Build(source, dir, version string, targets []Target, progress io.Writer) error {
	if !validVersion.MatchString(version) {
		return fmt.Errorf("the version %q may have only letters, digits, dots, + and -, as in v1.2.0", version)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, t := range targets {
		name, data, err := t.archive(source, version)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.OS, t.Arch, err)
		}
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Fprintf(progress, "%s: %.1f MB\n", filepath.Join(dir, name), float64(len(data))/1e6)
	}
	return os.WriteFile(filepath.Join(dir, "checksums.txt"), []byte(checksums.String()), 0o644)
}

func (t Target) archive(source, version string) (name string, data []byte, err error) {
	program, err := t.compile(source, version)
	if err != nil {
		return "", nil, err
	}
	files, err := documents(source)
	if err != nil {
		return "", nil, err
	}
	notices, err := t.notices(source)
	if err != nil {
		return "", nil, err
	}
	files = append(files, program, notices)
	folder := fmt.Sprintf("chirashi_%s_%s_%s", version, strings.Replace(t.OS, "darwin", "macos", 1), t.Arch)
	if t.OS == "windows" {
		data, err = zipped(folder, files)
		return folder + ".zip", data, err
	}
	data, err = tarred(folder, files)
	return folder + ".tar.gz", data, err
}

func (t Target) goCommand(source string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = source, os.Stderr
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+t.OS, "GOARCH="+t.Arch)
	out, err := cmd.Output()
	return string(out), err
}

func (t Target) compile(source, version string) (file, error) {
	program := file{name: "chirashi", mode: 0o755}
	if t.OS == "windows" {
		program.name += ".exe"
	}
	scratch, err := os.MkdirTemp("", "chirashi-release")
	if err != nil {
		return program, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, program.name)
	if _, err := t.goCommand(source, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version="+version, "-o", path, "./cmd/chirashi"); err != nil {
		return program, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}
