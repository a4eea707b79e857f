package lua

import (
	"slices"
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// gopher-lua's compiler looks for each constant among all the earlier ones of its function, which is
// quadratic. So only a function's first constants stay its own. The rest are read from tables.

// pageSize is both the constants that a function keeps and those in one table. The indexes are
// constants too, so two small ones stand for one large.
const pageSize = 256

// constantPages are those tables. No script can reach one, so they never change.
type constantPages struct {
	pages *lua.LTable
	// mark stands for the pages until the code is compiled. It is the source's SHA-1, which the
	// source cannot hold.
	mark  string
	count int
}

func newTable() *lua.LTable { return &lua.LTable{Metatable: lua.LNil} }

func (r *rewriter) constant(e ast.Expr, value lua.LValue) ast.Expr {
	if own := r.scope.constants; own[value] || len(own) < pageSize {
		own[value] = true
		return e
	}
	item := func(of ast.Expr, index int) ast.Expr {
		return at(e, &ast.AttrGetExpr{Object: of, Key: at(e, &ast.NumberExpr{Value: strconv.Itoa(index)})})
	}
	page, index := r.constants.add(value)
	return item(item(at(e, &ast.StringExpr{Value: r.constants.mark}), page), index)
}

func (c *constantPages) add(value lua.LValue) (page, index int) {
	page = 1 + c.count/pageSize
	index = 1 + c.count%pageSize
	c.count++
	if index == 1 {
		c.pages.Append(newTable())
	}
	c.pages.RawGetInt(page).(*lua.LTable).Append(value)
	return page, index
}

// putInto replaces the mark, in a function and in those inside it.
func (c *constantPages) putInto(code *lua.FunctionProto) {
	if at := slices.Index(code.Constants, lua.LValue(lua.LString(c.mark))); at >= 0 {
		code.Constants[at] = c.pages
	}
	for _, inner := range code.FunctionPrototypes {
		c.putInto(inner)
	}
}
