package editor

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/editor/document"
	"github.com/chirashi-fx/chirashi/editor/internal/inspector"
)

// fieldClipboard gives text fields the host's clipboard.
type fieldClipboard struct{ *app }

func (f fieldClipboard) Copy(text string) { f.copy(text, "the text") }

func (f fieldClipboard) Paste(use func(string)) {
	text, err := f.host.Paste()
	if err != nil {
		f.fail(err)
		return
	}
	use(text)
}

func (a *app) copy(text, what string) {
	if err := a.host.Copy(text); err != nil {
		a.fail(err)
		return
	}
	a.tell("Copied %s", what)
}

// copied is the YAML that was last copied, and the folder that its paths start from.
type copied struct {
	text, dir string
}

func (a *app) copyYAML(text, what string) {
	a.copied = copied{strings.TrimSpace(text), filepath.Dir(a.file.path)}
	a.copy(text, what+" as YAML")
}

func (a *app) copyEffect() { a.copyYAML(string(a.file.doc.Bytes()), "the effect") }

func (a *app) copyLayer() {
	a.copyYAML(a.file.doc.LayerText(a.layers.selected), inspector.LayerLabel(a.effect(), a.layers.selected))
}

// paste adds a layer to the effect, or puts a whole effect in its place.
func (a *app) paste() {
	fieldClipboard{a}.Paste(func(text string) {
		if strings.TrimSpace(text) == a.copied.text {
			a.file.borrowFrom(a.copied.dir)
		}
		switch text = document.Unfence(text); {
		case strings.TrimSpace(text) == "":
			a.fail(errors.New("the clipboard holds no text"))
		case document.IsLayer(text):
			a.addLayers(text)
		default:
			a.pasteEffect([]byte(text))
		}
	})
}

func (a *app) pasteEffect(text []byte) {
	if problems := document.New("clipboard", text, nil).Problems(); problems.HasErrors() {
		a.showProblems("The clipboard does not hold an effect that loads", problems)
		return
	}
	if a.Change("Paste effect", func(tx *document.Tx) { tx.ReplaceAll(text) }) {
		a.inspector.Forget()
		a.player.Restart()
		a.fit()
		a.tell("Pasted an effect in place of this one; Undo brings it back")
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

func (a *app) copyGoCode() {
	// An fs.FS cannot leave its root, so the name starts as far up as the images reach.
	climb := 0
	for _, asset := range a.file.assets() {
		climb = max(climb, strings.Count(path.Clean(asset.name), "../"))
	}
	parts := strings.Split(filepath.ToSlash(a.file.path), "/")
	a.copy(fmt.Sprintf(goCode, path.Join(parts[max(len(parts)-1-climb, 0):]...)), "the Go code that plays this file")
}

func (a *app) copyLink() {
	link, err := a.host.Transfer().Link(a.file.doc.Bytes())
	if err != nil {
		a.fail(err)
		return
	}
	what := "a link to this effect"
	if slices.ContainsFunc(a.file.assets(), func(as asset) bool { return a.host.Exists(a.file.locate(as)) }) {
		what += ", without its images and shaders"
	}
	a.copy(link, what)
}

func (a *app) openLink(text []byte) {
	f := newFile(a.host, a.unusedPath("shared", ".yaml"), text)
	f.doc.MarkUnsaved()
	if a.show(f); a.playable() {
		a.tell("Opened the effect in the link")
	}
}
