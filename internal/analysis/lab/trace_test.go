package lab

import (
	_ "embed"
	"fmt"
	"maps"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"keyfall/internal/redis/rediscli"
	"keyfall/internal/text"
)

// monitorLog was recorded from Redis 8.8.0.
//
//go:embed testdata/monitor.log
var monitorLog string

// logOf makes a log from lines of the form "seconds database command".
func logOf(commands ...string) string {
	var log strings.Builder
	log.WriteString("OK\n")
	for _, command := range commands {
		words, _ := rediscli.Split(command)
		seconds, _ := strconv.ParseFloat(words[0], 64)
		fmt.Fprintf(&log, "%.6f [%s [::1]:5000]", 1_800_000_000+seconds, words[1])
		for _, word := range words[2:] {
			log.WriteString(" " + rediscli.Quote(word))
		}
		log.WriteString("\n")
	}
	return log.String()
}

func TestARealLogIsAccountedFor(t *testing.T) {
	c := compare(t, "--trace t --maxmemory 1mb", monitorLog)
	passed := map[string]int{"PING": 10, "EVAL": 4, "PUBLISH": 4, "CLIENT": 1, "SELECT": 1}
	if s := c.Trace; s.Lines != 1896 || s.Used != 1876 || !maps.Equal(s.PassedOver, passed) || c.Requests != 1500+3*10 || c.Warmup != 0 {
		t.Errorf("%d requests of %+v", c.Requests, s)
	}
}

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
		for _, room := range []string{"--capacity 9", "--maxmemory 1mb"} {
			for _, r := range compare(t, "--trace t "+room, logOf(strings.Split(c.log, ";")...)).Results {
				if r.Hits != c.hits || r.Misses != c.misses {
					t.Errorf("%s, %s: %+v", name, room, r)
					break
				}
			}
		}
	}
}

func TestValueSizesCountInBytesAndNotInKeys(t *testing.T) {
	big := strings.Repeat("x", 2000)
	for _, write := range []string{"SET big " + big, "HSET big f " + big} {
		log := logOf("0 0 SET small v", "1 0 GET big", "5 0 GET big", "9 0 "+write, "10 0 GET small", "11 0 GET big")
		for room, want := range map[string]int{"--maxmemory 1kb": 4, "--maxmemory 4kb": 1, "--capacity 2": 1} {
			if r := compare(t, "--trace t "+room, log).of("allkeys-lru"); r.Misses != want {
				t.Errorf("%.8s, %s: %+v, want %d misses", write, room, r, want)
			}
		}
	}
}

func TestTheLogsOwnRefillIsNotDoubled(t *testing.T) {
	log := logOf("0 0 SET a v", "1 0 GET b", "1.001 0 SET b v")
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

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness, s string) string {
		s, _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(s)
		return s
	}
	for _, clean := range []string{monitorLog[:strings.Index(monitorLog, "1798220136.")], lines("OK 商品 b OK c 商品 b\n")} {
		want, crlf := printed(run(t, "policies --trace t --json", clean), 80, text.English), strings.ReplaceAll(clean, "\n", "\r\n")
		for name, saved := range map[string]string{
			"CRLF": crlf, "BOM": "\ufeff" + clean, "UTF-16LE": utf16(unicode.LittleEndian, crlf), "UTF-16BE": utf16(unicode.BigEndian, clean),
			"CR":          strings.ReplaceAll(clean, "\n", "\r"),
			"blank lines": "\n" + strings.ReplaceAll(clean, "\n", " \n\n"), "no last newline": strings.TrimSpace(clean),
		} {
			if got := printed(run(t, "policies --trace t --json", saved), 80, text.English); got != want {
				t.Errorf("%s changes the result", name)
			}
		}
	}
}

func TestALogMayBeCutOffAnywhereInItsLastLine(t *testing.T) {
	whole := logOf("0 0 GET a", `1 0 SET a "v\"\xff"`)
	for end := len(logOf("0 0 GET a")) + 1; end < len(whole)-1; end++ {
		c := compare(t, "--trace t --policy optimal", whole[:end])
		if s := c.Trace; c.Requests != 1 || s.Used != 1 || s.CutOff == (s.PassedOver["SET"] == 1) {
			t.Errorf("%q: %+v", whole[:end], s)
		}
	}
}

func TestAListOfKeysWithALogInItIsPointedOut(t *testing.T) {
	if s := compare(t, "--trace t", strings.Repeat("a\n", 200)+logOf("0 0 GET a")).Trace; s.Format != KeysFormat || s.LogLike != 202 {
		t.Errorf("%+v", s)
	}
}

func TestBadTracesNameTheCause(t *testing.T) {
	good := logOf("0 0 GET a")
	for _, c := range []struct{ flags, trace, want string }{
		{"", "", "t is empty"},
		{"", "\ufeff\r\n \n", "t is empty"},
		{"", "OK\n", "t is empty"},
		{"", "\x1f\x8b\x08\x00", "line 1: This is a binary file"},
		{"", "a\nb\x00\n", "line 2: This is a binary file"},
		{"", strings.Repeat("k", maxNameBytes+1), "limit of 64 kB"},
		{"", strings.Repeat("k", maxLineBytes+1), "limit of 16 MB"},
		{"", good + "oops\n" + good, "line 3: This is not a line of MONITOR"},
		{"", good + "1.0 [0 lua] \"GET\" \"a\n", "line 3: A quote is not closed"},
		{"", good + "1.0 [0 lua] \"GET\" a\n", "line 3: A quote is not closed"},
		{"", logOf("0 16 GET a"), "database 16"},
		{"", logOf("0 0 SET a v"), "no reads"},
		{"", logOf("0 0 SETRANGE a 500000000 v"), "limit on bytes in a value"},
		{"", "REDIS0014\xfa\tredis-ver\x058.8.0", "t is an RDB dump"},
		{"", "*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\n", "t is an append-only file"},
		{"", "#TS:1\r\n*2\r\n$3\r\nDEL\r\n$1\r\n\x00\r\n", "t is an append-only file"},
		{"", "$ redis-cli info\n# Server\r\nredis_version:8.8.0\r\n", "t is the output of INFO"},
		{"", "# Keyspace\r\ndb0:keys=1,expires=0\r\n", "t is the output of INFO"},
		{"", "PK\x03\x04\x14", "workbook"},
		{"", "redis-1 | " + good[3:], "line 1: This is a line of MONITOR with something in front"},
		{"", "time,key\n1,a\n2,b,c\n3,a\n", "line 3: This row has 3 columns, not 2"},
		{"", "key,note\na,x\nb,\"two\nlines\"\nc,x\nd,x\n", "line 3: The quotes"},
		{"", "time key\n2026-01-01 00:00 a\n2026-01-01 00:01 a\n", "--key-column, by heading or by number: 1 = 2026-01-01, 2 = 00:00, 3 = a"},
		{"", "time,key\n", "t is empty"},
		{"", "time,key\n1,\n2,\n", "no key in column 2"},
		{"--key-column 2", "1,\"a\nb\"\n2,a\n3,a\n4,a\n", "line 1: The quotes"},
		{"--key-column id", "time,key\n1,a\n", "no column id. The columns are: 1 = time, 2 = key"},
		{"--key-column 3", "time,key\n1,a\n", "no column 3"},
		{"--key-column 2", "a\nb\n", "no column 2"},
		{"--key-column 0", "a\n", "a number from 1"},
		{"--key-column 1", good, "needs no --key-column"},
		{"--warmup 1", good, "none is left"},
		{"--rate 5", good, "--rate does not go with a MONITOR log"},
	} {
		_, err := try("policies --trace t "+c.flags, envWith(c.trace))
		wantError(t, err, c.want)
	}
}

func FuzzTrace(f *testing.F) {
	f.Add("a\nb\na\n", true)
	f.Add("Title;\n\"Time\";Key\n1;\"a;b\"\n;\n2;c\n", true)
	f.Add(monitorLog[:900], false)
	f.Add(logOf("0 0 HSET h f v", "0 0 PEXPIREAT h 9223372036854775807", "1 0 RENAME h g", "2 0 SINTERCARD 2 g h", "3 0 MOVE g 1", "9 1 GETEX g PERSIST"), true)
	f.Add(logOf("0 0 RPUSH l 2 1", "0 0 SORT l STORE m", "1 0 COPY x y", "2 0 GETSET y 1", "3 0 FLUSHALL", "9 0 HGETDEL h FIELDS 1 f"), false)
	f.Add(logOf("0 0 XADD s MAXLEN ~ 1 * f v", "0 0 BLMOVE l m LEFT LEFT 0", "1 0 SETBIT b 9 1", "1 0 LMPOP 1 l LEFT", "2 0 HSETEX h EX 1 FIELDS 1 f v", "9 0 XLEN s"), true)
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
