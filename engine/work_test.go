package engine_test

import (
	"strings"
	"testing"

	"keyfall/internal/dev/testenv"
)

func TestWorkIsWhatACommandReallyVisits(t *testing.T) {
	const n, few = 5000, 30
	r := newRig(t)
	for _, fill := range []string{"RPUSH l {i}", "SADD s m{i}", "ZADD z {i} m{i}", "HSET h f{i} v", "SET k{i} v"} {
		r.fill(n, fill)
	}
	r.must("SADD small m1", "SETRANGE big 1000000 x")
	visits := func(line string) int64 {
		twin := *r
		twin.Engine = r.Clone()
		before := twin.Work()
		twin.must(line)
		work := twin.Work().Since(before)
		return work.Elements + work.Bytes/100
	}
	for _, line := range []string{
		"LREM l 1 1", "LREM l -1 4999", "LPOS l 2", "LINSERT l AFTER 1 x", "LRANGE l 0 1", "LTRIM l 1 -1",
		"SINTER s small", "SDIFF small s", "SINTERCARD 2 s s LIMIT 1", "ZRANGESTORE d z 0 1",
		"ZINTERSTORE d 2 z small", "ZCOUNT z -inf +inf", "HGET h f1", "STRLEN big", "RENAME l m",
	} {
		if got := visits(line); got > few {
			t.Errorf("%s is counted as %d visits", line, got)
		}
	}
	for _, line := range []string{
		"LREM l 0 1", "LPOS l none", "LINSERT l AFTER none x", "LRANGE l 0 -1", "LTRIM l 0 0", "SORT l LIMIT 0 1",
		"COPY s d", "SDIFF s s", "SINTERCARD 2 s s", "SSCAN s 0 MATCH none COUNT 9999", "ZUNIONSTORE d 1 z",
		"ZREMRANGEBYRANK z 0 -1", "HVALS h", "KEYS none", "FLUSHDB",
		"SCAN 0 MATCH none COUNT 9999", "SAVE", "GET big", "DIGEST big", "SETRANGE other 1000000 x", "APPEND big x",
	} {
		if got := visits(line); got < n-1 || got > 10*n {
			t.Errorf("%s is counted as %d visits", line, got)
		}
	}
}

func TestAScriptIsChargedOnlyForWhatItsCommandsVisit(t *testing.T) {
	r := newRig(t)
	r.fill(100_000, "RPUSH l {i}")
	r.expect(`EVAL "for i=1,100 do redis.call('LREM','l',1,i) end return redis.call('LLEN','l')" 0`, "(integer) 99900")
	if !testenv.Long() {
		return // The rest writes gigabytes before it meets the limit.
	}
	reply := r.do("EVAL", "while true do redis.call('SETRANGE','k',6e7,'x') redis.call('DEL','k') end", "0")
	if !strings.HasPrefix(reply.Text, "ERR keyfall's limit on steps") {
		t.Errorf("got %s", reply)
	}
}

func TestOneSlowCommandCannotOutlastItsScript(t *testing.T) {
	const manyTimes = "local t={} for i=1,7000 do t[i]='s' end redis.call('SADD','s',('x'):rep(3e7)) " +
		"for i=1,9 do redis.call('SADD','s',i) end "
	sources := []string{
		"for i=1,1e5 do redis.call('RPUSH','l',1) end " +
			"redis.call('SET','w1',('0'):rep(1e7)) redis.call('SORT','l','BY','w*','STORE','d')",
		"for i=1,1500 do redis.call('SET',('a'):rep(6e4)..i,1) end redis.call('KEYS','*'..('?'):rep(4000)..'b')",
		manyTimes + "redis.call('SUNIONSTORE','d',unpack(t))",
		manyTimes + "redis.call('ZINTERSTORE','d',#t,unpack(t))",
	}
	for _, source := range sources[:testenv.Size(1, len(sources))] {
		r := newRig(t)
		reply := r.do("EVAL", source, "0")
		if steps := r.Work().InSteps(); !strings.HasPrefix(reply.Text, "ERR keyfall's limit on steps") || steps > 70_000_000 {
			t.Errorf("%s: %s after %d steps", source, reply, steps)
		}
		r.expect("EXISTS d", "(integer) 0")
	}
}
