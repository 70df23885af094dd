//go:build mage

package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/dev/release"
	"github.com/chirashi-fx/chirashi/internal/dev/webbuild"
)

var (
	webDir     = filepath.Join("build", "web")
	releaseDir = filepath.Join("build", "release")
)

// Web writes the editor and the example games to build/web, for any static host.
func Web() error {
	for _, app := range []webbuild.App{webbuild.Editor, webbuild.Puzzle, webbuild.Arena} {
		size, err := app.Build(webDir)
		if err != nil {
			return err
		}
		fmt.Printf("%s: %.2f MB gzipped\n", filepath.Join(webDir, app.Folder), float64(size)/1e6)
	}
	return nil
}

// Serve runs web, and serves the result to this computer only, on port $PORT or 8080.
func Serve() error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", cmp.Or(os.Getenv("PORT"), "8080")))
	if err != nil {
		return fmt.Errorf("%w; set PORT to use another", err)
	}
	defer listener.Close()
	if err := Web(); err != nil {
		return err
	}
	fmt.Printf("Editor: http://%[1]s/\nPuzzle: http://%[1]s/%s/\nArena:  http://%[1]s/%[3]s/\n", listener.Addr(), webbuild.Puzzle.Folder, webbuild.Arena.Folder)
	return http.Serve(listener, webbuild.Handler(webDir))
}

// Release writes archives and their checksums to build/release. The version is $VERSION, or else Git's.
func Release() error {
	described, _ := exec.Command("git", "describe", "--tags", "--match=v*", "--always", "--dirty").Output()
	version := cmp.Or(os.Getenv("VERSION"), strings.TrimSpace(string(described)), "dev")
	if err := os.RemoveAll(releaseDir); err != nil {
		return err
	}
	return release.Build(".", releaseDir, version, release.Targets, os.Stdout)
}
