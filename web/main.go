//go:build js

// Web is the editor as a WebAssembly program. `go tool mage web` builds it, with the page that loads it.
package main

import (
	"encoding/json"
	"log"
	"sync"
	"syscall/js"

	"github.com/chirashi-fx/chirashi/editor"
	"github.com/chirashi-fx/chirashi/internal/host"
)

func main() {
	h, err := host.New()
	if err != nil {
		log.Fatal(err)
	}
	var once sync.Once
	observe := func(snapshot func() editor.Snapshot) { once.Do(func() { publish(snapshot) }) }
	if err := editor.Run(h, "", &editor.Options{Observe: observe}); err != nil {
		log.Fatal(err)
	}
}

// publish lets tests find the controls, which a canvas hides from the page.
func publish(snapshot func() editor.Snapshot) {
	js.Global().Set("chirashiSnapshot", js.FuncOf(func(js.Value, []js.Value) any {
		text, _ := json.Marshal(snapshot())
		return string(text)
	}))
}
