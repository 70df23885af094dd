package host

import (
	"errors"
	"syscall/js"
)

// database is the site's IndexedDB, which holds each file's bytes under its name. Its methods wait for the browser, so
// they must not be called from a handler.
type database struct{ db js.Value }

const databaseName, fileStore = "chirashi", "files"

func openDatabase() (*database, error) {
	var request js.Value
	if err := catch(func() { request = windowProperty("indexedDB").Call("open", databaseName, 1) }); err != nil {
		return nil, err
	}
	create := js.FuncOf(func(js.Value, []js.Value) any { return request.Get("result").Call("createObjectStore", fileStore) })
	defer create.Release()
	request.Set("onupgradeneeded", create)
	if err := finish(request, "onsuccess", "onerror"); err != nil {
		return nil, err
	}
	return &database{request.Get("result")}, nil
}

// finish waits until target calls one of two handlers, and returns its error if that was the second.
func finish(target js.Value, success, failure string) error {
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		target.Set(success, args[0])
		target.Set(failure, args[1])
		return nil
	})
	defer executor.Release()
	_, err := await(js.Global().Get("Promise").New(executor))
	if cause := target.Get("error"); err != nil && cause.Truthy() {
		return errors.New(cause.Get("name").String())
	}
	return err
}

// transact makes all the requests of use, or none.
func (d *database) transact(mode string, use func(store js.Value)) error {
	var tx js.Value
	err := catch(func() {
		tx = d.db.Call("transaction", fileStore, mode)
		use(tx.Call("objectStore", fileStore))
	})
	if err != nil {
		return err
	}
	return finish(tx, "oncomplete", "onabort")
}

func (d *database) put(files []File) error {
	return d.transact("readwrite", func(store js.Value) {
		for _, f := range files {
			store.Call("put", bytesToJS(f.Data), nameOf(f.Path))
		}
	})
}

func (d *database) remove(path string) error {
	return d.transact("readwrite", func(store js.Value) { store.Call("delete", nameOf(path)) })
}

// read returns the file with a name, if there is one, or all files if name is js.Undefined().
func (d *database) read(name js.Value) (files []File, err error) {
	var names, contents js.Value
	err = d.transact("readonly", func(store js.Value) { names, contents = store.Call("getAllKeys", name), store.Call("getAll", name) })
	if err != nil {
		return nil, err
	}
	names, contents = names.Get("result"), contents.Get("result")
	for i := range names.Length() {
		files = append(files, File{Path: names.Index(i).String(), Data: bytesFromJS(contents.Index(i))})
	}
	return files, nil
}

func bytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

func bytesFromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
