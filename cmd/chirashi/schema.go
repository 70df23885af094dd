package main

import (
	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/tools/reference"
)

func newSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of effect files",
		Long: `Print the JSON Schema of effect files.

Editors that use the YAML language server give completion and hover help from
it, in files that start with this line:

  # yaml-language-server: $schema=chirashi.schema.json`,
		Example: "  chirashi schema > chirashi.schema.json",
		Args:    exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := cmd.OutOrStdout().Write(reference.Schema())
			return err
		},
	}
}
