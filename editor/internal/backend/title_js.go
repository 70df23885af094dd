package backend

import "syscall/js"

// SetTitle names the browser's tab, which Ebitengine does not.
func SetTitle(title string) { js.Global().Get("document").Set("title", title) }
