//go:build mage

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

const staticcheckVersion = "v0.8.2"

// Lint runs gofmt, go vet and staticcheck, for this system and for the browser.
func Lint() error {
	staticcheck, err := installStaticcheck()
	if err != nil {
		return err
	}
	errs := []error{checkFormat()}
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		errs = append(errs, run(env, "go", "vet", "-tags=mage,platforms", "./..."), run(env, staticcheck, "-tags=platforms", "./..."))
	}
	return errors.Join(errs...)
}

func checkFormat() error {
	root, err := output("go", "env", "GOROOT")
	if err != nil {
		return err
	}
	files, err := output(filepath.Join(root, "bin", "gofmt"), "-l", ".")
	if files != "" {
		return fmt.Errorf("run gofmt -w on:\n%s", files)
	}
	return err
}

// installStaticcheck builds it for this system. Under GOOS=js, `go run` would build it for the browser.
func installStaticcheck() (program string, err error) {
	dir, err := filepath.Abs(filepath.Join("build", "tools", "staticcheck-"+staticcheckVersion))
	if err != nil {
		return "", err
	}
	_, err = os.Stat(dir)
	if err != nil {
		err = run([]string{"GOBIN=" + dir}, "go", "install", "honnef.co/go/tools/cmd/staticcheck@"+staticcheckVersion)
	}
	return filepath.Join(dir, "staticcheck"), err
}
