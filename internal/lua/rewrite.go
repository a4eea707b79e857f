package lua

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// A rewriter changes parsed code where gopher-lua would get it wrong, or take memory without
// asking. It puts in calls of the functions in operators.go.
type rewriter struct {
	bytes int // of the tables and closures that the present block makes
	depth int
}

const maxSyntaxLevels = 1000

func (r *rewriter) deeper() (done func()) {
	if r.depth++; r.depth > maxSyntaxLevels {
		panic("chunk has too many syntax levels")
	}
	return func() { r.depth-- }
}

func at[T ast.PositionHolder](place ast.PositionHolder, node T) T {
	node.SetLine(place.Line())
	node.SetLastLine(place.Line())
	return node
}

func name(place ast.PositionHolder, name string) ast.Expr {
	return at(place, &ast.IdentExpr{Value: name})
}

// call passes one value for each argument, and gives one.
func call(place ast.PositionHolder, operator string, args ...ast.Expr) ast.Expr {
	switch last := args[len(args)-1].(type) {
	case *ast.FuncCallExpr:
		last.AdjustRet = true
	case *ast.Comma3Expr:
		last.AdjustRet = true
	}
	return at(place, &ast.FuncCallExpr{Func: name(place, operator), Args: args, AdjustRet: true})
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
		*condition, place = r.expr(*condition), *condition
	}
	for i, s := range slices.Backward(statements) {
		statements[i], place = r.statement(s), s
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
		r.exprs(s.Lhs)
		r.exprs(s.Rhs)
		return assignment(s)
	case *ast.LocalAssignStmt:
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
		s.Condition, s.Then, s.Else = r.expr(s.Condition), r.block(s.Then), r.block(s.Else)
	case *ast.NumberForStmt:
		s.Init, s.Limit, s.Stmts = forBound(r.expr(s.Init)), forBound(r.expr(s.Limit)), r.block(s.Stmts)
		if s.Step != nil {
			s.Step = forBound(r.expr(s.Step))
		}
	case *ast.GenericForStmt:
		r.exprs(s.Exprs)
		s.Stmts = r.block(s.Stmts)
	case *ast.FuncDefStmt:
		r.expr(s.Func)
	case *ast.ReturnStmt:
		r.exprs(s.Exprs)
	case *ast.GotoStmt, *ast.LabelStmt:
		panic("goto is not in Lua 5.1")
	}
	return statement
}

// forBound lets a loop count up to a string, such as ARGV[1].
func forBound(bound ast.Expr) ast.Expr {
	if _, ok := bound.(*ast.NumberExpr); ok {
		return bound
	}
	return call(bound, opNumber, bound)
}

// assignment works out all the places and values before it assigns any, as a, b = b, a needs.
func assignment(s *ast.AssignStmt) ast.Stmt {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 {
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
			field.Object, field.Key = temporary(), temporary()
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

func assign(place, value ast.Expr) ast.Stmt {
	if field, ok := place.(*ast.AttrGetExpr); ok {
		return statement(call(place, opSet, field.Object, field.Key, value))
	}
	return at(place, &ast.AssignStmt{Lhs: []ast.Expr{place}, Rhs: []ast.Expr{value}})
}

func (r *rewriter) exprs(all []ast.Expr) {
	for i, e := range all {
		all[i] = r.expr(e)
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	defer r.deeper()()
	switch e := expr.(type) {
	case *ast.NumberExpr: // gopher-lua would read 010 as octal
		if n, ok := parseNumber(e.Value); ok {
			e.Value = strconv.FormatFloat(n, 'e', -1, 64)
		}
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expr(e.Object), r.expr(e.Key)
	case *ast.FuncCallExpr:
		e.Func, e.Receiver = r.expr(e.Func), r.expr(e.Receiver)
		r.exprs(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.ArithmeticOpExpr:
		e.Lhs, e.Rhs = r.expr(e.Lhs), r.expr(e.Rhs)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryLenOpExpr:
		return call(e, opLength, r.expr(e.Expr))
	case *ast.StringConcatOpExpr:
		return r.concat(e)
	case *ast.FunctionExpr:
		r.bytes += closureBytes
		e.Stmts = r.block(e.Stmts)
	case *ast.TableExpr:
		return r.table(e)
	}
	return expr
}

// concat makes one call of a .. b .. c.
func (r *rewriter) concat(e *ast.StringConcatOpExpr) ast.Expr {
	var parts []ast.Expr
	var rest ast.Expr = e
	for more, ok := e, true; ok; more, ok = rest.(*ast.StringConcatOpExpr) {
		parts, rest = append(parts, more.Lhs), more.Rhs
	}
	parts = append(parts, rest)
	r.exprs(parts)
	return call(e, opConcat, parts...)
}

func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	r.bytes += tableBytes
	open := false // its size is known only when it is made
	for _, field := range e.Fields {
		switch field.Value.(type) {
		case *ast.FuncCallExpr, *ast.Comma3Expr:
			open = open || field.Key == nil
		}
		if r.bytes += slotBytes; field.Key != nil {
			_, named := field.Key.(*ast.StringExpr)
			r.bytes, open = r.bytes+fieldBytes, open || !named
		}
		field.Key, field.Value = r.expr(field.Key), r.expr(field.Value)
	}
	if open {
		return call(e, opMeasure, e)
	}
	return e
}
