package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/tools/reference"
)

func newGuideCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "guide",
		Short: "Print a compact guide to writing effects, for a person or a language model",
		Args:  exactly(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), reference.Guide())
			return err
		},
	}
}
