package gpu

import (
	"go/ast"
	"slices"
)

// findRecursion returns a chain of calls that ends where it began, or nil. Ebitengine accepts such a
// shader, and the driver then ends the program at its first draw.
func findRecursion(file *ast.File) []string {
	var names []string
	calls := map[string][]string{}
	for _, decl := range file.Decls {
		if function, ok := decl.(*ast.FuncDecl); ok {
			names = append(names, function.Name.Name)
			calls[function.Name.Name] = callsIn(function)
		}
	}
	cleared := map[string]bool{}
	var follow func(chain []string, name string) []string
	follow = func(chain []string, name string) []string {
		if start := slices.Index(chain, name); start >= 0 {
			return append(chain[start:], name)
		}
		if cleared[name] {
			return nil
		}
		for _, callee := range calls[name] {
			if cycle := follow(append(chain, name), callee); cycle != nil {
				return cycle
			}
		}
		cleared[name] = true
		return nil
	}
	for _, name := range names {
		if cycle := follow(nil, name); cycle != nil {
			return cycle
		}
	}
	return nil
}

func callsIn(function *ast.FuncDecl) (callees []string) {
	for node := range ast.Preorder(function) {
		if call, ok := node.(*ast.CallExpr); ok {
			if callee, ok := ast.Unparen(call.Fun).(*ast.Ident); ok {
				callees = append(callees, callee.Name)
			}
		}
	}
	return callees
}
