package repl

import (
	"slices"
	"strings"
	"testing"

	"keyfall/internal/text"
)

// In these scripts "; " separates the lines, and the note belongs to the last.
const (
	cycleOff  = "DEBUG SET-ACTIVE-EXPIRE 0; "
	letters   = "RPUSH l b a; MSET w:a 1 w:b 2; "
	setPolicy = "CONFIG SET maxmemory-policy "
	deadField = cycleOff + "HSETEX h EX 1 FIELDS 1 a 1; :skip 3; "
	listening = "CONFIG SET notify-keyspace-events Ex; :as bob SUBSCRIBE __keyevent@0__:expired; "
	lostLock  = "SET lock mine NX EX 1; :skip 2; :as bob SET lock his NX EX 9; "
	twoSteps  = ":as bob INCR hits:1; :as bob EXPIRE hits:1 60; "
	timedHash = "HSETEX h EX 60 FIELDS 1 a 1; "
	aged      = "CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples 64; :repeat 8 every 2s SET k:{i} v; :skip 2; "
)

var noteCases = []struct {
	id      string
	says    string // of the first trap
	traps   []string
	correct []string
}{
	{"ttl-cleared", "SET replaced k and cleared its TTL, which had 1m left", []string{
		"SET k v EX 60; SET k w", "SET k v EX 60; GETSET k w", "SET k v EX 60; MSET a 1 k w",
		"SET k v EX 60; SET a 1; RENAME a k", "SET k v EX 60; SET a 1; COPY a k REPLACE",
		"SET k v EX 60; SADD s 1; SUNIONSTORE k s", "SET k v EX 60; RPUSH l 1; SORT l STORE k",
		"SET k v EX 60; MULTI; SET k w; EXEC", "SET k:150 v EX 60; :repeat 200 SET k:{i} w",
	}, []string{
		"SET k v; SET k w", "SET k v EX 60; SET k w KEEPTTL", "SET k v EX 60; SET k w EX 5", "SET k v EX 60; PERSIST k",
		"SET k v EX 60; GETEX k PERSIST", "SET k v EX 60; SET k w NX", "SET k v EX 60; MULTI; SET k w; EXPIRE k 9; EXEC",
		cycleOff + "SET k v EX 1; :skip 2; SET k w", timedHash + "SET k v EX 60; RENAME h k",
	}},
	{"reborn-without-ttl", "k had expired, so INCR made it anew", []string{
		"SET k 5 EX 1; :skip 2; INCR k", cycleOff + "SET k 5 EX 1; :skip 2; DECR k", "SET k 5 EX 1; :skip 2; SET k w KEEPTTL",
		"SET k 5 EX 1; :skip 2; RPUSH k a", "SET k 5 EX 1; :skip 2; HSET k f v", "SET k 5 EX 1; :skip 2; SADD k a",
		"SET k 5 EX 1; :skip 2; ZINCRBY k 1 a", "SET k 5 EX 1; :skip 2; APPEND k a", "SET k 5 EX 1; :skip 2; MULTI; INCR k; EXEC",
	}, []string{
		"INCR k", "SET k 5 EX 9; INCR k", "SET k 5 EX 9; DEL k; INCR k", "SET k 5 EX 1; :skip 2; SET k w",
		"SET k 5 EX 1; :skip 2; MULTI; INCR k; EXPIRE k 60 NX; EXEC", "SET k 5 EX 1; :skip 2; INCR k; INCR k",
		"SET h 5 EX 1; :skip 2; HSETEX h EX 60 FIELDS 1 a 1",
	}},
	{"touch-keeps-ttl", "k still dies in 50s", []string{"SET k v EX 60; :skip 10; TOUCH a k"}, []string{"SET k v; TOUCH k", "TOUCH k"}},
	{"deadline-in-past", "means 1970-01-01 00:01:00 UTC", []string{
		"SET k v; EXPIREAT k 60", "SET k v; EXPIRE k 0", "SET k v; PEXPIRE k -5", "SET k v EXAT 1", "SET k v; GETEX k PXAT 1",
		"HSET h a 1 b 2; HEXPIRE h 0 FIELDS 1 a",
	}, []string{"SET k v; EXPIREAT k 4102444800", "EXPIRE k 0", "SET k v; PEXPIRE k 1"}},
	{"wrong-time-unit", "1767225660000 looks like milliseconds", []string{
		"SET k v; EXPIREAT k 1767225660000", "SET k v; PEXPIREAT k 1767225660", "SET k v; EXPIRE k 1767225660",
		"SET k v PX 1767225660000", "SET k v PX 1767225660", "SETEX k 1767225660 v", "SET k v EX 86400000",
		"SET k v EXAT 1767225660000", "HSET h a 1; HEXPIRE h 1767225660 FIELDS 1 a",
	}, []string{
		"SET k v EX 86400", "SET k v EX 31536000", "SET k v EX 315360000", "SET k v PX 1814400000", "SET k v PX 60",
		"SET k v EXAT 1767225660", "SET k v PXAT 4102444800000", "SET k v EX 60000",
	}},
	{"expire-takes-no-field", "HEXPIRE h 10 FIELDS 1 a", []string{"HSET h a 1; EXPIRE h a 10", "HSET h 7 1; PEXPIRE h 7 10"},
		[]string{"HSET h a 1; EXPIRE h 10 NX", "SET h v; EXPIRE h a 10"}},
	{"dead-keys-counted", "1 of the 2 counted is dead", []string{
		cycleOff + "SET a 1; SET k v EX 1; :skip 2; DBSIZE", cycleOff + "SET k v EX 1; :skip 2; INFO keyspace",
	}, []string{"SET k v EX 1; :skip 2; DBSIZE", "SET k v EX 9; DBSIZE", cycleOff + "SET k v EX 1; :skip 2; INFO memory"}},
	{"scan-not-finished", "Go on from cursor", []string{":repeat 99 SET k:{i} v; SCAN 0 MATCH no*"},
		[]string{"SCAN 0", ":repeat 99 SET k:{i} v; SCAN 0", ":repeat 99 SET k:{i} v; SCAN 0 MATCH no* COUNT 999"}},
	{"oom-noeviction", "the limit is 1 B", []string{"SET a 1; CONFIG SET maxmemory 1; SET b 1", "RPUSH l 1; CONFIG SET maxmemory 1; SORT l"},
		[]string{"SET a 1; CONFIG SET maxmemory 1; GET a"}},
	{"oom-no-volatile-keys", "volatile-ttl may evict only keys with a TTL, and the 1 left has none",
		[]string{"SET a 1; SET t 1 EX 9; CONFIG SET maxmemory 1 maxmemory-policy volatile-ttl; SET b 1"},
		[]string{"SET a 1 EX 9; SET b 1; CONFIG SET maxmemory 70 maxmemory-policy volatile-lru; DEL c"}},
	{"oversized-write", "more than all of maxmemory (1 kB)", []string{
		"CONFIG SET maxmemory 1kb maxmemory-policy allkeys-lru; SETRANGE k 2000 x", "CONFIG SET maxmemory 1kb; SETRANGE k 2000 x",
	}, []string{"CONFIG SET maxmemory 1kb; SETRANGE a 600 x; SETRANGE b 600 x"}},
	{"lru-tie", "tied with", []string{"MSET a 1 b 2 c 3; CONFIG SET maxmemory 100 maxmemory-policy allkeys-lru"},
		[]string{aged + "CONFIG SET maxmemory 380", "MSET a 1 b 2 c 3; CONFIG SET maxmemory 100 maxmemory-policy allkeys-random"}},
	{"stale-pool-entry", "k:2 was used at t+00:16", []string{aged + "CONFIG SET maxmemory 380; GET k:2; CONFIG SET maxmemory 330"},
		[]string{aged + "CONFIG SET maxmemory 380; CONFIG SET maxmemory 330"}},
	{"sort-needs-alpha", "b is not one", []string{letters + "SORT l", letters + "SET w:a heavy; SORT_RO l BY w:*"},
		[]string{letters + "SORT l ALPHA", letters + "SORT l BY w:*"}},
	{"sort-missing-weight", "1 of 2 had no weight (there is no w:a)", []string{
		letters + "DEL w:a; SORT l BY w:*", letters + "SORT l BY w:*->f ALPHA", cycleOff + letters + "EXPIRE w:a 1; :skip 2; SORT l BY w:*",
	}, []string{letters + "SORT l BY w:* GET none:*", letters + "SORT l BY nosort"}},
	{"sort-no-star", "GET w:a has no star", []string{letters + "SORT l ALPHA GET w:a", letters + "SORT l BY weight"},
		[]string{letters + "SORT l BY NOSORT GET # GET w:*"}},
	{"sort-star-in-field", "In h->*", []string{letters + "SORT l ALPHA GET h->*", letters + "SORT l BY h:*->*"},
		[]string{letters + "SORT l ALPHA GET h:*->name"}},
	{"sort-several-by", "Only the last BY counts: w:*", []string{letters + "SORT l BY x:* BY w:*", letters + "SORT l BY nosort BY w:*"},
		[]string{letters + "SORT l BY w:* GET w:* GET #"}},
	{"sort-text-tie", "10 comes before 2", []string{
		"RPUSH n 2 10; MSET w:2 1 w:10 1; SORT n BY w:*", "RPUSH n 2 10; MSET w:2 1 w:10 1; SORT n BY w:* DESC",
	}, []string{"RPUSH n 2 1; MSET w:2 1 w:1 1; SORT n BY w:*", "RPUSH n 2 10; MSET w:2 2 w:10 1; SORT n BY w:*", "RPUSH n 2 10 2; SORT n"}},
	{"sort-ignores-scores", "members of z", []string{"ZADD z 1 20 2 10; SORT z"}, []string{"ZADD z 1 20 2 10; SORT z BY nosort", "SADD z 1; SORT z"}},
	{"expire-came-early", "EXPIRE came before k existed, so it did nothing, and INCR has now made", []string{
		"EXPIRE k 60; INCR k", "PEXPIRE k 60; :skip 20; SET k v", "EXPIREAT k 4102444800; HSET k f v",
		"MULTI; EXPIRE k 60; RPUSH k a; EXEC", "SET k 1 EX 1; :skip 2; EXPIRE k 60; INCR k",
	}, []string{
		"EXPIRE k 60", "EXPIRE k 60; SET k v EX 60", "EXPIRE k 60; SET j v", "EXPIRE k 60; SELECT 1; SET k v", "TTL k; GETEX k EX 9; SET k v",
		"EXPIRE k 60; :skip 1h; SET k v", "EXPIRE k 60; MULTI; INCR k; EXPIRE k 60; EXEC", "EXPIRE k 60; SET k v; DEL k; SET k v",
		"EXPIRE k 60; :undo; SET k v", "EXPIRE h 60; HSETEX h EX 60 FIELDS 1 a 1",
	}},
	{"evicted-other-db", "old was evicted from database 0, though the command ran in database 1", []string{
		"CONFIG SET maxmemory 70 maxmemory-policy allkeys-lru; SET old v; :skip 5; SELECT 1; SET new v; GET new",
	}, []string{"CONFIG SET maxmemory 70 maxmemory-policy allkeys-lru; SELECT 1; SET old v; :skip 5; SET new v; GET new"}},
	{"policy-switch", "2 stored keys are now misread. Even a hot key", []string{
		"MSET a 1 b 2; " + setPolicy + "allkeys-lfu", setPolicy + "volatile-lfu; SET a 1; " + setPolicy + "allkeys-lru",
		"SET a 1; SELECT 1; " + setPolicy + "volatile-lfu",
	}, []string{
		setPolicy + "allkeys-lfu", "SET a 1; " + setPolicy + "allkeys-lru", setPolicy + "volatile-lfu; SET a 1; " + setPolicy + "allkeys-lfu",
		"SET a 1; " + setPolicy + "allkeys-lfu; " + setPolicy + "allkeys-lru",
	}},
	{"field-revived", "Field a of h died 2s ago", []string{deadField + "HEXPIRE h 9 FIELDS 1 a", deadField + "HPEXPIRE h 9 GT FIELDS 1 a"},
		[]string{
			deadField + "HSETEX h EX 9 FIELDS 1 a 2", deadField + "HGETEX h EX 9 FIELDS 1 a", deadField + "HSET h a 2",
			deadField + "HEXPIRE h 9 NX FIELDS 1 a", "HSETEX h EX 5 FIELDS 1 a 1; :skip 3; HEXPIRE h 9 FIELDS 1 a",
		}},
	{"sort-wrong-type", "h is a hash", []string{"HSET h a 1; SORT h", "SET k v; SORT_RO k ALPHA"}, []string{"SORT none", "SET k v; LLEN k"}},
	{"sort-empty-window", "LIMIT 1 -1", []string{letters + "SORT l ALPHA LIMIT 1 0", letters + "SORT l ALPHA LIMIT 0 0 STORE out"},
		[]string{letters + "SORT l ALPHA LIMIT 0 -1", letters + "SORT l ALPHA LIMIT 10 10"}},
	{"sort-locale", "so Bob comes before alice", []string{
		"RPUSH l alice Bob; SORT l ALPHA", "RPUSH l a A; SORT l ALPHA DESC", "RPUSH l école zoo; SORT l ALPHA", "RPUSH l a-c ab; SORT l ALPHA",
		letters + "MSET w:a alice w:b Bob; SORT l BY w:* ALPHA",
	}, []string{
		"RPUSH l alice Bob; SORT l ALPHA STORE out", "RPUSH l Bob Alice Alice; SORT l ALPHA DESC", "RPUSH l user:1 user:10 user:2; SORT l ALPHA",
		"RPUSH l 张三 李四 tom; SORT l ALPHA", "RPUSH l alice Bob; SORT l BY nosort ALPHA", "RPUSH l a B; MSET w:a x w:B y; SORT l BY w:* ALPHA",
	}},
	{"unit-in-number", "in seconds: write 300.", []string{
		"EXPIRE k 5m", "EXPIRE k 60s", "SET k v EX 1.5H", "SETEX k 10秒 v", "PEXPIRE k 2s", "EXPIRE k 500ms", "EXPIREAT k 1d",
		"HEXPIRE h 60sec FIELDS 1 a", "SET k v; GETEX k EX 1min",
	}, []string{"EXPIRE k soon", "EXPIRE k 60x", "SET k 60s", "INCRBY k 5m"}},
	{"setting-not-command", "type: CONFIG SET maxmemory 1kb", []string{"maxmemory 1kb", "MAXMEMORY-POLICY allkeys-lru", "hz", "appendonly yes"},
		[]string{"CONFIG SET maxmemory 1kb", "GET maxmemory"}},
	{"typographic-input", `meant: SET k "Tom Lee"`, []string{"SET k “Tom Lee”", "SET k ‘v’", "GET\u3000k", `SET k "Tom”`, ":why “k”", ":repeat 2\u3000PING"},
		[]string{`SET k "他说“你好”　了"`, "SET k it’s", "SET 用户 汤姆", "：why\u3000k", ":skip\u00a05"}},
	{"did-you-mean", "Did you mean EXPIRE?", []string{
		"EXPIER k 1", "gte k", "CONFG GET hz", "CONFIG SETT hz 1", "CONFIG SET maxmemroy 1", "CONFIG SET maxmemory-policy lru",
		"CONFIG SET maxmemory-policy allkey-lru", "CONFIG SET maxmemory_policy noeviction",
	}, []string{"FROBNICATE", "CONFIG SET no-such-setting 1"}},
	{"not-modelled", "Real Redis has XADD", []string{"XADD s * a 1", `eval "return cmsgpack" 0`, "CONFIG SET loglevel debug", "INFO cpu"}, nil},
	{"replica-keeps-dead", "1 of these 1 keys is dead", []string{
		cycleOff + ":replica on; SET k v EX 1; :skip 2; :on replica DBSIZE", ":replica on lag 9s; :replica on lag 0; SET k v EX 1; :replica on lag 9s; :skip 2; :on replica INFO keyspace",
	}, []string{":replica on; SET k v EX 1; :skip 2; :on replica DBSIZE"}},
	{"dropped-on-load", "1 stored key was past", []string{"SET k v EX 5; SAVE; :restart after 6s"},
		[]string{"SET k v EX 5; SAVE; :restart after 4s", "SET k v EX 5; :restart after 6s"}},
	{"oom-nothing-left", "2 kB of it is not data", []string{setPolicy + "allkeys-lru maxmemory 1kb; SET a 1; :overhead 2kb; SET k v"},
		[]string{setPolicy + "allkeys-lru maxmemory 1kb; :overhead 500; SET k v"}},
	{"events-off", "CONFIG SET notify-keyspace-events xE", []string{
		"SUBSCRIBE __keyevent@0__:expired", "CONFIG SET notify-keyspace-events x; SUBSCRIBE __keyevent@0__:expired",
		"CONFIG SET notify-keyspace-events Ex; SUBSCRIBE __keyevent@0__:evicted", "CONFIG SET notify-keyspace-events EA; PSUBSCRIBE __keyspace@0__:*",
	}, []string{"SUBSCRIBE news", "CONFIG SET notify-keyspace-events Ex; PSUBSCRIBE __key*__:*", "CONFIG SET notify-keyspace-events E$; SUBSCRIBE __keyevent@0__:set"}},
	{"oom-overhead", "5 MB of the memory is not data, and that alone fills maxmemory (4 MB)", []string{
		setPolicy + "volatile-lru maxmemory 4mb; :repeat 100 SET s:{i} x EX 3600; :overhead 5mb; SET a b",
		setPolicy + "volatile-ttl maxmemory 1kb; SET a 1; :overhead 1kb; SET k v", "CONFIG SET maxmemory 1kb; :overhead 2kb; SET k v",
	}, []string{"CONFIG SET maxmemory 1kb; :overhead 2kb; GET k", setPolicy + "volatile-lru maxmemory 1kb; :overhead 500; SET k v"}},
	{"ttl-not-positive", `SET takes no time of 0, so k is as it was. 0 and -1 do not mean "for ever"`, []string{
		"SET k v EX 0", "SET k v PX -1", "SETEX k 0 v", "PSETEX k -1702967296 v", "SET k v EXAT 0", "SET k v; GETEX k EX 0",
		"MSETEX 1 k v EX -1", "HEXPIRE h -1 FIELDS 1 a", "HSETEX h EX -5 FIELDS 1 a 1", "EXPIRE k 9223372036854775807",
		"HEXPIRE h 99999999999999 FIELDS 1 a", `EVAL "redis.call('SET', 'k', 'v', 'EX', 0)" 0`,
	}, []string{"SET k v EX 1", "SET k -1", "SET k v; EXPIRE k 1", "BLPOP k 0"}},
	{"expire-never-came", "bob left after INCR hits:2, without the EXPIRE that it had sent for hits:1", []string{
		twoSteps + ":as bob INCR hits:2; :as bob QUIT", twoSteps + ":skip 61; :as bob INCR hits:1; :as bob INCR hits:1; :as bob QUIT",
		twoSteps + ":as bob INCR hits:2; :as bob GET k; :as bob QUIT; :undo; :as bob QUIT",
		":as bob SETNX lock 1; :as bob PEXPIRE lock 900; :as bob DEL lock; :as bob SETNX lock 1; :as bob QUIT",
		":as bob; HSET s:9f3a f v; EXPIRE s:9f3a 9; HSET s:c01d f v; :as bob QUIT",
		":as bob; SET s:ann v; EXPIRE s:ann 9; SET s:cy v; EXPIRE s:cy 9; SET s:di v; :as bob QUIT",
	}, []string{
		twoSteps + ":as bob QUIT", twoSteps + ":as bob INCR hits:1; :as bob QUIT", twoSteps + ":as bob INCR total; :as bob QUIT",
		twoSteps + ":as bob INCR hits:2; :as bob EXPIRE hits:2 60; :as bob QUIT", twoSteps + ":as ann INCR hits:2; :as ann QUIT",
		twoSteps + ":as bob INCR hits:2; EXPIRE hits:2 60; :as bob QUIT", twoSteps + ":as bob INCR hits:2; :as bob DEL hits:2; :as bob QUIT",
		twoSteps + ":as bob SET hits:2 0; :as bob QUIT", twoSteps + ":as bob MULTI; :as bob INCR hits:2; :as bob QUIT",
		twoSteps + ":as bob INCR hits:2; :as bob SET done 1; :as bob QUIT", ":as bob INCR hits:2; :as bob QUIT",
		":as bob; MULTI; INCR hits:1; EXPIRE hits:1 60; EXEC; INCR hits:2; :as bob QUIT",
		":as bob; SET app:token v; EXPIRE app:token 9; SET app:title v; :as bob QUIT",
	}},
	{"expire-or-expired", "The channel for a key that dies ends in expired: __keyevent@0__:expired.", []string{
		"CONFIG SET notify-keyspace-events Ex; :as ear SUBSCRIBE __keyevent@0__:expire", "PSUBSCRIBE __keyevent@*__:expire",
		"CONFIG SET notify-keyspace-events KEA; SUBSCRIBE news __keyevent@3__:expire", "SUBSCRIBE __keyevent@0__:hexpire",
	}, []string{
		"SUBSCRIBE expire", "CONFIG SET notify-keyspace-events KEA; SUBSCRIBE __keyspace@0__:expire",
		"CONFIG SET notify-keyspace-events KEA; SUBSCRIBE __keyevent@0__:expire __keyevent@0__:expired",
		"CONFIG SET notify-keyspace-events KEA; PSUBSCRIBE __keyevent@*__:expired; SUBSCRIBE __keyevent@0__:expire",
		"CONFIG SET notify-keyspace-events KEA; PSUBSCRIBE __keyevent@0__:expire*",
	}},
	{"expired-event-late", "came 4s after", []string{cycleOff + listening + "SET k v EX 1; :skip 5; GET k"},
		[]string{listening + "SET k v EX 1; :skip 5", cycleOff + "CONFIG SET notify-keyspace-events Ex; SET k v EX 1; :skip 5; GET k"}},
	{"lock-not-yours", "lock belonged to bob", []string{
		lostLock + "DEL lock", lostLock + `EVAL "redis.call('DEL', 'lock')" 0`, "SETNX lock 1; EXPIRE lock 1; :skip 2; :as bob SETNX lock 2; UNLINK lock",
	}, []string{lostLock + ":as bob DEL lock", lostLock + ":as ann DEL lock", lostLock + "DELEX lock IFEQ mine", "SET lock 1 NX EX 1; :skip 2; :as bob SET lock 2; DEL lock"}},
}

func TestNotes(t *testing.T) {
	for _, c := range noteCases {
		t.Run(c.id, func(t *testing.T) {
			run := func(script string) (Result, []string) {
				r := enter(New(testOptions()), strings.ReplaceAll(script, "; ", "\n"))
				var ids []string
				for _, note := range r.Notes {
					ids = append(ids, note.ID)
				}
				return r, ids
			}
			for i, script := range c.traps {
				r, ids := run(script)
				if !slices.Contains(ids, c.id) {
					t.Errorf("%s raised %v", script, ids)
				} else if i == 0 {
					expectShown(t, r, c.says)
				}
			}
			for _, script := range c.correct {
				if r, ids := run(script); ids != nil {
					t.Errorf("%s raised %v:\n%s", script, ids, shown(r, text.English))
				}
			}
		})
	}
}

func TestATimestampGivenAsATTLIsSentToTheCommandOfItsUnit(t *testing.T) {
	for line, want := range map[string]string{
		"SET k v EX 1767225660":    " EXPIREAT and EXAT take",
		"SET k v PX 1767225660":    " EXPIREAT and EXAT take",
		"SET k v EX 1767225660000": " PEXPIREAT and PXAT take",
		"SET k v PX 1767225660000": " PEXPIREAT and PXAT take",
	} {
		expectShown(t, enter(New(testOptions()), line), want)
	}
}

func TestATimeWithAUnitIsConvertedToTheCommandsOwn(t *testing.T) {
	for line, want := range map[string]string{
		"PEXPIRE k 2s": "write 2000.", "SET k v EX 1.5h": "write 5400.", "EXPIRE k 500ms": "Give 500 to", "EXPIREAT k 1d": "a timestamp",
	} {
		expectShown(t, enter(New(testOptions()), line), want)
	}
}

func TestTheNoteOnASettingRepeatsNoPassword(t *testing.T) {
	notes := enter(New(testOptions()), "requirepass hunter2").Notes
	if len(notes) != 1 || strings.Contains(notes[0].Text.In(text.English), "hunter2") {
		t.Errorf("notes: %v", notes)
	}
}
