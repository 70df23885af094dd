package host

import "syscall/js"

// browser keeps its files in the site's database, and settings and unsaved work in its local storage.
type browser struct {
	storedFiles
	*tabs
	pasteboard
}

// New returns the host of this page. Its files, settings and unsaved work stay in the browser's storage for the site.
func New() (Host, error) {
	b := &browser{tabs: newTabs()}
	b.open()
	listen("hashchange", func(js.Value) { b.followLink() })
	b.followLink()
	b.listenForPaste()
	return b, nil
}

func (b *browser) Load(key string) []byte {
	if text := localStorage.get(key); text != "" {
		return []byte(text)
	}
	return nil
}

func (b *browser) Store(key string, data []byte) error { return localStorage.set(key, string(data)) }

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
