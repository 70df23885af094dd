package workspace

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/wording"
)

// Clipboard copies and pastes text, layers and effects.
type Clipboard struct {
	w *Workspace
	// copied is the YAML that was last copied, and copiedFrom the folder that its paths start from.
	copied, copiedFrom string
}

// Copy copies the text of a field.
func (c *Clipboard) Copy(text string) { c.copy(text, "the text") }

// Paste calls use with the clipboard's text, if it can be read.
func (c *Clipboard) Paste(use func(string)) {
	text, err := c.w.host.Paste()
	if err != nil {
		c.w.Fail(err)
		return
	}
	use(text)
}

func (c *Clipboard) copy(text, what string) bool {
	err := c.w.host.Copy(text)
	if err != nil {
		c.w.Fail(err)
	} else {
		c.w.Tell("Copied %s", what)
	}
	return err == nil
}

func (c *Clipboard) copyYAML(text, what string) {
	c.copied, c.copiedFrom = strings.TrimSpace(text), filepath.Dir(c.w.file.path)
	c.copy(text, what+" as YAML")
}

// CopyEffect copies the file's text.
func (c *Clipboard) CopyEffect() { c.copyYAML(string(c.w.file.doc.Bytes()), "the effect") }

// CopyLayer copies the selected layer's text.
func (c *Clipboard) CopyLayer() {
	c.copyYAML(c.w.file.doc.LayerText(c.w.Layers.Selected()), wording.LayerName(c.w.Effect(), c.w.Layers.Selected()))
}

// PasteYAML adds a layer to the effect, or puts a whole effect in its place.
func (c *Clipboard) PasteYAML() {
	c.Paste(func(text string) {
		if strings.TrimSpace(text) == c.copied {
			c.w.file.searchAlso(c.copiedFrom)
		}
		text = document.Unfence(text)
		switch {
		case strings.TrimSpace(text) == "":
			c.w.Fail(errors.New("the clipboard holds no text"))
		case document.IsLayer(text):
			c.w.Layers.Add(text)
		default:
			c.pasteEffect([]byte(text))
		}
	})
}

func (c *Clipboard) pasteEffect(text []byte) {
	if problems := document.New("clipboard", text, nil).Problems(); problems.HasErrors() {
		c.w.window.Ask(Info("The clipboard does not hold an effect that loads", wording.Problems(problems)))
		return
	}
	pasted := c.w.Replace("Paste effect", text)
	if pasted {
		c.w.Tell("Pasted an effect in place of this one; Undo brings it back")
	}
}

const goCode = `// import "github.com/chirashi-fx/chirashi/runtime"

// Once. Any fs.FS will do, such as an embed.FS.
fx, err := runtime.Load(os.DirFS("."), %q)
if err != nil {
	log.Fatal(err)
}
world := runtime.NewWorld(nil)

// Whenever the effect should play, at x, y:
world.Spawn(fx, 320, 240)

// In the game's Update:
world.Update()

// In the game's Draw:
world.Draw(screen, nil)
`

// CopyGoCode copies the lines that play the file in a game.
func (c *Clipboard) CopyGoCode() {
	// An fs.FS cannot leave its root, so the name starts as far up as the effect's files reach.
	f := c.w.file
	name := path.Join(f.enclosingFolders(foldersUp(f.names())), f.name())
	c.copy(fmt.Sprintf(goCode, name), "the Go code that plays this file")
}
