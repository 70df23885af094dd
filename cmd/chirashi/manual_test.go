package main

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

var flagPattern = regexp.MustCompile(`--[a-z][a-z-]*`)

func TestManualHasEveryCommandAndFlag(t *testing.T) {
	manual := strings.ReplaceAll(textOf(t, "../../docs/commands.md"), "\r\n", "\n")
	for _, cmd := range newRootCommand().Commands() {
		_, section, found := strings.Cut(manual, "\n## "+cmd.Name()+"\n")
		if !found {
			t.Errorf("docs/commands.md has no section on %s", cmd.Name())
		}
		section, _, _ = strings.Cut(section, "\n## ")
		documented := slices.Compact(slices.Sorted(slices.Values(flagPattern.FindAllString(section, -1))))
		real := slices.Compact(slices.Sorted(slices.Values(flagPattern.FindAllString(cmd.Flags().FlagUsages(), -1))))
		if !slices.Equal(documented, real) {
			t.Errorf("%s has the flags %v, and docs/commands.md gives %v", cmd.Name(), real, documented)
		}
	}
}
