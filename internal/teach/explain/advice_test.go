package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"keyfall/internal/text"
)

// A wording is what the last line of a script must show, and must not.
type wording struct{ script, says, omits string }

func (w wording) check(t *testing.T, got explanation) {
	t.Helper()
	expectShown(t, got, w.says)
	if w.omits != "" && strings.Contains(got.shown, w.omits) {
		t.Errorf("%s showed\n%s\nwant it without\n%s", w.script, got.shown, w.omits)
	}
}

func expectWordings(t *testing.T, wordings []wording) {
	t.Helper()
	for _, w := range wordings {
		w.check(t, play(t, w.script))
	}
}

func TestANoteOnATimeNamesItsLikelyCause(t *testing.T) {
	hoursAgo := func(hours int64) string { return fmt.Sprint("SET k v; EXPIREAT k ", start/1000-hours*3600+600) }
	expectWordings(t, []wording{
		{"SET k v; EXPIRE k -1", "it takes PERSIST", "time zone"},
		{"SET k v; EXPIRE k 0", "went at once", "PERSIST"},
		{"SET k v; PEXPIRE k -1702967296", "overflow", "time zone"},
		{hoursAgo(8), "It is 7h 50m ago: was a local time read in the wrong time zone?", "PERSIST"},
		{hoursAgo(1), "time zone", ""},
		{hoursAgo(48), "went at once", "time zone"},
		{"SET k v; EXPIRE k -5", "went at once", "time zone"},
		{"SET k v EX 0", "use milliseconds", "overflow"},
		{"SET k v PX 0", "with PERSIST", "milliseconds"},
		{"SET k v EX -2", "that key was gone", "for ever"},
		{"SET k v EX -40", "the deadline has passed", "overflow"},
		{"SET k v PX -1702967296", "overflow", "for ever"},
		{"SET k v EX 9223372036854775807", "too far off", ""},
		{"HEXPIRE h -1 FIELDS 1 a", "with HPERSIST", ""},
		{"MSETEX 1 k v EX 0", "so k is as it was", ""},
	})
}

func TestAdviceSaysWhatItCanCost(t *testing.T) {
	const keys = ":repeat 10 SET k:{i} v; "
	expectWordings(t, []wording{
		{keys + "CONFIG SET maxmemory 100; SET a b", "starts deleting data at once", "not data"},
		{keys + setPolicy + "volatile-lru maxmemory 100; SET a b", "only data that you can lose", "not data"},
		{keys + setPolicy + "volatile-lru maxmemory 1kb; :overhead 900; SET a b", "The keys alone would fit: 900 B is not data", ""},
		{keys + setPolicy + "volatile-lru maxmemory 1kb; :overhead 2kb; SET a b", "would only delete every key", "have none"},
		{"maxmemory-policy allkeys-lru", "starts deleting data at once", ""},
		{"maxmemory-policy noeviction", "is a setting", "deleting"},
		{"maxmemory 1kb", "evicts keys or refuses writes at once", ""},
		{"appendonly yes", "back up its dump first", ""},
		{"PSUBSCRIBE __keyspace@0__:*", "every write sends a message", ""},
		{lostLock + "DEL lock", "a script, or since Redis 8.4 DELEX", ""},
	})
	halfDone := wording{":as bob; SETNX l:1 1; EXPIRE l:1 9; SETNX l:2 1; :as bob QUIT", "SET with NX and EX", "MULTI"}
	halfDone.check(t, playAtPrompt(t, halfDone.script))
}

func TestTheAdvisedEventsAreTheRightOnesAndDropNone(t *testing.T) {
	const events = "CONFIG SET notify-keyspace-events "
	expectWordings(t, []wording{
		{events + "Ex; SUBSCRIBE __keyevent@0__:expire", "ends in expired", "CONFIG SET"},
		{"SUBSCRIBE __keyevent@0__:expire", events + "xE", "gE"},
		{events + "KAn; SUBSCRIBE __keyevent@0__:expired", events + "AnKE", ""},
		{events + "EA; SUBSCRIBE __keyevent@0__:new", events + "AnE", ""},
	})
}

func TestAHashWhoseFieldsAllExpireIsNotCalledImmortal(t *testing.T) {
	const twoFields = timedHash + "HSETEX h EX 90 FIELDS 1 b 2; "
	expectWordings(t, []wording{
		{twoFields + ":why h", "h is alive, and will go with its last field in 1m 30s, at t+01:30.", "never"},
		{twoFields + "EXPIRE h 3600; :why h", "will go with its last field in 1m 30s", "will die"},
		{twoFields + "EXPIRE h 70; :why h", "will die in 1m 10s", "last field"},
		{twoFields + "HSET h c 3; :why h", "it will never expire", "last field"},
		{cycleOff + twoFields + ":skip 100; :why h", "its last field died 10s ago", "alive"},
		{setPolicy + "volatile-lru; " + twoFields + ":why h", "whatever their fields have", ""},
		{twoFields + "EXPIRE h 9; PERSIST h", "goes with the last of them, at t+01:30", "will not expire"},
		{twoFields + "EXPIRE h 3600", "goes sooner, with its last field, at t+01:30", "will die"},
		{twoFields + "EXPIRE h 9 GT", "counts as longer than any", "for ever"},
	})
}

func TestWhyCountsThePoolAsThePictureDoes(t *testing.T) {
	s := newWorld(t)
	s.play(setPolicy + "allkeys-lru; :repeat 12 every 2s SET k:{i} v; CONFIG SET maxmemory 580")
	withRepeats := 0
	for i := range 30 {
		r := s.play(fmt.Sprintf("SET k:%d v; :skip 2s; PING", 20+i))
		victim := s.JustGone("")[0]
		marks := 0
		for _, row := range r.diagrams[len(r.diagrams)-1].Print(120, text.English) {
			if strings.HasPrefix(strings.TrimSpace(row.String()), "pool ") {
				marks = strings.Count(row.String(), "•") + strings.Count(row.String(), "x")
			}
		}
		want := fmt.Sprintf("first of the %d keys in the pool", marks)
		if marks == 1 {
			want = "the only key in the pool"
		}
		expectShown(t, s.play(":why "+victim.Key), want)
		if len(victim.Eviction.Pool) > marks {
			withRepeats++
		}
	}
	if withRepeats == 0 {
		t.Error("no pool had more entries than keys")
	}
}

func TestAVictimOfOldScoresIsNotCalledTheLongestIdle(t *testing.T) {
	const (
		pooled = aged + "CONFIG SET maxmemory 380; "
		timed  = setPolicy + "volatile-ttl maxmemory-samples 64; :repeat 8 SET k:{i} v EX {i}00; CONFIG SET maxmemory 560; "
	)
	expectWordings(t, []wording{
		{pooled + "CONFIG SET maxmemory 330; :why k:2", "idle 14s, the longest in the pool", "old score"},
		{pooled + "GET k:2; CONFIG SET maxmemory 330; :why k:2", `old score said "idle 14s", and by then it was "idle 0s"`, "longest"},
		{pooled + "GET k:2; CONFIG SET maxmemory 330", "old score", "longest"},
		{timed + "EXPIRE k:2 9000; CONFIG SET maxmemory 490; :why k:2", `old score said "expires in 3m 20s"`, "soonest"},
		{timed + "EXPIRE k:5 9; CONFIG SET maxmemory 490 maxmemory-samples 1; :why k:2", "ahead of a better victim", "soonest in"},
		{timed + setPolicy + "volatile-lru maxmemory 490; :why k:2", "its score from the previous policy", "soonest"},
	})
}

func TestASetThatAScriptSortsIsNotSaidToBeStored(t *testing.T) {
	const script = `SADD s 2 10; EVAL "return redis.call('SORT', 's', 'BY', 'nosort')" 0`
	expectWordings(t, []wording{{script, "a script gets it in ALPHA order", "STORE"}})
}

// crowded has a stalled monitor, whose buffer has begun to evict keys.
const crowded = "CONFIG SET maxmemory 100kb maxmemory-policy allkeys-lru; SET old v; :skip 5s; :repeat 1000 SET k:{i} v; " +
	":as worker MONITOR; :stall worker; "

func TestWhatTookTheRoomIsNamed(t *testing.T) {
	const second = ":as other MONITOR; :stall other; "
	const backlog = "CONFIG SET maxmemory 100kb repl-backlog-size 200kb; SET k v; :replica on; :repeat 5000 INCR n; "
	expectWordings(t, []wording{
		{crowded + ":repeat 1500 GET none", "evicted while worker's unread replies held 80.1 kB", "LRU clock"},
		{crowded + ":repeat 3000 GET none; :why old", "evicted while worker's unread replies held", ""},
		{crowded + ":repeat 3000 GET none; SET a 1", "CLIENT KILL ADDR worker:0", "On a real server"},
		{crowded + ":repeat 3000 GET none; CLIENT KILL ADDR worker:0", "It loses the", ""},
		{crowded + second + ":repeat 800 GET none", "evicted while 2 clients' unread replies held 80.1 kB", ""},
		{crowded + second + ":repeat 3000 GET none; SET a 1", "2 clients' unread replies hold", ""},
		{backlog + "SET a 1", "Lower repl-backlog-size", "allkeys-lru"},
		{backlog + "CONFIG SET maxmemory-policy allkeys-lru; PING", "the replication backlog held", ""},
	})
}

func TestAClosedClientNamesItsLimit(t *testing.T) {
	const flood = ":as worker SUBSCRIBE news; :stall worker; :repeat 5000 PUBLISH news hello"
	expectWordings(t, []wording{
		{`CONFIG SET client-output-buffer-limit "pubsub 100kb 0 0"; ` + flood, "hard limit of 100 kB in client-output-buffer-limit pubsub", ""},
		{`CONFIG SET client-output-buffer-limit "pubsub 0 100kb 5"; ` + flood + "; :skip 7s", "soft limit of 100 kB for 5s", ""},
		{"CONFIG SET maxmemory 3mb maxmemory-clients 5%; " + flood, "maxmemory-clients (153.6 kB)", ""},
		{`CONFIG SET client-output-buffer-limit "normal 600kb 0 0"; SETRANGE big 999999 x; :as w GET big`, "Redis closed w", ""},
		{`CONFIG SET client-output-buffer-limit "pubsub 20kb 0 0"; :as w SUBSCRIBE news; ` +
			`EVAL "redis.call('publish', 'news', string.rep('m', 30000))" 0`, "Redis closed w", ""},
		{":replica on; :stall replica; :skip 61s", "repl-timeout", "loses"},
	})
}

func TestAKillSaysWhyMaxMemoryDidNotPreventIt(t *testing.T) {
	const limited = ":machine 14mb; CONFIG SET maxmemory 1500kb maxmemory-policy allkeys-lru; "
	const holes = ":repeat 3000 SETRANGE k:{i} 399 x; :repeat 4000 DEL k:{1..3000}; "
	expectWordings(t, []wording{
		{":machine 13mb; :repeat 9000 SETRANGE k:{i} 399 x", "There was no maxmemory", "alone would not"},
		{":machine 13mb; :as w MONITOR; :stall w; :repeat 90000 PING", "a buffer needs a limit of its own", ""},
		{limited + holes + ":repeat 3000 SETRANGE n:{i} 849 x", "which leaves out holes", "replica"},
		{limited + ":as w MONITOR; :stall w; :repeat 90000 PING", "w's unread replies hold", ""},
		{limited + ":replica on; :stall replica; :repeat 120000 INCR n", "Lower client-output-buffer-limit replica", "maxmemory lower"},
		{limited + `CONFIG SET client-output-buffer-limit "replica 1500kb 0 0"; :replica on; :stall replica; :repeat 120000 INCR n`,
			"Redis closed replica", "killed"},
		{limited + "SETRANGE big 3000000 x", "one command took it to 3 MB", ""},
		{":machine 13mb; :every 1s SETRANGE big 3000000 x; :skip 1m", "killed 9 more times", ""},
		{":machine 13mb; :every 1s SETRANGE big 3000000 x; :skip 1m; :machine 30mb", "was started again", "crashed"},
		{":machine 13mb; SETRANGE big 3000000 x; :restart", "The server crashed", ""},
	})
}

func TestAMemoryCommandThatIsLeftOutLacksNoColon(t *testing.T) {
	for _, line := range []string{"MEMORY DOCTOR", "memory stats", "MEMORY MALLOC-STATS"} {
		wording{line, ":memory and INFO memory", "colon"}.check(t, playAtPrompt(t, line))
	}
	for _, line := range []string{"MEMORY USAGE", "MEMORY NOPE"} {
		wording{line, "", "colon"}.check(t, playAtPrompt(t, line))
	}
}

func TestASettingThatDoesNothingYetSaysSo(t *testing.T) {
	expectWordings(t, []wording{
		{"CONFIG SET maxmemory-clients 10%", "limits nothing yet", ""},
		{"CONFIG SET maxmemory-clients 10% maxmemory 9mb", "", "limits nothing"},
		{"CONFIG SET activedefrag yes", ":machine 64mb", ""},
		{":machine 64mb; CONFIG SET activedefrag yes", "", "no holes"},
		{"CONFIG SET repl-backlog-size 2mb", ":replica on", ""},
		{":replica on; CONFIG SET repl-backlog-size 2mb", "", "no backlog"},
	})
}

func TestAClientPastItsLimitIsClosedThoughTheLimitThenGoes(t *testing.T) {
	const flooded = `CONFIG SET client-output-buffer-limit "pubsub 20kb 0 0"; :as w SUBSCRIBE news; MULTI; ` +
		`EVAL "redis.call('publish', 'news', string.rep('m', 30000))" 0; `
	expectWordings(t, []wording{
		{flooded + `CONFIG SET client-output-buffer-limit "pubsub 0 0 0"; EXEC`, "Redis closed w", ""},
	})
}
