package main

import (
	"fmt"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/tools/mcpserver"
)

func newMCPCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "mcp [FOLDER]",
		Short: "Serve the guide, the presets, check and render to a language model",
		Long: `Serve the Model Context Protocol on standard input and output, so that a
language model can write, check and see effects.

It writes no files, and reads none outside FOLDER, which is the working folder
unless given. A client starts it; it is not for typing into.`,
		Example: "  claude mcp add chirashi -- chirashi mcp",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			folder := "."
			if len(args) > 0 {
				folder = args[0]
			}
			root, err := os.OpenRoot(folder) // which links cannot lead out of
			if err != nil {
				return fmt.Errorf("cannot use the folder %s: %w", folder, disk.Cause(err))
			}
			defer root.Close()
			server := mcpserver.New(mcpserver.Options{Files: root.FS(), Version: programVersion()})
			return server.Run(cmd.Context(), &mcp.StdioTransport{})
		},
	}
}
