//go:build unix

package host

import (
	"os"

	"golang.org/x/sys/unix"
)

// tryLock takes a lock that lasts until the file is closed, or fails at once.
func tryLock(file *os.File) error { return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) }
