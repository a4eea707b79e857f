package lab

import (
	"strings"
	"testing"

	"keyfall/internal/analysis/trace/tracetest"
	"keyfall/internal/text"
)

func TestALogKeepsItsMeaning(t *testing.T) {
	for name, c := range map[string]struct {
		log          string
		hits, misses int
	}{
		"a miss is refilled":         {"0 0 GET a; 1 0 get a", 1, 1},
		"a write is no request":      {"0 0 SET a v; 0 0 MSET b 1 c 2; 1 0 MGET a b c d", 3, 1},
		"databases":                  {"0 0 SET a v; 1 1 GET a; 1 0 GET a", 1, 1},
		"a TTL":                      {"0 0 SET a v EX 10; 9 0 GET a; 11 0 GET a", 1, 1},
		"an expired key stays away":  {"0 0 SETEX a 10 v; 9 0 GET a; 11 0 GET a; 20 0 GET a; 21 0 SET a v; 22 0 GET a", 2, 2},
		"a deleted key stays away":   {"0 0 DEL a; 1 0 GET a; 2 0 GET a; 3 0 SET a v; 4 0 GET a", 1, 2},
		"a TTL revives nothing":      {"0 0 DEL a; 1 0 EXPIRE a 99; 1 0 PERSIST a; 2 0 GET a; 3 0 GET a", 0, 2},
		"RENAME revives nothing":     {"0 0 DEL a b; 1 0 RENAME a b; 2 0 GET b; 3 0 GET b", 0, 2},
		"a flush takes unseen keys":  {"0 0 FLUSHDB; 1 0 GET a; 2 0 GET a; 3 1 GET a; 4 1 GET a", 1, 3},
		"an older key expires":       {"0 0 EXPIRE a 5; 1 0 EXPIRE a 9 GT; 6 0 GET a; 7 0 GET a; 11 0 GET a; 12 0 GET a", 1, 3},
		"the last field expires":     {"0 0 HSET h f v; 0 0 HEXPIRE h 5 FIELDS 1 f; 4 0 HGET h f; 6 0 HGET h f; 7 0 HGET h f", 1, 2},
		"a write that keyfall lacks": {"0 0 DEL a; 1 0 RESTORE a 0 x; 2 0 GET a; 3 0 GET a", 1, 1},
		"a TTL shown only later":     {"0 0 GET a; 9 0 GET a; 11 0 GET a; 50 0 SET a v EX 10", 1, 2},
		"INCR keeps the deadline":    {"0 0 SET a 1 EX 10; 9 0 INCR a; 11 0 GET a; 19 0 GET a", 0, 2},
		"a deadline":                 {"0 0 SET a v EXAT 1800000005; 4 0 GET a; 6 0 GET a", 1, 1},
		"SET drops a TTL":            {"0 0 SET a v EX 1; 0 0 SET a v; 9 0 GET a", 1, 0},
		"PERSIST":                    {"0 0 SET a v EX 5; 1 0 PERSIST a; 9 0 GET a", 1, 0},
		"GETEX":                      {"0 0 SET a v EX 5; 4 0 GETEX a EX 5; 8 0 GET a", 2, 0},
		"a hash and its TTL":         {"0 0 HSET h f v; 0 0 EXPIRE h 5; 4 0 HGET h f; 6 0 HGETALL h", 1, 1},
		"EXPIRE of an older key":     {"0 0 GET a; 1 0 EXPIRE a 100; 2 0 EXPIRE a 1; 5 0 GET a", 0, 2},
		"EXPIRE creates nothing":     {"0 0 EXPIRE a 100; 1 0 GET a", 0, 1},
		"DEL of an older key":        {"0 0 GET a; 1 0 DEL b a; 2 0 GET a", 0, 2},
		"GETDEL":                     {"0 0 SET a v; 1 0 GETDEL a; 2 0 GETDEL a; 3 0 GET a", 1, 2},
		"a list emptied":             {"0 0 RPUSH l x; 1 0 LPOP l; 2 0 LRANGE l 0 -1", 0, 1},
		"RENAME":                     {"0 0 GET a; 1 0 RENAME a b; 2 0 MGET a b", 1, 2},
		"FLUSHDB":                    {"0 0 GET a; 0 1 GET a; 1 1 FLUSHDB; 2 0 GET a; 2 1 GET a", 1, 3},
		"FLUSHALL":                   {"0 0 SET a v; 1 1 FLUSHALL; 2 0 GET a", 0, 1},
		"no value asked for":         {"0 0 EXISTS a; 0 0 TTL a; 0 0 GET; 1 0 GET a", 0, 1},
		"a clock that steps back":    {"9 0 SET a v EX 5; 0 0 GET a; 13 0 GET a", 2, 0},
	} {
		for _, size := range []string{"--capacity 9", "--maxmemory 1mb"} {
			for _, r := range compare(t, "--trace t "+size, tracetest.Log(strings.Split(c.log, ";")...)).Results {
				if r.Hits != c.hits || r.Misses != c.misses {
					t.Errorf("%s, %s: %+v", name, size, r)
					break
				}
			}
		}
	}
}

func TestValueSizesCountInBytesAndNotInKeys(t *testing.T) {
	big := strings.Repeat("x", 2000)
	for _, write := range []string{"SET big " + big, "HSET big f " + big} {
		log := tracetest.Log("0 0 SET small v", "1 0 GET big", "5 0 GET big", "9 0 "+write, "10 0 GET small", "11 0 GET big")
		for size, want := range map[string]int{"--maxmemory 1kb": 4, "--maxmemory 4kb": 1, "--capacity 2": 1} {
			if r := compare(t, "--trace t "+size, log).of("allkeys-lru"); r.Misses != want {
				t.Errorf("%.8s, %s: %+v, want %d misses", write, size, r, want)
			}
		}
	}
}

func TestTheLogsOwnRefillIsNotDoubled(t *testing.T) {
	log := tracetest.Log("0 0 SET a v", "1 0 GET b", "1.001 0 SET b v")
	if r := compare(t, "--trace t --capacity 1", log).of("noeviction"); r.OOMErrors != 1 {
		t.Errorf("%+v, want one refusal", r)
	}
}

func TestWarmupAndRequestsCutATrace(t *testing.T) {
	c := compare(t, "--trace t --capacity 5 --warmup 2 --requests 3", lines("a b a b c a a"))
	for _, r := range c.Results {
		if r.Hits != 2 || r.Misses != 1 || c.Requests != 3 {
			t.Errorf("%+v", r)
		}
	}
}

func FuzzTrace(f *testing.F) {
	f.Add("a\nb\na\n", true)
	f.Add("Title;\n\"Time\";Key\n1;\"a;b\"\n;\n2;c\n", true)
	f.Add(sample(f, "monitor.log")[:900], false)
	f.Add(tracetest.Log("0 0 HSET h f v", "0 0 PEXPIREAT h 9223372036854775807", "1 0 RENAME h g",
		"2 0 SINTERCARD 2 g h", "3 0 MOVE g 1", "9 1 GETEX g PERSIST"), true)
	f.Add(tracetest.Log("0 0 RPUSH l 2 1", "0 0 SORT l STORE m", "1 0 COPY x y", "2 0 GETSET y 1",
		"3 0 FLUSHALL", "9 0 HGETDEL h FIELDS 1 f"), false)
	f.Add(tracetest.Log("0 0 XADD s MAXLEN ~ 1 * f v", "0 0 BLMOVE l m LEFT LEFT 0", "1 0 SETBIT b 9 1",
		"1 0 LMPOP 1 l LEFT", "2 0 HSETEX h EX 1 FIELDS 1 f v", "9 0 XLEN s"), true)
	f.Fuzz(func(t *testing.T, trace string, inKeys bool) {
		line := "policies --trace t --policy allkeys-lfu,volatile-ttl,exact-lru,optimal"
		if inKeys {
			line += " --capacity 1,2"
		}
		report, err := try(line, envWith(trace))
		var out string
		if err != nil {
			out = err.Error()
		} else {
			out = printed(report, 80, text.English)
			c := report.outcome.(*comparison)
			for _, r := range c.Results {
				if r.Hits+r.Misses != c.Requests {
					t.Errorf("%+v of %d requests", r, c.Requests)
				}
			}
		}
		if strings.ContainsFunc(out, func(r rune) bool { return r < ' ' && r != '\n' }) {
			t.Errorf("a control byte in %q", out)
		}
	})
}

func TestDeletedKeysAreNotStoredAgain(t *testing.T) {
	for _, r := range compare(t, "--trace t --maxmemory 1mb", sample(t, "logged-out.log")).Results {
		if r.Hits != 50 || r.Misses != 50 {
			t.Errorf("%+v, want 50 hits in 100", r)
		}
	}
}

func TestARefillEndsAtTheLogsDeadline(t *testing.T) {
	log := tracetest.Log("0 0 SET a v EX 10", "1 0 SET b v", "8 0 GET a", "9 0 GET a", "11 0 GET a")
	for _, r := range compare(t, "--trace t --capacity 1 --policy exact-lru,allkeys-lru", log).Results {
		if r.Hits != 1 || r.Misses != 2 {
			t.Errorf("%+v, want a refill, a hit and a miss", r)
		}
	}
}

func TestFlagsThatDoNotSuitATraceAreRefused(t *testing.T) {
	for flags, want := range map[string]string{
		"--warmup 1":     "none is left",
		"--rate 5":       "--rate does not go with a MONITOR log",
		"--key-column 1": "needs no --key-column",
		"--key-column 0": "a number from 1",
	} {
		_, err := try("policies --trace t "+flags, envWith(tracetest.Log("0 0 GET a")))
		wantError(t, err, want)
	}
}

func TestATableIsReplayedByTheColumnThatIsAskedFor(t *testing.T) {
	c := compare(t, "--trace t --capacity 20 --policy exact-lru --key-column 2", sample(t, "no-header.csv"))
	if r := c.of(exactLRU); r.Hits != 208 || r.Misses != 192 {
		t.Errorf("%+v, want 208 hits in 400", r)
	}
}
