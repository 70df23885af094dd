package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
)

const (
	exitOK       = 0
	exitBadInput = 1
	exitBadUsage = 2
)

// errReported fails a command that has already printed why.
var errReported = errors.New("already reported")

// usageError is a mistake in the command line, as opposed to one in a file.
type usageError struct{ error }

func usageErrorf(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "chirashi [FILE or FOLDER]",
		Short: "Particle effects for Ebitengine",
		Long: `Particle effects for Ebitengine.

With no command, chirashi opens the editor: on FILE, on the effects in FOLDER,
or on a preset.`,
		Version:                    programVersion(),
		Args:                       editorArgs,
		RunE:                       runEditor,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
	}
	root.SetVersionTemplate("chirashi {{.Version}}\n")
	// A mistyped command fails first on its flags, but its name is the better thing to report.
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if args := cmd.Flags().Args(); cmd == root && editorArgs(cmd, args) != nil {
			return editorArgs(cmd, args)
		}
		return err
	})
	root.AddCommand(newRenderCommand())
	root.AddCommand(newImportCommand())
	root.AddCommand(newPresetsCommand())
	root.AddCommand(newNewCommand())
	root.AddCommand(newCheckCommand())
	root.AddCommand(newSchemaCommand())
	root.AddCommand(newGuideCommand())
	root.AddCommand(newDumpCommand())
	root.AddCommand(newBenchCommand())
	root.AddCommand(newMCPCommand())
	return root
}

// execute runs a command line and returns its exit status.
func execute(args []string, stdout, stderr io.Writer) int {
	cobra.MousetrapHelpText = "" // a double click on Windows opens the editor
	root := newRootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	started := false
	noteStart(root, &started)

	cmd, err := root.ExecuteC()
	if err == nil {
		return exitOK
	}
	if errors.Is(err, errReported) {
		return exitBadInput
	}
	_, printErr := fmt.Fprintf(stderr, "chirashi: %v\n", err)
	if cmd == root && (printErr != nil || mousetrap.StartedByExplorer()) {
		showInDialog(err.Error()) // the editor was started with no console to read
	}
	if _, misused := errors.AsType[usageError](err); misused || !started {
		fmt.Fprintf(stderr, "Usage: %s\nRun '%s --help' for more.\n", cmd.UseLine(), cmd.CommandPath())
		return exitBadUsage
	}
	return exitBadInput
}

// showInDialog is a variable for tests.
var showInDialog = systemDialog

// noteStart makes every command set *started as its work begins. Cobra does not mark its own
// errors, so this is what tells a bad flag from a bad file.
func noteStart(cmd *cobra.Command, started *bool) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, child := range cmd.Commands() {
		noteStart(child, started)
	}
}

// editorArgs accepts one path. A bare word that names nothing on disk is a mistyped command.
func editorArgs(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err != nil && !strings.ContainsAny(args[0], `./\`) {
		if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
			return fmt.Errorf("unknown command %q; did you mean %s?", args[0], strings.Join(near, " or "))
		}
		return fmt.Errorf("%q is not a command, a file or a folder", args[0])
	}
	if len(args) > 1 {
		return fmt.Errorf("the editor opens one file or folder, not %d", len(args))
	}
	return nil
}

// exactly accepts one argument for each of names, and says which is missing.
func exactly(names ...string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s is missing", names[len(args)])
		case len(args) > len(names):
			return fmt.Errorf("unexpected argument %q", args[len(names)])
		}
		return nil
	}
}
