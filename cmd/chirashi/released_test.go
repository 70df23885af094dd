package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/chirashi-fx/chirashi/internal/dev/released"
)

func TestReleasedCommandsAndFlagsAreKept(t *testing.T) {
	root := newRootCommand()
	root.InitDefaultVersionFlag()
	var lines []string
	for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
		lines = append(lines, cmd.CommandPath())
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			lines = append(lines, fmt.Sprintf("%s --%s %s = %q", cmd.CommandPath(), f.Name, f.Value.Type(), f.DefValue))
			if f.Shorthand != "" {
				lines = append(lines, fmt.Sprintf("%s -%s is --%s", cmd.CommandPath(), f.Shorthand, f.Name))
			}
		})
	}
	released.Keeps(t, "commands.txt", lines)
}

func TestReleasedJSONKeysAreKept(t *testing.T) {
	effect := tempFile(t, "blip.yaml", "name: blip\nspawn: { bursts: [{ count: 2 }] }\nanimation: { duration: 0.1 }\n")
	sheet := filepath.Join(t.TempDir(), "blip.json")
	runCommand("render", effect, "-o", sheet).want(t, exitOK)
	sheetJSON, err := os.ReadFile(sheet)
	if err != nil {
		t.Fatal(err)
	}
	// The command itself needs a display, and seconds.
	benchJSON, err := json.Marshal(benchReport{Paths: []benchPath{{}}, Layers: []benchLayer{{}}})
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for command, output := range map[string]string{
		"bench":   string(benchJSON),
		"check":   runCommand("check", "--json", tempFile(t, "bad.yaml", "blend: odd\n")).want(t, exitBadInput).stdout,
		"dump":    runCommand("dump", effect, "--tick", "2").want(t, exitOK).stdout,
		"presets": runCommand("presets", "--json").want(t, exitOK).stdout,
		"render":  string(sheetJSON),
	} {
		var value any
		if err := json.NewDecoder(strings.NewReader(output)).Decode(&value); err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		lines = append(lines, jsonKeys(command+" ", value)...)
	}
	released.Keeps(t, "json.txt", lines)
}

// jsonKeys gives the path and the type of each value.
func jsonKeys(path string, value any) (lines []string) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			lines = append(lines, jsonKeys(path+"."+key, member)...)
		}
	case []any:
		for _, item := range value {
			lines = append(lines, jsonKeys(path+"[]", item)...)
		}
	default:
		lines = []string{fmt.Sprintf("%s %T", path, value)}
	}
	return lines
}
