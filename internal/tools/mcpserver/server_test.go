package mcpserver

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/chirashi-fx/chirashi/internal/tools/reference"
	"github.com/chirashi-fx/chirashi/presets"
)

type client struct {
	*testing.T
	*mcp.ClientSession
}

type arguments map[string]any

func connect(t *testing.T, opts Options) client {
	if opts.Files == nil {
		opts.Files = fstest.MapFS{}
	}
	near, far := mcp.NewInMemoryTransports()
	if _, err := New(opts).Connect(t.Context(), far, nil); err != nil {
		t.Fatal(err)
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), near, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { session.Close() })
	return client{t, session}
}

type reply struct {
	text    string
	picture image.Image
	failed  bool
}

func (c client) call(tool string, args arguments) (r reply) {
	c.Helper()
	result, err := c.CallTool(c.Context(), &mcp.CallToolParams{Name: tool, Arguments: args})
	if err != nil {
		c.Fatal(err)
	}
	r.failed = result.IsError
	for _, content := range result.Content {
		switch content := content.(type) {
		case *mcp.TextContent:
			r.text += content.Text
		case *mcp.ImageContent:
			r.picture, err = png.Decode(bytes.NewReader(content.Data))
			if err != nil || content.MIMEType != "image/png" {
				c.Fatalf("a picture of type %s: %v", content.MIMEType, err)
			}
		}
	}
	return r
}

func (r reply) count(want color.RGBA) (n int) {
	for y := range r.picture.Bounds().Dy() {
		for x := range r.picture.Bounds().Dx() {
			if color.RGBAModel.Convert(r.picture.At(x, y)) == want {
				n++
			}
		}
	}
	return n
}

const square = "image: { sprite: square, size: 20 }\nspawn: { bursts: [{ count: 1 }] }\n"

func TestTheToolsAreFourAndReadOnly(t *testing.T) {
	c := connect(t, Options{})
	list, err := c.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, tool := range list.Tools {
		if tool.Annotations.ReadOnlyHint {
			names = append(names, tool.Name)
		}
	}
	slices.Sort(names)
	if !slices.Equal(names, []string{"check", "guide", "presets", "render"}) || len(list.Tools) != 4 {
		t.Errorf("got %v", names)
	}
	if c.call("guide", nil).text != reference.Guide() {
		t.Error("guide gave something else")
	}
}

func TestEveryPresetsTextPassesCheck(t *testing.T) {
	c, noted := connect(t, Options{}), 0
	for line := range strings.Lines(c.call("presets", nil).text) {
		name, _, _ := strings.Cut(line, ":")
		text := c.call("presets", arguments{"name": name}).text
		switch said := c.call("check", arguments{"yaml": text, "path": "effects/mine.yaml"}).text; {
		case strings.HasPrefix(said, "note: ") && strings.Contains(said, "came from the presets"):
			noted++
		case said != "ok":
			t.Errorf("%s: %s", name, said)
		}
	}
	if noted == 0 || noted == len(presets.Names()) {
		t.Errorf("%d presets were said to need files", noted)
	}
	if found := c.call("presets", arguments{"search": "fountains"}).text; !strings.HasPrefix(found, "fountain: ") {
		t.Errorf("the search gave %s", found)
	}
}

func TestRenderReturnsAContactSheet(t *testing.T) {
	r := connect(t, Options{}).call("render", arguments{"yaml": square + "animation: { color: lime }", "moments": 2, "background": "navy"})
	if r.failed || r.text != "" || r.count(color.RGBA{0, 255, 0, 255}) < 2*400 || r.count(color.RGBA{0, 0, 128, 255}) < 2*400 {
		t.Errorf("got %+v", r.text)
	}
}

func TestMistakesComeBackWithTheirFix(t *testing.T) {
	c := connect(t, Options{})
	for _, m := range []struct {
		tool   string
		args   arguments
		failed bool
		want   string
	}{
		{"check", arguments{"yaml": square + "blend: aditive"}, false, "effect.yaml:3:8: error: blend"},
		{"check", arguments{"yaml": "spawn: { rate: [5, 1] }"}, false, "warning: spawn.rate"},
		{"check", arguments{}, true, "yaml"},
		{"check", arguments{"yaml": square, "path": "../a.yaml"}, true, "inside it"},
		{"render", arguments{"yaml": square + "blend: aditive"}, true, "did you mean additive?"},
		{"render", arguments{"yaml": square + "animation: { alpha: 0 }"}, false, "blank"},
		{"render", arguments{"yaml": square, "moments": 500}, true, "1 to 24"},
		{"render", arguments{"yaml": square, "background": "blu"}, true, "CSS"},
		{"render", arguments{"yaml": square, "triggers": []string{"go@1"}}, true, "the triggers are stop"},
		{"render", arguments{"yaml": square, "params": []string{"heat=1"}}, true, `no parameter "heat"`},
		{"presets", arguments{"name": "explosoin"}, true, "did you mean explosion"},
	} {
		if r := c.call(m.tool, m.args); r.failed != m.failed || !strings.Contains(r.text, m.want) {
			t.Errorf("%s %v: got %+v, want %q", m.tool, m.args, r, m.want)
		}
	}
}

// troubledFS never returns from opening slow.png until it is released, and panics for fault.png.
type troubledFS struct{ release chan struct{} }

func (f troubledFS) Open(name string) (fs.File, error) {
	switch name {
	case "slow.png":
		<-f.release
	case "fault.png":
		panic("planted")
	}
	return nil, fs.ErrNotExist
}

func TestACallEndsAtItsTimeLimitAndTheSessionGoesOn(t *testing.T) {
	files := troubledFS{make(chan struct{})}
	c := connect(t, Options{Files: files, TimeLimit: 2 * time.Second})
	if r := c.call("check", arguments{"yaml": "image: { file: slow.png }"}); !r.failed || !strings.Contains(r.text, "limit of 2s") {
		t.Errorf("a stuck check gave %+v", r)
	}
	close(files.release)
	if r := c.call("check", arguments{"yaml": "image: { file: fault.png }"}); !r.failed || !strings.Contains(r.text, "planted") {
		t.Errorf("a panic gave %+v", r)
	}
	if r := c.call("check", arguments{"yaml": square}); r.text != "ok" {
		t.Errorf("afterwards, check gave %+v", r)
	}
}
