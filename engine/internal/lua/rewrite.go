package lua

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// A rewriter changes parsed code where gopher-lua would get it wrong, or take memory without
// asking. It puts in calls of the functions in operators.go.
type rewriter struct {
	bytes     int // the bytes of the tables and closures that the present block makes
	depth     int
	scope     *scope
	constants constantPages
}

const maxSyntaxLevels = 1000

func (r *rewriter) deeper() (done func()) {
	r.depth++
	if r.depth > maxSyntaxLevels {
		panic("chunk has too many syntax levels")
	}
	return func() { r.depth-- }
}

// at gives a new node the line of the code that it stands for, so that errors name that line.
func at[T ast.PositionHolder](place ast.PositionHolder, node T) T {
	node.SetLine(place.Line())
	node.SetLastLine(place.Line())
	return node
}

func name(place ast.PositionHolder, name string) ast.Expr {
	return at(place, &ast.IdentExpr{Value: name})
}

// call makes a call of an operator, which takes one value for each argument and gives one.
func call(place ast.PositionHolder, operator string, args ...ast.Expr) ast.Expr {
	if len(args) > 0 {
		keepFirstValue(args[len(args)-1])
	}
	return at(place, &ast.FuncCallExpr{Func: name(place, operator), Args: args, AdjustRet: true})
}

func keepFirstValue(expr ast.Expr) {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
}

func hasManyValues(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// countValues charges for each value of an expression, since one instruction copies them all.
func countValues(e ast.Expr) ast.Expr {
	return at(e, &ast.FuncCallExpr{Func: name(e, opValues), Args: []ast.Expr{e}})
}

func statement(call ast.Expr) ast.Stmt { return at(call, &ast.FuncCallStmt{Expr: call}) }

// block has the statements pay first for all that they make, and that a loop's condition does.
func (r *rewriter) block(statements []ast.Stmt, conditions ...*ast.Expr) []ast.Stmt {
	defer r.deeper()()
	outer := r.bytes
	defer func() { r.bytes = outer }()
	r.bytes = 0
	var place ast.PositionHolder
	for _, condition := range conditions {
		place = *condition
		*condition = r.expr(*condition)
	}
	for i, s := range slices.Backward(statements) {
		statements[i] = r.statement(s)
		place = s
	}
	if r.bytes == 0 {
		return statements
	}
	bytes := at(place, &ast.NumberExpr{Value: strconv.Itoa(r.bytes)})
	return slices.Insert(statements, 0, statement(call(place, opTake, bytes)))
}

func (r *rewriter) statement(statement ast.Stmt) ast.Stmt {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		for _, place := range s.Lhs {
			r.place(place)
		}
		r.exprs(s.Rhs)
		return r.assignment(s)
	case *ast.LocalAssignStmt:
		r.scope.declare(s.Names...)
		r.exprs(s.Exprs)
	case *ast.FuncCallStmt:
		r.expr(s.Expr)
	case *ast.DoBlockStmt:
		s.Stmts = r.block(s.Stmts)
	case *ast.WhileStmt:
		s.Stmts = r.block(s.Stmts, &s.Condition)
	case *ast.RepeatStmt:
		s.Stmts = r.block(s.Stmts, &s.Condition)
	case *ast.IfStmt:
		s.Condition = r.tested(s.Condition)
		s.Then = r.block(s.Then)
		s.Else = r.block(s.Else)
	case *ast.NumberForStmt:
		r.scope.declare(s.Name)
		s.Init = forBound(r.expr(s.Init))
		s.Limit = forBound(r.expr(s.Limit))
		s.Stmts = r.block(s.Stmts)
		if s.Step != nil {
			s.Step = forBound(r.expr(s.Step))
		}
	case *ast.GenericForStmt:
		r.scope.declare(s.Names...)
		r.exprs(s.Exprs)
		s.Stmts = r.block(s.Stmts)
	case *ast.FuncDefStmt:
		r.functionName(s.Name)
		r.expr(s.Func)
	case *ast.ReturnStmt:
		r.exprs(s.Exprs)
		if last := len(s.Exprs) - 1; last > 0 && hasManyValues(s.Exprs[last]) {
			s.Exprs[last] = countValues(s.Exprs[last])
		}
	case *ast.GotoStmt, *ast.LabelStmt:
		panic("goto is not in Lua 5.1")
	}
	return statement
}

// tested rewrites a value that is tested for truth. gopher-lua makes a bare jump of a constant there,
// and goes astray if a loop starts with one.
func (r *rewriter) tested(e ast.Expr) ast.Expr {
	if _, isConstant := e.(ast.ConstExpr); isConstant {
		return call(e, opKey, r.expr(e))
	}
	return r.expr(e)
}

// place rewrites what is assigned to. Its key is charged for when it is set.
func (r *rewriter) place(place ast.Expr) {
	if field, ok := place.(*ast.AttrGetExpr); ok {
		field.Object = r.expr(field.Object)
		field.Key = r.expr(field.Key)
	} else {
		r.expr(place)
	}
}

// functionName counts the field that "function a.b()" may add.
func (r *rewriter) functionName(n *ast.FuncName) {
	r.bytes += fieldBytes
	r.scope.useMethod(n.Method)
	n.Receiver = r.expr(n.Receiver)
	r.place(n.Func)
}

// forBound lets a loop count up to a string, such as ARGV[1].
func forBound(bound ast.Expr) ast.Expr {
	if _, ok := bound.(*ast.NumberExpr); ok {
		return bound
	}
	return call(bound, opNumber, bound)
}

// assignment works out all the places and values before it assigns any, as a, b = b, a needs.
func (r *rewriter) assignment(s *ast.AssignStmt) ast.Stmt {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && !r.needsTemporary(s.Lhs[0], s.Rhs[0]) {
		return assign(s.Lhs[0], s.Rhs[0])
	}
	first := at(s, &ast.LocalAssignStmt{})
	temporary := func() ast.Expr {
		first.Names = append(first.Names, "("+strconv.Itoa(len(first.Names))+")")
		return name(s, first.Names[len(first.Names)-1])
	}
	for _, place := range s.Lhs {
		if field, ok := place.(*ast.AttrGetExpr); ok {
			first.Exprs = append(first.Exprs, field.Object, field.Key)
			field.Object = temporary()
			field.Key = temporary()
		}
	}
	first.Exprs = append(first.Exprs, s.Rhs...)
	var stores []ast.Stmt
	for _, place := range s.Lhs {
		stores = append(stores, assign(place, temporary()))
	}
	stores = append(stores, first)
	slices.Reverse(stores)
	return at(s, &ast.DoBlockStmt{Stmts: stores})
}

// needsTemporary finds the assignments that gopher-lua gets wrong. It runs a call in the register of
// a function's last parameter, over the locals behind it. And x = f() and y leaves x as it was if
// f() is false.
func (r *rewriter) needsTemporary(place, value ast.Expr) bool {
	variable, isVariable := place.(*ast.IdentExpr)
	_, isLogical := value.(*ast.LogicalOpExpr)
	return isVariable && (isLogical || variable.Value == r.scope.lastParameter)
}

func assign(place, value ast.Expr) ast.Stmt {
	if field, ok := place.(*ast.AttrGetExpr); ok {
		return statement(call(place, opSet, field.Object, field.Key, value))
	}
	return at(place, &ast.AssignStmt{Lhs: []ast.Expr{place}, Rhs: []ast.Expr{value}})
}
