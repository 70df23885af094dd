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
	input.Set("accept", ".yaml,.yml,.json,.png,.jpg,.jpeg,.kage,.pex,.plist")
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

// receive stores all the files before it tells of any, so that an effect finds the images that came with it.
func (b *browser) receive(files js.Value) {
	var events []Event
	for i := range files.Length() {
		e := Event{Kind: Uploaded, Path: path.Join(homeFolder, path.Base(files.Index(i).Get("name").String()))}
		e.Data, e.Err = contents(files.Index(i))
		if e.Err == nil {
			e.Err = b.WriteFile(e.Path, e.Data)
		}
		if e.Err != nil {
			e = Event{Kind: Failed, Err: fmt.Errorf("cannot open %s: %w", path.Base(e.Path), e.Err)}
		}
		events = append(events, e)
	}
	for _, e := range events {
		b.Push(e)
	}
}

func contents(file js.Value) ([]byte, error) {
	if file.Get("size").Float() > maxUpload {
		return nil, fmt.Errorf("it is over the limit of %d MiB", maxUpload>>20)
	}
	buffer, err := await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}

func (*browser) Download(name string, data []byte) error {
	return catch(func() {
		bytes := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(bytes, data)
		blob := js.Global().Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
		url := js.Global().Get("URL").Call("createObjectURL", blob)
		link := js.Global().Get("document").Call("createElement", "a")
		link.Set("href", url)
		link.Set("download", name)
		link.Call("click")
		time.AfterFunc(time.Minute, func() { js.Global().Get("URL").Call("revokeObjectURL", url) })
	})
}

func (*browser) Link(src []byte) (string, error) {
	page, _ := address()
	return page + "#" + EncodeLink(src), nil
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
