//go:build mage

package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

// need is something that tests or benchmarks want from the system.
type need struct {
	name     string
	packages []string // Debian's
	present  func() bool
}

var displayPackages = []string{
	"xvfb", "xauth", "libgl1", "libgles2", "libgl1-mesa-dri",
	"libx11-6", "libxcursor1", "libxi6", "libxinerama1", "libxrandr2",
}

var (
	display = need{"Xvfb and Mesa", displayPackages, hasVirtualDisplay}
	browser = need{"Chromium", []string{"chromium"}, func() bool { return webbuild.Browser() != "" }}
	git     = need{"Git", []string{"git"}, func() bool { return onPath("git") }}
)

func hasVirtualDisplay() bool {
	if runtime.GOOS != "linux" {
		return true
	}
	if !onPath("dpkg-query") {
		return onPath("xvfb-run")
	}
	states, err := exec.Command("dpkg-query", append([]string{"--show", "--showformat=${db:Status-Status}\n"}, displayPackages...)...).Output()
	return err == nil && !slices.ContainsFunc(strings.Fields(string(states)), func(state string) bool { return state != "installed" })
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// Setup installs what the tests need, as root on Debian, and elsewhere says what to install.
func Setup() error { return provide(display, browser, git) }

func provide(needs ...need) error {
	var names, packages []string
	for _, n := range needs {
		if !n.present() {
			names, packages = append(names, n.name), append(packages, n.packages...)
		}
	}
	install := append([]string{"apt-get", "install", "--yes", "--no-install-recommends"}, packages...)
	switch {
	case len(names) == 0:
		return nil
	case !onPath("apt-get"):
		return fmt.Errorf("install %s, and try again; Debian calls them %s", strings.Join(names, ", "), strings.Join(packages, " "))
	case os.Geteuid() != 0:
		return fmt.Errorf("missing %s; run this, and try again:\n\n\tsudo apt-get update && sudo %s", strings.Join(names, ", "), strings.Join(install, " "))
	}
	fmt.Println("Installing", strings.Join(names, ", "))
	// One unreachable source fails the update, and need not stop the install.
	updateErr := run(nil, "apt-get", "update", "-qq")
	if err := run([]string{"DEBIAN_FRONTEND=noninteractive"}, append(install, "-qq")...); err != nil {
		return errors.Join(updateErr, err)
	}
	return nil
}
