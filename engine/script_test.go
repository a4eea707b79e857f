package engine_test

import (
	"strings"
	"testing"

	"keyfall/engine"
	"keyfall/internal/dev/testenv"
)

func TestARunawayScriptMeetsALimit(t *testing.T) {
	const steps, bytes = "steps in a script", "bytes that a script takes"
	type runaway struct{ source, limit string }
	runaways := []runaway{
		{"while true do end", steps},
		{"local s = 'x' while true do s = s .. s end", bytes},
		{"return pcall(string.rep, 'x', 1e10)", bytes},
		{"local t = {} while true do t = {t} end", bytes},
		{"local t = {} t[1] = t return t", "levels in a script's reply"},
	}
	if testenv.Long() {
		runaways = append(runaways, []runaway{
			{"while true do pcall(function() while true do end end) end", steps},
			{"coroutine.resume(coroutine.create(function() while true do end end)) return 1", steps},
			{"return string.find(string.rep('a', 60), string.rep('a*', 30) .. 'b')", steps},
			{"local s = string.rep('x', 1e7) while true do redis.sha1hex(s) end", steps},
			{"for i=1,3000 do redis.call('SET',i,1) end while true do redis.call('KEYS', 'no') end", steps},
			{"local s = 'x' while true do s = s:gsub('.+', '%0%0%0%0'):rep(9) end", ""},
			{"local t = {} for i = 1, 1e9 do t[i] = i end", ""},
			{"local t = {} while true do local a = {} a[4e6] = 1 t[#t+1] = a end", bytes},
			{"local f while true do local g = f f = function() return g end end", bytes},
			{"local t = {1} for i = 1, 99 do t = {t, t} end return t", bytes},
		}...)
	}
	for _, c := range runaways {
		r := newRig(t)
		if reply := r.do("EVAL", c.source, "0"); !strings.HasPrefix(reply.Text, "ERR keyfall's limit on "+c.limit) {
			t.Errorf("%s: %.100s", c.source, reply)
		}
		r.expect(`EVAL "return redis.call('PING')" 0`, "PONG")
	}
}

func TestAScriptLeavesNothingForTheNext(t *testing.T) {
	r := newRig(t)
	for _, source := range []string{
		"x = 1", "rawset(_G, 'x', 1)", "string.x = 1", "table.insert(redis, 1)", "getmetatable('').x = 1", "setmetatable(_G, nil)",
		"loadstring('x = 1')()", "cjson.encode = nil", "return io", "return require", "return os.time()", "return dofile", "return setfenv",
	} {
		if reply := r.do("EVAL", source, "0"); reply.Type != engine.ErrorReply {
			t.Errorf("%s: %s", source, reply)
		}
	}
	r.must(`EVAL "redis.setresp(3) KEYS.x = 1 redis.call('SELECT', 1)" 0`, "SET here 1")
	r.expect(`EVAL "return {type(redis.call('GET', 'none')), redis.call('GET', 'here'), KEYS.x}" 0`,
		"1) \"boolean\"\n2) \"1\"")
}

func TestAScriptRepeatsForASeed(t *testing.T) {
	const source = "return {math.random(1e9), tostring({}), tostring(os.clock()), " +
		"cjson.encode(cjson.decode('{\"b\":1,\"a\":2,\"c\":3}'))}"
	r := newRig(t)
	first := r.do("EVAL", source, "0").String()
	twin := r.Clone().Do(new(engine.Client), []string{"EVAL", source, "0"}).String()
	second := r.do("EVAL", source, "0").String()
	fresh := newRig(t).do("EVAL", source, "0").String()
	if first != fresh || second != twin || first == second {
		t.Errorf("%s, then %s, and on a clone %s", first, second, twin)
	}
}

func TestOnlyTheLatestScriptsOfEvalAreKept(t *testing.T) {
	r := newRig(t, `SCRIPT LOAD "return 1"`, `EVAL "return 2" 0`)
	r.fill(500, `EVAL "return {{i}}" 0`)
	r.expect("SCRIPT EXISTS e0e1f9fabfc9d4800c877a703b823ac0578ff8db 7f923f79fe76194c868d7e1d0820de36700eb649",
		"1) (integer) 1\n2) (integer) 0")
}

func FuzzEval(f *testing.F) {
	f.Add("local a,b=1,2 a,b=b,a return {a,b}")
	f.Add("return ('a.b'):gsub('%f[%w](%w)','%1%0')")
	f.Add("return cjson.decode('[1,{}]')")
	f.Fuzz(func(t *testing.T, source string) {
		first := newRig(t).do("EVAL", source, "0").String()
		second := newRig(t).do("EVAL", source, "0").String()
		if first != second || strings.Contains(first, "runtime error") && !strings.Contains(source, "runtime error") {
			t.Errorf("%s, then %s", first, second)
		}
	})
}
