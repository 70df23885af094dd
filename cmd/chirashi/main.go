// Chirashi edits, checks, renders and converts particle effects. Run it with no arguments for the
// editor, or with --help for the commands.
package main

import (
	"os"
	"runtime/debug"
)

// version is set in releases, by -ldflags "-X main.version=v1.2.3".
var version string

func main() {
	os.Exit(execute(os.Args[1:], os.Stdout, os.Stderr))
}

func programVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
