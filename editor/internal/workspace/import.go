package workspace

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/chirashi-fx/chirashi/internal/tools/importer"
)

// importFile converts another tool's file and asks where the result goes.
func (in *Inbox) importFile(source string) error {
	result, err := in.convert(source, importer.Options{})
	if err != nil {
		return err
	}
	request := FileRequest{Title: "Import " + filepath.Base(source) + " as", Verb: "Import", Dir: in.w.folder.path, Types: yamlTypes, Saving: true, Name: result.Name + ".yaml"}
	request.Use = func(path string) {
		result, err := in.convert(source, importer.Options{Name: importer.BaseName(filepath.Base(path))})
		if err != nil {
			in.w.window.Ask(Info("Could not import "+filepath.Base(source), err.Error()))
			return
		}
		var others []string
		if result.Image.Data != nil {
			others = append(others, filepath.Join(filepath.Dir(path), result.Image.Name))
		}
		ConfirmReplace(in.w.host, in.w.window.Ask, others, func() { in.finishImport(source, path, result) })
	}
	in.w.window.Browse(request)
	return nil
}

func (in *Inbox) convert(source string, opts importer.Options) (*importer.Result, error) {
	fsys, name, err := in.w.host.Root(source)
	if err != nil {
		return nil, err
	}
	return importer.Import(fsys, name, opts)
}

func (in *Inbox) finishImport(source, path string, result *importer.Result) {
	if err := in.storeImport(path, result); err != nil {
		in.w.window.Ask(Info("Could not import", err.Error()))
		return
	}
	in.w.Tell("Imported %s", path)
	differences := slices.DeleteFunc(slices.Clone(result.Warnings), func(w string) bool { return w == importer.UnknownAxis })
	if len(differences) < len(result.Warnings) {
		in.askWhichWayIsUp(source, path, result.Name)
	}
	if len(differences) > 0 {
		in.w.window.Ask(Info("Imported, with differences", strings.Join(differences, "\n")))
	}
}

// storeImport writes an imported effect and its image, and opens it.
func (in *Inbox) storeImport(path string, result *importer.Result) error {
	if result.Image.Data != nil {
		if err := in.w.host.WriteFile(filepath.Join(filepath.Dir(path), result.Image.Name), result.Image.Data); err != nil {
			return err
		}
	}
	if err := in.w.host.WriteFile(path, result.YAML); err != nil {
		return err
	}
	return in.w.load(path)
}

func (in *Inbox) askWhichWayIsUp(source, path, name string) {
	turnOver := func() {
		result, err := in.convert(source, importer.Options{Name: name, YAxis: importer.AxisUp})
		if err == nil {
			err = in.storeImport(path, result)
		}
		if err != nil {
			in.w.window.Ask(Info("Could not import", err.Error()))
		}
	}
	in.w.window.Ask(Question{"Is it the right way up?", filepath.Base(source) + " does not say which way is up. If fire falls or snow rises, turn it over.",
		[]Answer{{Label: "Keep it"}, {"Turn it over", turnOver}}})
}
