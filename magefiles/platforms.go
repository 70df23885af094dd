//go:build mage

package main

import (
	"errors"
	"os"
	"runtime"
)

var (
	wine    = need{"Wine", []string{"wine", "wine64", "binutils", "xdotool"}, func() bool { return onPath("wine") && onPath("ld") && onPath("xdotool") }}
	qemu    = need{"QEMU", []string{"qemu-user", "libc6-arm64-cross"}, hasARM64}
	glslang = need{"glslang", []string{"glslang-tools"}, func() bool { return onPath("glslangValidator") }}
	firefox = need{"Firefox", []string{"firefox-esr"}, func() bool { return onPath("firefox-esr") }}
)

func hasARM64() bool {
	_, err := os.Stat("/usr/aarch64-linux-gnu/lib")
	return err == nil && onPath("qemu-aarch64")
}

// Platforms runs the Windows program under Wine, the presets on arm64 under QEMU and the editor in
// Firefox, and validates every generated shader.
func Platforms() error {
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		return errors.New("this task needs Linux on amd64")
	}
	if err := provide(display, wine, qemu, glslang, firefox); err != nil {
		return err
	}
	return run([]string{"CHIRASHI_TEST_ALL=1"}, "go", "test", "-tags=platforms", "-run=^TestPlatform", "-v", "-count=1", "-p=1", "-timeout=60m",
		"./internal/render/gpu", "./internal/dev/e2e")
}
