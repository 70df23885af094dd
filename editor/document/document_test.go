package document

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/chirashi-fx/chirashi/particle"
)

const simple = "spawn: {rate: 1.00}\n"

func TestADragIsOneStep(t *testing.T) {
	doc := New("a.yaml", []byte(simple), nil)
	for rate := 2.0; rate <= 9; rate++ {
		doc.Drag("Rate", number("spawn.rate", rate))
	}
	if doc.UndoLabel() != "Rate" || !doc.Dirty() {
		t.Errorf("mid-drag: label %q, dirty %v", doc.UndoLabel(), doc.Dirty())
	}
	if !doc.Undo() || string(doc.Bytes()) != simple || doc.Dirty() || doc.Undo() {
		t.Errorf("one undo left %q", doc.Bytes())
	}
	if !doc.Redo() || doc.Effect().Layers[0].Spawn.Rate.Value.Min != 9 || doc.Redo() {
		t.Errorf("one redo left %q", doc.Bytes())
	}
}

func TestADragThatComesToNothingLeavesNothing(t *testing.T) {
	for name, end := range map[string]func(*Document){
		"cancelled":    (*Document).CancelDrag,
		"brought back": func(doc *Document) { doc.Drag("Rate", number("spawn.rate", 1)); doc.EndDrag() },
	} {
		doc := New("a.yaml", []byte(simple), nil)
		doc.Drag("Rate", number("spawn.rate", 2))
		end(doc)
		if string(doc.Bytes()) != simple || doc.Undo() {
			t.Errorf("%s: %q", name, doc.Bytes())
		}
	}
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	for want, edit := range map[string]func(*Tx){
		"negative":           func(tx *Tx) { tx.SetString("name", "b"); tx.SetNumber("spawn.delay", -1, Plain) },
		"no such item":       func(tx *Tx) { tx.Move("spawn.bursts", 0, 3) },
		"at least one layer": func(tx *Tx) { tx.DeleteLayer(0) },
		"cannot be empty":    func(tx *Tx) { tx.RenameLayer(0, " ") },
		"already called":     func(tx *Tx) { tx.DuplicateLayer(0); tx.RenameLayer(1, "Main") },
		"not a layer":        func(tx *Tx) { tx.AddLayers(0, "hello") },
		"tab":                func(tx *Tx) { tx.AddLayers(0, "spawn:\n\trate: 1\n") },
		"themselves":         func(tx *Tx) { tx.SetYAML("spawn", "&a {rate: *a}") },
	} {
		doc := New("a.yaml", []byte(simple), nil)
		if err := doc.Edit("Edit", edit); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %q", err, want)
		}
		if string(doc.Bytes()) != simple || doc.Undo() {
			t.Errorf("%s: left %q", want, doc.Bytes())
		}
	}
}

func TestABrokenFileKeepsTheLastGoodEffect(t *testing.T) {
	doc := New("a.yaml", []byte(simple), nil)
	good := doc.Effect()
	doc.Reload([]byte("spawn: {rate: [\n"))
	if doc.Effect() != good || !doc.Problems().HasErrors() || doc.Dirty() {
		t.Errorf("effect %p, problems %v, dirty %v", doc.Effect(), doc.Problems(), doc.Dirty())
	}
	if _, isProblems := errors.AsType[particle.Problems](doc.Edit("Rate", number("spawn.rate", 2))); !isProblems {
		t.Error("an edit of a text that is not YAML did not give its problems")
	}
	doc.Undo()
	if doc.Problems().HasErrors() || !doc.Dirty() {
		t.Errorf("after undo: problems %v, dirty %v", doc.Problems(), doc.Dirty())
	}
}

func TestMistakesAreMendedOneByOne(t *testing.T) {
	doc := New("a.yaml", []byte("spawn: {rate: -1, delay: -1}\n"), nil)
	for _, p := range []Path{"spawn.rate", "spawn.delay"} {
		if err := doc.Edit("Mend", number(p, 1)); err != nil {
			t.Fatal(err)
		}
	}
	if doc.Effect() == nil {
		t.Error(doc.Problems())
	}
}

func TestUTF16StaysUTF16(t *testing.T) {
	encode := func(text string) []byte { return fromUTF8([]byte("\uFEFF"+text), []byte{0xff, 0xfe}) }
	doc := New("a.yaml", encode("name: 炎\r\nspawn: {rate: 1}\r\n"), nil)
	if err := doc.Edit("Rate", number("spawn.rate", 2)); err != nil || !bytes.Equal(doc.Bytes(), encode("name: 炎\r\nspawn: {rate: 2}\r\n")) {
		t.Errorf("got %q, %v", doc.Bytes(), err)
	}
}

func TestExcerpts(t *testing.T) {
	doc := New("a.yaml", []byte("x-life: &life [1, 2]\nlayers:\n  # sparks\n  - name: a\n    animation:\n      duration: *life # short\n      loop: true\n  - name: b\n"), nil)
	if got, want := doc.LayerText(0), "# sparks\n- name: a\n  animation:\n    duration: [1, 2] # short\n    loop: true\n"; got != want || !IsLayer(got) {
		t.Errorf("layer: got %q, want %q", got, want)
	}
	if got, want := doc.Text("layers[0].animation"), "duration: [1, 2] # short\nloop: true\n"; got != want || IsLayer(got) {
		t.Errorf("block: got %q, want %q", got, want)
	}
	for p, want := range map[Path][2]int{"layers[0]": {4, 7}, "layers[0].animation.duration[1]": {6, 6}, "layers[1].spawn": {8, 8}} {
		if first, last, _ := doc.Lines(p); [2]int{first, last} != want {
			t.Errorf("%s is on lines %d to %d, want %v", p, first, last, want)
		}
	}
}

func TestUnfence(t *testing.T) {
	const inString = "description: |\n  ```\n  code\n  ```\n"
	for text, want := range map[string]string{
		"a: 1\n":                 "a: 1\n",
		"```yaml\r\na: 1\r\n```": "a: 1\r\n",
		"Run\n```sh\nls\n```\non:\n~~~YAML\na: 1\n~~~": "a: 1\n",
		"1. Save this\n   ```\n   a: 1\n   ```\n":      "a: 1\n",
		"```\na: 1": "a: 1",
		inString:    inString,
	} {
		if got := Unfence(text); got != want {
			t.Errorf("Unfence(%q) = %q, want %q", text, got, want)
		}
	}
}
