package main

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/editor"
	"github.com/chirashi-fx/chirashi/internal/host"
)

func runEditor(_ *cobra.Command, args []string) error {
	var path string
	if len(args) > 0 {
		var err error
		path, err = filepath.Abs(args[0])
		if err != nil {
			return err
		}
	}
	h, err := host.New()
	if err != nil {
		return err
	}
	defer h.Close()
	return editor.Run(h, path, nil)
}
