//go:build !windows

package bench

import "time"

var clockStart = time.Now()

// now returns the time since some fixed moment.
func now() time.Duration { return time.Since(clockStart) }
