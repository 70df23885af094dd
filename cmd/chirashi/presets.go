package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/particle"
	"github.com/chirashi-fx/chirashi/presets"
)

type presetEntry struct {
	Name        string `json:"name"`
	Description string `json:"description"`
}

func newPresetsCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "presets",
		Short: "List the built-in effects",
		Long:  "List the built-in effects. 'chirashi new PRESET FILE' starts a file from one.",
		Args:  exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			entries, err := listPresets()
			if err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(cmd.OutOrStdout()).Encode(entries)
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			for _, entry := range entries {
				fmt.Fprintf(table, "%s\t%s\n", entry.Name, entry.Description)
			}
			return table.Flush()
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print a JSON list of names and descriptions")
	return cmd
}

func listPresets() ([]presetEntry, error) {
	var entries []presetEntry
	for _, name := range presets.Names() {
		text, err := fs.ReadFile(presets.FS, name+".yaml")
		if err != nil {
			return nil, err
		}
		effect, problems := particle.Parse(name+".yaml", text, nil)
		if effect == nil {
			return nil, problems
		}
		entries = append(entries, presetEntry{name, strings.Join(strings.Fields(effect.Description), " ")})
	}
	return entries, nil
}
