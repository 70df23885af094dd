package disk

import (
	"errors"

	"golang.org/x/sys/windows"
)

// openElsewhere reports the errors that Windows gives for a file that another program has open.
func openElsewhere(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION) ||
		errors.Is(err, windows.ERROR_ACCESS_DENIED)
}
