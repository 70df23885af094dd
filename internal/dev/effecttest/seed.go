package effecttest

import (
	"flag"
	"testing"
)

// Main runs a package's tests with a fixed seed for rapid, unless the command line gives another.
func Main(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.nofailfile", "true")
	m.Run()
}
