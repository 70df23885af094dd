package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/internal/tools/importer"
)

type importFlags struct {
	folder, axis string
	force        bool
}

func newImportCommand() *cobra.Command {
	var flags importFlags
	cmd := &cobra.Command{
		Use:   "import FILE... -o FOLDER",
		Short: "Convert Particle Designer .pex and cocos2d .plist files",
		Long: `Convert Particle Designer and Starling .pex files and cocos2d .plist files.

Each NAME.pex or NAME.plist becomes NAME.yaml and NAME.png in FOLDER. Whatever
cannot be carried over is named in a warning.`,
		Example: "  chirashi import assets/*.plist -o effects\n  chirashi import fire.pex -o effects --y-axis up",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageErrorf("FILE is missing")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return runImport(cmd, expandWildcards(args), flags) },
	}
	cmd.Flags().StringVarP(&flags.folder, "output", "o", "", "the `FOLDER` to write to")
	cmd.Flags().StringVar(&flags.axis, "y-axis", string(importer.AxisAuto), "the `WAY` that y points in the files: auto, up or down")
	cmd.Flags().BoolVar(&flags.force, "force", false, "replace files that exist")
	return cmd
}

func runImport(cmd *cobra.Command, paths []string, flags importFlags) (failure error) {
	axis := importer.Axis(strings.ToLower(flags.axis))
	switch {
	case flags.folder == "":
		return usageErrorf("say which folder to write to with -o, as in -o effects")
	case hasEffectExtension(flags.folder):
		return usageErrorf("-o names a folder, and the files in it are named after their sources")
	case !slices.Contains([]importer.Axis{importer.AxisAuto, importer.AxisUp, importer.AxisDown}, axis):
		return usageErrorf("--y-axis is %q; it must be auto, up or down", flags.axis)
	}
	taken := map[string]bool{}
	for _, path := range paths {
		name := unusedName(importer.BaseName(filepath.ToSlash(path)), taken)
		inPlace := disk.Overlap([]string{flags.folder}, []string{filepath.Dir(path)}) != ""
		if err := importFile(cmd, path, importer.Options{Name: name, YAxis: axis, Elsewhere: !inPlace}, flags); err != nil {
			cmd.PrintErrf("%s: error: %v\n", path, whyUnreadable(path, err))
			failure = errReported
		}
	}
	return failure
}

// unusedName keeps fire.pex and fire.plist apart, also where file names have no case.
func unusedName(base string, taken map[string]bool) string {
	name := base
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s-%d", base, n)
	}
	taken[strings.ToLower(name)] = true
	return name
}

func importFile(cmd *cobra.Command, path string, opts importer.Options, flags importFlags) error {
	fsys, name, err := disk.Root(path)
	if err != nil {
		return err
	}
	result, err := importer.Import(fsys, name, opts)
	if err != nil {
		return err
	}
	var files []disk.File
	if image := result.Image; image.Data != nil {
		files = append(files, disk.File{Path: filepath.Join(flags.folder, image.Name), Data: image.Data})
	}
	effect := disk.File{Path: filepath.Join(flags.folder, result.Name+".yaml"), Data: result.YAML}
	if err := createEffect(effect, files, flags.force); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		cmd.PrintErrf("%s: warning: %s\n", path, warning)
	}
	fmt.Fprintln(cmd.OutOrStdout(), effect.Path)
	return nil
}
