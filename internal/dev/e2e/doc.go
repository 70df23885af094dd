// Package e2e tests the project as it is shipped: in a browser, from an archive, from a clone, and inside a game's
// own module. These tests build whole programs, so they run only under `go tool mage test`.
package e2e
