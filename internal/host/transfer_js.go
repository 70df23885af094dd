package host

import (
	"fmt"
	"path"
	"strings"
	"syscall/js"
	"time"
)

// maxUpload is more than any effect or image needs, and stops a video picked by mistake from filling memory.
const maxUpload = 64 << 20

func (b *browser) Upload() {
	input := js.Global().Get("document").Call("createElement", "input")
	input.Set("type", "file")
	input.Set("multiple", true)
	input.Set("accept", ".yaml,.yml,.json,.png,.jpg,.jpeg,.kage,.hex,.gpl,.pex,.plist,.zip")
	var done js.Func
	done = js.FuncOf(func(js.Value, []js.Value) any {
		done.Release()
		go b.receive(input.Get("files"))
		return nil
	})
	input.Set("onchange", done)
	input.Set("oncancel", done)
	input.Call("click")
}

// receive reads the picked files, and gives all of them or an error.
func (b *browser) receive(picked js.Value) {
	e := Event{Kind: Uploaded}
	for i := range picked.Length() {
		name := path.Base(picked.Index(i).Get("name").String())
		data, err := contents(picked.Index(i))
		if err != nil {
			b.Push(Event{Kind: Failed, Err: fmt.Errorf("cannot open %s: %w", name, err)})
			return
		}
		e.Files = append(e.Files, File{Path: name, Data: data})
	}
	b.Push(e)
}

func contents(file js.Value) ([]byte, error) {
	if file.Get("size").Float() > maxUpload {
		return nil, fmt.Errorf("it is over the limit of %d MiB", maxUpload>>20)
	}
	buffer, err := await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	return bytesFromJS(js.Global().Get("Uint8Array").New(buffer)), nil
}

func (*browser) Download(name string, data []byte) error {
	return catch(func() {
		blob := js.Global().Get("Blob").New([]any{bytesToJS(data)}, map[string]any{"type": "application/octet-stream"})
		url := js.Global().Get("URL").Call("createObjectURL", blob)
		link := js.Global().Get("document").Call("createElement", "a")
		link.Set("href", url)
		link.Set("download", name)
		link.Call("click")
		time.AfterFunc(time.Minute, func() { js.Global().Get("URL").Call("revokeObjectURL", url) })
	})
}

func (*browser) Link(src []byte, files []File) (string, error) {
	page, _ := address()
	fragment, err := EncodeLink(src, files)
	return page + "#" + fragment, err
}

// followLink takes the effect out of the address, so that a reload keeps the edits made to it since.
func (b *browser) followLink() {
	page, fragment := address()
	if e, ok := LinkEvent(fragment); ok {
		js.Global().Get("history").Call("replaceState", nil, "", page)
		b.Push(e)
	}
}

func address() (page, fragment string) {
	page, fragment, _ = strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return page, fragment
}
