package lua

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

func (r *rewriter) exprs(all []ast.Expr) {
	for i, e := range all {
		all[i] = r.expr(e)
	}
}

func (r *rewriter) expr(expr ast.Expr) ast.Expr {
	defer r.deeper()()
	switch e := expr.(type) {
	case *ast.NumberExpr: // gopher-lua would read 010 as octal.
		if n, ok := parseNumber(e.Value); ok {
			e.Value = strconv.FormatFloat(n, 'e', -1, 64)
			return r.constant(e, lua.LNumber(n))
		}
	case *ast.StringExpr:
		return r.constant(e, lua.LString(e.Value))
	case *ast.IdentExpr:
		r.scope.used[e.Value] = true
	case *ast.Comma3Expr:
		r.scope.usesDots = true
		if e.AdjustRet { // Assigned straight to a local, it would cut off the locals behind that one.
			return call(e, opValues, e)
		}
		return countValues(e)
	case *ast.AttrGetExpr:
		e.Object = r.expr(e.Object)
		e.Key = r.key(e.Key)
	case *ast.FuncCallExpr:
		r.scope.useMethod(e.Method)
		e.Func = r.expr(e.Func)
		e.Receiver = r.expr(e.Receiver)
		r.exprs(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs = r.tested(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
	case *ast.RelationalOpExpr:
		return r.comparison(e)
	case *ast.ArithmeticOpExpr:
		e.Lhs = r.expr(e.Lhs)
		e.Rhs = r.expr(e.Rhs)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expr(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.tested(e.Expr)
	case *ast.UnaryLenOpExpr:
		return call(e, opLength, r.expr(e.Expr))
	case *ast.StringConcatOpExpr:
		return r.concat(e)
	case *ast.FunctionExpr:
		r.function(e)
	case *ast.TableExpr:
		return r.table(e)
	}
	return expr
}

// mayBeLongString says whether the time that an operator takes on a value has to be counted.
func mayBeLongString(expr ast.Expr) bool {
	switch e := expr.(type) {
	case *ast.StringExpr:
		return len(e.Value) >= bytesPerHashStep
	case *ast.NumberExpr, *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr, *ast.RelationalOpExpr, *ast.UnaryNotOpExpr,
		*ast.UnaryLenOpExpr, *ast.UnaryMinusOpExpr, *ast.ArithmeticOpExpr:
		return false
	}
	return true
}

func (r *rewriter) key(key ast.Expr) ast.Expr {
	if mayBeLongString(key) {
		return call(key, opKey, r.expr(key))
	}
	return r.expr(key)
}

func (r *rewriter) comparison(e *ast.RelationalOpExpr) ast.Expr {
	counted := mayBeLongString(e.Lhs) && mayBeLongString(e.Rhs)
	e.Lhs = r.expr(e.Lhs)
	e.Rhs = r.expr(e.Rhs)
	switch {
	case !counted:
	case e.Operator == "==":
		return call(e, opEqual, e.Lhs, e.Rhs)
	case e.Operator == "~=":
		return at(e, &ast.UnaryNotOpExpr{Expr: call(e, opEqual, e.Lhs, e.Rhs)})
	default:
		e.Lhs = call(e, opOrdered, e.Lhs)
	}
	return e
}

func (r *rewriter) function(e *ast.FunctionExpr) {
	const upvaluesInClosureBytes = 2
	outer := r.scope
	own := newScope()
	r.scope = own
	own.declare(e.ParList.Names...)
	own.lastParameter = "self" // A method has this one before those that it names.
	if n := len(e.ParList.Names); n > 0 {
		own.lastParameter = e.ParList.Names[n-1]
	}
	e.Stmts = r.block(e.Stmts)
	r.scope = outer

	// A function that has ... and does not use it gets a table of its arguments at each call.
	if e.ParList.HasVargs && !own.usesDots {
		var first ast.Stmt = at(e, &ast.LocalAssignStmt{Names: []string{"(dots)"}, Exprs: []ast.Expr{at(e, &ast.Comma3Expr{})}})
		if own.used["arg"] {
			first = statement(call(e, opArg, name(e, "arg")))
		}
		e.Stmts = slices.Insert(e.Stmts, 0, first)
	}
	own.checkNames()
	outside := own.outsideNames()
	for _, name := range outside {
		outer.used[name] = true
	}
	r.bytes += closureBytes + upvalueBytes*max(len(outside)-upvaluesInClosureBytes, 0)
}

// concat makes one call of a .. b .. c.
func (r *rewriter) concat(e *ast.StringConcatOpExpr) ast.Expr {
	var parts []ast.Expr
	var rest ast.Expr = e
	for more, ok := e, true; ok; more, ok = rest.(*ast.StringConcatOpExpr) {
		parts = append(parts, more.Lhs)
		rest = more.Rhs
	}
	parts = append(parts, rest)
	r.exprs(parts)
	return call(e, opConcat, parts...)
}

func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	r.bytes += tableBytes
	if len(e.Fields) == 0 {
		return call(e, opTable)
	}
	if rest, from := numberItems(e); rest != nil {
		return at(e, &ast.FuncCallExpr{
			Func:      name(e, opAppend),
			Args:      []ast.Expr{r.table(e), from, r.expr(rest)},
			AdjustRet: true,
		})
	}
	open := false // An open table's size is known only when the table is made.
	for _, field := range e.Fields {
		r.bytes += slotBytes
		if field.Key == nil {
			open = open || hasManyValues(field.Value)
		} else {
			_, named := field.Key.(*ast.StringExpr)
			open = open || !named
			r.bytes += fieldBytes
			field.Key = r.key(field.Key)
			keepFirstValue(field.Value)
		}
		field.Value = r.expr(field.Value)
	}
	if open {
		return call(e, opMeasure, e)
	}
	return e
}

// numberItems writes out the indexes of a constructor that gopher-lua would get wrong: a very long
// one, or one with more than plain items after a whole batch of them. If such a constructor ends in
// many values, it cuts those off, and returns them with the index of the first.
func numberItems(e *ast.TableExpr) (rest, from ast.Expr) {
	const mostBatches = 511
	items := slices.DeleteFunc(slices.Clone(e.Fields), func(field *ast.Field) bool { return field.Key != nil })
	last := e.Fields[len(e.Fields)-1]
	endsInMany := last.Key == nil && hasManyValues(last.Value)
	isPlain := len(items) == len(e.Fields) && !endsInMany
	if len(items) < lua.FieldsPerFlush || isPlain && len(items) <= mostBatches*lua.FieldsPerFlush {
		return nil, nil
	}
	for i, item := range items {
		item.Key = at(item.Value, &ast.NumberExpr{Value: strconv.Itoa(i + 1)})
	}
	if !endsInMany {
		return nil, nil
	}
	e.Fields = e.Fields[:len(e.Fields)-1]
	return last.Value, last.Key
}
