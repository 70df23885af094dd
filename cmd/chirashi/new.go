package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/chirashi-fx/chirashi/internal/asset"
	"github.com/chirashi-fx/chirashi/internal/catalog"
	"github.com/chirashi-fx/chirashi/internal/disk"
	"github.com/chirashi-fx/chirashi/presets"
)

func newNewCommand() *cobra.Command {
	var force bool
	cmd := &cobra.Command{
		Use:     "new PRESET FILE",
		Short:   "Start an effect file from a preset",
		Long:    "Copy a preset to FILE, with its comments, and the images and effects that it uses beside it. 'chirashi presets' lists them.",
		Example: "  chirashi new " + presets.Default + " effects/torch.yaml",
		Args:    exactly("PRESET", "FILE"),
		RunE: func(cmd *cobra.Command, args []string) error {
			name, err := catalog.Find(args[0])
			if err != nil {
				return err
			}
			if err := copyPreset(presets.FS, name, args[1], force); err != nil {
				return err
			}
			fmt.Fprintln(cmd.OutOrStdout(), args[1])
			return nil
		},
	}
	cmd.Flags().BoolVar(&force, "force", false, "replace files that exist")
	return cmd
}

func copyPreset(library fs.FS, name, path string, force bool) error {
	if info, err := os.Stat(path); path == "" || os.IsPathSeparator(path[len(path)-1]) || (err == nil && info.IsDir()) {
		return usageErrorf("FILE must name a file, such as %s", filepath.Join(path, name+".yaml"))
	}
	effect := disk.File{Path: path}
	var assets []disk.File
	for _, file := range asset.Names(library, name+".yaml") {
		data, err := fs.ReadFile(library, file)
		if err != nil {
			return err
		}
		if file == name+".yaml" {
			effect.Data = data
			continue
		}
		copied := disk.File{Path: filepath.Join(filepath.Dir(path), file), Data: data}
		if disk.Overlap([]string{path}, []string{copied.Path}) != "" {
			return fmt.Errorf("%s uses a file called %s; choose another name for the copy", name, file)
		}
		assets = append(assets, copied)
	}
	return createEffect(effect, assets, force)
}

// createEffect writes an effect and the files that it names. Without force it replaces nothing,
// though it will share an asset that is already there.
func createEffect(effect disk.File, assets []disk.File, force bool) error {
	missing, err := disk.Missing(assets)
	if _, statErr := os.Lstat(effect.Path); statErr == nil && !force {
		return fmt.Errorf("%s exists; use --force to replace it", effect.Path)
	}
	switch {
	case err == nil:
		assets = missing
	case !force:
		return fmt.Errorf("%v; use --force to replace it", err)
	}
	return disk.WriteAll(append(assets, effect))
}

func hasEffectExtension(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}
