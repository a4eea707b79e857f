package lua

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"

	"pgregory.net/rapid"
)

const longStrings = "local a,b=('x'):rep(1e7),('x'):rep(1e7) "

func TestEscapesMeetALimit(t *testing.T) {
	const steps, bytes = "ERR limit on steps", "ERR limit on bytes"
	escapes := []struct{ source, want string }{
		{longStrings + "local t={} for i=1,500 do t[i]=select(2,pcall(assert,false,a)) end", bytes},
		{longStrings + "while a==b do end", steps},
		{"local t={} for i=1,100 do t[i]={[4000000]=nil} end", bytes},
		{"local t={} for i=0,40 do t[2^i]=1 end table.sort(t)", bytes},
		{"local function f(...) return arg end local function g(...) local t={} " +
			"for i=1,1e5 do t[i]=f(...) end end g(unpack({},1,7000))", bytes},
		{"local function f(...) coroutine.yield() end local t={} " +
			"for i=1,3000 do t[i]=coroutine.wrap(f) t[i](unpack({},1,7900)) end", bytes},
	}
	for _, c := range escapes[:testenv.Size(2, len(escapes))] {
		if reply, _ := runOn(t, new(fakeServer), c.source); !strings.HasPrefix(reply.Text, c.want) {
			t.Errorf("%s: %.100s", c.source, reply.Text)
		}
	}
}

// One slow operation must be charged for, or a loop of them would run for hours.
func TestSlowOperationsCountAsManySteps(t *testing.T) {
	const deleted = "local t={} for i=1,1e5 do t['k'..i]=1 end for i=2,1e5-1 do t['k'..i]=nil end "
	const emptied = "local t={} for i=1,1e6 do t[i]=1 end for i=2,1e6 do t[i]=nil end "
	cases := []struct {
		setUp      string
		operations []string
	}{
		{longStrings, []string{
			"x=a~=b", "x=a<b", "x=a>=b", "x=rawequal(a,b)", "table.sort({a,b})",
			"x=math[a]", "x={[a]=1}", "x={} x[a]=1", "x=rawget({},a)", "x=tonumber(a,16)",
		}},
		{longStrings + "local t={[a]=1,z=1} t[a]=nil ", []string{"x=next(t)"}},
		{"local t={[1e6]=nil} ", []string{"x=#t"}},
		{"local function f(...) return 1,... end ", []string{"x=f(f(f(f(f(f(unpack({},1,7000)))))))"}},
		// The set-ups from here on are slow themselves.
		{deleted, []string{"x=next(t,'k1')", "x=cjson.encode(t)"}},
		{deleted + "t.k1=nil ", []string{"x=next(t)"}},
		{emptied, []string{"x=next(t,1)"}},
	}
	for _, c := range cases[:testenv.Size(4, len(cases))] {
		_, without := runOn(t, new(fakeServer), c.setUp)
		for _, operation := range c.operations {
			reply, with := runOn(t, new(fakeServer), c.setUp+"local x "+operation)
			if steps := with.Steps - without.Steps; reply.Kind == Error || steps < 20_000 {
				t.Errorf("%s is %d steps: %.100s", operation, steps, reply.Text)
			}
		}
	}
}

func TestQuickOperationsOnLargeValuesStayCheap(t *testing.T) {
	for _, source := range []string{
		longStrings + "b=b..'y' for i=1,1000 do if a==b or a=='x' then return end end",
		"local t={} for i=1,1e4 do t['k'..i]=1 end for k in pairs(t) do t[k]=nil end",
		"local function log(...) end for i=1,1e4 do log(i,i) end",
	} {
		reply, usage := runOn(t, new(fakeServer), source)
		if reply.Kind == Error || usage.Steps > 500_000 || usage.Bytes > 32<<20 {
			t.Errorf("%s: %+v %.100s", source, usage, reply.Text)
		}
	}
}

// makers are expressions that make something. V stands for another such, and N for a size.
var makers = []string{
	"i+0.5", "tostring(i)", "s:sub(i)", "s..i", "('x'):rep(N)", "s:upper()", "(s:gsub('x','yy',N))", "('%5d%s'):format(i,s)", "s:gmatch('x')",
	"{}", "{V}", "{V,V}", "{a=V}", "{[N]=V}", "{[N]=nil}", "{[i+0.5]=V}", "{unpack({},1,N)}", "{s:byte(1,N)}", "setmetatable({},{__index=V})",
	"set({},'a',V)", "set({1},'a',V)", "set(set({},1,V),'a',1)", "set({},N,V)", "fill(N,function(j) return j+0.5 end)", "fill(N,tostring)", "named(N)",
	"capture(V)", "wide(i)", "args(V)", "args(unpack({},1,N))",
	"(select(2,pcall(assert,false,s)))", "(select(2,pcall(function() return (nil)[s] end)))", "(select(2,coroutine.resume(coroutine.create(function() assert(false,s) end))))",
	"suspended(N/10)", "suspended(1,unpack({},1,N))", "set({},1,redis.call('PING'))", "cjson.decode('{\"a\":[1,{}],\"b\":\"x\"}')", "cjson.encode(fill(N,tostring))",
}

const helpers = `local s=('x'):rep(5000)
local function set(t,k,v) t[k]=v return t end
local function fill(n,f) local t={} for j=1,n do local junk=j*1.5*1.5*1.5*1.5*1.5*1.5 t[j]=f(j) end return t end
local function named(n) local t={} for j=1,n do t['k'..j]=j end return t end
local function capture(v) return function() return v end end
local function wide(a) local b,c,d,e,f,g,h,j,k,l,m,n=a,a,a,a,a,a,a,a,a,a,a,a return function() return a,b,c,d,e,f,g,h,j,k,l,m,n end end
local function args(...) return arg end
local function descend(n,...) if n<=1 then coroutine.yield() return ... end return 1+descend(n-1) end
local function suspended(...) local c=coroutine.create(descend) coroutine.resume(c,...) return c end
`

func drawMaker(t *rapid.T, depth int) string {
	maker := rapid.SampledFrom(makers).Draw(t, "maker")
	size := rapid.SampledFrom([]string{"1", "9", "40", "300", "3000"}).Draw(t, "size")
	maker = strings.NewReplacer("(N", "("+size, ",N", ","+size, "[N", "["+size).Replace(maker)
	inner := "i"
	if depth > 0 && strings.Contains(maker, "V") {
		inner = drawMaker(t, depth-1)
	}
	return strings.ReplaceAll(maker, "V", inner)
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties the pools.
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestRealMemoryIsWithinTheCount(t *testing.T) {
	const countedBytes, noise = 4 << 20, 128 << 10
	rapid.Check(t, func(t *rapid.T) {
		maker := drawMaker(t, 2)
		// The script calls the server before and after it makes the things, while it still holds them.
		source := fmt.Sprintf("%s local kept,i={},0 redis.call('LOOK') "+
			"while gcinfo()<%d do i=i+1 kept[i]=%s end redis.call('LOOK') return #kept",
			helpers, countedBytes>>10, maker)
		var looks []int64
		server := &fakeServer{onCall: func(words []string) {
			if words[0] == "LOOK" {
				looks = append(looks, liveBytes())
			}
		}}
		reply, usage := runOn(t, server, source)
		if reply.Kind == Error {
			t.Fatalf("%s: %s", maker, reply.Text)
		}
		// Go rounds an allocation up by at most an eighth.
		if real := looks[1] - looks[0]; real > usage.Bytes+usage.Bytes/8+noise {
			t.Fatalf("%s holds %d bytes, and is counted as %d", maker, real, usage.Bytes)
		}
	})
}
