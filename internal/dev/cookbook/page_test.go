package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const docs = "../../../docs/"

func page() string { return string(must(os.ReadFile(docs + "cookbook.md"))) }

func blocks(language string) (found []string) {
	for _, m := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page(), -1) {
		found = append(found, m[1])
	}
	return found
}

func TestThePagesGoIsTheRecipes(t *testing.T) {
	source := must(os.ReadFile("recipes.go"))
	files := token.NewFileSet()
	imports := must(parser.ParseFile(files, "", source, parser.ImportsOnly)).Decls[0].(*ast.GenDecl)
	want := strings.Split(strings.TrimLeft(string(source[files.Position(imports.End()).Offset:]), "\n"), "\n")
	got := strings.Split(strings.Join(blocks("go"), "\n"), "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("the page has\n%s\nwhere recipes.go has\n%s", got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Errorf("the page has %d lines of Go, and recipes.go has %d", len(got), len(want))
	}
}

func TestThePagesYAMLIsTheEffects(t *testing.T) {
	var want []string
	for _, name := range must(fs.Glob(ownEffects, "effects/*.yaml")) {
		want = append(want, string(must(ownEffects.ReadFile(name))))
	}
	got := blocks("yaml")
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the page has\n%s\nand the files have\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestEveryRecipeHasASmallPicture(t *testing.T) {
	text, size := page(), int64(0)
	for name := range scenes {
		if !strings.Contains(text, "("+pictureFile(name)+")") {
			t.Errorf("the page does not show %s", name)
		}
		size += must(os.Stat(docs + pictureFile(name))).Size()
	}
	if recipes := strings.Count(text, "\n## "); recipes != len(scenes) {
		t.Errorf("%d recipes have %d pictures", recipes, len(scenes))
	}
	if size > 400_000 {
		t.Errorf("the pictures take %d bytes", size)
	}
}
