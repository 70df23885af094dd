package host

import (
	"encoding/base64"
	"errors"
	"strings"
	"syscall/js"
)

// browser keeps its files in memory, with a copy in the site's local storage.
type browser struct {
	Folder
	*tabs
	pasteboard
	local storage
}

const filePrefix = "file:"

// New returns the host of this page. Its files, settings and unsaved work stay in the browser's storage for the site.
func New() (Host, error) {
	b := &browser{local: "localStorage"}
	b.tabs = newTabs(b.local)
	for _, key := range b.local.keys(filePrefix) {
		b.loadFile(key)
	}
	listen("storage", func(e js.Value) { // another tab has saved
		if key, ours := strings.CutPrefix(e.Get("key").String(), storagePrefix); ours && strings.HasPrefix(key, filePrefix) {
			b.loadFile(key)
		}
	})
	listen("hashchange", func(js.Value) { b.followLink() })
	b.followLink()
	b.listenForPaste()
	return b, nil
}

func (b *browser) loadFile(key string) {
	if text := b.local.get(key); text != "" {
		data, _ := base64.StdEncoding.DecodeString(text)
		b.Folder.WriteFile(strings.TrimPrefix(key, filePrefix), data)
	}
}

// WriteFile succeeds even if storage is full, since the file is usable for as long as the page is open.
func (b *browser) WriteFile(path string, data []byte) error {
	if err := b.Folder.WriteFile(path, data); err != nil {
		return err
	}
	key := filePrefix + nameOf(path)
	if b.local.set(key, base64.StdEncoding.EncodeToString(data)) != nil {
		b.local.remove(key)
		b.Push(Event{Kind: Failed, Err: errors.New("the browser has no room to store " + path + ", so it will be gone after a reload")})
	}
	return nil
}

func (b *browser) Load(key string) []byte {
	if text := b.local.get(key); text != "" {
		return []byte(text)
	}
	return nil
}

func (b *browser) Store(key string, data []byte) error { return b.local.set(key, string(data)) }

func (b *browser) Transfer() Transfer { return b }

func (*browser) Close() error { return nil }

// listen sees the window's events before the canvas does. The handler must not block.
func listen(event string, handle func(e js.Value)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

// catch returns the exception that f's JavaScript throws.
func catch(f func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = thrown
		default:
			panic(thrown)
		}
	}()
	f()
	return nil
}

// await waits for a promise, so it must not be called from a handler.
func await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(done)
		return nil
	})
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = js.Error{Value: args[0]}
		close(done)
		return nil
	})
	defer resolve.Release()
	defer reject.Release()
	promise.Call("then", resolve, reject)
	<-done
	return value, err
}
