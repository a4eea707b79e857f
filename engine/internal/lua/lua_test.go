package lua

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
)

// fakeServer answers every command with OK.
type fakeServer struct {
	randomState uint64
	onCall      func(words []string)
	mustStop    func(first bool) error
}

func (s *fakeServer) Call(words []string, _ func(int64) bool) Reply {
	if s.onCall != nil {
		s.onCall(words)
	}
	return Reply{Kind: Status, Text: "OK"}
}

func (s *fakeServer) MustStop(first bool) error {
	if s.mustStop == nil {
		return nil
	}
	return s.mustStop(first)
}

func (s *fakeServer) NotModelled(name string) string            { return "ERR not modelled: " + name }
func (s *fakeServer) LimitReached(limit string, _ int64) string { return "ERR limit on " + limit }
func (s *fakeServer) RandomState() *uint64                      { return &s.randomState }

type failer interface {
	Fatalf(format string, args ...any)
}

func runOn(t failer, server *fakeServer, source string) (Reply, Usage) {
	script, err := Compile(source)
	if err != nil {
		t.Fatalf("%.200s: %v", source, err)
	}
	return script.Run(server, nil, nil)
}

func show(r Reply) string {
	if r.Kind == Integer {
		return fmt.Sprint(r.Int)
	}
	parts := strings.Fields(r.Text)
	for _, item := range r.Items {
		parts = append(parts, show(item))
	}
	return strings.Join(parts, " ")
}

// series joins the format for each number from 1 to n.
func series(n int, format string) string {
	var out strings.Builder
	for i := 1; i <= n; i++ {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

// Redis 8.8.0 gave each of these results.
var rewritten = map[string]string{
	"local a,t=1,{} a=t.k and 2 return tostring(a)":                                                                   "nil",
	"local function f(...) local a,b=1,2 a=(...) return a+b end return f(5)":                                          "7",
	"local n,b=0,0 for i=1,2 do for _,x in ipairs({1,2}) do if nil then b=1 else n=n+1 end end end return n":          "4",
	"local function f(k,o) local ttl=60 if not o then o={} end return o.ttl or ttl end return f('a')":                 "60",
	"local function f(o) local ttl=60 o=o or {} return o.ttl or ttl end return f()":                                   "60",
	"local function f(a) local k,z=5,6 a=(a==k) return {tostring(a),k,z} end return f(1)":                             "false 5 6",
	"local function f(s) local z=6 s='p:'..s s=#s s=tostring(s) return {s,z} end return f('a')":                       "3 6",
	"local t={} function t:f() local z=6 self={} return z end return t:f()":                                           "6",
	"local function f(...) return (function() local n=arg.n do local arg=1 end return n end)() end return f(1,2)":     "2",
	"local t={" + series(50, "%d,") + "x=1,unpack({7,8})} return {t[1],t[51],#t}":                                     "1 7 52",
	"local t={" + series(50, "%d,") + "unpack({7,8})} return {t[1],t[51],#t}":                                         "1 7 52",
	"local a,b='x','x' return {tostring(a==b), tostring(a~=b), tostring(a<b), tostring(a<=b)}":                        "true false false true",
	"local m={__eq=function() return true end} local a,b=setmetatable({},m),setmetatable({},m) return tostring(a==b)": "true",
	"local function f() return 1,2 end local t={5,6} return {t[f()], tostring(f()==f())}":                             "5 true",
	"local function f(...) return arg.n, arg[2] end return {f(7,8,9)}":                                                "3 8",
	"local function f(a,...) return a end local function g(...) return (...), ... end return {f(1,2), g(3,4)}":        "1 3 3 4",
	"local function f(...) local a,b=... return b,a,select('#',...) end return {f(1,2,nil)}":                          "2 1 3",
	"local w=coroutine.wrap(function(...) coroutine.yield(...) return ... end) return {w(1,2), w()}":                  "1 1 2",
	"local t={a={}} function t.a.f() return 1 end function t.a:g() return self.f()+1 end return t.a:g()":              "2",
	"local t={a=1,b=2,c=3} local n=0 for k in pairs(t) do t[k]=nil n=n+1 end return {n, tostring(next(t))}":           "3 nil",
	"local function f() return 8,9 end local t={1,2,x=f()} return {#t, t.x}":                                          "2 8",
	"local k='x' local t={" + series(50, "%d,") + "[k]=tostring(0)} return {t[1], t[2], #t, t.x}":                     "1 2 50 0",
	"local t={" + series(30_000, "%d,") + "} return {#t, t[1], t[25551], t[30000]}":                                   "30000 1 25551 30000",
	"local t={" + series(2000, "k%[1]d='v%[1]d',") + "} t.k1999=t.k2000 return {t.k1, t.k1999, -5.5*2, ('ab'):len()}": "v1 v2000 -11 2",
	"return loadstring('return {" + series(1000, "%d,") + "}')()[999]":                                                "999",
}

func TestRewrittenCodeMeansTheSame(t *testing.T) {
	for source, want := range rewritten {
		if reply, _ := runOn(t, new(fakeServer), source); show(reply) != want {
			t.Errorf("%.200s\ngot  %s\nwant %s", source, show(reply), want)
		}
	}
}

func TestAScriptCannotCallTheOperators(t *testing.T) {
	for operator := range new(machine).operators() {
		if reply, _ := runOn(t, new(fakeServer), fmt.Sprintf("return type(_G[%q])", operator)); reply.Kind != Error {
			t.Errorf("%s is a %s", operator, reply.Text)
		}
	}
}

func TestALongTableHasFewConstants(t *testing.T) {
	script, err := Compile("return {" + series(testenv.Size(4000, 40_000), "%d,") + "}")
	if err != nil || len(script.code.Constants) > 3*pageSize {
		t.Fatalf("%v; the compiler has searched %d constants for each item", err, len(script.code.Constants))
	}
	if _, err := Compile(series(2*maxNames, "f%d() ")); err == nil || !strings.Contains(err.Error(), "too many names") {
		t.Errorf("a flood of names gives %v", err)
	}
}

func TestTheServerCanStopAnyScript(t *testing.T) {
	for _, source := range []string{
		"while true do end",
		"while true do pcall(function() while true do end end) end",
		"while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
		"return xpcall(function() while true do end end, function() return 'caught' end)",
		"return ('a'):rep(60):find(('a*'):rep(30)..'b')",
	} {
		var asked []bool
		reply, usage := runOn(t, &fakeServer{mustStop: func(first bool) error {
			asked = append(asked, first)
			if len(asked) < 3 {
				return nil
			}
			return errors.New("ERR enough")
		}}, source)
		if !strings.HasPrefix(reply.Text, "ERR enough") || fmt.Sprint(asked) != "[true false false]" || usage.Steps > 10_000 {
			t.Errorf("%s: %q after %d steps, and the server was asked %v", source, reply.Text, usage.Steps, asked)
		}
	}
}

func TestUsageDoesNotDependOnEarlierScripts(t *testing.T) {
	const source = "local function f(n) if n>0 then return 1+f(n-1) end return 0 end return select(2,pcall(f,1500))+f(1500)"
	_, first := runOn(t, new(fakeServer), source)
	if _, second := runOn(t, new(fakeServer), source); first != second || first.Bytes < stackGrowth*stackSlotBytes {
		t.Errorf("%+v, and then %+v", first, second)
	}
}
