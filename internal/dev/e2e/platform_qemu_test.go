//go:build platforms && linux

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
)

// crossBuild builds a program for a system, and returns its path.
func crossBuild(t *testing.T, system, arch, pkg string) string {
	program := filepath.Join(scratch, system+"-"+arch, filepath.Base(pkg))
	if system == "windows" {
		program += ".exe"
	}
	run(t, checkout, "env", "GOOS="+system, "GOARCH="+arch, "go", "build", "-trimpath", "-o", program, pkg)
	return program
}

// The Go compiler fuses products with sums on arm64, and the assembly is not used there.
func TestPlatformARM64GivesTheSameParticles(t *testing.T) {
	replay := crossBuild(t, "linux", "arm64", replayPackage)
	wantNativeParticles(t, strings.Split(run(t, checkout, "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", replay), "\n"))
}
