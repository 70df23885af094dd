package host

import (
	"errors"
	"strings"
	"syscall/js"
)

// storagePrefix keeps our keys apart from those of other pages on the same site.
const storagePrefix = "chirashi/"

// storage names one of the window's Storage objects. Where the user has blocked it, it is empty and set fails.
type storage string

const localStorage, sessionStorage storage = "localStorage", "sessionStorage"

// windowProperty reads a property that may throw, as those of storage do when it is blocked. Only a call reports that
// as a js.Error.
func windowProperty(name string) js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), name)
}

func (s storage) use(f func(area js.Value)) error {
	return catch(func() { f(windowProperty(string(s))) })
}

func (s storage) get(key string) (text string) {
	s.use(func(area js.Value) {
		if value := area.Call("getItem", storagePrefix+key); !value.IsNull() {
			text = value.String()
		}
	})
	return text
}

func (s storage) set(key, text string) error {
	if s.use(func(area js.Value) { area.Call("setItem", storagePrefix+key, text) }) != nil {
		return errors.New("the browser's storage is full or blocked, so download your work before you leave")
	}
	return nil
}

func (s storage) remove(key string) {
	s.use(func(area js.Value) { area.Call("removeItem", storagePrefix+key) })
}

func (s storage) keys(prefix string) (keys []string) {
	s.use(func(area js.Value) {
		for i := range area.Length() {
			if key := area.Call("key", i).String(); strings.HasPrefix(key, storagePrefix+prefix) {
				keys = append(keys, strings.TrimPrefix(key, storagePrefix))
			}
		}
	})
	return keys
}
