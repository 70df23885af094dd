package mcpserver

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/catalog"
	"github.com/chirashi-fx/chirashi/presets"
)

type presetsInput struct {
	Search string `json:"search,omitempty" jsonschema:"words to look for, such as fire or magic; with none, all are listed"`
	Name   string `json:"name,omitempty" jsonschema:"a preset's name, to get its YAML"`
}

func findPresets(in presetsInput) (string, error) {
	if in.Name != "" {
		name, err := catalog.Find(in.Name)
		if err != nil {
			return "", err
		}
		text, err := fs.ReadFile(presets.FS, name+".yaml")
		return string(text), err
	}
	var list strings.Builder
	for _, e := range catalog.Search(in.Search) {
		fmt.Fprintf(&list, "%s: %s\n", e.Name, e.Description)
	}
	if list.Len() == 0 {
		return "No preset matches. Leave search out to list them all.", nil
	}
	return list.String(), nil
}
