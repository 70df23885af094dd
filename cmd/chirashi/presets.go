package main

import (
	"encoding/json"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/catalog"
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
			var entries []presetEntry
			for _, e := range catalog.All() {
				entries = append(entries, presetEntry{e.Name, e.Description})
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
