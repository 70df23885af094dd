package workspace

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/host"
)

// maxLinkedBytes is how much of an effect's files a link carries. Longer links do not survive being sent.
const maxLinkedBytes = 32 << 10

// CopyLink copies an address that opens the effect. The host must have a Transfer.
func (c *Clipboard) CopyLink() {
	files, leftOut := c.w.file.linkedFiles()
	link, err := c.w.host.Transfer().Link(c.w.file.doc.Bytes(), files)
	if err != nil {
		c.w.Fail(err)
		return
	}
	copied := c.copy(link, "a link to this effect")
	if copied && len(leftOut) > 0 {
		c.w.window.Ask(Info("The link is copied, but is not enough", "It does not carry "+strings.Join(leftOut, ", ")+
			fmt.Sprintf(". A link holds up to %d KiB of files, so send the rest with it, or send a download instead.", maxLinkedBytes>>10)))
	}
}

// linkedFiles returns the files for a link, smallest first. Every editor has those of the presets, so they are not
// listed. Those that are missing or do not fit are listed with no data, and in leftOut.
func (f *file) linkedFiles() (files []host.File, leftOut []string) {
	for _, name := range f.names() {
		data, _ := f.read(name)
		if preset, err := readPreset(name); err != nil || !bytes.Equal(preset, data) {
			files = append(files, host.File{Path: name, Data: data})
		}
	}
	slices.SortStableFunc(files, func(a, b host.File) int { return len(a.Data) - len(b.Data) })
	size := 0
	for i, file := range files {
		size += len(file.Data)
		if size > maxLinkedBytes || len(file.Data) == 0 {
			files[i].Data, leftOut = nil, append(leftOut, file.Path)
		}
	}
	return files, leftOut
}

// openLink shows the effect in a link. Nothing is stored until the user saves it.
func (in *Inbox) openLink(text []byte, files []host.File) {
	w := in.w
	f := newFile(w.host, unusedPath(w.host, w.folder.path, "shared", ".yaml"), text)
	f.safe, f.linked = version{}, true
	var leftOut []string
	for _, file := range files {
		if len(file.Data) == 0 {
			leftOut = append(leftOut, file.Path)
		} else {
			f.carried[file.Path] = file.Data
		}
	}
	f.carryPresetFiles(leftOut)
	w.show(f)
	if w.Playable() {
		w.Tell("Opened the effect in the link")
	}
	if lacking := f.notCarried(); lacking != "" {
		w.window.Ask(Info("The link does not carry all of this effect", lacking+"\nAsk the sender for what is lacking, and drop it on this page."))
	}
}

// notCarried says, a line each, what becomes of the files that the effect needs and did not bring.
func (f *file) notCarried() (lines string) {
	for _, name := range f.names() {
		if f.carried[name] != nil {
			continue
		}
		if _, err := f.read(name); err != nil {
			lines += name + " is missing.\n"
		} else {
			lines += "Another file called " + name + " stands in for the sender's.\n"
		}
	}
	return lines
}
