package main

import (
	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/tools/script"
	"github.com/chirashi-fx/chirashi/runtime"
)

// scriptFlags are the flags that stand in for a game.
type scriptFlags struct{ params, triggers []string }

func (f *scriptFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.params, "param", nil, "set a parameter: `NAME=VALUE[@SECONDS]`; may be repeated")
	cmd.Flags().StringArrayVar(&f.triggers, "trigger", nil, "fire a trigger: `NAME[@SECONDS]`; may be repeated")
}

func (f *scriptFlags) parse(fx *runtime.Effect) (script.Script, error) {
	s, err := script.Parse(fx, f.params, f.triggers)
	if err != nil {
		return nil, usageError{err}
	}
	return s, nil
}
