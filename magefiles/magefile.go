//go:build mage

// The project's tasks. Run one with `go tool mage TASK`. They write only under build/, except for generate, gallery and cookbook.
package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

func init() {
	os.Setenv("CGO_ENABLED", "0") // as in a release
}

// Bench prints the cost of each load beside the floor.
func Bench() error {
	table := []string{"go", "run", "./internal/tools/bench/table"}
	if os.Getenv("DISPLAY") != "" { // a real screen has the real graphics card
		return run(nil, table...)
	}
	if err := provide(display); err != nil {
		return err
	}
	return run(nil, withDisplay(table)...)
}

// Gallery renders the pictures of the presets, and their page.
func Gallery() error { return run(nil, "go", "run", "./internal/dev/gallery") }

// Cookbook renders the pictures of the cookbook's recipes.
func Cookbook() error { return run(nil, "go", "run", "./internal/dev/cookbook") }

// Generate rewrites the schema, the format's reference page and the presets' images.
func Generate() error { return run(nil, "go", "generate", "./...") }

// withDisplay gives a command a virtual screen of its own, where the system has such a thing.
func withDisplay(args []string) []string {
	if runtime.GOOS != "linux" {
		return args
	}
	return append([]string{"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24 -noreset"}, args...)
}

func command(env []string, args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	return cmd
}

func run(env []string, args ...string) error {
	cmd := command(env, args...)
	cmd.Stdout = os.Stdout
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", strings.Join(append(env, args...), " "), err)
	}
	return nil
}

func output(args ...string) (string, error) {
	out, err := command(nil, args...).Output()
	return strings.TrimSpace(string(out)), err
}
