package workspace

import (
	"maps"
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
	in.w.window.Browse(FileRequest{
		Title: "Import " + filepath.Base(source) + " as", Verb: "Import", Dir: in.w.folder.path, Types: yamlTypes, Saving: true,
		Name: result.Name + ".yaml", Use: func(path string) { in.importTo(source, path) },
	})
	return nil
}

func (in *Inbox) convert(source string, opts importer.Options) (*importer.Result, error) {
	fsys, name, err := in.w.host.Root(source)
	if err != nil {
		return nil, err
	}
	return importer.Import(fsys, name, opts)
}

// imported returns the converted effect as a file for path, which carries its image. So saving it replaces no image.
func (in *Inbox) imported(source, path string, axis importer.Axis) (*file, []string, error) {
	result, err := in.convert(source, importer.Options{Name: importer.BaseName(filepath.Base(path)), YAxis: axis})
	if err != nil {
		return nil, nil, err
	}
	f := newFile(in.w.host, path, result.YAML)
	f.safe = version{}
	if result.Image.Data != nil {
		f.carried[result.Image.Name] = result.Image.Data
	}
	return f, result.Warnings, nil
}

func (in *Inbox) importTo(source, path string) {
	w := in.w
	f, warnings, err := in.imported(source, path, "")
	if err == nil {
		w.show(f)
		err = w.disk.store(path)
	}
	if err != nil {
		w.window.Ask(Info("Could not import "+filepath.Base(source), err.Error()))
		return
	}
	w.Tell("Imported %s", path)
	differences := slices.DeleteFunc(slices.Clone(warnings), func(warning string) bool { return warning == importer.UnknownAxis })
	if len(differences) < len(warnings) {
		w.window.Ask(Question{"Is it the right way up?", filepath.Base(source) + " does not say which way is up. If fire falls or snow rises, turn it over.",
			[]Answer{{Label: "Keep it"}, {"Turn it over", func() { in.turnOver(source) }}}})
	}
	if len(differences) > 0 {
		w.window.Ask(Info("Imported, with differences", strings.Join(differences, "\n")))
	}
}

// turnOver imports the open file again with Y pointing up. It is saved unless another program has changed it meanwhile.
func (in *Inbox) turnOver(source string) {
	w, f := in.w, in.w.file
	turned, _, err := in.imported(source, f.path, importer.AxisUp)
	if err == nil {
		first := f.accepted
		conflict := w.disk.reload()
		maps.Copy(f.carried, turned.carried)
		w.Replace("Turn over", turned.doc.Bytes())
		if !conflict && f.accepted.is(first.text) {
			err = w.disk.store(f.path)
		}
	}
	if err != nil {
		w.window.Ask(Info("Could not import "+filepath.Base(source), err.Error()))
	}
}
