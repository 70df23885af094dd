package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/particle"
)

func newCheckCommand() *cobra.Command {
	var asJSON, strict bool
	cmd := &cobra.Command{
		Use:   "check FILE...",
		Short: "List the errors and warnings in effect files",
		Long: `List the errors and warnings in effect files.

Each file is loaded as a game would load it, with its images and shaders. Each
problem is one line, file:line:column: error: field: message. When there are
none, "ok" goes to standard error. The exit status is 1 if any is an error.

With --json the output is one array of objects with the keys file, line,
column, path, message and severity. A line or column of 0 is not known.`,
		Example: "  chirashi check --strict effects/*.yaml",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("FILE is missing")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, paths []string) error {
			all := particle.Problems{}
			for _, path := range expandWildcards(paths) {
				_, problems := readEffect(path)
				all = append(all, problems...)
			}
			if err := writeProblems(cmd.OutOrStdout(), all, asJSON); err != nil {
				return err
			}
			if all.HasErrors() || strict && len(all) > 0 {
				return errReported
			}
			if len(all) == 0 && !asJSON {
				cmd.PrintErrln("ok")
			}
			return nil
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the problems as a JSON array")
	cmd.Flags().BoolVar(&strict, "strict", false, "fail on warnings too")
	return cmd
}

func writeProblems(w io.Writer, problems particle.Problems, asJSON bool) (err error) {
	if asJSON {
		encoder := json.NewEncoder(w)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(problems)
	}
	if len(problems) > 0 {
		_, err = fmt.Fprintln(w, problems.Error())
	}
	return err
}
