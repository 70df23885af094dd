package bench

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32      = windows.NewLazySystemDLL("kernel32.dll")
	readCounter   = kernel32.NewProc("QueryPerformanceCounter")
	readFrequency = kernel32.NewProc("QueryPerformanceFrequency")
)

// now returns the time since some fixed moment. On Windows time.Now moves in steps of 0.5 to 16 ms,
// longer than a frame of most effects, so this reads the performance counter.
func now() time.Duration {
	var count, perSecond time.Duration
	readFrequency.Call(uintptr(unsafe.Pointer(&perSecond)))
	readCounter.Call(uintptr(unsafe.Pointer(&count)))
	return count/perSecond*time.Second + count%perSecond*time.Second/perSecond
}
