package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"testing"

	"keyfall/internal/dev/testenv"
)

// The source is teaching material, so a line does one thing.
func TestALineDoesOneThing(t *testing.T) {
	positions := token.NewFileSet()
	for _, path := range testenv.GoFiles(t) {
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if fault := styleFault(node); fault != "" {
				t.Errorf("%s: %s", positions.Position(node.Pos()), fault)
			}
		}
	}
}

func TestALineThatDoesMoreIsNoticed(t *testing.T) {
	for statement, faulty := range map[string]bool{
		"if n = f(); n > 0 {}":             true,
		"if n++; n > 0 {}":                 true,
		"if f(); n > 0 {}":                 true,
		"if a {} else if n = f(); b {}":    true,
		"if n := f(); other {}":            true,
		"switch n = f(); n {}":             true,
		"for f(); n > 0; {}":               true,
		"a, b, c = 1, 2, 3":                true,
		"a, b, c := 1, 2, 3":               true,
		"var a, b, c = 1, 2, 3":            true,
		"if n, ok := f(); ok {}":           false,
		"switch n := f(); { case n > 0: }": false,
		"for n = 0; n < 3; n++ {}":         false,
		"a, b = b, a":                      false,
		"a, b, c := f()":                   false,
	} {
		body, err := parser.ParseExpr("func() { " + statement + " }")
		if err != nil {
			t.Fatal(err)
		}
		found := false
		for node := range ast.Preorder(body) {
			found = found || styleFault(node) != ""
		}
		if found != faulty {
			t.Errorf("%s: found a fault: %v, want %v", statement, found, faulty)
		}
	}
}

// styleFault says what is wrong with a statement, or is empty.
func styleFault(node ast.Node) string {
	const mostValues = 2
	switch node := node.(type) {
	case *ast.IfStmt:
		if !onlyDeclares(node.Init) || !isTested(node.Init, node.Cond) {
			return "an if header may only declare what its condition tests"
		}
	case *ast.SwitchStmt:
		if !onlyDeclares(node.Init) {
			return "a switch header may only declare"
		}
	case *ast.ForStmt:
		if _, calls := node.Init.(*ast.ExprStmt); calls {
			return "a for header starts with a call"
		}
	case *ast.AssignStmt:
		if len(node.Rhs) > mostValues {
			return "an assignment of three or more values"
		}
	case *ast.ValueSpec:
		if len(node.Values) > mostValues {
			return "a declaration of three or more values"
		}
	}
	return ""
}

func onlyDeclares(header ast.Stmt) bool {
	assignment, assigns := header.(*ast.AssignStmt)
	return header == nil || assigns && assignment.Tok == token.DEFINE
}

// isTested says whether the condition uses any name that the header declares.
func isTested(header ast.Stmt, condition ast.Expr) bool {
	declaration, declares := header.(*ast.AssignStmt)
	if !declares {
		return true
	}
	used := map[string]bool{}
	for node := range ast.Preorder(condition) {
		if name, isName := node.(*ast.Ident); isName {
			used[name.Name] = true
		}
	}
	for _, declared := range declaration.Lhs {
		if used[declared.(*ast.Ident).Name] {
			return true
		}
	}
	return false
}
