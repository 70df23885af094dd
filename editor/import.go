package editor

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/tools/importer"
)

// importFile converts another tool's file and asks where the result goes.
func (a *app) importFile(source string) error {
	result, err := a.convert(source, importer.Options{})
	if err != nil {
		return err
	}
	d := &fileDialog{heading: "Import " + filepath.Base(source) + " as", verb: "Import", types: effectTypes[:2], saving: true, name: result.Name + ".yaml"}
	d.use = func(path string) {
		result, err := a.convert(source, importer.Options{Name: importer.BaseName(filepath.Base(path))})
		if err != nil {
			a.inform("Could not import "+filepath.Base(source), err.Error())
			return
		}
		var others []string
		if result.Image.Data != nil {
			others = append(others, filepath.Join(filepath.Dir(path), result.Image.Name))
		}
		a.confirmReplace(others, func() { a.finishImport(source, path, result) })
	}
	a.browse(d, a.library.folder)
	return nil
}

func (a *app) convert(source string, opts importer.Options) (*importer.Result, error) {
	fsys, name, err := a.host.Root(source)
	if err != nil {
		return nil, err
	}
	return importer.Import(fsys, name, opts)
}

func (a *app) finishImport(source, path string, result *importer.Result) {
	if err := a.storeImport(path, result); err != nil {
		a.inform("Could not import", err.Error())
		return
	}
	a.tell("Imported %s", path)
	differences := slices.DeleteFunc(slices.Clone(result.Warnings), func(w string) bool { return w == importer.UnknownAxis })
	if len(differences) < len(result.Warnings) {
		a.askWhichWayIsUp(source, path, result.Name)
	}
	if len(differences) > 0 {
		a.inform("Imported, with differences", strings.Join(differences, "\n"))
	}
}

// storeImport writes an imported effect and its image, and opens it.
func (a *app) storeImport(path string, result *importer.Result) error {
	if result.Image.Data != nil {
		if err := a.host.WriteFile(filepath.Join(filepath.Dir(path), result.Image.Name), result.Image.Data); err != nil {
			return err
		}
	}
	if err := a.host.WriteFile(path, result.YAML); err != nil {
		return err
	}
	return a.load(path)
}

func (a *app) askWhichWayIsUp(source, path, name string) {
	turnOver := func() {
		result, err := a.convert(source, importer.Options{Name: name, YAxis: importer.AxisUp})
		if err == nil {
			err = a.storeImport(path, result)
		}
		if err != nil {
			a.inform("Could not import", err.Error())
		}
	}
	a.ask("Is it the right way up?", filepath.Base(source)+" does not say which way is up. If fire falls or snow rises, turn it over.",
		answer{label: "Keep it"}, answer{"Turn it over", turnOver})
}
