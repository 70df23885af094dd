package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestMCPOverStandardInputStaysInItsFolder(t *testing.T) {
	png := string(smallPNG(t))
	inFolder(t, map[string]string{"game/in.png": png, "out.png": png})
	outside, _ := filepath.Abs("out.png")
	if err := os.Symlink(outside, "game/link.png"); err != nil {
		t.Fatal(err)
	}
	program := process("mcp")
	program.Dir = "game"
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: program}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for file, readable := range map[string]bool{"in.png": true, "../out.png": false, "link.png": false, filepath.ToSlash(outside): false} {
		text := "spawn: { rate: 5 }\nimage: { file: '" + file + "' }"
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "render", Arguments: map[string]any{"yaml": text, "moments": 1}})
		if err != nil {
			t.Fatal(err)
		}
		said, isText := result.Content[0].(*mcp.TextContent)
		if result.IsError == readable || isText == readable || isText && !strings.Contains(said.Text, "image.file") {
			t.Errorf("%s gave %+v", file, said)
		}
	}
	if err := session.Close(); err != nil {
		t.Errorf("it ended with %v", err)
	}
	if names := filesUnder(t, filepath.Dir(outside)); !slices.Equal(names, []string{"game/in.png", "game/link.png", "out.png"}) {
		t.Errorf("the folder holds %v", names)
	}
}
