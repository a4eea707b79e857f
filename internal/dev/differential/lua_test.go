package differential

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"keyfall/engine"
)

// Scripts are rewritten before they are compiled, so everyday Lua must still mean what it did.

// In these, X is an expression, V a variable and S a statement.
var (
	luaVariables   = []string{"a", "b", "x", "y", "up"}
	luaLeaves      = append([]string{"1", "2", "'k'", "'j'", "nil", "true", "{}", "(...)", "t.k", "#t"}, luaVariables...)
	luaExpressions = []string{
		"(X == X)", "(X ~= X)", "(X or X)", "(X and X)", "(not X)", "t[X or 1]", "(type(X) .. type(X))", "(type(X) < type(X))", "(#type(X) + 1)",
		"({X, X})[2]", "({k = X, [type(X)] = 1}).k", "two(X)", "select('#', X, ...)", "select('#', two(X))", "(function(p) p = {} return V end)()",
	}
	luaStatements = []string{
		"V = X", "V = V or {}", "V, V = X, X", "V, V = two(X)", "V, V = ...", "t[type(X)] = X", "t.k, V = X, X", "local V = X",
		"if X then S else S end", "for i = 1, 2 do S end", "for _, V in ipairs({1, 2}) do S end", "repeat S until V == V or true", "pcall(function(...) S end, X)",
	}
)

func drawLua(t *rapid.T, forms []string, depth int) string {
	var out strings.Builder
	for _, letter := range rapid.SampledFrom(forms).Draw(t, "form") {
		switch {
		case letter == 'V':
			out.WriteString(drawLua(t, luaVariables, 0))
		case letter == 'X' && (depth <= 0 || rapid.Bool().Draw(t, "leaf")):
			out.WriteString(drawLua(t, luaLeaves, 0))
		case letter == 'X':
			out.WriteString(drawLua(t, luaExpressions, depth-1))
		case letter == 'S' && depth <= 0:
			out.WriteString(drawLua(t, luaStatements[:1], 0))
		case letter == 'S':
			out.WriteString(drawLua(t, luaStatements, depth-1))
		default:
			out.WriteRune(letter)
		}
	}
	return out.String()
}

func TestGeneratedLua(t *testing.T) {
	const frame = `local up, t = 7, {5, k = 6}
local function two(v) return v, 2 end
local function show(v) if type(v) == 'table' then return 'table' end return tostring(v) end
local function f(a, b, ...) local x, y = 3, 'k' S; S; S; S; return show(a) .. show(b) .. show(x) .. show(y) .. show(up) .. show(t.k) end
return f(1, nil, 'k') .. f('j', 2)`
	redis := startServer(t)
	rapid.Check(t, func(t *rapid.T) {
		command := []string{"EVAL", drawLua(t, []string{frame}, 3), "0"}
		want := redis.do(command)[0]
		if got := engine.New(1, 0).Do(new(engine.Client), command); want.failed() || got.Text != want.text {
			t.Fatalf("%s\ngives %s, and in Redis %s", command[1], got, want)
		}
	})
}
