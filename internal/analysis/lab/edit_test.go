package lab

import (
	"strings"
	"testing"

	"keyfall/internal/analysis/trace/tracetest"
)

// In these logs the cache has room for one large value, of 3000 bytes, and a few small ones.
func TestAWriteBuildsOnWhatTheCacheHolds(t *testing.T) {
	const evicted = "0 0 HSET h a LARGE b v; 0 0 EXPIRE h 99; 2 0 SET x LARGE; 4 0 PING;"
	for name, c := range map[string]struct {
		log             string
		hits, evictions int
	}{
		"HSET makes a small key":      {evicted + "5 0 HSET h c v; 6 0 GET x; 7 0 HGET h c", 2, 1},
		"which has no TTL":            {evicted + "5 0 HSET h c v; 200 0 GET x; 202 0 SET y LARGE; 204 0 GET y", 2, 3},
		"and grows":                   {evicted + "5 0 HSET h c v; 6 0 HSET h d LARGE; 7 0 HGET h c", 1, 2},
		"a write of nothing new":      {evicted + "5 0 HSETNX h b v; 6 0 HGET h b", 1, 1},
		"HDEL makes none":             {evicted + "5 0 HDEL h b; 6 0 GET x", 1, 1},
		"nor does RENAME":             {evicted + "5 0 RENAME h g; 6 0 GET x", 1, 1},
		"a miss refills the whole":    {evicted + "5 0 HGET h b; 5 0 HSET h c v; 7 0 HGET h b", 1, 2},
		"RENAME needs no size":        {"0 0 SET a v; 1 0 HSET h a LARGE; 2 0 RENAME h g; 3 0 HGET g a; 3 0 GET a", 2, 0},
		"COPY does":                   {"0 0 HSET h a LARGE; 2 0 COPY h g; 3 0 DEL none; 3 0 GET none", 0, 1},
		"a field that expires":        {"0 0 HSET h a LARGE b v; 0 0 HEXPIRE h 5 FIELDS 1 a; 9 0 SET x LARGE; 10 0 HGET h b", 1, 0},
		"a new stream takes one node": {"0 0 SET a v; 1 0 XADD s * f v; 2 0 XADD s * f v; 3 0 SET b HALF; 4 0 GET b", 1, 2},
	} {
		log := strings.NewReplacer("LARGE", strings.Repeat("x", 3000), "HALF", strings.Repeat("x", 1500)).Replace(c.log)
		const flags = "--trace t --maxmemory 5000 --samples 64 --policy allkeys-lru,exact-lru"
		for _, r := range compare(t, flags, tracetest.LogOfScript(log)).Results {
			if r.Hits != c.hits || r.Evictions != c.evictions {
				t.Errorf("%s: %+v", name, r)
			}
		}
	}
}

func TestAFullServerRefusesAPushAndTakesAPop(t *testing.T) {
	large := strings.Repeat("x", 3000)
	log := tracetest.LogOfScript("0 0 RPUSH l a " + large + "; 1 0 RPUSH l b; 2 0 LTRIM l 0 0; 3 0 SET k v; 4 0 GET k")
	if r := compare(t, "--trace t --maxmemory 2kb", log).of("noeviction"); r.OOMErrors != 1 || r.Hits != 1 {
		t.Errorf("%+v", r)
	}
}

func TestABlockingPopTakesTheNextElement(t *testing.T) {
	const worker, producer = " [0 127.0.0.1:1] ", " [0 127.0.0.1:2] "
	const wait, push = "1.0" + worker + `"BRPOP" "q" "5"` + "\n", producer + `"LPUSH" "q" "job"` + "\n"
	for log, left := range map[string]int{
		wait + "2.0" + push: 0,
		wait + "7.0" + push: 1,
		wait + "1.5" + worker + `"EXEC"` + "\n2.0" + push: 1,
		`1.0 [0 lua] "BRPOP" "q" "5"` + "\n2.0" + push:    1,
	} {
		if r := compare(t, "--trace t --maxmemory 1mb", log+"8.0"+producer+`"LLEN" "q"`).of("allkeys-lru"); r.Hits != left {
			t.Errorf("%s: %+v", log, r)
		}
	}
}
