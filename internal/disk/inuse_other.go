//go:build !windows

package disk

// openElsewhere is false: only on Windows does an open file stop a rename.
func openElsewhere(error) bool { return false }
