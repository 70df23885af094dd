package main

import "golang.org/x/sys/windows"

// systemDialog shows an error in a message box, and waits for it to be closed.
func systemDialog(message string) {
	text, err := windows.UTF16PtrFromString(message)
	if err == nil {
		windows.MessageBox(0, text, windows.StringToUTF16Ptr("chirashi could not start"), windows.MB_ICONERROR)
	}
}
