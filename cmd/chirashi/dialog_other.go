//go:build !windows

package main

// systemDialog does nothing. On these systems a program started from the desktop keeps its standard
// error, in a terminal or in the session's log.
func systemDialog(string) {}
